//! Answering one question: a proof where there is one, and otherwise the search.

use std::cmp::Reverse;

use tictactoe_domain::{
    Analysis, Candidate, Chance, Level, Player, Question, Reason, Thought, Value,
};

use super::board::{PatternBoard, Point, Threat};
use super::budget::Budget;
use super::eval::priority;
use super::levels::{Style, forced_move};
use super::proof::{Proof, Provers};
use super::random::Random;
use super::search::chance::chance;
use super::search::{Goal, Noise, Ranking, Searcher};
use super::transposition::mix;
use crate::rules::position::knows;

/// From this score on, a forced win is likely enough to get most of the time.
const PROMISING: i32 = 450;
/// How much of the best level's time goes to a proof: where the solver can work, and elsewhere.
const SOLVER_SHARE: f64 = 0.7;
const THREATS_SHARE: f64 = 0.08;
/// Keeps the levels below the best quick where long lines make each node dear.
const MOST_LEVEL_WORK: u64 = 800_000;
/// More than any proof on 3x3 takes.
const SMALL_PROOF_WORK: u64 = 280_000;
/// With fewer marks than this on the board even the best level has some noise, so that its games differ.
const OPENING_MARKS: usize = 4;
const OPENING_NOISE: i32 = 25;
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
    pub(super) rng: Random,
}

impl<'a> Thinker<'a> {
    pub(super) fn begin(question: &'a Question) -> Option<Self> {
        let (budget, me) = (Budget::new(question), question.to_move);
        let board = knows(question.board.rules()).then(|| PatternBoard::of(&question.board))?;
        let mut rng = Random::with_seed(mix(question.seed) ^ board.key(me));
        let mut moves: Vec<Point> = board.legal_points(me).collect();
        rng.shuffle(&mut moves);
        sort_likeliest_first(&mut moves, &board, me);
        (!moves.is_empty()).then_some(Self { question, me, board, moves, budget, rng })
    }

    /// Where it has to search, it says what it found in `thought`.
    pub(super) fn choose(&mut self, level: Level, thought: &mut Thought) -> Point {
        let style = Style::of(level);
        if let Style::Glance(glance) = &style {
            return glance.choose(&mut self.board, self.me, &self.moves, &mut self.rng);
        }
        if let Some(point) = forced_move(&mut self.board, self.me, &self.moves) {
            return point;
        }
        let blocks: Vec<Point> = self.board.blocks(self.me).collect();
        self.moves.retain(|point| blocks.is_empty() || blocks.contains(point));
        let mut noise = Noise { size: 0, seed: self.rng.seed() };
        let proof = if let Style::Search { nodes, noise: size, proves } = style {
            let work = (nodes * self.board.cost() as u64).min(MOST_LEVEL_WORK);
            let proof = proves.then(|| self.prove_within(work.max(SMALL_PROOF_WORK))).flatten();
            self.budget.limit_work(work);
            noise.size = size;
            proof
        } else {
            if self.board.area() - self.board.free_count() < OPENING_MARKS {
                noise.size = OPENING_NOISE;
            }
            let mut provers = Provers::new(self.question, &self.board, &self.budget);
            let share = if provers.can_solve() { SOLVER_SHARE } else { THREATS_SHARE };
            self.budget.share(share, |budget| provers.prove(&self.moves, &mut self.rng, budget))
        };
        let (point, found) = match proof {
            Some(proof) => {
                (proof.best, Some((Chance::of(proof.value), proof.plies(self.board.free_count()))))
            }
            None if !self.board.is_near(self.moves[0]) => (self.moves[0], None),
            None => {
                let Ranking { moves, depth } = Searcher::with_noise(&self.budget, noise).rank(
                    &mut self.board,
                    self.me,
                    &self.moves,
                    Goal::Move,
                    &mut self.budget,
                );
                (moves[0].0, (depth > 0).then(|| (chance(moves[0].1), depth)))
            }
        };
        if let Some((chance, depth)) = found {
            (thought.depth, thought.nodes, thought.chance) =
                (Some(depth), Some(self.budget.nodes()), Some(chance.percent()));
        }
        point
    }

    /// A proof within `work`, where few enough cells matter for the solver.
    fn prove_within(&mut self, work: u64) -> Option<Proof> {
        self.budget.at_most(work, |budget| {
            let mut provers = Provers::new(self.question, &self.board, budget);
            provers.can_solve().then(|| provers.prove(&self.moves, &mut self.rng, budget))?
        })
    }

    pub(super) fn analysis(mut self, each: bool) -> Option<Analysis> {
        let mut provers = Provers::new(self.question, &self.board, &self.budget);
        let mut searcher = Searcher::new(&self.budget);
        let (proof, values) = self.prove(&mut provers, &mut searcher, each);
        let mut proof = proof.or_else(|| Proof::from_each(&values));
        let known_best =
            proof.map(|proof| proof.best).or(forced_move(&mut self.board, self.me, &self.moves));
        if known_best.is_some() {
            self.budget.limit_work(2 * CANDIDATE_WORK);
        } else {
            self.moves.retain(|&point| !values.contains(&(point, Value::Loss)));
        }
        let share = if known_best.is_some() { 0.5 } else { 0.97 };
        let Ranking { moves: mut ranked, depth } = self.budget.share(share, |budget| {
            searcher.rank(&mut self.board, self.me, &self.moves, Goal::Ranking(CANDIDATES), budget)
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
        let reason = self.reason(best, proof);
        let mut analysis = Analysis::new(self.board.cell(best)?, reason, value);
        if value == Value::Unknown {
            analysis.chance = Chance::estimate(best_chance.percent()).percent();
        }
        for (point, chance) in chances {
            let mut candidate = Candidate::new(self.board.cell(point)?, chance);
            let line = searcher.line(&mut self.board, self.me, point);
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

    /// The position's proof if one is found, and with `each` the value of every move.
    fn prove(
        &mut self,
        provers: &mut Provers,
        searcher: &mut Searcher,
        each: bool,
    ) -> (Option<Proof>, Vec<(Point, Value)>) {
        let Self { board, me, moves, budget, rng, .. } = self;
        let share = if provers.can_solve() { 0.9 } else { 0.1 };
        let mut proof = budget.share(share, |budget| provers.prove(moves, rng, budget));
        if proof.is_none() && !provers.can_solve() {
            // A short search says whether a proof is likely, and with which moves.
            let ranking = budget
                .share(0.12, |budget| searcher.rank(board, *me, moves, Goal::Ranking(1), budget));
            let (favorite, score) = ranking.moves[0];
            moves.sort_by_key(|&point| point != favorite);
            let share = if score.points().abs() >= PROMISING {
                provers.set_hints(searcher.winning_moves());
                if each { 0.5 } else { 0.88 }
            } else {
                0.2
            };
            proof = budget.share(share, |budget| provers.prove(moves, rng, budget));
        }
        let share = if provers.can_solve() || proof.is_some() { 0.8 } else { 0.4 };
        let values =
            each.then(|| budget.share(share, |budget| provers.prove_each(moves, proof, budget)));
        (proof, values.unwrap_or_default())
    }

    fn reason(&mut self, best: Point, proof: Option<Proof>) -> Reason {
        let [mine, theirs] =
            [self.me, self.me.opponent()].map(|player| self.board.threat(best, player));
        match proof.map(|proof| (proof.value, proof.moves)) {
            _ if mine == Threat::Five => Reason::Wins,
            _ if theirs == Threat::Five || self.board.blocks(self.me).any(|it| it == best) => {
                Reason::Blocks
            }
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
