//! What a mark in each point would make: its readings, and each player's threat.

use std::mem::replace;

use fearless_simd::prelude::*;
use fearless_simd::{u16x32, u32x16};
use tictactoe_domain::{PerPlayer, Player};

use super::point_set::{Point, PointSet};
use super::reader::Reading;
use super::shape::Shape;
use super::threat::{Threat, Worth};

/// Tables of points have this many places, so that a mask can stand in for a bounds check.
const ROOM: usize = 1024;

/// X's [`Worth`] in the low half and O's in the high one, so that one addition changes both.
pub(super) type Worths = u32;

/// By [`Reading::shapes`].
static WORTHS: [Worths; 256] = {
    let (mut worths, mut pair, count) = ([0; 256], 0, Shape::ALL.len());
    while pair < count * count {
        let (x, o) = (pair % count, pair / count);
        worths[o * 16 + x] =
            Shape::ALL[x].worth() as Worths | (Shape::ALL[o].worth() as Worths) << 16;
        pair += 1;
    }
    worths
};

#[inline(always)]
fn worth(worths: Worths, player: Player) -> Worth {
    (worths >> (16 * player as u32)) as Worth
}

/// What a point had before one of its readings changed.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// Four times the point, plus the direction.
    slot: u32,
    pub(super) reading: Reading,
    worths: Worths,
}

impl Change {
    #[inline(always)]
    pub(super) fn point(self) -> Point {
        self.slot as usize / 4
    }

    #[inline(always)]
    pub(super) fn direction(self) -> usize {
        self.slot as usize % 4
    }
}

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Points {
    /// A taken point has none.
    worths: [Worths; ROOM],
    /// By direction. A taken point keeps those that it had last.
    readings: [[Reading; 4]; ROOM],
}

impl Points {
    pub(super) fn new() -> Self {
        Self { worths: [0; ROOM], readings: [[Reading::default(); 4]; ROOM] }
    }

    /// Gives the worths that the point had.
    #[inline(always)]
    pub(super) fn set_worths(&mut self, point: Point, worths: Worths) -> Worths {
        replace(&mut self.worths[point % ROOM], worths)
    }

    #[inline(always)]
    pub(super) fn change(&mut self, point: Point, direction: usize, new: Reading) -> Change {
        let point = point % ROOM;
        let old = replace(&mut self.readings[point][direction], new);
        let [gained, lost] = [new, old].map(|reading| WORTHS[usize::from(reading.shapes())]);
        let worths = self.set_worths(point, self.worths[point] + gained - lost);
        Change { slot: (4 * point + direction) as u32, reading: old, worths }
    }

    #[inline(always)]
    pub(super) fn undo(&mut self, change: Change) {
        let slot = change.slot as usize % (4 * ROOM);
        self.readings.as_flattened_mut()[slot] = change.reading;
        self.worths[slot / 4] = change.worths;
    }

    #[inline(always)]
    pub(super) fn readings(&self, point: Point) -> &[Reading; 4] {
        &self.readings[point % ROOM]
    }

    #[inline(always)]
    pub(super) fn threat(&self, point: Point, player: Player) -> Threat {
        Threat::of(worth(self.worths[point % ROOM], player))
    }

    /// Each player's greatest threat in the first `area` points.
    #[inline(always)]
    pub(super) fn strongest<S: Simd>(&self, simd: S, area: usize) -> PerPlayer<Threat> {
        let mut most = u16x32::splat(simd, 0);
        for worths in &self.worths.as_chunks().0[..area.div_ceil(16)] {
            most = most.max(u32x16::load_array_ref(simd, worths).bitcast::<u16x32<S>>());
        }
        let most: u32x16<S> = most.bitcast();
        let [x, o] = [(most & 0xffff).reduce_max(), (most >> 16).reduce_max()];
        PerPlayer::new(Threat::of(x as Worth), Threat::of(o as Worth))
    }

    /// Those of the first `area` points where either player would make the least that is asked of
    /// them, if any is.
    #[inline(always)]
    pub(super) fn making<S: Simd>(
        &self,
        simd: S,
        area: usize,
        least: PerPlayer<Option<Threat>>,
    ) -> PointSet {
        // Adding this sets the top bit of each worth that is high enough.
        let lift =
            |player| least[player].map_or(0, |least| 0x8000 - u32::from(least.least_worth()));
        let (lift, mut set) = (lift(Player::X) | lift(Player::O) << 16, PointSet::default());
        for (word, worths) in
            set.0.iter_mut().zip(&self.worths.as_chunks::<64>().0[..area.div_ceil(64)])
        {
            let mut found = 0;
            for (part, worths) in worths.as_chunks().0.iter().enumerate() {
                let tops = (u32x16::load_array_ref(simd, worths) + lift) & 0x8000_8000;
                found |= tops.simd_ne(0).to_bitmask() << (16 * part);
            }
            *word = found;
        }
        set
    }
}
