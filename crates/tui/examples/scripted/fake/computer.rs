//! A computer that follows a script.

use std::time::Duration;

use tictactoe_domain::{
    Analysis, Cancel, Cell, Computer, Level, Player, Question, Reason, Record, Review, Scope, Value,
};

use super::engine::{Script, cells_with};
use super::review::review_of;

/// It plays the first free cell, and calls the game a draw until O's first move throws it away.
impl Computer for Script {
    fn choose(&self, question: &Question, _: Level) -> Option<Cell> {
        cells_with(&question.board, None).next()
    }

    fn analyze(&self, question: &Question, scope: Scope) -> Option<Analysis> {
        let (value, reason) =
            match (cells_with(&question.board, Some(Player::O)).count(), question.to_move) {
                (0, _) => (Value::Draw, Reason::HoldsDraw),
                (_, Player::X) => (Value::Win, Reason::Fork),
                (_, Player::O) => (Value::Loss, Reason::DelaysLoss),
            };
        let mut analysis = Analysis::new(self.choose(question, Level::Best)?, reason, value);
        if scope == Scope::EachMove {
            let values = [value, Value::Loss, Value::Unknown].into_iter().cycle();
            analysis.cells = cells_with(&question.board, None).zip(values).collect();
        }
        Some(analysis)
    }

    fn review_game(
        &self,
        record: &Record,
        _: Duration,
        _: &Cancel,
        _: &mut dyn FnMut(Review),
    ) -> Option<Review> {
        review_of(record)
    }
}
