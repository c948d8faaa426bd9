//! A table of what is known about positions, by their 64-bit keys. New entries push old ones out.

use std::hint::black_box;

use bytemuck::{Zeroable, try_zeroed_vec, zeroed_vec};

/// A key and its data.
type Slot = [u64; 2];

/// A table that is larger than `SMALL` must leave so many bytes for the rest of the program.
const HEADROOM: usize = 2 << 20;
const SMALL: usize = 64 << 10;

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
}

impl TranspositionTable {
    pub(super) fn new(bytes: usize) -> Self {
        Self { slots: zeroed_slots(bytes) }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    pub(super) fn get(&self, key: u64) -> Option<u64> {
        let [stored, data] = self.slots[self.index(key)];
        (stored == key).then_some(data)
    }

    pub(super) fn put(&mut self, key: u64, data: u64) {
        let index = self.index(key);
        self.slots[index] = [key, data];
    }

    pub(super) fn clear(&mut self) {
        let bytes = size_of_val(&*std::mem::take(&mut self.slots));
        *self = Self::new(bytes);
    }

    pub(super) fn get_flag(&self, key: u64) -> Option<bool> {
        self.get(key).map(|data| data != 0)
    }

    /// Stores `answer`, and returns it.
    pub(super) fn put_flag(&mut self, key: u64, answer: bool) -> bool {
        self.put(key, answer.into());
        answer
    }
}

/// A power of two of slots, in up to `bytes`. Where the system refuses that much, they are fewer. Pages
/// of zeros take no memory until they are used.
pub(super) fn zeroed_slots<T: Zeroable>(bytes: usize) -> Vec<T> {
    let mut count = 1 << (bytes / size_of::<T>()).max(1).ilog2();
    while count * size_of::<T>() > SMALL {
        match try_zeroed_vec(count).ok().filter(|_| has_headroom()) {
            Some(slots) => return slots,
            None => count /= 2,
        }
    }
    zeroed_vec(count)
}

fn has_headroom() -> bool {
    // The compiler would take an allocation that is never used for a success.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok()
}

/// Scrambles a number, with the constants of SplitMix64.
pub(super) fn mix(number: u64) -> u64 {
    let stir = |bits: u64, shift: u32, factor: u64| (bits ^ (bits >> shift)).wrapping_mul(factor);
    let bits = stir(number.wrapping_add(0x9e37_79b9_7f4a_7c15), 30, 0xbf58_476d_1ce4_e5b9);
    stir(stir(bits, 27, 0x94d0_49bb_1331_11eb), 31, 1)
}
