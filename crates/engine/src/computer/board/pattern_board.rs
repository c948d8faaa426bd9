//! The board that searches play on, and take moves back from.

use std::rc::Rc;

use tictactoe_domain::{Board, Cell, PerPlayer, Player, Size};

use super::pattern::{Pattern, Reader};
use super::shape::{Shape, Shapes};
use super::threat::Threat;
use crate::computer::transposition::mix;
use crate::rules::line::DIRECTIONS;

/// A cell's number in reading order, from 0.
pub(crate) type Point = usize;

/// Tables of points have this many places, so that a mask can stand in for a bounds check.
const ROOM: usize = 1024;
const LINES: usize = 256;

/// Where a point lies in one direction.
#[derive(Clone, Copy, Default)]
struct LinePlace {
    /// Which row, column or diagonal of the board.
    line: u8,
    /// Its place on that line, from 0.
    place: u8,
    /// The distance in points to the next place.
    stride: i8,
}

/// What a mark in a point would make. A taken point has the default.
#[derive(Clone, Copy, Default)]
struct PointState {
    /// Sixteen bits for each direction.
    patterns: u64,
    shapes: PerPlayer<Shapes>,
    threats: PerPlayer<Threat>,
    /// Only the undo log needs this.
    point: u16,
}

/// What is restored by a plain copy when a mark is taken back.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// How many points have each threat, as a sum of [`Threat::unit`].
    threats: PerPlayer<u64>,
    marks: usize,
    key: u64,
    /// Where the last mark's changes begin in the undo log.
    last_changes: usize,
}

#[derive(Clone)]
pub(crate) struct PatternBoard {
    size: Size,
    in_a_row: usize,
    places: Rc<[[LinePlace; 4]]>,
    /// For each row, column and diagonal, the places that X and O hold or could take.
    usable: Box<[[u32; 2]; LINES]>,
    reader: Reader,
    states: Box<[PointState; ROOM]>,
    /// A copy of those in `states`, so that they can be scanned eight at a time.
    threats: Box<PerPlayer<[Threat; ROOM]>>,
    totals: Totals,
    /// Points as they were before a mark changed them.
    undo_log: Vec<PointState>,
}

