//! Answering one question: a proof where there is one, and otherwise the search.

use std::cmp::Reverse;

use fastrand::Rng;
use tictactoe_domain::{Analysis, Candidate, Chance, Player, Question, Reason, Thought, Value};

use super::board::{PatternBoard, Point, Threat};
use super::budget::Budget;
use super::eval::priority;
use super::levels::forced_move;
use super::proof::{Proof, Provers};
use super::search::chance::chance;
use super::search::{self, Ranking};
use super::transposition::{TranspositionTable, mix};
use crate::rules::position::knows;

const CANDIDATES: usize = 3;
/// The work for candidates and their lines once the best move is known, and for their values.
const CANDIDATE_WORK: u64 = 1_000_000;

/// Sorts `moves` by how likely each is to be the best for `me`, and keeps the order of equals.
pub(super) fn sort_likeliest_first(moves: &mut [Point], board: &PatternBoard, me: Player) {
    moves.sort_by_cached_key(|&point| {
        (
            Reverse(board.is_near(point).then(|| priority(board, point, me))),
            board.distance_from_center(point),
        )
    });
}

/// What is needed to answer one question.
pub(super) struct Thinker<'a> {
    pub(super) question: &'a Question,
    pub(super) me: Player,
    pub(super) board: PatternBoard,
    /// Every legal move, the likeliest first and equals in random order. Never empty.
    pub(super) moves: Vec<Point>,
    pub(super) budget: Budget,
    pub(super) rng: Rng,
}

impl<'a> Thinker<'a> {
    pub(super) fn begin(question: &'a Question) -> Option<Self> {
        let (budget, me) = (Budget::new(question), question.to_move);
        let board = knows(question.board.rules()).then(|| PatternBoard::of(&question.board))?;
        let mut rng = Rng::with_seed(mix(question.seed) ^ board.key(me));
        let mut moves: Vec<Point> = board.free_points().collect();
        rng.shuffle(&mut moves);
        sort_likeliest_first(&mut moves, &board, me);
        (!moves.is_empty()).then_some(Self { question, me, board, moves, budget, rng })
    }

    /// Where it has to search, it says what it found in `thought`.
    pub(super) fn strongest_move(&mut self, thought: &mut Thought) -> Point {
        if let Some(point) = forced_move(&self.board, self.me, &self.moves) {
            return point;
        }
        let mut provers = Provers::new(self.question, &self.board, &self.budget);
        let share = if provers.can_solve() { 0.7 } else { 0.05 };
        let proof =
            self.budget.share(share, |budget| provers.prove(&self.moves, &mut self.rng, budget));
        drop(provers);
        let (point, found) = match proof {
            Some(proof) => {
                (proof.best, Some((Chance::of(proof.value), proof.plies(self.board.free_count()))))
            }
            None => {
                let (point, found) =
                    search::best_move(&mut self.board, self.me, &self.moves, &mut self.budget);
                (point, found.map(|(score, depth)| (chance(score), depth)))
            }
        };
        if let Some((chance, depth)) = found {
            (thought.depth, thought.nodes, thought.chance) =
                (Some(depth), Some(self.budget.nodes()), Some(chance.percent()));
        }
        point
    }

    pub(super) fn analysis(mut self, each: bool) -> Option<Analysis> {
        let mut provers = Provers::new(self.question, &self.board, &self.budget);
        let share = if provers.can_solve() { 0.9 } else { 0.5 };
        let (proof, values) = self.budget.share(share, |budget| {
            let proof = provers.prove(&self.moves, &mut self.rng, budget);
            (proof, if each { provers.prove_each(&self.moves, proof, budget) } else { Vec::new() })
        });
        let mut proof = proof.or_else(|| Proof::from_each(&values));
        let known_best =
            proof.map(|proof| proof.best).or(forced_move(&self.board, self.me, &self.moves));
        if known_best.is_some() {
            self.budget.limit_work(2 * CANDIDATE_WORK);
        } else {
            self.moves.retain(|&point| !values.contains(&(point, Value::Loss)));
        }
        // The provers' tables are still held, so this one gets what is left of the memory.
        let mut table = TranspositionTable::new(self.budget.table_bytes() / 2);
        let share = if known_best.is_some() { 0.5 } else { 0.97 };
        let Ranking { moves: mut ranked, depth } = self.budget.share(share, |budget| {
            search::rank(&mut self.board, self.me, (&self.moves, CANDIDATES), &mut table, budget)
        });
        if let Some(best) = known_best {
            let score = ranked[0].1;
            ranked.retain(|&(point, _)| point != best);
            ranked.insert(0, (best, score));
            ranked.truncate(CANDIDATES);
        }

        let points: Vec<Point> = ranked.iter().map(|&(point, _)| point).collect();
        let known = |point| values.iter().copied().find(|&(other, _)| other == point);
        let proved = points.iter().copied().map(known).collect::<Option<Vec<_>>>();
        let proved = proved.unwrap_or_else(|| {
            self.budget.at_most(CANDIDATE_WORK, |budget| provers.prove_each(&points, proof, budget))
        });
        let win = proved.iter().find(|&&(_, value)| value == Value::Win);
        proof = proof.or(win.map(|&(best, value)| Proof { value, best, moves: None }));
        let value = proof.map_or(Value::Unknown, |proof| proof.value);
        let most = if value == Value::Draw { Chance::of(value).percent() } else { 99 };
        let mut chances: Vec<(Point, Chance)> = ranked
            .iter()
            .zip(&proved)
            .map(|(&(point, score), &(_, value))| match value {
                Value::Unknown => (point, Chance::estimate(chance(score).percent().min(most))),
                _ => (point, Chance::of(value)),
            })
            .collect();
        chances.sort_by_key(|&(_, chance)| Reverse(chance.percent()));

        let (best, best_chance) = chances[0];
        let mut analysis = Analysis::new(self.board.cell(best)?, self.reason(best, proof), value);
        if value == Value::Unknown {
            analysis.chance = Chance::estimate(best_chance.percent()).percent();
        }
        for (point, chance) in chances {
            let mut candidate = Candidate::new(self.board.cell(point)?, chance);
            let line = search::line(&mut self.board, self.me, point, &table);
            candidate.line = line.into_iter().filter_map(|point| self.board.cell(point)).collect();
            analysis.candidates.push(candidate);
        }
        (analysis.line, analysis.depth, analysis.nodes) =
            (analysis.candidates[0].line.clone(), depth, self.budget.nodes());
        let in_reading_order = self.board.free_points().filter_map(|point| {
            let &(_, value) = values.iter().find(|(other, _)| *other == point)?;
            Some((self.board.cell(point)?, value))
        });
        analysis.cells = in_reading_order.collect();
        Some(analysis)
    }

    fn reason(&self, best: Point, proof: Option<Proof>) -> Reason {
        let [mine, theirs] =
            [self.me, self.me.opponent()].map(|player| self.board.threat(best, player));
        match proof.map(|proof| (proof.value, proof.moves)) {
            _ if mine == Threat::Five => Reason::Wins,
            _ if theirs == Threat::Five => Reason::Blocks,
            Some((Value::Win, _)) if mine == Threat::Fork => Reason::Fork,
            Some((Value::Win, moves)) => {
                Reason::WinsIn(moves.unwrap_or(self.board.free_count().div_ceil(2)))
            }
            Some((Value::Draw, _)) => Reason::HoldsDraw,
            Some((Value::Loss, _)) => Reason::DelaysLoss,
            _ => Reason::Promising,
        }
    }
}
