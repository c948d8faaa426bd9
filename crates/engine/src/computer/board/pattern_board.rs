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
struct LinePlace {
    /// Which row, column or diagonal of the board.
    line: usize,
    /// Its place on that track, from 0.
    place: usize,
    /// The distance in points to the next place.
    stride: isize,
}

/// What is known of a point. A taken one has the default, which is worth nothing.
#[derive(Clone, Copy, Default)]
struct PointState {
    /// The four shapes, four bits each.
    shapes: PerPlayer<u16>,
    threat: PerPlayer<Threat>,
    /// How likely it is to be each player's best move.
    priority: PerPlayer<i16>,
    /// What it adds to each player's prospects, if it is their move.
    evaluation: PerPlayer<i16>,
}

/// Sums over all spots.
#[derive(Clone, Copy, Default)]
struct Totals {
    threats: PerPlayer<[u16; Threat::COUNT]>,
    /// How good the position looks for each player, if it is their move.
    evaluation: PerPlayer<i32>,
    marks: usize,
    key: u64,
}

#[derive(Clone)]
pub(crate) struct PatternBoard {
    size: Size,
    places: Rc<[[LinePlace; 4]]>,
    /// For each track, the places that X and O hold or could take.
    usable: Vec<[u32; 2]>,
    classifier: Classifier,
    worths: &'static [Worth],
    states: Vec<PointState>,
    totals: Totals,
    /// Spots as they were before a move changed them.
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
            worths: &WORTHS,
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
        let (totals, undo_log) = (self.totals, self.undo_log.len());
        self.mark(point, player);
        let result = task(self);
        for (point, state) in self.undo_log.drain(undo_log..).rev() {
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
    fn set_shapes(&mut self, point: Point, shapes: PerPlayer<u16>) {
        let (x, o) = (
            self.worths[usize::from(shapes[Player::X])],
            self.worths[usize::from(shapes[Player::O])],
        );
        let new = PointState {
            shapes,
            threat: PerPlayer::new(x.threat, o.threat),
            priority: PerPlayer::new(x.attack + o.defence, o.attack + x.defence),
            evaluation: PerPlayer::new(x.moving - o.waiting, o.moving - x.waiting),
        };
        let old = std::mem::replace(&mut self.states[point], new);
        self.undo_log.push((point, old));
        for player in Player::BOTH {
            self.totals.threats[player][old.threat[player] as usize] -= 1;
            self.totals.threats[player][new.threat[player] as usize] += 1;
            self.totals.evaluation[player] +=
                i32::from(new.evaluation[player] - old.evaluation[player]);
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

    /// The points where either player would make `least` or more, by their urge for `me`.
    pub(crate) fn moves_making(&self, least: Threat, me: Player) -> Moves {
        // Every point is written and only the wanted ones are kept, which spares a wild branch.
        let (mut moves, mut kept) = (vec![0; self.states.len()], 0);
        for (point, state) in self.states.iter().enumerate() {
            moves[kept] = Moves::rank(state.priority[me], point);
            kept += usize::from(state.threat[Player::X].max(state.threat[Player::O]) >= least);
        }
        moves.truncate(kept);
        Moves(moves)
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

    pub(crate) fn priority(&self, point: Point, me: Player) -> i16 {
        self.states[point].priority[me]
    }

    /// Grows with the distance from the middle of the board.
    pub(crate) fn distance_from_center(&self, point: Point) -> usize {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        (point % columns * 2 + 1).abs_diff(columns).max((point / columns * 2 + 1).abs_diff(rows))
    }

    pub(crate) fn evaluation(&self, to_move: Player) -> i32 {
        self.totals.evaluation[to_move]
    }

    pub(crate) fn key(&self, to_move: Player) -> u64 {
        self.totals.key ^ mix(u64::MAX - to_move as u64)
    }

    /// The work of visiting one position.
    pub(crate) fn cost(&self) -> usize {
        6 * self.classifier.reach * self.classifier.cost() + self.states.len() / 16 + 1
    }
}

/// Each point's lanes, and each track's usable places.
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
