//! The board that searches play on, and take moves back from.

use std::cell;
use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use tictactoe_domain::{Board, Cell, PerPlayer, Player, Rules};

use super::line::Line;
use super::pattern::Pattern;
use super::point_set::Point;
use super::points::{Change, Points, Worths};
use super::reader::{Reader, Reading};
use super::shape::Shape;
use super::threat::Threat;
use crate::computer::transposition::mix;
use crate::rules::line::DIRECTIONS;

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

/// What is restored by a plain copy when a mark is taken back.
#[derive(Clone, Copy, Default)]
struct Totals {
    strongest: PerPlayer<Threat>,
    marks: usize,
    key: u64,
    last_mark: Point,
    /// Where the last mark's changes begin in the undo log.
    last_changes: usize,
}

#[derive(Clone)]
pub(crate) struct PatternBoard {
    rules: Rules,
    places: Arc<[[LinePlace; 4]]>,
    /// Each row, column and diagonal.
    lines: Box<[Line; LINES]>,
    reader: Reader,
    points: Box<Points>,
    totals: Totals,
    undo_log: Vec<Change>,
    /// Work beyond the [`cost`](Self::cost) of its positions, which no budget has paid for yet.
    unpaid: cell::Cell<usize>,
    /// The widest vector instructions that this processor has.
    simd: Level,
}

impl PatternBoard {
    pub(crate) fn of(board: &Board) -> Self {
        Self::with_simd(board, Level::new())
    }

    /// Every level gives the same results.
    pub(crate) fn with_simd(board: &Board, simd: Level) -> Self {
        let (rules, (places, lines)) = (board.rules(), index_lines(board));
        let (reader, mut points, mut totals) =
            (Reader::new(rules), Box::new(Points::new()), Totals::default());
        for (point, cell) in rules.size().cells().enumerate() {
            if let Some(player) = board.mark(cell) {
                (totals.marks, totals.key) =
                    (totals.marks + 1, totals.key ^ mark_key(point, player));
                continue;
            }
            for (direction, at) in places[point].into_iter().enumerate() {
                points.change(
                    point,
                    direction,
                    reader.read(lines[usize::from(at.line)], at.place.into()),
                );
            }
        }
        totals.strongest = dispatch!(simd, simd => points.strongest(simd, places.len()));
        Self {
            rules,
            places: places.into(),
            lines,
            reader,
            points,
            totals,
            undo_log: Vec::new(),
            unpaid: cell::Cell::new(0),
            simd,
        }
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
        let worths = self.mark(point, player);
        let result = task(self);
        self.unmark(point, player, worths);
        self.totals = totals;
        result
    }

    /// Gives the worths that `point` had.
    #[inline(never)]
    fn mark(&mut self, point: Point, player: Player) -> Worths {
        let Totals { marks, key, last_mark, last_changes, .. } = &mut self.totals;
        (*marks, *key) = (*marks + 1, *key ^ mark_key(point, player));
        (*last_mark, *last_changes) = (point, self.undo_log.len());
        let worths = self.points.set_worths(point, 0);
        dispatch!(self.simd, simd => self.refresh_around(simd, point, player));
        worths
    }

    #[inline(always)]
    fn refresh_around<S: Simd>(&mut self, simd: S, point: Point, player: Player) {
        let Self { places, lines, points, totals, undo_log, .. } = self;
        let (reader, points) = (self.reader, &mut **points);
        for (direction, at) in places[point].into_iter().enumerate() {
            let (place, stride) = (usize::from(at.place), isize::from(at.stride));
            lines[usize::from(at.line)].toggle(place, player);
            let line = lines[usize::from(at.line)];
            let first = point.wrapping_add_signed(-place.cast_signed() * stride);
            for place in line.free_near(place, reader.reach()) {
                let point = first.wrapping_add_signed(place.cast_signed() * stride);
                undo_log.push(points.change(point, direction, reader.read(line, place)));
            }
        }
        totals.strongest = points.strongest(simd, places.len());
    }

    #[inline(never)]
    fn unmark(&mut self, point: Point, player: Player, worths: Worths) {
        let points = &mut *self.points;
        self.undo_log[self.totals.last_changes..].iter().for_each(|&change| points.undo(change));
        self.undo_log.truncate(self.totals.last_changes);
        points.set_worths(point, worths);
        for at in self.places[point] {
            self.lines[usize::from(at.line)].toggle(at.place.into(), player);
        }
    }