impl PatternBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.rules().size();
        let (places, usable) = index_lines(board);
        let mut patterns = Self {
            size,
            in_a_row: board.rules().in_a_row(),
            places: places.into(),
            usable,
            reader: Reader::new(board.rules()),
            states: Box::new([PointState::default(); ROOM]),
            threats: Box::new(PerPlayer::new([Threat::None; ROOM], [Threat::None; ROOM])),
            totals: Totals::default(),
            undo_log: Vec::new(),
        };
        for (point, cell) in size.cells().enumerate() {
            match board.mark(cell) {
                Some(player) => patterns.count_mark(point, player),
                None => (0..4).for_each(|direction| {
                    let LinePlace { line, place, .. } = patterns.places[point][direction];
                    patterns.refresh(
                        point,
                        direction,
                        patterns.usable[usize::from(line)],
                        place.into(),
                    )
                }),
            }
        }
        patterns.undo_log.clear();
        patterns
    }

    /// Runs `task` with `player`'s mark on the free `point`, and takes the mark back.
    #[inline]
    pub(crate) fn with_mark<T>(
        &mut self,
        point: Point,
        player: Player,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let totals = self.totals;
        self.mark(point, player);
        let result = task(self);
        self.unmark(point, player);
        self.totals = totals;
        result
    }

    fn mark(&mut self, point: Point, player: Player) {
        self.totals.last_changes = self.undo_log.len();
        self.count_mark(point, player);
        self.set(point, 0, PerPlayer::default());
        let reach = self.reader.reach();
        for (direction, at) in self.places[point].into_iter().enumerate() {
            self.usable[usize::from(at.line)][player.opponent() as usize] &= !(1 << at.place);
            let usable = self.usable[usize::from(at.line)];
            let within_reach = (((2_u64 << (2 * reach)) - 1) << at.place) >> reach;
            let mut free = usable[0] & usable[1] & within_reach as u32;
            while free != 0 {
                let place = free.trailing_zeros() as usize;
                free &= free - 1;
                let steps = place.cast_signed() - isize::from(at.place);
                self.refresh(
                    point.wrapping_add_signed(steps * isize::from(at.stride)),
                    direction,
                    usable,
                    place,
                );
            }
        }
    }

    fn unmark(&mut self, point: Point, player: Player) {
        for change in &self.undo_log[self.totals.last_changes..] {
            let point = usize::from(change.point) % ROOM;
            self.states[point] = *change;
            Player::BOTH
                .into_iter()
                .for_each(|player| self.threats[player][point] = change.threats[player]);
        }
        self.undo_log.truncate(self.totals.last_changes);
        for at in self.places[point] {
            self.usable[usize::from(at.line)][player.opponent() as usize] |= 1 << at.place;
        }
    }

    fn count_mark(&mut self, point: Point, player: Player) {
        self.totals.marks += 1;
        self.totals.key ^= mix((point * 2 + player as usize) as u64);
    }

    #[inline(always)]
    fn refresh(&mut self, point: Point, direction: usize, usable: [u32; 2], place: usize) {
        let (reading, old) = (self.reader.read(usable, place), self.states[point % ROOM]);
        let patterns = old.patterns & !(0xffff << (16 * direction))
            | u64::from(reading.pattern) << (16 * direction);
        let shift = 4 * direction;
        let shape = |player: Player| {
            old.shapes[player] & !(15 << shift)
                | u16::from(reading.shapes[player as usize]) << shift
        };
        self.set(point, patterns, PerPlayer::new(shape(Player::X), shape(Player::O)));
    }

    /// It has no branch, so that the tables are read for several points at a time.
    #[inline(always)]
    fn set(&mut self, point: Point, patterns: u64, shapes: PerPlayer<Shapes>) {
        let (point, [x, o]) = (point % ROOM, [shapes[Player::X], shapes[Player::O]]);
        let threats = PerPlayer::new(Threat::of(x), Threat::of(o));
        let old = std::mem::replace(
            &mut self.states[point],
            PointState { patterns, shapes, threats, point: 0 },
        );
        for player in Player::BOTH {
            self.threats[player][point] = threats[player];
            self.totals.threats[player] += threats[player].unit();
            self.totals.threats[player] -= old.threats[player].unit();
        }
        self.undo_log.push(PointState { point: point as u16, ..old });
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        self.size.cell_at(point % self.size.columns(), point / self.size.columns())
    }

    pub(crate) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..self.area()).filter(|&point| self.is_free(point))
    }

    fn is_free(&self, point: Point) -> bool {
        let LinePlace { line, place, .. } = self.places[point][0];
        let [x, o] = self.usable[usize::from(line)];
        (x & o) >> place & 1 == 1
    }

    pub(crate) fn in_a_row(&self) -> usize {
        self.in_a_row
    }

    pub(crate) fn area(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn free_count(&self) -> usize {
        self.places.len() - self.totals.marks
    }

    /// The points where `player` would make `least` or more, which must be a threat.
    pub(crate) fn points_making(
        &self,
        least: Threat,
        player: Player,
    ) -> impl Iterator<Item = Point> {
        self.points_with(PerPlayer::from_fn(|side| (side == player).then_some(least)))
    }

    /// The points where either player would make the least that is asked of them, if any is.
    #[inline]
    pub(crate) fn points_with(
        &self,
        least: PerPlayer<Option<Threat>>,
    ) -> impl Iterator<Item = Point> {
        const BYTES: u64 = u64::MAX / 255;
        // The sum sets the top bit of each byte that is high enough.
        let high_enough = move |player: Player, start: usize| {
            let eight: [u8; 8] =
                std::array::from_fn(|at| self.threats[player][start % ROOM / 8 * 8 + at] as u8);
            u64::from_le_bytes(eight) + least[player].map_or(0, |least| 0x80 - least as u64) * BYTES
        };
        let (mut start, mut found) = (0, 0_u64);
        std::iter::from_fn(move || {
            while found == 0 {
                (start < self.area()).then_some(())?;
                found = (high_enough(Player::X, start) | high_enough(Player::O, start))
                    & (0x80 * BYTES);
                start += 8;
            }
            let point = start - 8 + found.trailing_zeros() as usize / 8;
            found &= found - 1;
            Some(point)
        })
    }

    /// The points where a mark of `player`'s would leave some line two short of a win, or less.
    pub(crate) fn points_two_short(&self, player: Player) -> impl Iterator<Item = Point> {
        self.points_making(Threat::Near, player)
            .filter(move |&point| self.directions_with(Shape::Three, point, player) > 0)
    }

    /// In how many directions a mark of `player`'s in `point` would make `least` or more.
    pub(crate) fn directions_with(&self, least: Shape, point: Point, player: Player) -> usize {
        let shapes = self.shapes(point)[player];
        (0..4).filter(|direction| shapes >> (4 * direction) & 15 >= least as u16).count()
    }

    /// The old and the new patterns of each point that the last mark changed.
    pub(crate) fn last_changes(&self) -> impl Iterator<Item = [[Pattern; 4]; 2]> {
        let changes = self.undo_log[self.totals.last_changes..].iter();
        changes.map(|change| [split(change.patterns), self.patterns(change.point.into())])
    }

    /// In how many points `player` would make just `threat`, which must be a three or more.
    pub(crate) fn count(&self, threat: Threat, player: Player) -> u16 {
        threat.count_in(self.totals.threats[player])
    }

    pub(crate) fn threat(&self, point: Point, player: Player) -> Threat {
        self.threats[player][point % ROOM]
    }

    pub(crate) fn is_near(&self, point: Point) -> bool {
        Player::BOTH.iter().any(|&player| self.threat(point, player) >= Threat::Near)
    }

    pub(crate) fn shapes(&self, point: Point) -> PerPlayer<Shapes> {
        self.states[point % ROOM].shapes
    }

    pub(crate) fn patterns(&self, point: Point) -> [Pattern; 4] {
        split(self.states[point % ROOM].patterns)
    }

    /// How many steps of a king `point` is from the nearest mark, if there is one.
    pub(crate) fn distance_from_marks(&self, point: Point) -> Option<usize> {
        let columns = self.size.columns();
        let steps = |mark: Point| {
            (mark % columns)
                .abs_diff(point % columns)
                .max((mark / columns).abs_diff(point / columns))
        };
        (0..self.area()).filter(|&other| !self.is_free(other)).map(steps).min()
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
        6 * self.reader.reach() * self.reader.cost() + self.places.len() / 16 + 1
    }
}

#[inline(always)]
fn split(patterns: u64) -> [Pattern; 4] {
    [
        patterns as Pattern,
        (patterns >> 16) as Pattern,
        (patterns >> 32) as Pattern,
        (patterns >> 48) as Pattern,
    ]
}

/// Where each point lies in each direction, and the usable places of each line.
fn index_lines(board: &Board) -> (Vec<[LinePlace; 4]>, Box<[[u32; 2]; LINES]>) {
    let size = board.rules().size();
    let mut places = vec![[LinePlace::default(); 4]; size.area()];
    let (mut usable, mut line) = (Box::new([[0; 2]; LINES]), 0);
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
                places[point][direction] =
                    LinePlace { line, place: place as u8, stride: stride as i8 };
                for player in Player::BOTH {
                    bits[player as usize] |=
                        u32::from(board.mark(cell) != Some(player.opponent())) << place;
                }
            }
            (usable[usize::from(line)], line) = (bits, line + 1);
        }
    }
    (places, usable)
}
