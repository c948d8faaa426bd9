//! Proving values. Everything here is sound: it may fail to find a proof, but finds no false one.
//!
//! Three provers answer one question, whether a side can force a win. [`fours`] sees every win by
//! continuous fours, and [`threats`] most of those by threes and fours; both work on any board.
//! [`solver`] sees everything, once the cells that still matter are few.

mod blockade;
mod failures;
mod fours;
mod keys;
mod line;
mod memory;
mod open_lines;
mod pairing;
mod reduction;
mod solver;
#[cfg(test)]
mod tests;
mod threat_search;
mod threats;
mod verdict;
mod win;

use tictactoe_domain::{Question, Value};

pub(super) use self::fours::Fours;
use self::memory::Hints;
use self::solver::{Side, Solver};
use self::threats::ThreatProver;
pub(super) use self::verdict::{Proof, UNLIMITED};
use super::board::{PatternBoard, Point};
use super::budget::{Budget, OutOfBudget};
use super::random::Random;

/// The longest win whose length is worked out, in the attacker's moves.
const LONGEST_ATTACK: usize = 20;
/// The work allowed for a quicker win, a slower loss or another draw, once the value is known.
const REFINING_WORK: u64 = 8_000_000;

pub(super) struct Provers {
    threats: Option<ThreatProver>,
    solver: Option<Solver>,
}

impl Provers {
    pub(super) fn new(question: &Question, board: &PatternBoard, budget: &Budget) -> Self {
        let (bytes, me) = (budget.table_bytes(), question.to_move);
        let solver = Solver::new(&question.board, me, bytes);
        let bytes = if solver.is_some() { bytes / 16 } else { bytes / 2 };
        Self { threats: ThreatProver::new(question.board.rules(), board, me, bytes), solver }
    }

    /// Gives the threat prover all of `budget`, or a little where the solver can take over.
    fn by_threats<T>(
        &mut self,
        budget: &mut Budget,
        task: impl FnOnce(&mut ThreatProver, &mut Budget) -> Result<Option<T>, OutOfBudget>,
    ) -> Result<Option<T>, OutOfBudget> {
        let Some(threats) = &mut self.threats else { return Ok(None) };
        let Some(solver) = &self.solver else { return task(threats, budget) };
        let work = solver.cells().pow(4) as u64 / 2;
        budget.share(0.1, |budget| budget.at_most(work, |budget| task(threats, budget)))
    }

    pub(super) fn set_hints(&mut self, hints: Hints) {
        if let Some(threats) = &mut self.threats {
            threats.set_hints(hints);
        }
    }

    /// Looks for a win by continuous fours, with which [`prove`](Self::prove) then begins.
    pub(super) fn try_fours(&mut self, budget: &mut Budget) {
        if let Some(threats) = &mut self.threats {
            threats.try_fours(budget);
        }
    }

    /// The whole line of the win that [`try_fours`](Self::try_fours) has found.
    pub(super) fn line_by_fours(&mut self) -> Option<Vec<Point>> {
        self.threats.as_mut()?.line_by_fours()
    }

    /// The whole line of `proof`, up to the winning move, if it is a win or a loss by threats.
    pub(super) fn line(&mut self, proof: Proof, budget: &mut Budget) -> Option<Vec<Point>> {
        self.threats.as_mut().filter(|_| proof.value != Value::Draw)?.line(proof, budget)
    }

    /// A win by threats in at most `most` moves.
    pub(super) fn win_within(&mut self, most: usize, budget: &mut Budget) -> Option<Proof> {
        self.threats.as_mut()?.win_within(most, budget)
    }

    pub(super) fn can_solve(&self) -> bool {
        self.solver.is_some()
    }

    /// The position's value, with a move chosen at random among the best. `moves` is every legal
    /// move, the likeliest first.
    pub(super) fn prove(
        &mut self,
        moves: &[Point],
        rng: &mut Random,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let by_threats = self
            .by_threats(budget, |threats, budget| threats.prove(moves[0], budget))
            .ok()
            .flatten();
        let Some(solver) = &mut self.solver else { return by_threats };
        let proof = by_threats.or_else(|| solve(solver, moves, budget).ok())?;

        let mut shuffled = moves.to_vec();
        rng.shuffle(&mut shuffled);
        let refined = budget.at_most(REFINING_WORK, |budget| match proof.value {
            Value::Draw => first_safe(solver, &shuffled, UNLIMITED, budget)
                .map(|best| best.map(|best| Proof { best, ..proof })),
            _ => find_shortest_win(solver, &shuffled, budget),
        });
        refined.ok().flatten().or(Some(proof))
    }

