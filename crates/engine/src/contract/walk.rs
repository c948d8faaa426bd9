//! One random game, checked after every call.

use std::collections::BTreeSet;
use std::fmt::Debug;

use fastrand::Rng;
use tictactoe_domain::{
    Cell, CellSet, Engine, Game, Level, Outcome, PerPlayer, Player, Record, Refusal, Seat,
    StartError, Turn, UndoError, View,
};

use super::oracle;
use super::violation::Violation;

const START: &str = "a game starts as its record says";
const SETUP: &str = "a set-up gives the first view, unless somebody has won it";
const MOVE: &str = "a move puts the mover's mark in its cell";
const REFUSAL: &str =
    "a taken or off-board cell is refused, as is a forbidden one, and nothing changes";
const RESIGN: &str = "either player may resign until the game is over";
const DECLARE: &str = "an agreed draw ends a game in play, or else is unavailable";
const UNDO: &str = "undo takes back a declared ending, or else the last move, and nothing more";
const TURN: &str = "there is a turn, for the player to move, just while the game is in play";
const REVIEW: &str =
    "review gives the view of a legal record, and names what is wrong with another";
const ALONE: &str = "games are independent of each other";

type Checked = Result<(), Violation>;

/// Checks the review of a set-up without moves. True if a game can be played from it.
pub(super) fn review_start(engine: &impl Engine, start: &Record) -> Result<bool, Violation> {
    let has_won =
        |&player: &Player| !oracle::winning_cells(&start.starting_board(), player).is_empty();
    let facts = |view: &View| {
        (
            view.status(),
            *view.legal_cells(),
            forbidden(view),
            view.winnable(),
            view.board().to_string(),
        )
    };
    let found = engine.review(start).map(|view| facts(&view));
    let winners: Vec<_> = Player::BOTH.into_iter().filter(has_won).collect();
    let expected = match (&found, winners.first()) {
        (Err(StartError::UnknownRules), _) => return Ok(false),
        (&Err(StartError::WonSetup(winner)), _) if winners.contains(&winner) => return Ok(false),
        (_, Some(&winner)) => Err(StartError::WonSetup(winner)),
        (_, None) => Ok(facts(&oracle::view(start))),
    };
    if found != expected {
        let setting = setting(start);
        return Err(Violation(format!(
            "broken promise: {SETUP}\n{setting}\nthe review should be {expected:?}, but is {found:?}"
        )));
    }
    Ok(found.is_ok_and(|(status, ..)| status.to_move().is_some()))
}

fn setting(record: &Record) -> String {
    let setup = record.setup().map(|setup| format!(" as {setup}, {} first", setup.to_move()));
    format!("rules: {}{}", record.rules(), setup.unwrap_or_default())
}

/// The order of a cell's lines is the engine's own.
fn forbidden(view: &View) -> Vec<(Cell, Refusal, BTreeSet<String>)> {
    let lines =
        |lines: &[CellSet]| lines.iter().map(|line| Cell::spell_list(line.iter())).collect();
    view.forbidden().iter().map(|it| (it.cell, it.refusal, lines(&it.lines))).collect()
}

pub(super) struct Walk<'a, E: Engine> {
    engine: &'a E,
    game: E::Game,
    /// What the game's record must be.
    record: Record,
    /// Each call so far, for the report.
    calls: Vec<String>,
}

impl<'a, E: Engine> Walk<'a, E> {
    /// As [`run`](Self::run), unless the engine refuses both to review `start` and to start it as unknown.
    pub(super) fn run_if_known(engine: &'a E, start: &Record, rng: &mut Rng) -> Checked {
        let errors = [engine.review(start).err(), engine.start(start).err()];
        if errors.iter().all(|error| *error == Some(StartError::UnknownRules)) {
            return Ok(());
        }
        Self::run(engine, start, rng)
    }

