//! How each level plays. Below the best, the budgets are in nodes, so that they play alike everywhere.

use tictactoe_domain::{Level, Player};

use super::board::{PatternBoard, Point, Threat};
use super::random::Random;
use super::schedule::Schedule;

/// A move that is chosen at random is at most so many steps from some mark.
const NEAR: usize = 2;
const MOST_CHOICES: usize = 10;

/// Each level's score in percent against the one below, on 15x15, from the `levels` benchmark.
const SCORES: [f64; 9] = [83.0, 80.0, 86.0, 76.0, 88.0, 88.0, 89.5, 89.0, 89.0];
const EASY_RATING: f64 = 400.0;

/// The strength of the standard computer's `level` at five in a row, in Elo points. Level 1 is set at 400, so the
/// scale is this game's own.
pub fn level_rating(level: Level) -> u32 {
    let steps = SCORES
        .iter()
        .take(level.number() - 1)
        .map(|score| 400.0 * (score / (100.0 - score)).log10());
    ((EASY_RATING + steps.sum::<f64>()) / 10.0).round() as u32 * 10
}

pub(super) enum Style {
    Glance(Glance),
    /// A search of so many nodes, whose evaluation is off by up to `noise`. The noise makes it
    /// misjudge, and keeps it from being beaten by rote.
    Search {
        nodes: u64,
        noise: i32,
        schedule: Option<Schedule>,
    },
    Best,
}

/// A choice without a search. It always takes a win.
pub(super) struct Glance {
    /// How often, in percent, it notices that it must block a win, and an open three.
    sees_wins: u32,
    sees_threes: u32,
    /// Among how many of the likeliest moves it chooses.
    choices: usize,
}

impl Style {
    pub(super) fn of(level: Level) -> Self {
        let glance = |sees_wins, sees_threes, choices| {
            Self::Glance(Glance { sees_wins, sees_threes, choices })
        };
        let search = |nodes, noise, schedule| Self::Search { nodes, noise, schedule };
        match level {
            Level::Easy => glance(50, 0, MOST_CHOICES),
            Level::Two => glance(82, 50, MOST_CHOICES),
            Level::Three => glance(100, 80, 8),
            Level::Medium => glance(100, 100, 4),
            Level::Five => search(25, 1080, None),
            Level::Six => search(135, 335, None),
            Level::Hard => search(440, 260, Some(Schedule::SOLVER)),
            Level::Eight => search(1_750, 165, Some(Schedule::SOLVER)),
            Level::Nine => search(11_000, 80, Some(Schedule::SOLVER_AND_FOURS)),
            _ => Self::Best,
        }
    }
}

impl Glance {
    /// `likeliest_first` is every legal move, and not empty.
    pub(super) fn choose(
        &self,
        board: &mut PatternBoard,
        me: Player,
        likeliest_first: &[Point],
        rng: &mut Random,
    ) -> Point {
        let you = me.opponent();
        let (sees_win, sees_three) = (rng.chance(self.sees_wins), rng.chance(self.sees_threes));
        let [wins, fives] =
            [me, you].map(|it| board.points_making(Threat::Five, it).collect::<Vec<_>>());
        // Where three in a row win, to see an open three would be to see every fork.
        let sees_three = sees_three && board.rules().in_a_row() > 3 && fives.is_empty();
        let blocks: Vec<Point> = board.blocks(me).collect();
        // Where nothing stops every five, it still takes one of them.
        let blocks = if blocks.is_empty() { fives } else { blocks };
        let [own_forks, forks] =
            [me, you].map(|it| if sees_three { board.forks(it).collect() } else { Vec::new() });
        let is_near = |point: &Point| {
            board.is_near(*point)
                && board.distance_from_marks(*point).is_none_or(|steps| steps <= NEAR)
        };
        // On a small board the likeliest few would be all the moves.
        let choices =
            (self.choices * likeliest_first.len()).div_ceil(MOST_CHOICES).min(self.choices);
        let near: Vec<Point> =
            likeliest_first.iter().copied().filter(is_near).take(choices).collect();
        let mut options =
            [wins, if sees_win { blocks } else { Vec::new() }, own_forks, forks, near];
        options.iter_mut().for_each(|moves| moves.retain(|&point| board.is_legal(point, me)));
        options.iter().find_map(|moves| rng.choice(moves)).unwrap_or(likeliest_first[0])
    }
}

/// The first of `moves` that wins on the spot, or else that blocks the opponent's win. In caro there
/// may be several blocks, and then none is forced.
pub(super) fn forced_move(board: &mut PatternBoard, me: Player, moves: &[Point]) -> Option<Point> {
    let completing =
        |player| moves.iter().copied().find(|&p| board.threat(p, player) == Threat::Five);
    let [win, block] = [me, me.opponent()].map(completing);
    win.or_else(|| match board.blocks(me).collect::<Vec<_>>()[..] {
        // The network does not know a four whose block is forbidden, and a short search may not try it.
        [] if board.restricts(me.opponent()) && block.is_none() => board.first_fork(me),
        [] => block,
        [only] => Some(only),
        _ => None,
    })
}
