//! An engine that follows a script and knows nothing of lines.

use std::time::Duration;

use tictactoe_domain::{
    Board, Cell, Choice, Engine, Forbidden, Game, Invalid, Outcome, PerPlayer, Player, Record,
    Refusal, Rules, Setup, StartError, Turn, UndoError, Variant, View,
};

#[derive(Clone, Copy)]
pub(crate) struct Script {
    /// Whoever makes this move wins, with all their marks.
    pub(crate) won_at: usize,
    /// From this move on, the view says that nobody can win.
    pub(crate) dead_at: usize,
}

pub(super) fn cells_with(board: &Board, mark: Option<Player>) -> impl Iterator<Item = Cell> {
    board.rules().size().cells().filter(move |&cell| board.mark(cell) == mark)
}

/// In renju the middle cell is a double three for X, with X's marks in its row and in its column.
fn forbidden(board: &Board, player: Player) -> Option<Forbidden> {
    let (rules, middle) = (board.rules(), board.rules().size().center());
    let line = |place: fn(Cell) -> usize| {
        cells_with(board, Some(Player::X))
            .chain([middle])
            .filter(|&cell| place(cell) == place(middle))
            .collect()
    };
    (rules.variant() == Variant::Renju && player == Player::X && board.mark(middle).is_none()).then(
        || Forbidden::new(middle, Refusal::DoubleThree, vec![line(Cell::row), line(Cell::column)]),
    )
}

/// A set-up in which the script's double three is a real one.
pub(crate) fn renju_game() -> Result<Record, Invalid> {
    let rows =
        "........./....O..../...O...../........./..XX...../....X.O../....X..../..O....../.........";
    let setup = Setup::parse(rows, None)?;
    Record::new(Rules::for_size(setup.size()).with_variant(Variant::Renju)?).with_setup(Some(setup))
}

impl Engine for Script {
    type Game = FakeGame;

    fn start(&self, record: &Record) -> Result<FakeGame, StartError> {
        let view = self.review(record)?;
        view.status().to_move().ok_or(StartError::Finished)?;
        Ok(FakeGame { script: *self, record: record.clone(), view })
    }

    fn review(&self, record: &Record) -> Result<View, StartError> {
        let (mut board, mut player, moves) =
            (record.starting_board(), record.first_player(), record.moves());
        for (number, &cell) in (1..).zip(moves) {
            let marked = match forbidden(&board, player).filter(|it| it.cell == cell) {
                Some(forbidden) => Err(forbidden.refusal),
                None => board.with_mark(cell, player),
            };
            board = marked.map_err(|refusal| StartError::IllegalMove { number, cell, refusal })?;
            player = player.opponent();
        }
        let view = if moves.len() >= self.won_at {
            View::won(
                board.clone(),
                player.opponent(),
                cells_with(&board, Some(player.opponent())).collect(),
            )
        } else if cells_with(&board, None).next().is_none() {
            View::drawn(board)
        } else {
            View::in_play(board.clone(), player, cells_with(&board, None).collect())
                .with_forbidden(forbidden(&board, player).into_iter().collect())
        };
        let view =
            view.with_last_move(moves.last().copied()).with_winnable(moves.len() < self.dead_at);
        Ok(record.ending().map_or(view.clone(), |ending| view.ended_by(ending)))
    }
}

pub(crate) struct FakeGame {
    script: Script,
    record: Record,
    view: View,
}

impl FakeGame {
    fn rewrite(&mut self, record: Record) -> Result<(), Refusal> {
        self.view = self.script.review(&record).map_err(|error| match error {
            StartError::IllegalMove { refusal, .. } => refusal,
            _ => Refusal::GameOver,
        })?;
        self.record = record;
        Ok(())
    }
}

impl Game for FakeGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn turn(&mut self) -> Option<impl Turn<'_>> {
        self.view.status().to_move().map(|player| FakeTurn(self, player))
    }

    fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.end(Outcome::Resignation { winner: player.opponent() })
    }

    fn end(&mut self, ending: Outcome) -> Result<(), Refusal> {
        self.view.status().to_move().ok_or(Refusal::GameOver)?;
        self.rewrite(self.record.clone().with_ending(Some(ending)))
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.rewrite(self.record.choosing(choice).ok_or(Refusal::Unavailable)?)
    }

    fn set_clocks(&mut self, left: PerPlayer<Duration>) -> Result<(), Refusal> {
        self.rewrite(self.record.clone().with_time_left(left))
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        let keep = self.record.moves_after_take_back(&self.view, None);
        keep.and_then(|keep| self.rewrite(self.record.clone().truncated(keep)).ok())
            .ok_or(UndoError::NothingToUndo)
    }
}

struct FakeTurn<'game>(&'game mut FakeGame, Player);

impl<'game> Turn<'game> for FakeTurn<'game> {
    fn player(&self) -> Player {
        self.1
    }

    fn play(self, cell: Cell) -> Result<&'game View, Refusal> {
        self.0.rewrite(self.0.record.clone().then(cell))?;
        Ok(&self.0.view)
    }
}
