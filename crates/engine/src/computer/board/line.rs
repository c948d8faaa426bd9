//! The cells of one row, column or diagonal.

use tictactoe_domain::Player;

/// The low bit of each place.
const LOW: u64 = u64::MAX / 3;

/// Two bits for each place: whether X holds it or could take it, and whether O does. The places beyond
/// the edge have neither. There are at least six of those, so a rotation looks past both ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Line(u64);

impl Line {
    /// `place` must be beyond the edge so far.
    pub(super) fn extend(&mut self, place: usize, mark: Option<Player>) {
        self.0 |= mark.map_or(0b11, |player| 1 << player as u32) << (2 * place);
    }

    /// Marks the free `place` for `player`, or takes that mark back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, place: usize, player: Player) {
        self.0 ^= 2 >> (player as u32) << (2 * place);
    }

    /// Whose mark is in `place`, which must be on the board.
    pub(super) fn owner(self, place: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.0 >> (2 * place) & 0b11 == 1 << player as u32)
    }

    /// The free places within `reach` of `place`.
    #[inline(always)]
    pub(super) fn free_near(
        self,
        place: usize,
        reach: usize,
    ) -> impl ExactSizeIterator<Item = usize> {
        let below = |place: usize| (1_u64 << (2 * place.min(31))) - 1;
        let near = below(place + reach + 1) & !below(place.saturating_sub(reach));
        let mut free = self.0 & self.0 >> 1 & LOW & near;
        (0..free.count_ones()).map(move |_| {
            let place = free.trailing_zeros() as usize / 2;
            free &= free - 1;
            place
        })
    }

    /// The cells within `reach` to each side of `place`, as a number below `16^reach`. It tells all of
    /// them apart for a reach of up to six.
    #[inline(always)]
    pub(super) fn window(self, place: usize, reach: usize) -> usize {
        let bits = self.0.rotate_left(2 * reach as u32).rotate_right(2 * place as u32);
        let side = (1 << (2 * reach)) - 1;
        ((bits & side) | (bits >> 2 & side << (2 * reach))) as usize
    }

    /// For X and for O, a bit for each place that they hold or could take.
    pub(super) fn usable(self) -> [u32; 2] {
        // Each step halves the gaps between the bits.
        let steps = [
            (1, u64::MAX / 5),
            (2, u64::MAX / 17),
            (4, u64::MAX / 257),
            (8, u64::MAX / 65_537),
            (16, u64::MAX),
        ];
        let close_up = |bits: u64, (gap, kept): (u32, u64)| (bits | bits >> gap) & kept;
        [self.0, self.0 >> 1].map(|bits| steps.into_iter().fold(bits & LOW, close_up) as u32)
    }

    /// How many of `player`'s marks adjoin `place` before it and after it, and whether the place
    /// beyond them is free.
    #[inline]
    pub(super) fn run(self, place: usize, player: Player) -> [(usize, bool); 2] {
        let bits = self.0.rotate_right(2 * place as u32);
        let others = bits ^ LOW << player as u32;
        let [before, after] = [others.leading_zeros() / 2, (others >> 2).trailing_zeros() / 2];
        let is_free = |bits: u64| bits & 0b11 == 0b11;
        [
            (before as usize, is_free(bits.rotate_left(2 * before + 2))),
            (after as usize, is_free(bits.rotate_right(2 * after + 2))),
        ]
    }

    /// The places before and after the run of a mark of X's in the free `place`, in which one more would
    /// make four in a row with two ways to exactly five.
    pub(super) fn straight_fours(mut self, place: usize) -> [Option<usize>; 2] {
        self.toggle(place, Player::X);
        let is_straight = |&place: &usize| match self.run(place, Player::X) {
            [(before, true), (after, true)] if before + after == 3 => {
                self.run(place - before - 1, Player::X)[0].0
                    + self.run(place + after + 1, Player::X)[1].0
                    == 0
            }
            _ => false,
        };
        let [(before, is_free_before), (after, is_free_after)] = self.run(place, Player::X);
        [is_free_before.then(|| place - before - 1), is_free_after.then(|| place + after + 1)]
            .map(|end| end.filter(is_straight))
    }
}
