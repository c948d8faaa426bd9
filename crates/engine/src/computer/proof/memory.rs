//! What the search for threats knows of positions with the attacker to move.

use std::collections::HashMap;

use super::failures::Failures;
use super::fours::Fours;
use super::win::Win;
use crate::computer::board::Point;

/// About what a win takes in memory.
const WIN_BYTES: usize = 600;
/// A complete search of fours needs its table, however little the other proofs get.
const LEAST_FOURS_BYTES: usize = 256 << 10;

/// A move that seems to win, by the key of its position. None is taken on trust.
pub(crate) type Hints = Box<dyn Fn(u64) -> Option<Point>>;

pub(super) struct Memory {
    pub(super) wins: HashMap<u64, Win>,
    most_wins: usize,
    /// The moves and the effort that were not enough.
    pub(super) failures: Failures,
    pub(super) fours: Fours,
    /// Moves to try first, and for no effort.
    pub(super) hints: Hints,
}

impl Memory {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            wins: HashMap::new(),
            most_wins: bytes / WIN_BYTES,
            failures: Failures::new(bytes / 4),
            fours: Fours::new((bytes / 2).max(LEAST_FOURS_BYTES)),
            hints: Box::new(|_| None),
        }
    }

    /// What failed without these may succeed with them.
    pub(super) fn set_hints(&mut self, hints: Hints) {
        self.hints = hints;
        self.failures.clear();
    }

    pub(super) fn keep(&mut self, key: u64, win: Win) -> Win {
        if self.wins.len() >= self.most_wins {
            self.wins.clear();
        }
        self.wins.insert(key, win.clone());
        win
    }
}