    pub(crate) fn simd(&self) -> Level {
        self.simd
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        let size = self.rules.size();
        size.cell_at(point % size.columns(), point / size.columns())
    }

    pub(crate) fn point(&self, cell: Cell) -> Option<Point> {
        let size = self.rules.size();
        size.point_of(cell).map(|(x, y)| y * size.columns() + x)
    }

    pub(crate) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..self.area()).filter(|&point| self.is_free(point))
    }

    pub(crate) fn is_free(&self, point: Point) -> bool {
        self.owner(point).is_none()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The same position, as the rules take it.
    pub(crate) fn marks(&self) -> Board {
        let marks =
            (0..self.area()).filter_map(|point| Some((self.owner(point)?, self.cell(point)?)));
        marks.fold(Board::empty(self.rules), |board, (player, cell)| {
            board.with_mark(cell, player).unwrap_or(board)
        })
    }

    /// Whose mark is in `point`.
    pub(super) fn owner(&self, point: Point) -> Option<Player> {
        let LinePlace { line, place, .. } = self.places[point][0];
        self.lines[usize::from(line)].owner(place.into())
    }

    /// The length of the run that a mark of `player`'s in `point` would make along `direction`, and
    /// those of the points just beyond it that are free.
    pub(super) fn run(
        &self,
        point: Point,
        direction: usize,
        player: Player,
    ) -> (usize, [Option<Point>; 2]) {
        let LinePlace { line, place, stride } = self.places[point][direction];
        let [before, after] = self.lines[usize::from(line)].run(place.into(), player);
        let end = |(marks, is_free): (usize, bool), stride: i8| {
            is_free
                .then(|| point.wrapping_add_signed((marks + 1).cast_signed() * isize::from(stride)))
        };
        (before.0 + 1 + after.0, [end(before, -stride), end(after, stride)])
    }

    /// See [`Line::straight_fours`].
    pub(super) fn straight_fours(&self, point: Point, direction: usize) -> [Option<Point>; 2] {
        let LinePlace { line, place, stride } = self.places[point][direction];
        let point_at = |other: usize| {
            point.wrapping_add_signed(
                (other.cast_signed() - isize::from(place)) * isize::from(stride),
            )
        };
        self.lines[usize::from(line)].straight_fours(place.into()).map(|place| place.map(point_at))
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
    ) -> impl Iterator<Item = Point> + use<> {
        self.points_with(PerPlayer::from_fn(|side| (side == player).then_some(least)))
    }

    /// The points where either player would make the least that is asked of them, if any is.
    #[inline]
    pub(crate) fn points_with(
        &self,
        least: PerPlayer<Option<Threat>>,
    ) -> impl Iterator<Item = Point> + use<> {
        dispatch!(self.simd, simd => self.points.making(simd, self.area(), least)).iter()
    }

    /// The points where a mark of `player`'s would leave some line two short of a win, or less.
    pub(crate) fn points_two_short(&self, player: Player) -> impl Iterator<Item = Point> {
        self.points_making(Threat::Near, player)
            .filter(move |&point| self.directions_with(Shape::Three, point, player) > 0)
    }

    /// In how many directions a mark of `player`'s in `point` would make `least` or more.
    pub(crate) fn directions_with(&self, least: Shape, point: Point, player: Player) -> usize {
        self.shapes(point, player).into_iter().filter(|&shape| shape >= least).count()
    }

    pub(crate) fn last_mark(&self) -> Point {
        self.totals.last_mark
    }

    /// For each free point that the last mark changed: its patterns, and the one that was replaced
    /// with the one that took its place.
    #[inline(always)]
    pub(crate) fn last_changes(&self) -> impl Iterator<Item = ([Pattern; 4], [Pattern; 2])> {
        self.undo_log[self.totals.last_changes..].iter().map(|&change| {
            let new = self.points.readings(change.point())[change.direction()];
            (self.patterns(change.point()), [change.reading.pattern(), new.pattern()])
        })
    }

    /// The most that `player` would make in any point.
    #[inline]
    pub(crate) fn strongest(&self, player: Player) -> Threat {
        self.totals.strongest[player]
    }

    /// Whether `player` could win at once.
    pub(crate) fn has_five(&self, player: Player) -> bool {
        self.strongest(player) == Threat::Five
    }

    pub(crate) fn threat(&self, point: Point, player: Player) -> Threat {
        self.points.threat(point, player)
    }

    pub(crate) fn is_near(&self, point: Point) -> bool {
        Player::BOTH.iter().any(|&player| self.threat(point, player) >= Threat::Near)
    }

    /// By direction. Those of a taken point are what it had when it was last free.
    #[inline]
    pub(crate) fn shapes(&self, point: Point, player: Player) -> [Shape; 4] {
        self.points.readings(point).map(|reading| reading.shape(player))
    }

    /// See [`shapes`](Self::shapes).
    #[inline(always)]
    pub(crate) fn patterns(&self, point: Point) -> [Pattern; 4] {
        self.points.readings(point).map(Reading::pattern)
    }

    /// Whether a mark in one point can matter to a line through the other.
    pub(crate) fn are_in_reach(&self, one: Point, other: Point) -> bool {
        self.places[one].iter().zip(&self.places[other]).any(|(one, other)| {
            one.line == other.line
                && usize::from(one.place.abs_diff(other.place)) <= self.reader.reach()
        })
    }

    /// How many steps of a king `point` is from the nearest mark, if there is one.
    pub(crate) fn distance_from_marks(&self, point: Point) -> Option<usize> {
        let columns = self.rules.size().columns();
        let steps = |mark: Point| {
            (mark % columns)
                .abs_diff(point % columns)
                .max((mark / columns).abs_diff(point / columns))
        };
        (0..self.area()).filter(|&other| !self.is_free(other)).map(steps).min()
    }

    /// Grows with the distance from the middle of the board.
    pub(crate) fn distance_from_center(&self, point: Point) -> usize {
        let (columns, rows) = (self.rules.size().columns(), self.rules.size().rows());
        (point % columns * 2 + 1).abs_diff(columns).max((point / columns * 2 + 1).abs_diff(rows))
    }

    pub(crate) fn key(&self, to_move: Player) -> u64 {
        self.totals.key ^ mix(u64::MAX - to_move as u64)
    }

    /// The key after `player`'s move in `point`.
    #[inline]
    pub(crate) fn key_after(&self, point: Point, player: Player) -> u64 {
        self.key(player.opponent()) ^ mark_key(point, player)
    }

    /// The work of visiting one position.
    pub(crate) fn cost(&self) -> usize {
        6 * self.reader.reach() * self.reader.cost() + self.places.len() / 16 + 1
    }

    /// The same, with any extra work that was done since this was last asked.
    #[inline]
    pub(crate) fn take_cost(&self) -> usize {
        self.cost() + self.unpaid.take()
    }

    pub(super) fn count_extra_work(&self, work: usize) {
        self.unpaid.update(|unpaid| unpaid + work);
    }
}

