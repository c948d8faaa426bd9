//! The complete search: given the time, it finds out whether a side wins.

use tictactoe_domain::{Board, Player, Variant};

use super::blockade::Blockade;
use super::keys::Keys;
use super::open_lines::{Bits, OpenLine, OpenLines, missing, singles};
use super::verdict::UNLIMITED;
use crate::computer::board::Point;
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::transposition::{TranspositionTable, mix};
use crate::rules::position::is_one_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Mover,
    Opponent,
}

pub(super) struct Solver {
    root: OpenLines,
    /// Each point's bit, or 0 if it does not matter.
    bits: Vec<Bits>,
    keys: Keys,
    table: TranspositionTable,
}

impl Solver {
    /// `None` if too many cells still matter, or under rules for which it could be wrong. It needs
    /// every empty cell to be legal, and every win to be a line with its flanks.
    pub(super) fn new(board: &Board, to_move: Player, bytes: usize) -> Option<Self> {
        is_one_of(&[Variant::Freestyle, Variant::Standard], board.rules()).then_some(())?;
        let size = board.rules().size();
        let (root, cells) = OpenLines::of(board, to_move)?;
        let bit =
            |cell| cells.iter().position(|&other| other == cell).map_or(0, |index| 1 << index);
        let table = TranspositionTable::new(bytes.min(64 << cells.len().min(24)));
        Some(Self {
            root,
            bits: size.cells().map(bit).collect(),
            keys: Keys::new(size, &cells),
            table,
        })
    }

    /// Whether the player to move wins with at most `within` moves.
    fn attack(
        &mut self,
        game: &OpenLines,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        budget.visit(game.mover.len() + game.opponent.len() + 4)?;
        if singles(missing(&game.mover)) != 0 {
            return Ok(within >= 1);
        }
        let dangers = singles(missing(&game.opponent));
        if within < 2 || dangers.count_ones() > 1 {
            return Ok(false);
        }
        let key = self.key(game, within);
        if let Some(wins) = self.table.get_flag(key) {
            return Ok(wins);
        }
        let mut blockade = Blockade { keys: &self.keys, table: &mut self.table, budget };
        if !blockade.holds(missing(&game.mover).collect())? {
            let left = if within == UNLIMITED { within } else { within - 1 };
            for cell in if dangers == 0 { game.moves() } else { vec![dangers] } {
                if self.defend(&game.after(cell, left), left, budget)? {
                    return Ok(self.table.put_flag(key, true));
                }
            }
        }
        Ok(self.table.put_flag(key, false))
    }

    /// Whether the player who waits wins with at most `within` moves.
    fn defend(
        &mut self,
        game: &OpenLines,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        budget.visit(game.mover.len() + game.opponent.len() + 4)?;
        if game.opponent.is_empty() || singles(missing(&game.mover)) != 0 {
            return Ok(false);
        }
        let replies = match singles(missing(&game.opponent)) {
            0 => game.moves(),
            threat if threat.is_power_of_two() => vec![threat],
            _ => return Ok(true),
        };
        for cell in replies {
            if !self.attack(&game.after(cell, within), within, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn key(&self, game: &OpenLines, within: usize) -> u64 {
        let waiting_moves = if game.is_monotone() { 0 } else { game.free };
        let in_play = game.lines().fold(waiting_moves, |all, line| all | line.missing);
        self.keys.least(in_play, |name| {
            let add = |sum: u64, line: &OpenLine| {
                sum.wrapping_add(mix(mix(name(line.missing)) ^ name(line.flanks)))
            };
            let [mover, opponent] =
                [&game.mover, &game.opponent].map(|side| side.iter().fold(0, add));
            [opponent, name(waiting_moves), within as u64]
                .into_iter()
                .fold(mix(mover), |key, part| mix(key ^ part))
        })
    }

    /// How many cells matter.
    pub(super) fn cells(&self) -> usize {
        self.root.free.count_ones() as usize
    }

    /// Whether, after the player to move marks `point`, `attacker` wins with at most `within` more moves.
    pub(super) fn wins_after(
        &mut self,
        point: Point,
        attacker: Side,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let cell = self.bits[point];
        if singles(missing(&self.root.mover)) & cell != 0 {
            return Ok(attacker == Side::Mover);
        }
        let game = self.root.after(cell, within);
        match attacker {
            Side::Mover => self.defend(&game, within, budget),
            Side::Opponent => self.attack(&game, within, budget),
        }
    }
}
