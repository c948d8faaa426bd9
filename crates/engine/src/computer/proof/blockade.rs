//! Showing that a player cannot win because the opponent can block every line (the Maker-Breaker
//! game). The defender's own lines are ignored, which allows strong simplifications.

use super::keys::Keys;
use super::pairing;
use super::remains::{Bits, Survey, indexes, singles, weight};
use crate::computer::budget::{Budget, Spent};
use crate::computer::memo::{Memo, mix};

/// How many replies the defender tries. A blockade that needs a stranger one is left to the solver.
const REPLIES: usize = 3;

pub(super) struct Blockade<'a> {
    pub(super) keys: &'a Keys,
    pub(super) memo: &'a mut Memo,
    pub(super) budget: &'a mut Budget,
}

impl Blockade<'_> {
    /// Whether the defender is shown to block all of `lines`, with the attacker to move.
    pub(super) fn holds(&mut self, mut lines: Vec<Bits>) -> Result<bool, Spent> {
        self.budget.spend(2 * lines.len() + 8)?;
        let survey = loop {
            if singles(lines.iter().copied()) != 0 {
                return Ok(false);
            }
            // The Erdős–Selfridge bound.
            if lines.iter().map(|&line| weight(line)).sum::<u64>() < weight(1) {
                return Ok(true);
            }
            let survey = Survey::of(lines.iter().copied());
            if !simplify(&mut lines, &survey) {
                break survey;
            }
        };
        // The defender answers in whichever separate part the attacker plays.
        let part = connected_part(&lines);
        if part != survey.cells {
            let (inside, outside) = lines.into_iter().partition(|line| line & part != 0);
            return Ok(self.holds(inside)? && self.holds(outside)?);
        }

        let key = self.keys.least(survey.cells, |name| {
            lines.iter().fold(0, |sum: u64, &line| sum.wrapping_add(mix(name(line))))
        });
        if let Some(holds) = self.memo.recall(key) {
            return Ok(holds);
        }
        self.budget.spend(4 * lines.len())?;
        if !pairing::exists(&lines) {
            for cell in survey.choices() {
                if !self.answers(lines.iter().map(|line| line & !cell).collect())? {
                    return Ok(self.memo.remember(key, false));
                }
            }
        }
        Ok(self.memo.remember(key, true))
    }

    /// The same, with the defender to move.
    fn answers(&mut self, lines: Vec<Bits>) -> Result<bool, Spent> {
        let replies = match singles(lines.iter().copied()) {
            0 => Survey::of(lines.iter().copied()).choices(),
            threat if threat.is_power_of_two() => vec![threat],
            _ => return Ok(false),
        };
        for cell in replies.into_iter().take(REPLIES) {
            let mut left = lines.clone();
            left.retain(|line| line & cell == 0);
            if self.holds(left)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Makes a change that keeps the outcome, if there is one.
fn simplify(lines: &mut Vec<Bits>, survey: &Survey) -> bool {
    let mut paired = 0;
    for index in indexes(survey.cells) {
        let (cell, companions) = (1 << index, survey.companions[index]);
        // Two cells in just the same lines are a pair that stops them all.
        if indexes(companions & !cell).any(|other| survey.companions[other] & cell != 0) {
            paired |= cell;
        } else if paired == 0 && companions.count_ones() == 2 && lines.contains(&companions) {
            // The attacker takes the companion for nothing: the forced reply stops no other line.
            lines.retain(|line| line & cell == 0);
            lines.iter_mut().for_each(|line| *line &= !companions);
            return true;
        }
    }
    lines.retain(|line| line & paired == 0);
    paired != 0 || drop_longer_twins(lines)
}

/// A line that contains another is stopped with it.
fn drop_longer_twins(lines: &mut Vec<Bits>) -> bool {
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