fn mark_key(point: Point, player: Player) -> u64 {
    mix((point * 2 + player as usize) as u64)
}

/// Where each point lies in each direction, and the cells of each line.
fn index_lines(board: &Board) -> (Vec<[LinePlace; 4]>, Box<[Line; LINES]>) {
    let size = board.rules().size();
    let mut places = vec![[LinePlace::default(); 4]; size.area()];
    let (mut lines, mut line) = (Box::new([Line::default(); LINES]), 0);
    for (direction, (right, up)) in DIRECTIONS.into_iter().enumerate() {
        let step = |cell: Cell, sign: isize| {
            cell.offset(right * sign, up * sign).filter(|&c| size.contains(c))
        };
        let stride = right - up * size.columns().cast_signed();
        for (first_point, first) in
            size.cells().enumerate().filter(|&(_, cell)| step(cell, -1).is_none())
        {
            for (place, cell) in
                std::iter::successors(Some(first), |&cell| step(cell, 1)).enumerate()
            {
                let point = first_point.wrapping_add_signed(place.cast_signed() * stride);
                places[point][direction] =
                    LinePlace { line, place: place as u8, stride: stride as i8 };
                lines[usize::from(line)].extend(place, board.mark(cell));
            }
            line += 1;
        }
    }
    (places, lines)
}
