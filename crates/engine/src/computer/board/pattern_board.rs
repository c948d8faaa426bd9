//! The board that searches play on, and take moves back from.

use std::rc::Rc;

use tictactoe_domain::{Board, Cell, PerPlayer, Player, Size};

use super::shape::Classifier;
use crate::computer::eval::move_order::Moves;
use crate::computer::eval::worth::{Threat, WORTHS, Worth};
use crate::computer::transposition::mix;
use crate::rules::line::DIRECTIONS;

/// A cell's number in reading order, from 0.
pub(crate) type Point = usize;

/// Where a point lies in one direction.
#[derive(Clone, Copy, Default)]
struct Lane {
    /// Which row, column or diagonal of the board.
    track: usize,
    /// Its place on that track, from 0.
    place: usize,
    /// The distance in points to the next place.
    stride: isize,
}

/// What is known of a point. A taken one has the default, which is worth nothing.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// The four shapes, four bits each.
    shapes: PerPlayer<u16>,
    threat: PerPlayer<Threat>,
    /// How likely it is to be each player's best move.
    urge: PerPlayer<i16>,
    /// What it adds to each player's prospects, if it is their move.
    prospects: PerPlayer<i16>,
}

/// Sums over all spots.
#[derive(Clone, Copy, Default)]
struct Totals {
    threats: PerPlayer<[u16; Threat::COUNT]>,
    /// How good the position looks for each player, if it is their move.
    prospects: PerPlayer<i32>,
    marks: usize,
    key: u64,
}

#[derive(Clone)]
pub(crate) struct Grid {
    size: Size,
    lanes: Rc<[[Lane; 4]]>,
    /// For each track, the places that X and O hold or could take.
    usable: Vec<[u32; 2]>,
    classifier: Classifier,
    worths: &'static [Worth],
    spots: Vec<Spot>,
    totals: Totals,
    /// Spots as they were before a move changed them.
    journal: Vec<(Point, Spot)>,
}