    /// The value of each of `moves`. Easy proofs come first, so that a hard one cannot use up their time.
    pub(super) fn prove_each(
        &mut self,
        moves: &[Point],
        proof: Option<Proof>,
        budget: &mut Budget,
    ) -> Vec<(Point, Value)> {
        let known = |point| match proof {
            Some(proof) if proof.best == point || proof.value == Value::Loss => proof.value,
            _ => Value::Unknown,
        };
        let mut values: Vec<_> = moves.iter().map(|&point| (point, known(point))).collect();
        let mut open: Vec<_> =
            values.iter_mut().filter(|(_, value)| *value == Value::Unknown).collect();
        let mut slice: u64 = 5_000;
        while !open.is_empty() && budget.spend(1).is_ok() {
            open.retain_mut(|(point, value)| {
                budget
                    .at_most(slice, |budget| self.value_of(*point, budget))
                    .map(|found| *value = found)
                    .is_err()
            });
            slice = slice.saturating_mul(3);
        }
        values
    }

    fn value_of(&mut self, point: Point, budget: &mut Budget) -> Result<Value, OutOfBudget> {
        let by_threats = self.by_threats(budget, |threats, budget| threats.value_of(point, budget));
        match (by_threats, &mut self.solver) {
            (Ok(Some(value)), _) => Ok(value),
            (_, Some(solver)) => Ok(solve(solver, &[point], budget)?.value),
            (unproved, None) => unproved.map(|_| Value::Unknown),
        }
    }
}

/// The value of the best of `moves`, which must not be empty.
fn solve(solver: &mut Solver, moves: &[Point], budget: &mut Budget) -> Result<Proof, OutOfBudget> {
    let (value, best) = if let Some(win) = first_winning(solver, moves, UNLIMITED, budget)? {
        (Value::Win, win)
    } else if let Some(draw) = first_safe(solver, moves, UNLIMITED, budget)? {
        (Value::Draw, draw)
    } else {
        (Value::Loss, moves[0])
    };
    Ok(Proof { value, best, moves: None })
}

/// Looks for a win by either side in ever more moves, and so finds the quickest win or the
/// slowest loss among `moves`.
fn find_shortest_win(
    solver: &mut Solver,
    moves: &[Point],
    budget: &mut Budget,
) -> Result<Option<Proof>, OutOfBudget> {
    let mut standing = moves;
    for within in 1..=LONGEST_ATTACK {
        let proof = |value, best| Ok(Some(Proof { value, best, moves: Some(within) }));
        if let Some(win) = first_winning(solver, standing, within - 1, budget)? {
            return proof(Value::Win, win);
        }
        match first_safe(solver, standing, within, budget)? {
            Some(safe) => {
                standing = &standing[standing.iter().take_while(|&&p| p != safe).count()..]
            }
            None => return proof(Value::Loss, standing[0]),
        }
    }
    Ok(None)
}

/// The first of `moves` after which the mover is shown to win.
fn first_winning(
    solver: &mut Solver,
    moves: &[Point],
    within: usize,
    budget: &mut Budget,
) -> Result<Option<Point>, OutOfBudget> {
    try_find(moves, |point| solver.wins_after(point, Side::Mover, within, budget))
}

/// The first of `moves` after which the opponent is not shown to win.
fn first_safe(
    solver: &mut Solver,
    moves: &[Point],
    within: usize,
    budget: &mut Budget,
) -> Result<Option<Point>, OutOfBudget> {
    try_find(moves, |point| Ok(!solver.wins_after(point, Side::Opponent, within, budget)?))
}

fn try_find(
    moves: &[Point],
    mut test: impl FnMut(Point) -> Result<bool, OutOfBudget>,
) -> Result<Option<Point>, OutOfBudget> {
    moves
        .iter()
        .find_map(|&point| test(point).map(|found| found.then_some(point)).transpose())
        .transpose()
}
