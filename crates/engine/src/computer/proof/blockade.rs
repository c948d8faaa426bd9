//! Showing that a player cannot win because the opponent can block every line (the Maker-Breaker
//! game). The defender's own lines are ignored, which allows strong simplifications.

use super::keys::Keys;
use super::open_lines::{Bits, CellStats, indexes, singles, weight};
use super::pairing;
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::transposition::{TranspositionTable, mix};

/// How many replies the defender tries. A position that needs more is left to the solver.
const REPLIES: usize = 3;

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
    pub(super) fn holds(&mut self, lines: Vec<Bits>) -> Result<bool, OutOfBudget> {
        Ok(self.hold(lines)?.is_some())
    }

    fn hold(&mut self, mut lines: Vec<Bits>) -> Result<Option<Zone>, OutOfBudget> {
        self.budget.visit(2 * lines.len() + 8)?;
        let mut zone = 0;
        let stats = loop {
            if singles(lines.iter().copied()) != 0 {
                return Ok(None);
            }
            let stats = CellStats::of(lines.iter().copied());
            match simplify(&mut lines, &stats) {
                Some(used) => zone |= used,
                None => break stats,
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
            None => self.try_every_attack(&lines, &stats)?,
        };
        self.table.put(key, found.unwrap_or(0));
        Ok(found.map(|found| zone | found))
    }

    fn try_every_attack(
        &mut self,
        lines: &[Bits],
        stats: &CellStats,
    ) -> Result<Option<Zone>, OutOfBudget> {
        self.budget.spend(4 * lines.len())?;
        if let Some(pairs) = pairing::find(lines) {
            return Ok(Some(pairs));
        }
        // A defence against one attack also answers every attack outside its zone.
        let (mut zone, mut unanswered) = (0, stats.cells);
        for cell in stats.choices() {
            if cell & unanswered != 0 {
                let after = lines.iter().map(|line| line & !cell).collect();
                let Some(defence) = self.answer(after)? else { return Ok(None) };
                (zone, unanswered) = (zone | defence, unanswered & defence);
            }
        }
        // A cell that was not tried is answered as its companions are, so the zone needs those too.
        Ok(Some(indexes(unanswered).fold(zone, |zone, index| zone | stats.companions[index])))
    }

    /// Like [`hold`](Self::hold), with the defender to move.
    fn answer(&mut self, lines: Vec<Bits>) -> Result<Option<Zone>, OutOfBudget> {
        let replies = match singles(lines.iter().copied()) {
            0 => CellStats::of(lines.iter().copied()).choices(),
            threat if threat.is_power_of_two() => vec![threat],
            _ => return Ok(None),
        };
        for cell in replies.into_iter().take(REPLIES) {
            let mut left = lines.clone();
            left.retain(|line| line & cell == 0);
            if let Some(zone) = self.hold(left)? {
                return Ok(Some(zone | cell));
            }
        }
        Ok(None)
    }
}

/// Makes a change that keeps the outcome, if there is one, and gives the cells that it uses up.
fn simplify(lines: &mut Vec<Bits>, stats: &CellStats) -> Option<Zone> {
    for index in indexes(stats.cells) {
        let (cell, companions) = (1 << index, stats.companions[index]);
        // If two cells lie in the same lines, the defender answers one with the other, and stops them all.
        if let Some(twin) =
            indexes(companions & !cell).find(|&other| stats.companions[other] & cell != 0)
        {
            lines.retain(|line| line & cell == 0);
            return Some(cell | 1 << twin);
        }
        // The attacker can take the companion for free, as the forced reply stops no other line.
        if companions.count_ones() == 2 && lines.contains(&companions) {
            lines.retain(|line| line & cell == 0);
            lines.iter_mut().for_each(|line| *line &= !companions);
            return Some(companions);
        }
    }
    drop_supersets(lines).then_some(0)
}

/// Drops each line that contains another, as blocking the shorter one blocks both.
fn drop_supersets(lines: &mut Vec<Bits>) -> bool {
    let before = lines.len();
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        if lines.iter().filter(|&&other| other & !line == 0).count() > 1 {
            lines.swap_remove(index);
        } else {
            index += 1;
        }
    }
    lines.len() < before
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
