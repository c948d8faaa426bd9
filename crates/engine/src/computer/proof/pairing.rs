//! Pairing strategies. If every line holds both cells of some pair, and no cell is in two pairs,
//! the defender stops every line by answering each mark with its partner.

use super::open_lines::{Bits, indexes};

/// The cells of such pairs. It looks greedily, so it may miss some.
pub(super) fn find(lines: &[Bits]) -> Option<Bits> {
    if lines.is_empty() || lines.len() > 64 {
        return lines.is_empty().then_some(0);
    }
    // Sets of lines, by their index.
    let mut through = [0_u64; 64];
    for (number, &line) in lines.iter().enumerate() {
        indexes(line).for_each(|cell| through[cell] |= 1 << number);
    }
    let mut unpaired_lines = u64::MAX >> (64 - lines.len());
    let mut unused = Bits::MAX;
    while let Some(tightest) =
        indexes(unpaired_lines).map(|n| lines[n] & unused).min_by_key(|l| l.count_ones())
    {
        let pairs =
            indexes(tightest).flat_map(|a| indexes(tightest & ((1 << a) - 1)).map(move |b| (a, b)));
        let merit = |&(a, b): &(usize, usize)| {
            let served = (through[a] & through[b] & unpaired_lines).count_ones();
            let robbed = ((through[a] ^ through[b]) & unpaired_lines).count_ones();
            2 * served.cast_signed() - robbed.cast_signed()
        };
        let (a, b) = pairs.max_by_key(merit)?;
        unpaired_lines &= !(through[a] & through[b]);
        unused &= !(1 << a | 1 << b);
    }
    Some(!unused)
}
