//! Analyzing a position: its value, its best moves, and why.

use std::cmp::Reverse;

use tictactoe_domain::{Analysis, Candidate, Chance, Reason, Value};

use super::board::{Point, Threat};
use super::levels::forced_move;
use super::proof::{Proof, Provers};
use super::search::chance::chance;
use super::search::{Goal, Ranking, Searcher};
use super::thinker::Thinker;

/// From this score on, a forced win is likely enough to get most of the time.
const PROMISING: i32 = 450;
const CANDIDATES: usize = 3;
/// The work for candidates and their lines once the best move is known, and for their values.
const CANDIDATE_WORK: u64 = 1_000_000;

impl Thinker<'_> {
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
