//! The limits within which positions had no win.
//!
//! A search is limited by the attacker's moves, and by an allowance of its own choosing. If nothing was
//! cut off for want of that allowance, then a failure holds for any other too.

use crate::computer::transposition::TranspositionTable;

pub(super) const ANY_ALLOWANCE: i32 = i32::MAX;

pub(super) struct Failures {
    table: TranspositionTable,
    /// How often a search has cut something off for want of allowance.
    pub(super) cuts: u64,
}

/// The search of one position.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    key: u64,
    moves: usize,
    allowance: i32,
    cuts_before: u64,
}

impl Failures {
    pub(super) fn new(bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), cuts: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
    }

    pub(super) fn begin(&self, key: u64, moves: usize, allowance: i32) -> Attempt {
        Attempt { key, moves, allowance, cuts_before: self.cuts }
    }

    /// Whether an attempt with as much has failed already. Its cuts then stand for those of this one.
    pub(super) fn recall(&mut self, attempt: Attempt) -> bool {
        let Some(data) = self.table.get(attempt.key) else { return false };
        let (moves, allowance) = ((data >> 32) as usize, data as i32);
        let has_failed = moves >= attempt.moves && allowance >= attempt.allowance;
        if has_failed {
            self.cuts = attempt.cuts_before + u64::from(allowance < ANY_ALLOWANCE);
        }
        has_failed
    }

    pub(super) fn put(&mut self, Attempt { key, moves, allowance, cuts_before }: Attempt) {
        let allowance = if self.cuts == cuts_before { ANY_ALLOWANCE } else { allowance };
        self.table.put(key, (moves as u64) << 32 | u64::from(allowance.cast_unsigned()));
    }
}
