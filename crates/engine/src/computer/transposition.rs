//! A table of what is known about positions, by their 64-bit keys. New entries push old ones out.

pub(super) struct TranspositionTable {
    /// Each is a key and its data. They start as zeros, so unused pages take no memory.
    slots: Vec<[u64; 2]>,
}

impl TranspositionTable {
    pub(super) fn new(bytes: usize) -> Self {
        let slots = (bytes / size_of::<[u64; 2]>()).max(1);
        Self { slots: vec![[0; 2]; 1 << slots.ilog2()] }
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

    /// Each key with its data.
    pub(super) fn entries(&self) -> impl Iterator<Item = [u64; 2]> {
        self.slots.iter().copied().filter(|&[key, _]| key != 0)
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(size_of_val(&*self.slots));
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

/// Scrambles a number, with the constants of SplitMix64.
pub(super) fn mix(number: u64) -> u64 {
    let stir = |bits: u64, shift: u32, factor: u64| (bits ^ (bits >> shift)).wrapping_mul(factor);
    let bits = stir(number.wrapping_add(0x9e37_79b9_7f4a_7c15), 30, 0xbf58_476d_1ce4_e5b9);
    stir(stir(bits, 27, 0x94d0_49bb_1331_11eb), 31, 1)
}
