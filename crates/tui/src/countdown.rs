//! The win that the last hint promised. Each hint is a new search, which may find a longer win than the
//! one that the player is following.

use tictactoe_domain::{Analysis, Board, Cell, Player, Question, Reason};

#[derive(Clone, Default)]
pub(crate) struct Countdown(Option<Promise>);

#[derive(Clone)]
struct Promise {
    board: Board,
    player: Player,
    /// The move that wins in so many.
    best: Cell,
    moves: usize,
}

impl Countdown {
    /// Tells the computer what was promised, if the player has followed the hint.
    pub(crate) fn remind(&self, question: &mut Question) {
        question.wins_in = self.0.as_ref().and_then(|promise| promise.left_for(question));
    }

    /// Takes the answer to `question`. A win that is longer than the promised one loses its number.
    pub(crate) fn take(&mut self, question: &Question, mut analysis: Analysis) -> Analysis {
        let moves = match (analysis.reason, question.wins_in) {
            (Reason::WinsIn(moves), Some(left)) if moves > left => {
                analysis.reason = Reason::Promising;
                Some(left)
            }
            (Reason::WinsIn(moves), _) => Some(moves),
            (_, left) => left,
        };
        let (board, player, best) = (&question.board, question.to_move, analysis.best);
        self.0 = moves.map(|moves| Promise { board: board.clone(), player, best, moves });
        analysis
    }
}

impl Promise {
    fn left_for(&self, Question { board, to_move, .. }: &Question) -> Option<usize> {
        let opponent = self.player.opponent();
        let followed = self.board.with_mark(self.best, self.player).ok()?;
        let is_answer = |cell| followed.with_mark(cell, opponent).as_ref() == Ok(board);
        let is_next = board.marks(opponent).iter().any(is_answer);
        let moves = if is_next { self.moves.saturating_sub(1) } else { self.moves };
        (*to_move == self.player && (is_next || *board == self.board)).then_some(moves)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe_domain::{Rules, Value};

    use super::*;

    /// What is expected of a hint after `moves`, and its reason if the computer finds a win at `best`.
    fn hint(
        countdown: &mut Countdown,
        moves: &str,
        best: &str,
        found: usize,
    ) -> (Option<usize>, Reason) {
        let marks =
            Cell::parse_list(moves).unwrap().into_iter().zip(Player::BOTH.into_iter().cycle());
        let empty = Board::empty(Rules::for_size("15".parse().unwrap()));
        let board =
            marks.fold(empty, |board, (cell, player)| board.with_mark(cell, player).unwrap());
        let mut question = Question::new(board, Player::X, Duration::ZERO);
        countdown.remind(&mut question);
        let analysis = Analysis::new(best.parse().unwrap(), Reason::WinsIn(found), Value::Win);
        (question.wins_in, countdown.take(&question, analysis).reason)
    }

    #[test]
    fn a_hint_that_is_followed_never_counts_up() {
        let countdown = &mut Countdown::default();
        assert_eq!(hint(countdown, "", "a1", 12), (None, Reason::WinsIn(12)));
        assert_eq!(hint(countdown, "", "a1", 12), (Some(12), Reason::WinsIn(12)));
        assert_eq!(hint(countdown, "a1 b1", "a2", 13), (Some(11), Reason::Promising));
        assert_eq!(hint(countdown, "a1 b1 a2 b2", "a3", 9), (Some(10), Reason::WinsIn(9)));
        // Another move ends the promise.
        assert_eq!(hint(countdown, "a1 b1 a2 b2 c3 b3", "a3", 14), (None, Reason::WinsIn(14)));
    }
}
