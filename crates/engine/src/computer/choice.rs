//! Choosing the move that a level plays.

use tictactoe_domain::{Chance, Level, Thought};

use super::board::Point;
use super::levels::{Style, forced_move};
use super::proof::{Proof, Provers};
use super::search::chance::chance;
use super::search::{Goal, Noise, Ranking, Searcher};
use super::thinker::Thinker;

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

impl Thinker<'_> {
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
}
