//! A second engine, written from the domain crate's documentation alone, as that stood before renju,
//! caro and set-ups. It keeps only the record, and works everything out again from it by scanning the
//! whole board. It can be given a flaw.

use tictactoe_domain::{
    Board, Cell, CellSet, Engine, Game, Player, Record, Refusal, Rules, StartError, Turn,
    UndoError, View,
};

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "contract"), allow(dead_code, reason = "only its tests give flaws"))]
pub(crate) enum Flaw {
    MissesADiagonal,
    AcceptsTakenCells,
    UndoesTwoMoves,
    IgnoresExact,
    IgnoresVariants,
    IgnoresSetups,
}

/// The test that the releases' documentation gives.
pub(crate) fn is_released(rules: Rules) -> bool {
    Rules::new(rules.size(), rules.in_a_row()).map(|r| r.with_exact(rules.exact())) == Ok(rules)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Naive(pub(crate) Option<Flaw>);

impl Naive {
    /// Every line that `player` would win by, if `usable` cells were theirs.
    fn lines(self, board: &Board, player: Player, usable: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let rules = board.rules();
        let length = rules.in_a_row().cast_signed();
        let directions = if self.0 == Some(Flaw::MissesADiagonal) { 3 } else { 4 };
        let mut found = Vec::new();
        for first in rules.size().cells() {
            for (right, up) in [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().take(directions) {
                let at = |n: isize| {
                    first.offset(n * right, n * up).filter(|&c| rules.size().contains(c))
                };
                let longer =
                    [-1, length].into_iter().filter_map(at).any(|c| board.mark(c) == Some(player));
                let too_long = longer && rules.exact() && self.0 != Some(Flaw::IgnoresExact);
                if !too_long && (0..length).all(|n| at(n).is_some_and(&usable)) {
                    found.extend((0..length).filter_map(at));
                }
            }
        }
        found
    }

    fn judge(self, board: Board, to_move: Player) -> View {
        let mover = to_move.opponent();
        let winning = self.lines(&board, mover, |cell| board.mark(cell) == Some(mover));
        let free: CellSet =
            board.rules().size().cells().filter(|&c| board.mark(c).is_none()).collect();
        let could_win = |p: Player| {
            !self.lines(&board, p, |cell| board.mark(cell) != Some(p.opponent())).is_empty()
        };
        let winnable = could_win(Player::X) || could_win(Player::O);
        match (winning.is_empty(), free.is_empty()) {
            (false, _) => View::won(board, mover, winning.into_iter().collect()),
            (true, true) => View::drawn(board),
            (true, false) => View::in_play(board, to_move, free).with_winnable(winnable),
        }
    }

    /// The view after one more move.
    pub(crate) fn step(self, view: &View, cell: Cell) -> Result<View, Refusal> {
        let player = view.status().to_move().ok_or(Refusal::GameOver)?;
        let board = match view.board().with_mark(cell, player) {
            Err(Refusal::Taken) if self.0 == Some(Flaw::AcceptsTakenCells) => view.board().clone(),
            board => board?,
        };
        Ok(self.judge(board, player.opponent()).with_last_move(Some(cell)))
    }
}

impl Engine for Naive {
    type Game = NaiveGame;

    fn start(&self, record: &Record) -> Result<NaiveGame, StartError> {
        let view = self.review(record)?;
        view.status().to_move().ok_or(StartError::Finished)?;
        Ok(NaiveGame { engine: *self, record: record.clone(), view })
    }

    fn review(&self, record: &Record) -> Result<View, StartError> {
        let rules = record.rules();
        let is_ignored = match self.0 {
            Some(Flaw::IgnoresVariants) => record.setup().is_none(),
            Some(Flaw::IgnoresSetups) => record.setup().is_some(),
            _ => false,
        };
        if !is_released(rules) && !is_ignored {
            return Err(StartError::UnknownRules);
        }
        let mut view = self.judge(Board::empty(rules), Player::X);
        for (number, &cell) in (1..).zip(record.moves()) {
            view = self.step(&view, cell).map_err(|refusal| StartError::IllegalMove {
                number,
                cell,
                refusal,
            })?;
        }
        match (record.resigned(), view.status().outcome()) {
            (Some(_), Some(_)) => Err(StartError::LateResignation),
            (Some(player), None) => Ok(view.resigned_by(player)),
            (None, _) => Ok(view),
        }
    }
}

pub(crate) struct NaiveGame {
    engine: Naive,
    record: Record,
    view: View,
}

impl NaiveGame {
    fn rewrite(&mut self, record: Record) -> Result<(), StartError> {
        (self.view, self.record) = (self.engine.review(&record)?, record);
        Ok(())
    }
}

impl Game for NaiveGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn turn(&mut self) -> Option<impl Turn<'_>> {
        self.view.status().to_move().map(|player| NaiveTurn(self, player))
    }

    fn resign(&mut self, player: Player) -> Result<(), Refusal> {
        self.view.status().to_move().ok_or(Refusal::GameOver)?;
        self.rewrite(self.record.clone().with_resigned(Some(player))).map_err(|_| Refusal::GameOver)
    }

    fn undo(&mut self) -> Result<(), UndoError> {
        let back = usize::from(self.record.resigned().is_none());
        let keep = self.record.moves().len().checked_sub(back).ok_or(UndoError::NothingToUndo)?;
        let keep = keep.saturating_sub(usize::from(self.engine.0 == Some(Flaw::UndoesTwoMoves)));
        self.rewrite(self.record.clone().truncated(keep)).map_err(|_| UndoError::NothingToUndo)
    }
}

struct NaiveTurn<'game>(&'game mut NaiveGame, Player);

impl<'game> Turn<'game> for NaiveTurn<'game> {
    fn player(&self) -> Player {
        self.1
    }

    fn play(self, cell: Cell) -> Result<&'game View, Refusal> {
        let game = self.0;
        game.view = game.engine.step(&game.view, cell)?;
        game.record = game.record.clone().then(cell);
        Ok(&game.view)
    }
}
