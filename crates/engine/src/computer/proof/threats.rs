//! Wins by threats that never let up. The attacker tries only fours and threes; the defender tries
//! everything that could matter.

use std::cmp::Reverse;

use tictactoe_domain::Player;

use super::{Prover, Side};
use crate::computer::board::{Grid, Point, Threat};
use crate::computer::budget::{Budget, Spent};
use crate::computer::transposition::{Memo, mix};

pub(super) struct Threats {
    grid: Grid,
    mover: Player,
    memo: Memo,
}

impl Threats {
    pub(super) fn new(grid: Grid, mover: Player, bytes: usize) -> Self {
        let memo = Memo::new(bytes.min(grid.free_count().pow(3) * 16));
        Self { grid, mover, memo }
    }
}

impl Prover for Threats {
    fn wins_after(
        &mut self,
        point: Point,
        attacker: Side,
        within: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Self { grid, mover, memo } = self;
        if grid.threat(point, *mover) == Threat::Five {
            return Ok(attacker == Side::Mover);
        }
        let quiet =
            grid.threat(point, *mover) < Threat::Three && grid.count(Threat::Fork, *mover) == 0;
        if attacker == Side::Mover && quiet {
            return Ok(false);
        }
        grid.with_mark(point, *mover, |grid| match attacker {
            Side::Mover => Hunt { attacker: *mover, memo, budget }.defend(grid, within),
            Side::Opponent => {
                Hunt { attacker: mover.opponent(), memo, budget }.attack(grid, within)
            }
        })
    }
}

/// Both methods say whether the attacker wins with at most `within` more moves.
struct Hunt<'a> {
    attacker: Player,
    memo: &'a mut Memo,
    budget: &'a mut Budget,
}

impl Hunt<'_> {
    /// The attacker is to move.
    fn attack(&mut self, grid: &mut Grid, within: usize) -> Result<bool, Spent> {
        self.budget.spend(grid.cost())?;
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if grid.count(Threat::Five, attacker) > 0 {
            return Ok(within >= 1);
        }
        let mut moves: Vec<Point> = match grid.count(Threat::Five, defender) {
            _ if within < 2 => return Ok(false),
            0 if grid.count(Threat::Fork, attacker) > 0 => return Ok(true),
            0 if within < 3 => return Ok(false),
            0 => grid.points_making(Threat::Three, attacker).collect(),
            1 => grid.points_making(Threat::Five, defender).collect(),
            _ => return Ok(false),
        };
        let key = mix(grid.key(attacker) ^ within as u64);
        if let Some(wins) = self.memo.recall(key) {
            return Ok(wins);
        }
        moves.sort_by_key(|&point| Reverse(grid.urge(point, attacker)));
        for point in moves {
            if grid.with_mark(point, attacker, |grid| self.defend(grid, within - 1))? {
                return Ok(self.memo.remember(key, true));
            }
        }
        Ok(self.memo.remember(key, false))
    }

    /// The defender is to move.
    fn defend(&mut self, grid: &mut Grid, within: usize) -> Result<bool, Spent> {
        self.budget.spend(grid.cost())?;
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if within == 0 || grid.count(Threat::Five, defender) > 0 {
            return Ok(false);
        }
        let least = match grid.count(Threat::Five, attacker) {
            // A move outside the fork's lines that makes no four lets the attacker win in two.
            0 if within >= 2 && grid.count(Threat::Fork, attacker) > 0 => Threat::Four,
            0 => return Ok(false),
            1 => Threat::Five,
            _ => return Ok(true),
        };
        for point in grid.moves_making(least, defender) {
            if !grid.with_mark(point, defender, |grid| self.attack(grid, within))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