    pub(super) fn run(engine: &'a E, start: &Record, rng: &mut Rng) -> Checked {
        let seats = PerPlayer::new(Seat::Human, Seat::Computer(Level::Easy));
        let record = start
            .clone()
            .with_seats(seats)
            .with_seed(Some(7))
            .with_continues("earlier".parse().ok());
        let start = || {
            engine.start(&record).map_err(|error| {
                Violation(format!(
                    "broken promise: {START}\n{}\nrefused: {error}",
                    setting(&record)
                ))
            })
        };
        let (game, untouched) = (start()?, start()?);
        let mut walk = Self { engine, game, record: record.clone(), calls: Vec::new() };
        walk.check_state(START)?;

        while let Some(cell) = walk.random_legal_cell(rng) {
            walk.play(cell)?;
            match rng.u8(..16) {
                0 | 1 => walk.refuse_bad_cells(rng)?,
                2 | 3 => walk.undo()?,
                4 => walk.resign(Player::BOTH[rng.usize(..2)]).and_then(|()| walk.undo())?,
                5 => walk.resume()?,
                6 => walk.declare(Outcome::Agreement)?,
                _ => {}
            }
        }
        walk.resign(Player::X)?;
        walk.resume()?;
        walk.refuse_bad_cells(rng)?;
        (0..=walk.record.moves().len()).try_for_each(|_| walk.undo())?;
        walk.expect(ALONE, "the view of a game not played in", untouched.view(), walk.game.view())
    }

    fn random_legal_cell(&self, rng: &mut Rng) -> Option<Cell> {
        rng.choice(oracle::view(&self.record).legal_cells().iter().collect::<Vec<_>>())
    }

    fn expect<T: PartialEq + Debug>(
        &self,
        promise: &str,
        what: &str,
        found: T,
        expected: T,
    ) -> Checked {
        if found == expected {
            return Ok(());
        }
        Err(Violation(format!(
            "broken promise: {promise}\n{}\nmoves: {}\n{what} should be {expected:?}, but is {found:?}",
            setting(&self.record),
            self.calls.join(" ")
        )))
    }

    /// Compares the game with what it must be, after a call that made `promise`.
    fn check_state(&mut self, promise: &str) -> Checked {
        let turn = self.game.turn().map(|turn| turn.player());
        let (found, expected) = (self.game.view(), oracle::view(&self.record));
        // After a move, a wrong status breaks a rule of play. After any other call, it breaks that call's promise.
        let rule = |rule| if promise == MOVE { rule } else { promise };
        self.expect(promise, "the board", found.board().to_string(), expected.board().to_string())?;
        self.expect(promise, "the record", self.game.record(), &self.record)?;
        self.expect(promise, "the last move", found.last_move(), expected.last_move())?;
        let ending = "a run in any of the four directions wins, a full board without one draws, and otherwise turns alternate";
        self.expect(rule(ending), "the status", found.status(), expected.status())?;
        self.expect(
            rule("the view names every winning cell"),
            "the winning cells",
            found.winning_cells(),
            expected.winning_cells(),
        )?;
        self.expect(
            rule("the legal cells are those that a turn accepts"),
            "the legal cells",
            found.legal_cells(),
            expected.legal_cells(),
        )?;
        self.expect(
            rule("the view names each forbidden cell, with its refusal and its lines"),
            "the forbidden cells",
            forbidden(found),
            forbidden(&expected),
        )?;
        self.expect(
            rule("the view says whether a line can still be completed"),
            "winnable",
            found.winnable(),
            expected.winnable(),
        )?;
        self.expect(promise, "the rules", found.rules(), expected.rules())?;
        self.expect(TURN, "the turn", turn, expected.status().to_move())?;
        self.expect(REVIEW, "the review", self.engine.review(&self.record).as_ref(), Ok(found))
    }

    fn try_cell(&mut self, cell: Cell) -> Option<Result<View, Refusal>> {
        self.calls.push(cell.to_string());
        self.game.turn().map(|turn| turn.play(cell).cloned())
    }

