//! Showing that a player cannot win because the opponent can block every line (the Maker-Breaker
//! game). The defender's own lines are ignored, which allows strong simplifications.

use super::keys::Keys;
use super::open_lines::{Bits, CellStats, indexes, singles, weight};
use super::{pairing, reduction};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::transposition::{TranspositionTable, mix};

/// How many replies the defender tries. A position that needs more is left to the solver.
const REPLIES: usize = 3;

/// What a line adds to its cells when moves are ordered. Beside [`weight`] it cares little whether
/// a line lacks three cells or five, which makes the proof of 7x7 several times smaller.
fn urgency(line: Bits) -> u64 {
    [800, 800, 350, 165, 125, 100].get(line.count_ones() as usize).copied().unwrap_or(80)
}

pub(super) struct Blockade<'a> {
    pub(super) keys: &'a Keys,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) budget: &'a mut Budget,
}

/// The cells that a successful defence relies on: it would still succeed if the attacker were given
/// all the others.
type Zone = Bits;

impl Blockade<'_> {
    /// Whether the defender is shown to block all of `lines`, with the attacker to move.
    pub(super) fn holds(&mut self, mut lines: Vec<Bits>) -> Result<bool, OutOfBudget> {
        reduction::drop_supersets(&mut lines);
        Ok(self.hold(lines)?.is_some())
    }

    fn hold(&mut self, mut lines: Vec<Bits>) -> Result<Option<Zone>, OutOfBudget> {
        self.budget.visit(2 * lines.len() + 8)?;
        let mut zone = 0;
        let stats = loop {
            let Some(used) = reduction::use_lone_cells(&mut lines) else { return Ok(None) };
            zone |= used;
            if lines.is_empty() {
                return Ok(Some(zone));
            }
            // Few positions get as far as ordering their moves.
            let stats = CellStats::of(lines.iter().copied(), |_| 0);
            match reduction::pair_twins(&mut lines, &stats) {
                0 => break stats,
                twins => zone |= twins,
            }
        };
        // The Erdős–Selfridge bound.
        if lines.iter().map(|&line| weight(line)).sum::<u64>() < weight(1) {
            return Ok(Some(zone | stats.cells));
        }
        // The defender answers in whichever separate part the attacker plays.
        let part = connected_part(&lines);
        if part != stats.cells {
            let (inside, outside) = lines.into_iter().partition(|line| line & part != 0);
            let Some(first) = self.hold(inside)? else { return Ok(None) };
            return Ok(self.hold(outside)?.map(|second| zone | first | second));
        }

        let key = self.keys.least(stats.cells, |name| {
            lines.iter().fold(0, |sum: u64, &line| sum.wrapping_add(mix(name(line))))
        });
        let found = match self.table.get(key) {
            Some(0) => None,
            // The zone may be that of a mirrored copy.
            Some(_) if self.keys.is_early(stats.cells) => Some(stats.cells),
            Some(known) => Some(known),
            None => self.try_every_attack(&lines)?,
        };
        self.table.put(key, found.unwrap_or(0));
        Ok(found.map(|found| zone | found))
    }

    fn try_every_attack(&mut self, lines: &[Bits]) -> Result<Option<Zone>, OutOfBudget> {
        self.budget.spend(4 * lines.len())?;
        if let Some(pairs) = pairing::find(lines) {
            return Ok(Some(pairs));
        }
        let stats = CellStats::of(lines.iter().copied(), urgency);
        // A defence against one attack also answers every attack outside its zone.
        let (mut zone, mut unanswered, choices) = (0, stats.cells, stats.choices());
        while let Some(cell) = stats.heaviest(choices & unanswered) {
            let mut after = lines.to_vec();
            reduction::concede(&mut after, cell);
            let Some(defence) = self.answer(&after)? else { return Ok(None) };
            (zone, unanswered) = (zone | defence, unanswered & defence);
        }
        // A cell that was not tried is answered as its companions are, so the zone needs those too.
        Ok(Some(indexes(unanswered).fold(zone, |zone, index| zone | stats.companions[index])))
    }

    /// Like [`hold`](Self::hold), with the defender to move.
    fn answer(&mut self, lines: &[Bits]) -> Result<Option<Zone>, OutOfBudget> {
        let stats = CellStats::of(lines.iter().copied(), urgency);
        let mut replies = match singles(lines.iter().copied()) {
            0 => stats.choices(),
            threat if threat.is_power_of_two() => threat,
            _ => return Ok(None),
        };
        for _ in 0..REPLIES {
            let Some(cell) = stats.heaviest(replies) else { break };
            let mut left = lines.to_vec();
            reduction::block(&mut left, cell);
            if let Some(zone) = self.hold(left)? {
                return Ok(Some(zone | cell));
            }
            replies &= !cell;
        }
        Ok(None)
    }
}

/// The cells that the first line is linked to.
fn connected_part(lines: &[Bits]) -> Bits {
    let mut part = lines.first().copied().unwrap_or_default();
    loop {
        let grown =
            lines.iter().fold(part, |part, line| if line & part == 0 { part } else { part | line });
        if grown == part {
            return part;
        }
        part = grown;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use fastrand::Rng;
    use tictactoe_domain::{Board, Cell, Player, Question, Rules, Size};

    use super::*;

    /// Plain search, with the attacker to move.
    fn attacker_wins(lines: &[Bits]) -> bool {
        let cells = |lines: &[Bits]| indexes(lines.iter().fold(0, |all, line| all | line));
        let wins_with = |mine: usize| {
            let after: Vec<Bits> = lines.iter().map(|line| line & !(1 << mine)).collect();
            let unblocked = |theirs: usize| {
                after.iter().copied().filter(|line| line >> theirs & 1 == 0).collect::<Vec<_>>()
            };
            cells(&after).all(|theirs| attacker_wins(&unblocked(theirs)))
        };
        lines.iter().any(|line| line.count_ones() <= 1) || cells(lines).any(wins_with)
    }

    #[test]
    fn a_blockade_holds_even_if_the_attacker_has_every_cell_outside_its_zone() {
        let size = Size::new(3, 3).unwrap();
        let keys = Keys::new(size, &size.cells().collect::<Vec<Cell>>());
        let question = Question::new(Board::empty(Rules::default()), Player::X, Duration::MAX);
        let (mut rng, mut table, mut budget) =
            (Rng::with_seed(1), TranspositionTable::new(1 << 16), Budget::new(&question));
        let mut searched = 0;
        for _ in 0..3000 {
            let line = |_| (0..rng.usize(3..=5)).fold(0, |line, _| line | 1 << rng.usize(..9));
            let lines: Vec<Bits> = (0..9).map(line).collect();
            let mut blockade = Blockade { keys: &keys, table: &mut table, budget: &mut budget };
            if let Some(zone) = blockade.hold(lines.clone()).unwrap() {
                let within_zone: Vec<Bits> = lines.iter().map(|line| line & zone).collect();
                assert!(!attacker_wins(&within_zone), "{lines:?} {zone}");
                searched += usize::from(pairing::find(&lines).is_none());
            }
        }
        assert!(searched > 100, "{searched}");
    }
}
