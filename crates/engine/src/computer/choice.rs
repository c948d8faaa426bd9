//! Choosing the move that a level plays.

use tictactoe_domain::{Cell, Chance, Level, Question, Thought};

use super::board::Point;
use super::budget::Budget;
use super::levels::{Style, forced_move};
use super::schedule::Schedule;
use super::search::chance::chance;
use super::search::{BestSearcher, Goal, Noise, Ranking, Searcher};
use super::thinker::Thinker;

/// Keeps the searches of the levels below the best quick where long lines make each node dear.
const MOST_LEVEL_WORK: u64 = 800_000;
/// Those levels stay within so many steps of some mark, as their noise would make them stray.
const FARTHEST: usize = 3;
/// With fewer marks than this on the board even the best level has some noise, so that its games differ.
const OPENING_MARKS: usize = 4;
const OPENING_NOISE: i32 = 25;

/// The chance that a move was found to have, and how many plies ahead.
type Finding = (Chance, u32);

pub(super) fn choose(
    question: &Question,
    level: Level,
    best: BestSearcher<'_>,
) -> Option<(Cell, Thought)> {
    let (mut budget, mut thinker) = (Budget::new(question), Thinker::begin(question)?);
    let (point, finding) = think(&mut thinker, Style::of(level), best, &mut budget);
    let mut thought = Thought::default();
    thought.time = budget.elapsed();
    if let Some((chance, depth)) = finding {
        (thought.depth, thought.nodes, thought.chance) =
            (Some(depth), Some(budget.nodes()), Some(chance.percent()));
    }
    Some((thinker.board.cell(point)?, thought))
}

fn think(
    thinker: &mut Thinker<'_>,
    style: Style,
    best: BestSearcher<'_>,
    budget: &mut Budget,
) -> (Point, Option<Finding>) {
    let Thinker { board, me, moves, rng, .. } = thinker;
    if let Style::Glance(glance) = &style {
        return (glance.choose(board, *me, moves, rng), None);
    }
    if let Some(point) = forced_move(board, *me, moves) {
        return (point, None);
    }
    let blocks: Vec<Point> = board.blocks(*me).collect();
    moves.retain(|point| blocks.is_empty() || blocks.contains(point));

    let (work, size, schedule) = match style {
        Style::Search { nodes, noise, schedule } => {
            (Some((nodes * board.cost() as u64).min(MOST_LEVEL_WORK)), noise, schedule)
        }
        _ => {
            let is_opening = board.area() - board.free_count() < OPENING_MARKS;
            (None, if is_opening { OPENING_NOISE } else { 0 }, Some(Schedule::BEST_MOVE))
        }
    };
    let (noise, most_work) = (Noise { size, seed: rng.seed() }, work.unwrap_or(u64::MAX));
    // A level's tables are sized by its work and not by the time, so that it plays alike everywhere. Scores
    // with noise in them must stay out of a table that is kept.
    let searcher = match (work, size) {
        (None, 0) => best(budget),
        _ => budget.at_most(most_work, |budget| Searcher::with_noise(budget, noise)),
    };
    let proof = schedule.and_then(|schedule| {
        let mut provers = budget.at_most(schedule.other_work, |budget| thinker.provers(budget));
        thinker.prove(&schedule, &mut provers, &searcher, budget)
    });
    if let Some(proof) = proof {
        let depth = proof.plies(thinker.board.free_count());
        return (proof.best, Some((Chance::of(proof.value), depth)));
    }
    if !thinker.board.is_near(thinker.moves[0]) {
        return (thinker.moves[0], None);
    }
    if work.is_some() {
        keep_close_moves(thinker);
    }
    let Ranking { moves, depth } =
        budget.at_most(most_work, |budget| thinker.rank(Goal::Move, &searcher, budget));
    (moves[0].0, (depth > 0).then(|| (chance(moves[0].1), depth)))
}

fn keep_close_moves(Thinker { board, moves, .. }: &mut Thinker<'_>) {
    let is_close =
        |&point: &Point| board.is_near(point) && board.distance_from_marks(point) <= Some(FARTHEST);
    if moves.iter().any(is_close) {
        moves.retain(is_close);
    }
}
