//! The board that searches play on, and take moves back from.

use std::rc::Rc;

use tictactoe_domain::{Board, Cell, PerPlayer, Player, Rules};

use super::pattern::{Pattern, Reader, Reading};
use super::point_set::Point;
use super::points::{PointState, Points};
use super::shape::{Shape, Shapes};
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
    /// How many points have each threat, as a sum of [`Threat::unit`].
    threats: PerPlayer<u64>,
    marks: usize,
    key: u64,
    /// Where the last mark's changes begin in the undo log.
    last_changes: usize,
}

#[derive(Clone)]
pub(crate) struct PatternBoard {
    rules: Rules,
    places: Rc<[[LinePlace; 4]]>,
    /// For each row, column and diagonal, the places that X and O hold or could take.
    usable: Box<[[u32; 2]; LINES]>,
    reader: Reader,
    points: Box<Points>,
    totals: Totals,
    /// Points as they were before a mark changed them.
    undo_log: Vec<PointState>,
}

impl PatternBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.rules().size();
        let (places, usable) = index_lines(board);
        let mut patterns = Self {
            rules: board.rules(),
            places: places.into(),
            usable,
            reader: Reader::new(board.rules()),
            points: Box::new(Points::new()),
            totals: Totals::default(),
            undo_log: Vec::new(),
        };
        for (point, cell) in size.cells().enumerate() {
            match board.mark(cell) {
                Some(player) => patterns.count_mark(point, player),
                None => (0..4).for_each(|direction| {
                    let LinePlace { line, place, .. } = patterns.places[point][direction];
                    let usable = patterns.usable[usize::from(line)];
                    let reading = patterns.reader.read(usable, place.into());
                    patterns.points.refresh(
                        point,
                        direction,
                        reading,
                        &mut patterns.totals.threats,
                    );
                }),
            }
        }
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
        self.undo_log.push(self.points.take(point, &mut self.totals.threats));
        match self.reader.plain_five() {
            Some(five) => self.refresh_around(point, player, |_, line, at| five.read(line, at)),
            None => self.refresh_around(point, player, Reader::read),
        }
    }

    /// A third of a search's time is spent here, so it is compiled apart for each reader and direction.
    #[inline(never)]
    fn refresh_around(
        &mut self,
        point: Point,
        player: Player,
        read: impl Fn(&mut Reader, [u32; 2], usize) -> Reading + Copy,
    ) {
        self.refresh_line::<0>(point, player, read);
        self.refresh_line::<1>(point, player, read);
        self.refresh_line::<2>(point, player, read);
        self.refresh_line::<3>(point, player, read);
    }

    #[inline(always)]
    fn refresh_line<const DIRECTION: usize>(
        &mut self,
        point: Point,
        player: Player,
        read: impl Fn(&mut Reader, [u32; 2], usize) -> Reading,
    ) {
        let Self { places, usable, reader, points, totals, undo_log, .. } = self;
        let (at, reach, points) = (places[point][DIRECTION], reader.reach(), &mut **points);
        let (line, stride) = (&mut usable[usize::from(at.line)], isize::from(at.stride));
        let usable =
            Player::BOTH.map(|side| line[side as usize] & !(u32::from(side != player) << at.place));
        *line = usable;
        let first = point.wrapping_add_signed(-isize::from(at.place) * stride);
        let within_reach = (((2_u64 << (2 * reach)) - 1) << at.place) >> reach;
        let (mut free, mut counts) = (usable[0] & usable[1] & within_reach as u32, totals.threats);
        undo_log.extend((0..free.count_ones()).map(|_| {
            let place = free.trailing_zeros() as usize;
            free &= free - 1;
            let point = first.wrapping_add_signed(place.cast_signed() * stride);
            points.refresh(point, DIRECTION, read(reader, usable, place), &mut counts)
        }));
        totals.threats = counts;
    }

    fn unmark(&mut self, point: Point, player: Player) {
        self.points.restore(&self.undo_log[self.totals.last_changes..]);
        self.undo_log.truncate(self.totals.last_changes);
        for at in self.places[point] {
            self.usable[usize::from(at.line)][player.opponent() as usize] |= 1 << at.place;
        }
    }

    fn count_mark(&mut self, point: Point, player: Player) {
        self.totals.marks += 1;
        self.totals.key ^= mix((point * 2 + player as usize) as u64);
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        let size = self.rules.size();
        size.cell_at(point % size.columns(), point / size.columns())
    }

    pub(crate) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..self.area()).filter(|&point| self.is_free(point))
    }

    fn is_free(&self, point: Point) -> bool {
        let LinePlace { line, place, .. } = self.places[point][0];
        let [x, o] = self.usable[usize::from(line)];
        (x & o) >> place & 1 == 1
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose mark is in `point`.
    pub(super) fn owner(&self, point: Point) -> Option<Player> {
        let LinePlace { line, place, .. } = self.places[point][0];
        let usable = self.usable[usize::from(line)];
        Player::BOTH.into_iter().find(|player| usable[player.opponent() as usize] >> place & 1 == 0)
    }

    /// The length of the run that a mark of `player`'s in `point` would make along `direction`, and
    /// those of the points just beyond it that are free.
    pub(super) fn run(
        &self,
        point: Point,
        direction: usize,
        player: Player,
    ) -> (u32, [Option<Point>; 2]) {
        let LinePlace { line, place, stride } = self.places[point][direction];
        let usable = self.usable[usize::from(line)];
        // With the place in question at bit 32.
        let [own, other] =
            [player, player.opponent()].map(|it| u64::from(usable[it as usize]) << (32 - place));
        let (marks, free) = (own & !other, own & other);
        let (before, after) = ((marks as u32).leading_ones(), (marks >> 33).trailing_ones());
        let end = |steps: isize| {
            (free >> (32 + steps) & 1 == 1)
                .then(|| point.wrapping_add_signed(steps * isize::from(stride)))
        };
        (before + 1 + after, [end(-1 - before as isize), end(1 + after as isize)])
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
            self.points.eight_threats(start, player)
                + least[player].map_or(0, |least| 0x80 - least as u64) * BYTES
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
        changes.map(|change| [change.patterns(), self.patterns(change.point())])
    }

    /// The most that `player` would make in any point, if that is a three or more.
    pub(crate) fn strongest(&self, player: Player) -> Threat {
        use Threat::{DoubleThree, Five, Fork, Four, FourThree, Three};
        let is_there = |threat: &Threat| threat.count_in(self.totals.threats[player]) > 0;
        [Five, Fork, FourThree, Four, DoubleThree, Three]
            .into_iter()
            .find(is_there)
            .unwrap_or_default()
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

    pub(crate) fn shapes(&self, point: Point) -> PerPlayer<Shapes> {
        self.points.state(point).shapes()
    }

    pub(crate) fn patterns(&self, point: Point) -> [Pattern; 4] {
        self.points.state(point).patterns()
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

    /// The work of visiting one position.
    pub(crate) fn cost(&self) -> usize {
        6 * self.reader.reach() * self.reader.cost() + self.places.len() / 16 + 1
    }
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