    fn play(&mut self, cell: Cell) -> Checked {
        let answer = self.try_cell(cell);
        self.record = self.record.clone().then(cell);
        self.check_state(MOVE)?;
        self.expect(MOVE, "the answer", answer, Some(Ok(self.game.view().clone())))
    }

    fn refuse_bad_cells(&mut self, rng: &mut Rng) -> Checked {
        let (size, moves) = (self.record.rules().size(), self.record.moves());
        let taken = rng.choice(moves).map(|&cell| (cell, Refusal::Taken));
        let off_board = [Cell::new(size.columns(), 0), Cell::new(0, size.rows())]
            .map(|cell| Some((cell?, Refusal::OffBoard)));
        let view = oracle::view(&self.record);
        let forbidden = rng.choice(view.forbidden()).map(|it| (it.cell, it.refusal));
        let (number, over) = (moves.len() + 1, view.status().outcome().is_some());
        for (cell, refusal) in [taken, forbidden].into_iter().chain(off_board).flatten() {
            let answer = self.try_cell(cell).map(|answer| answer.map(drop));
            self.expect(REFUSAL, "the answer", answer, (!over).then_some(Err(refusal)))?;
            self.check_state(REFUSAL)?;

            let refusal = if over { Refusal::GameOver } else { refusal };
            let (record, error) =
                (self.record.clone().then(cell), StartError::IllegalMove { number, cell, refusal });
            self.expect(
                REVIEW,
                "the review with that move",
                self.engine.review(&record).err(),
                Some(error.clone()),
            )?;
            self.expect(
                START,
                "a start with that move",
                self.engine.start(&record).err(),
                Some(error),
            )?;
        }
        Ok(())
    }

    fn resign(&mut self, player: Player) -> Checked {
        self.calls.push(format!("({player} resigns)"));
        let (answer, resigned) =
            (self.game.resign(player), self.record.clone().with_resigned(Some(player)));
        if oracle::view(&self.record).status().outcome().is_some() {
            self.expect(RESIGN, "the answer", answer, Err(Refusal::GameOver))?;
            self.expect(
                REVIEW,
                "the review",
                self.engine.review(&resigned).err(),
                Some(StartError::LateResignation),
            )?;
        } else {
            self.expect(RESIGN, "the answer", answer, Ok(()))?;
            self.record = resigned;
        }
        self.check_state(RESIGN)
    }

    /// It is taken back at once.
    fn declare(&mut self, ending: Outcome) -> Checked {
        self.calls.push(format!("({ending})"));
        let answer = self.game.end(ending);
        if answer == Err(Refusal::Unavailable) {
            return self.check_state(DECLARE);
        }
        if oracle::view(&self.record).status().outcome().is_some() {
            return self.expect(DECLARE, "the answer", answer, Err(Refusal::GameOver));
        }
        self.record = self.record.clone().with_ending(Some(ending));
        self.check_state(DECLARE).and_then(|()| self.undo())
    }

    fn undo(&mut self) -> Checked {
        self.calls.push("(undo)".into());
        let moves = self.record.moves().len();
        let keep = if self.record.ending().is_some() { Some(moves) } else { moves.checked_sub(1) };
        let answer = self.game.undo();
        self.expect(UNDO, "the answer", answer, keep.map(drop).ok_or(UndoError::NothingToUndo))?;
        self.record = self.record.clone().truncated(keep.unwrap_or(0));
        self.check_state(UNDO)
    }

    /// Goes on with a game started from the record, unless that is over.
    fn resume(&mut self) -> Checked {
        self.calls.push("(resume)".into());
        let over = oracle::view(&self.record).status().outcome().is_some();
        let answer = self.engine.start(&self.record).map(|game| self.game = game);
        self.expect(
            START,
            "the answer",
            answer,
            if over { Err(StartError::Finished) } else { Ok(()) },
        )?;
        self.check_state(START)
    }
}
