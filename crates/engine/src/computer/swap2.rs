//! Swap2: placing stones that favor nobody, and choosing a side. The budgets are in work, so a seed gives
//! the same answer on every machine.

use tictactoe_domain::{Cell, Choice, Question};

use super::budget::Budget;
use super::random::Random;
use super::search::{Goal, Searcher};
use super::thinker::Thinker;
use super::transposition::mix;

/// How many random openings each round searches. Those that came out nearest to even go on to the next.
const ROUNDS: [usize; 3] = [96, 24, 6];
/// The first stone keeps so far from the edge, where the board allows it.
const MARGIN: usize = 2;
/// Every other stone is at most so many steps from the one before.
const REACH: usize = 4;
/// With a score no further from even, neither side is worth much more than a second look at the position.
const TOO_CLOSE: i32 = 15;

#[derive(Clone)]
struct Opening {
    stones: Vec<Cell>,
    after: Question,
}

pub(super) fn place_evenly(question: &Question, stones: usize) -> Option<Vec<Cell>> {
    let (mut budget, mut rng) = (Budget::repeatable(question), Thinker::begin(question)?.rng);
    let searcher = Searcher::new(&budget);
    let start = Opening { stones: Vec::new(), after: question.clone() };
    let sample = |_| (0..stones).try_fold(start.clone(), |opening, _| opening.extended(&mut rng));
    let mut openings: Vec<(Opening, i32)> =
        (0..ROUNDS[0]).filter_map(sample).map(|opening| (opening, 0)).collect();
    for (round, count) in ROUNDS.into_iter().enumerate() {
        openings.truncate(count);
        budget.share(1.0 / (ROUNDS.len() - round) as f64, |budget| {
            for (index, (opening, lead)) in openings.iter_mut().enumerate() {
                if budget.is_spent() {
                    *lead = if round == 0 { i32::MAX } else { *lead };
                    continue;
                }
                let share = 1.0 / (count - index) as f64;
                let score = budget.share(share, |budget| score(&opening.after, &searcher, budget));
                *lead = score.unwrap_or_default().abs();
            }
        });
        openings.sort_by_key(|&(_, lead)| lead);
    }
    openings.into_iter().next().map(|(opening, _)| opening.stones)
}

/// Where it cannot tell which side is better, it adds two stones half of the time.
pub(super) fn choose_side(question: &Question, options: &[Choice]) -> Option<Choice> {
    let mut budget = Budget::repeatable(question);
    let score = score(question, &Searcher::new(&budget), &mut budget)?;
    let side = if score >= 0 { question.to_move } else { question.to_move.opponent() };
    let adds = score.abs() <= TOO_CLOSE && Random::with_seed(mix(question.seed)).chance(50);
    let wanted = adds.then_some(Choice::AddTwo).into_iter().chain([Choice::Take(side)]);
    wanted.into_iter().find(|choice| options.contains(choice))
}

/// For the player to move.
fn score(question: &Question, searcher: &Searcher, budget: &mut Budget) -> Option<i32> {
    Some(Thinker::begin(question)?.rank(Goal::Ranking(1), searcher, budget).moves[0].1.points())
}

impl Opening {
    /// With one more stone, at random. So few make no five, and nothing that renju forbids.
    fn extended(mut self, rng: &mut Random) -> Option<Self> {
        let Question { board, to_move, .. } = &mut self.after;
        let size = board.rules().size();
        let marks = || board.marks(to_move.opponent()).iter();
        let last = self.stones.last().copied().or_else(|| marks().next());
        let is_inside = |place: usize, side: usize| place >= MARGIN && place + MARGIN < side;
        let is_likely = |cell: &Cell| match last {
            Some(last) => {
                last.column().abs_diff(cell.column()).max(last.row().abs_diff(cell.row())) <= REACH
            }
            None => is_inside(cell.column(), size.columns()) && is_inside(cell.row(), size.rows()),
        };
        let free: Vec<Cell> = size.cells().filter(|&cell| board.mark(cell).is_none()).collect();
        let likely: Vec<Cell> = free.iter().copied().filter(is_likely).collect();
        let cell = rng.choice(&likely).or_else(|| rng.choice(&free))?;
        (*board, *to_move) = (board.with_mark(cell, *to_move).ok()?, to_move.opponent());
        self.stones.push(cell);
        Some(self)
    }
}
