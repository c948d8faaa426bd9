//! A computer that follows a script.

use std::time::Duration;

use tictactoe_domain::{
    Analysis, Cancel, Candidate, Cell, Chance, Computer, Effect, Judgement, Level, Player,
    PuzzleKind, Question, Reason, Record, Review, Rules, Scope, Value, Verdict,
};

use super::engine::{Script, cells_with};
use super::review::{judge, review_of};
use super::trainer;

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
        if scope == Scope::Deep {
            // It looks one move further for each doubling of its time, and proves only on 3x3.
            let free: Vec<Cell> = cells_with(&question.board, None).collect();
            let is_proved = question.board.rules() == Rules::default();
            let candidate = |(rank, line): (u8, &[Cell])| {
                let chance =
                    if is_proved { Chance::of(value) } else { Chance::estimate(60 - 10 * rank) };
                let mut candidate = Candidate::new(line[0], chance);
                candidate.line = line.into();
                candidate
            };
            analysis.candidates = (0..3).zip(free.chunks(4)).map(candidate).collect();
            analysis.value = if is_proved { value } else { Value::Unknown };
            analysis.depth = question.time.as_millis().max(1).ilog2();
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

    fn judge_move(
        &self,
        record: &Record,
        better: Cell,
        _: Duration,
        _: &Cancel,
    ) -> Option<Judgement> {
        judge(record, better)
    }

    fn judge_puzzle_move(
        &self,
        record: &Record,
        _: PuzzleKind,
        solution: &[Cell],
        _: &Cancel,
    ) -> Option<Verdict> {
        trainer::judge(record, solution)
    }

    fn describe_moves(&self, record: &Record) -> Vec<Effect> {
        trainer::describe(record)
    }
}
