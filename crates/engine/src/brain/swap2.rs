//! `SWAP2BOARD`: opening a game, or choosing a side.

use std::hash::{BuildHasher, RandomState};

use tictactoe_domain::{Cancel, Choice, Computer, Player, Question};

use super::{Brain, OPPONENT, OWN, Stones, numbers};

/// Whose the stone with this index is, for a brain that plays X.
fn owner(index: usize) -> Player {
    if index.is_multiple_of(2) { OWN } else { OPPONENT }
}

impl<C: Computer> Brain<C> {
    /// `stones` with the one that a line of `SWAP2BOARD` lists.
    pub(super) fn in_turn(&self, stones: Stones, line: &str) -> Result<Stones, String> {
        let ([x, y], owner) = (numbers(line)?, owner(stones.len()));
        self.added(stones, x, y, owner)
    }

    pub(super) fn open(&mut self, stones: Stones, stop: &Cancel) -> Result<String, String> {
        let all = [Choice::Take(Player::X), Choice::Take(Player::O), Choice::AddTwo];
        let mut question = self.question(&stones, Player::X, stop)?;
        // The protocol has no seed, and a match must not repeat one opening.
        question.seed = RandomState::new().hash_one(());
        let options = match stones.len() {
            0 => return self.place(&question, stones, 3),
            3 => &all[..],
            5 => &all[..2],
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        };
        // The answer may hold a move as well, and has the time of one.
        (question.to_move, question.time) = (Player::O, question.time / 2);
        match self.limits.timed(|| self.computer.choose_side(&question, options)) {
            Some(Choice::Take(Player::X)) => {
                self.stones = stones;
                Ok("SWAP".into())
            }
            Some(Choice::AddTwo) => self.place(&question, stones, 2),
            _ => self.play(
                question,
                stones.into_iter().map(|(cell, it)| (cell, it.opponent())).collect(),
            ),
        }
    }

    /// The protocol does not tell the brain which side it gets after this, so a manager goes on with
    /// `SWAP2BOARD` or `BOARD`. A `TURN` can only be O's move.
    fn place(
        &mut self,
        question: &Question,
        mut stones: Stones,
        count: usize,
    ) -> Result<String, String> {
        let (size, mut points) = (self.size()?, Vec::new());
        let cells = self.limits.timed(|| self.computer.place_evenly(question, count));
        for cell in cells.ok_or("no opening was found")? {
            points.extend(size.point_of(cell).map(|(x, y)| format!("{x},{y}")));
            stones.push((cell, owner(stones.len())));
        }
        self.stones = stones;
        Ok(points.join(" "))
    }
}
