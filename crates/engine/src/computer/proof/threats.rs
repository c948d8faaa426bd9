//! Wins by an unbroken sequence of threats. The attacker tries only fours and threes; the defender tries
//! everything that could matter.

use std::cmp::Reverse;

use tictactoe_domain::{Player, Rules};

use super::prover::{Prover, Side};
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::{Moves, priority};
use crate::computer::transposition::{TranspositionTable, mix};
use crate::rules::position::has_no_option;

pub(super) struct ThreatProver {
    board: PatternBoard,
    mover: Player,
    table: TranspositionTable,
}

impl ThreatProver {
    pub(super) fn new(board: PatternBoard, mover: Player, bytes: usize) -> Self {
        let table = TranspositionTable::new(bytes.min(board.free_count().pow(3) * 16));
        Self { board, mover, table }
    }
}

impl Prover for ThreatProver {
    /// It needs every empty cell to be legal, and the board's fours and fives to be exact.
    fn is_sound_for(rules: Rules) -> bool {
        has_no_option(rules.with_exact(false))
    }

    fn wins_after(
        &mut self,
        point: Point,
        attacker: Side,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let Self { board, mover, table } = self;
        if board.threat(point, *mover) == Threat::Five {
            return Ok(attacker == Side::Mover);
        }
        let quiet =
            board.threat(point, *mover) < Threat::Three && board.count(Threat::Fork, *mover) == 0;
        if attacker == Side::Mover && quiet {
            return Ok(false);
        }
        board.with_mark(point, *mover, |board| match attacker {
            Side::Mover => ThreatSearch { attacker: *mover, table, budget }.defend(board, within),
            Side::Opponent => {
                ThreatSearch { attacker: mover.opponent(), table, budget }.attack(board, within)
            }
        })
    }
}

/// Both methods say whether the attacker wins with at most `within` more moves.
struct ThreatSearch<'a> {
    attacker: Player,
    table: &'a mut TranspositionTable,
    budget: &'a mut Budget,
}

impl ThreatSearch<'_> {
    /// The attacker is to move.
    fn attack(&mut self, board: &mut PatternBoard, within: usize) -> Result<bool, OutOfBudget> {
        self.budget.visit(board.cost())?;
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if board.count(Threat::Five, attacker) > 0 {
            return Ok(within >= 1);
        }
        let mut moves: Vec<Point> = match board.count(Threat::Five, defender) {
            _ if within < 2 => return Ok(false),
            0 if board.count(Threat::Fork, attacker) > 0 => return Ok(true),
            0 if within < 3 => return Ok(false),
            0 => board.points_making(Threat::Three, attacker).collect(),
            1 => board.points_making(Threat::Five, defender).collect(),
            _ => return Ok(false),
        };
        let key = mix(board.key(attacker) ^ within as u64);
        if let Some(wins) = self.table.get_flag(key) {
            return Ok(wins);
        }
        moves.sort_by_key(|&point| Reverse(priority(board, point, attacker)));
        for point in moves {
            if board.with_mark(point, attacker, |board| self.defend(board, within - 1))? {
                return Ok(self.table.put_flag(key, true));
            }
        }
        Ok(self.table.put_flag(key, false))
    }

    /// The defender is to move.
    fn defend(&mut self, board: &mut PatternBoard, within: usize) -> Result<bool, OutOfBudget> {
        self.budget.visit(board.cost())?;
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if within == 0 || board.count(Threat::Five, defender) > 0 {
            return Ok(false);
        }
        let least = match board.count(Threat::Five, attacker) {
            // A move outside the fork's lines that makes no four lets the attacker win in two.
            0 if within >= 2 && board.count(Threat::Fork, attacker) > 0 => Threat::Four,
            0 => return Ok(false),
            1 => Threat::Five,
            _ => return Ok(true),
        };
        for point in Moves::making(board, least, defender) {
            if !board.with_mark(point, defender, |board| self.attack(board, within))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