impl Grid {
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.rules().size();
        let (lanes, usable) = lay_tracks(board);
        let mut grid = Self {
            size,
            lanes: lanes.into(),
            usable,
            classifier: Classifier::new(board.rules()),
            worths: &WORTHS,
            spots: vec![Spot::default(); size.area()],
            totals: Totals::default(),
            journal: Vec::new(),
        };
        grid.totals.threats =
            PerPlayer::from_fn(|_| std::array::from_fn(|i| u16::from(i == 0) * size.area() as u16));
        for (point, cell) in size.cells().enumerate() {
            match board.mark(cell) {
                Some(player) => grid.count_mark(point, player),
                None => (0..4).for_each(|direction| {
                    grid.refresh(point, direction, grid.lanes[point][direction])
                }),
            }
        }
        grid
    }

    /// Runs `task` with `player`'s mark on the free `point`, and takes the mark back.
    pub(crate) fn with_mark<T>(
        &mut self,
        point: Point,
        player: Player,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (totals, journal) = (self.totals, self.journal.len());
        self.mark(point, player);
        let result = task(self);
        for (point, spot) in self.journal.drain(journal..).rev() {
            self.spots[point] = spot;
        }
        for lane in self.lanes[point] {
            self.usable[lane.track][player.opponent() as usize] |= 1 << lane.place;
        }
        self.totals = totals;
        result
    }

    fn mark(&mut self, point: Point, player: Player) {
        self.count_mark(point, player);
        self.set_shapes(point, PerPlayer::default());
        let reach = self.classifier.reach;
        for (direction, lane) in self.lanes[point].into_iter().enumerate() {
            let usable = &mut self.usable[lane.track];
            usable[player.opponent() as usize] &= !(1 << lane.place);
            let within_reach = (((2_u64 << (2 * reach)) - 1) << lane.place) >> reach;
            let mut free = usable[0] & usable[1] & within_reach as u32;
            while free != 0 {
                let place = free.trailing_zeros() as usize;
                free &= free - 1;
                let steps = place.cast_signed() - lane.place.cast_signed();
                self.refresh(
                    point.wrapping_add_signed(steps * lane.stride),
                    direction,
                    Lane { place, ..lane },
                );
            }
        }
    }

    fn count_mark(&mut self, point: Point, player: Player) {
        self.totals.marks += 1;
        self.totals.key ^= mix((point * 2 + player as usize) as u64);
    }

    #[inline(always)]
    fn refresh(&mut self, point: Point, direction: usize, lane: Lane) {
        let (new, old) =
            (self.classifier.shapes(self.usable[lane.track], lane.place), self.spots[point].shapes);
        let shift = 4 * direction;
        let shapes =
            PerPlayer::from_fn(|p| old[p] & !(15 << shift) | u16::from(new[p as usize]) << shift);
        if shapes != old {
            self.set_shapes(point, shapes);
        }
    }

    #[inline(always)]
    fn set_shapes(&mut self, point: Point, shapes: PerPlayer<u16>) {
        let (x, o) = (
            self.worths[usize::from(shapes[Player::X])],
            self.worths[usize::from(shapes[Player::O])],
        );
        let new = Spot {
            shapes,
            threat: PerPlayer::new(x.threat, o.threat),
            urge: PerPlayer::new(x.attack + o.defence, o.attack + x.defence),
            prospects: PerPlayer::new(x.moving - o.waiting, o.moving - x.waiting),
        };
        let old = std::mem::replace(&mut self.spots[point], new);
        self.journal.push((point, old));
        for player in Player::BOTH {
            self.totals.threats[player][old.threat[player] as usize] -= 1;
            self.totals.threats[player][new.threat[player] as usize] += 1;
            self.totals.prospects[player] +=
                i32::from(new.prospects[player] - old.prospects[player]);
        }
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        self.size.cell_at(point % self.size.columns(), point / self.size.columns())
    }

    pub(crate) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..self.spots.len()).filter(|&point| {
            let Lane { track, place, .. } = self.lanes[point][0];
            (self.usable[track][0] & self.usable[track][1]) >> place & 1 == 1
        })
    }

    pub(crate) fn free_count(&self) -> usize {
        self.spots.len() - self.totals.marks
    }

    /// The points where `player` would make `least` or more.
    pub(crate) fn points_making(
        &self,
        least: Threat,
        player: Player,
    ) -> impl Iterator<Item = Point> {
        self.spots
            .iter()
            .enumerate()
            .filter(move |(_, spot)| spot.threat[player] >= least)
            .map(|(point, _)| point)
    }

    /// The points where either player would make `least` or more, by their urge for `me`.
    pub(crate) fn moves_making(&self, least: Threat, me: Player) -> Moves {
        // Every point is written and only the wanted ones are kept, which spares a wild branch.
        let (mut moves, mut kept) = (vec![0; self.spots.len()], 0);
        for (point, spot) in self.spots.iter().enumerate() {
            moves[kept] = Moves::rank(spot.urge[me], point);
            kept += usize::from(spot.threat[Player::X].max(spot.threat[Player::O]) >= least);
        }
        moves.truncate(kept);
        Moves(moves)
    }

    /// In how many points `player` would make just `threat`.
    pub(crate) fn count(&self, threat: Threat, player: Player) -> u16 {
        self.totals.threats[player][threat as usize]
    }

    pub(crate) fn threat(&self, point: Point, player: Player) -> Threat {
        self.spots[point].threat[player]
    }

    pub(crate) fn is_near(&self, point: Point) -> bool {
        Player::BOTH.iter().any(|&player| self.threat(point, player) >= Threat::Near)
    }

    pub(crate) fn urge(&self, point: Point, me: Player) -> i16 {
        self.spots[point].urge[me]
    }

    /// Grows with the distance from the middle of the board.
    pub(crate) fn remoteness(&self, point: Point) -> usize {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        (point % columns * 2 + 1).abs_diff(columns).max((point / columns * 2 + 1).abs_diff(rows))
    }

    pub(crate) fn prospects(&self, to_move: Player) -> i32 {
        self.totals.prospects[to_move]
    }

    pub(crate) fn key(&self, to_move: Player) -> u64 {
        self.totals.key ^ mix(u64::MAX - to_move as u64)
    }

    /// The work of visiting one position.
    pub(crate) fn cost(&self) -> usize {
        6 * self.classifier.reach * self.classifier.cost() + self.spots.len() / 16 + 1
    }
}

/// Each point's lanes, and each track's usable places.
fn lay_tracks(board: &Board) -> (Vec<[Lane; 4]>, Vec<[u32; 2]>) {
    let size = board.rules().size();
    let (mut lanes, mut usable) = (vec![[Lane::default(); 4]; size.area()], Vec::new());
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
                lanes[point][direction] = Lane { track: usable.len(), place, stride };
                for player in Player::BOTH {
                    bits[player as usize] |=
                        u32::from(board.mark(cell) != Some(player.opponent())) << place;
                }
            }
            usable.push(bits);
        }
    }
    (lanes, usable)
}
