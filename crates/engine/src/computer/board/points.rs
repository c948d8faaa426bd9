//! What a mark in each point would make: its patterns, shapes and threats.

use std::mem::replace;

use tictactoe_domain::{PerPlayer, Player};

use super::pattern::{Pattern, Reading};
use super::point_set::Point;
use super::shape::Shapes;
use super::threat::Threat;

/// Tables of points have this many places, so that a mask can stand in for a bounds check.
const ROOM: usize = 1024;

/// One point. A taken one has no pattern and no shape.
#[derive(Clone, Copy, Default)]
pub(super) struct PointState {
    /// Sixteen bits for each direction.
    patterns: u64,
    /// X's in the low half, and O's in the high one.
    shapes: u32,
    threats: PerPlayer<Threat>,
    /// Only a state that is kept for undoing has this.
    point: u16,
}

impl PointState {
    pub(super) fn point(&self) -> Point {
        self.point.into()
    }

    #[inline(always)]
    pub(super) fn patterns(&self) -> [Pattern; 4] {
        let all = self.patterns;
        [all as Pattern, (all >> 16) as Pattern, (all >> 32) as Pattern, (all >> 48) as Pattern]
    }

    #[inline(always)]
    pub(super) fn shapes(&self) -> PerPlayer<Shapes> {
        PerPlayer::new(self.shapes as Shapes, (self.shapes >> 16) as Shapes)
    }
}

/// Each change gives the point as it was, and keeps `counts` up to date: how many points have each
/// threat, as a sum of [`Threat::unit`].
#[derive(Clone)]
pub(super) struct Points {
    states: [PointState; ROOM],
    /// A copy of those in `states`, so that they can be scanned eight at a time.
    threats: PerPlayer<[Threat; ROOM]>,
}

impl Points {
    pub(super) fn new() -> Self {
        let threats = PerPlayer::new([Threat::None; ROOM], [Threat::None; ROOM]);
        Self { states: [PointState::default(); ROOM], threats }
    }

    pub(super) fn take(&mut self, point: Point, counts: &mut PerPlayer<u64>) -> PointState {
        self.set(point, 0, 0, counts)
    }

    #[inline(always)]
    pub(super) fn refresh(
        &mut self,
        point: Point,
        direction: usize,
        Reading { pattern, shapes: [x, o] }: Reading,
        counts: &mut PerPlayer<u64>,
    ) -> PointState {
        let (old, wide, narrow) = (self.state(point), 16 * direction, 4 * direction);
        let patterns = old.patterns & !(0xffff << wide) | u64::from(pattern) << wide;
        let shapes =
            old.shapes & !(0x000f_000f << narrow) | (u32::from(x) | u32::from(o) << 16) << narrow;
        self.set(point, patterns, shapes, counts)
    }

    /// It has no branch, so that the tables are read for several points at a time.
    #[inline(always)]
    fn set(
        &mut self,
        point: Point,
        patterns: u64,
        shapes: u32,
        counts: &mut PerPlayer<u64>,
    ) -> PointState {
        let state = &mut self.states[point % ROOM];
        // Field by field, as a copy of the whole goes through the stack and stalls.
        let old = PointState {
            patterns: replace(&mut state.patterns, patterns),
            shapes: replace(&mut state.shapes, shapes),
            threats: state.threats,
            point: point as u16,
        };
        for player in Player::BOTH {
            let threat = Threat::of(state.shapes()[player]);
            (state.threats[player], self.threats[player][point % ROOM]) = (threat, threat);
            counts[player] = counts[player] + threat.unit() - old.threats[player].unit();
        }
        old
    }

    pub(super) fn restore(&mut self, states: &[PointState]) {
        for state in states {
            self.states[state.point() % ROOM] = *state;
            for player in Player::BOTH {
                self.threats[player][state.point() % ROOM] = state.threats[player];
            }
        }
    }

    #[inline(always)]
    pub(super) fn state(&self, point: Point) -> &PointState {
        &self.states[point % ROOM]
    }

    pub(super) fn threat(&self, point: Point, player: Player) -> Threat {
        self.threats[player][point % ROOM]
    }

    /// A byte for each point from `start` on, which must be a multiple of eight.
    #[inline(always)]
    pub(super) fn eight_threats(&self, start: Point, player: Player) -> u64 {
        let threat = |at| self.threats[player][start % ROOM / 8 * 8 + at] as u8;
        u64::from_le_bytes(std::array::from_fn(threat))
    }
}
