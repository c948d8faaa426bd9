//! The board that searches play on, and take moves back from.

use std::rc::Rc;

use tictactoe_domain::{Board, Cell, PerPlayer, Player, Size};

use super::shape::{Classifier, Shapes};
use super::threat::{THREATS, Threat};
use crate::computer::transposition::mix;
use crate::rules::line::DIRECTIONS;

/// A cell's number in reading order, from 0.
pub(crate) type Point = usize;

/// Where a point lies in one direction.
#[derive(Clone, Copy, Default)]
struct LinePlace {
    /// Which row, column or diagonal of the board.
    line: usize,
    /// Its place on that line, from 0.
    place: usize,
    /// The distance in points to the next place.
    stride: isize,
}

/// What a mark in a point would make, for each player. A taken point has the default.
#[derive(Clone, Copy, Default)]
struct PointState {
    shapes: PerPlayer<Shapes>,
    threat: PerPlayer<Threat>,
}

/// What is restored by a plain copy when a mark is taken back.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// How many points have each threat.
    threats: PerPlayer<[u16; Threat::COUNT]>,
    marks: usize,
    key: u64,
    /// Where the last mark's changes begin in the undo log.
    last_changes: usize,
}

#[derive(Clone)]
pub(crate) struct PatternBoard {
    size: Size,
    places: Rc<[[LinePlace; 4]]>,
    /// For each row, column and diagonal, the places that X and O hold or could take.
    usable: Vec<[u32; 2]>,
    classifier: Classifier,
    threats: &'static [Threat],
    states: Vec<PointState>,
    totals: Totals,
    /// Points as they were before a mark changed them.
    undo_log: Vec<(Point, PointState)>,
}

