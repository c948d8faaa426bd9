//! The search's transposition table. Threads share it without locks, and it can outlast a question.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use super::depth::Depth;
use super::entry::{self, Entry};
use crate::computer::transposition::zeroed_slots;

/// The key xor the word, and the word. If two threads write at once, the halves do not fit together
/// and the slot matches no key.
type Slot = [AtomicU64; 2];

/// An entry counts as this much shallower for each search since its own.
const AGEING: Depth = Depth::plies(4);

pub(super) struct Table {
    /// A key has a choice of two slots.
    buckets: Vec<[Slot; 2]>,
    /// Counts the searches, and is kept in the top bits of each word.
    generation: AtomicU8,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self { buckets: zeroed_slots(bytes), generation: AtomicU8::new(0) }
    }

    pub(super) fn begin_search(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    /// What is known of the position with `key`, which is `ply` plies from the root.
    #[inline]
    pub(super) fn get(&self, key: u64, ply: i32) -> Entry {
        let found = self.bucket(key).iter().map(read).find(|&(stored, _)| stored == key);
        found.map_or(Entry::UNKNOWN, |(_, word)| Entry::unpack(word, ply))
    }

    /// It takes the place of the same position, or else of the shallower and older of two others.
    #[inline]
    pub(super) fn put(&self, key: u64, ply: i32, entry: Entry) {
        let (now, [first, second]) =
            (u64::from(self.generation.load(Relaxed)) << entry::BITS, self.bucket(key));
        let worth = |slot| {
            let (stored, word) = read(slot);
            let age =
                (now >> entry::BITS).wrapping_sub(word >> entry::BITS) % (1 << (64 - entry::BITS));
            (
                stored != key,
                stored != 0,
                Entry::unpack(word, 0).depth.in_eighths() - AGEING.in_eighths() * age as i32,
            )
        };
        let ([check, data], word) =
            (if worth(first) <= worth(second) { first } else { second }, entry.pack(ply) | now);
        check.store(key ^ word, Relaxed);
        data.store(word, Relaxed);
    }
}

#[inline]
fn read([check, data]: &Slot) -> (u64, u64) {
    let word = data.load(Relaxed);
    (check.load(Relaxed) ^ word, word)
}