impl PatternBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.rules().size();
        let (places, usable) = index_lines(board);
        let mut patterns = Self {
            size,
            places: places.into(),
            usable,
            classifier: Classifier::new(board.rules()),
            threats: &THREATS,
            states: vec![PointState::default(); size.area()],
            totals: Totals::default(),
            undo_log: Vec::new(),
        };
        patterns.totals.threats =
            PerPlayer::from_fn(|_| std::array::from_fn(|i| u16::from(i == 0) * size.area() as u16));
        for (point, cell) in size.cells().enumerate() {
            match board.mark(cell) {
                Some(player) => patterns.count_mark(point, player),
                None => (0..4).for_each(|direction| {
                    patterns.refresh(point, direction, patterns.places[point][direction])
                }),
            }
        }
        patterns
    }

    /// Runs `task` with `player`'s mark on the free `point`, and takes the mark back.
    pub(crate) fn with_mark<T>(
        &mut self,
        point: Point,
        player: Player,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (totals, start) = (self.totals, self.undo_log.len());
        self.totals.last_changes = start;
        self.mark(point, player);
        let result = task(self);
        for (point, state) in self.undo_log.drain(start..).rev() {
            self.states[point] = state;
        }
        for at in self.places[point] {
            self.usable[at.line][player.opponent() as usize] |= 1 << at.place;
        }
        self.totals = totals;
        result
    }

    fn mark(&mut self, point: Point, player: Player) {
        self.count_mark(point, player);
        self.set_shapes(point, PerPlayer::default());
        let reach = self.classifier.reach;
        for (direction, at) in self.places[point].into_iter().enumerate() {
            let usable = &mut self.usable[at.line];
            usable[player.opponent() as usize] &= !(1 << at.place);
            let within_reach = (((2_u64 << (2 * reach)) - 1) << at.place) >> reach;
            let mut free = usable[0] & usable[1] & within_reach as u32;
            while free != 0 {
                let place = free.trailing_zeros() as usize;
                free &= free - 1;
                let steps = place.cast_signed() - at.place.cast_signed();
                self.refresh(
                    point.wrapping_add_signed(steps * at.stride),
                    direction,
                    LinePlace { place, ..at },
                );
            }
        }
    }

    fn count_mark(&mut self, point: Point, player: Player) {
        self.totals.marks += 1;
        self.totals.key ^= mix((point * 2 + player as usize) as u64);
    }

    #[inline(always)]
    fn refresh(&mut self, point: Point, direction: usize, at: LinePlace) {
        let (new, old) =
            (self.classifier.shapes(self.usable[at.line], at.place), self.states[point].shapes);
        let shift = 4 * direction;
        let shapes =
            PerPlayer::from_fn(|p| old[p] & !(15 << shift) | u16::from(new[p as usize]) << shift);
        if shapes != old {
            self.set_shapes(point, shapes);
        }
    }

    #[inline(always)]
    fn set_shapes(&mut self, point: Point, shapes: PerPlayer<Shapes>) {
        let threat = PerPlayer::from_fn(|player| self.threats[usize::from(shapes[player])]);
        let new = PointState { shapes, threat };
        let old = std::mem::replace(&mut self.states[point], new);
        self.undo_log.push((point, old));
        for player in Player::BOTH {
            self.totals.threats[player][old.threat[player] as usize] -= 1;
            self.totals.threats[player][new.threat[player] as usize] += 1;
        }
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        self.size.cell_at(point % self.size.columns(), point / self.size.columns())
    }

    pub(crate) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..self.states.len()).filter(|&point| {
            let LinePlace { line, place, .. } = self.places[point][0];
            (self.usable[line][0] & self.usable[line][1]) >> place & 1 == 1
        })
    }

    pub(crate) fn area(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn free_count(&self) -> usize {
        self.states.len() - self.totals.marks
    }

    /// The points where `player` would make `least` or more.
    pub(crate) fn points_making(
        &self,
        least: Threat,
        player: Player,
    ) -> impl Iterator<Item = Point> {
        self.states
            .iter()
            .enumerate()
            .filter(move |(_, state)| state.threat[player] >= least)
            .map(|(point, _)| point)
    }

    /// For each point, the stronger of the two players' threats.
    pub(crate) fn strongest_threats(&self) -> impl Iterator<Item = Threat> {
        self.states.iter().map(|state| state.threat[Player::X].max(state.threat[Player::O]))
    }

    /// The old and the new shapes of each point that the last mark changed.
    pub(crate) fn last_changes(
        &self,
    ) -> impl Iterator<Item = (PerPlayer<Shapes>, PerPlayer<Shapes>)> {
        let changes = self.undo_log[self.totals.last_changes..].iter();
        changes.map(|&(point, old)| (old.shapes, self.shapes(point)))
    }

    /// In how many points `player` would make just `threat`.
    pub(crate) fn count(&self, threat: Threat, player: Player) -> u16 {
        self.totals.threats[player][threat as usize]
    }

    pub(crate) fn threat(&self, point: Point, player: Player) -> Threat {
        self.states[point].threat[player]
    }

    pub(crate) fn is_near(&self, point: Point) -> bool {
        Player::BOTH.iter().any(|&player| self.threat(point, player) >= Threat::Near)
    }

    pub(crate) fn shapes(&self, point: Point) -> PerPlayer<Shapes> {
        self.states[point].shapes
    }

    /// Grows with the distance from the middle of the board.
    pub(crate) fn distance_from_center(&self, point: Point) -> usize {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        (point % columns * 2 + 1).abs_diff(columns).max((point / columns * 2 + 1).abs_diff(rows))
    }

    pub(crate) fn key(&self, to_move: Player) -> u64 {
        self.totals.key ^ mix(u64::MAX - to_move as u64)
    }

    /// The work of visiting one position.
    pub(crate) fn cost(&self) -> usize {
        6 * self.classifier.reach * self.classifier.cost() + self.states.len() / 16 + 1
    }
}

/// Where each point lies in each direction, and the usable places of each line.
fn index_lines(board: &Board) -> (Vec<[LinePlace; 4]>, Vec<[u32; 2]>) {
    let size = board.rules().size();
    let (mut places, mut usable) = (vec![[LinePlace::default(); 4]; size.area()], Vec::new());
    for (direction, (right, up)) in DIRECTIONS.into_iter().enumerate() {
        let step = |cell: Cell, sign: isize| {
            cell.offset(right * sign, up * sign).filter(|&c| size.contains(c))
        };
        let stride = right - up * size.columns().cast_signed();
        for (first_point, first) in
            size.cells().enumerate().filter(|&(_, cell)| step(cell, -1).is_none())
        {
            let mut bits = [0; 2];
            for (place, cell) in
                std::iter::successors(Some(first), |&cell| step(cell, 1)).enumerate()
            {
                let point = first_point.wrapping_add_signed(place.cast_signed() * stride);
                places[point][direction] = LinePlace { line: usable.len(), place, stride };
                for player in Player::BOTH {
                    bits[player as usize] |=
                        u32::from(board.mark(cell) != Some(player.opponent())) << place;
                }
            }
            usable.push(bits);
        }
    }
    (places, usable)
}
