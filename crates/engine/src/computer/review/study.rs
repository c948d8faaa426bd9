//! What is known of one position of the game, and how more is found.

use std::time::Duration;

use tictactoe_domain::{Chance, Player, Question, Value};

use super::outlook::Outlook;
use super::threat::is_idle_four;
use crate::computer::board::{PatternBoard, Point, Threat, symmetry};
use crate::computer::budget::Budget;
use crate::computer::eval::Evaluation;
use crate::computer::proof::UNLIMITED;
use crate::computer::schedule::Schedule;
use crate::computer::search::chance::chance;
use crate::computer::search::{Goal, Score, Searcher};
use crate::computer::thinker::Thinker;

/// The work for the line of a move that is proved best.
const LINE_WORK: u64 = 50_000;
/// The share of a search that is for all moves, where the best may turn out to be an idle four.
const WITH_FOURS: f64 = 0.7;

/// The best of some moves, by a search of so many plies.
struct Searched {
    outlook: Outlook,
    score: Score,
    depth: u32,
}

pub(super) struct Study {
    pub(super) me: Player,
    /// `None` for the last position of an unfinished game.
    pub(super) played: Option<Point>,
    proved: Option<Outlook>,
    /// The best move that was not played.
    other: Option<Searched>,
    /// Where that is an idle four: the best that is none.
    quiet: Option<Searched>,
    /// Whether so few cells matter that more time could prove any value.
    pub(super) can_solve: bool,
}

impl Study {
    pub(super) fn new(me: Player, played: Option<Point>) -> Self {
        Self { me, played, proved: None, other: None, quiet: None, can_solve: false }
    }

    /// Spends `budget` on a proof, and on the best other move. `played` is the value of the move played.
    #[inline(never)]
    pub(super) fn deepen(
        &mut self,
        played: Option<Value>,
        board: &mut PatternBoard,
        searcher: &Searcher,
        budget: &mut Budget,
    ) {
        // Setting up has a cost of its own, which must not be paid once the budget is gone.
        if budget.spend(board.area() * board.cost() / 4).is_err() {
            return;
        }
        let question = Question::new(board.marks(), self.me, Duration::ZERO);
        let Some(mut thinker) = Thinker::begin(&question) else { return };
        let is_known = played == Some(Value::Win) || self.proved.is_some();
        let schedule = match played {
            _ if is_known => Schedule::REVIEW_PROVED,
            Some(Value::Unknown) => Schedule::REVIEW,
            _ => Schedule::REVIEW_NEAR_PROOF,
        };
        let proved = self.prove(&mut thinker, &schedule, searcher, budget);
        self.proved = quickest(proved.into_iter().chain(self.proved.take()));
        if is_known || self.proved.is_some() || self.is_usual_reply(board) {
            return;
        }
        // A mirror image of the move would seem better only because it is searched less deeply.
        let same = self.played.map_or(Vec::new(), |point| mirror_images(board, point));
        thinker.moves.retain(|point| !same.contains(point));
        let fours = board.points_making(Threat::Four, self.me);
        let idle: Vec<Point> = fours.filter(|&point| is_idle_four(board, self.me, point)).collect();
        let share = if idle.is_empty() { 1.0 } else { WITH_FOURS };
        budget.share(share, |budget| search(&mut self.other, &mut thinker, searcher, budget));
        if self.other.as_ref().and_then(|it| it.outlook.best()).is_some_and(|it| idle.contains(&it))
        {
            thinker.moves.retain(|point| !idle.contains(point));
            search(&mut self.quiet, &mut thinker, searcher, budget);
        }
    }

    fn prove(
        &mut self,
        thinker: &mut Thinker<'_>,
        schedule: &Schedule,
        searcher: &Searcher,
        budget: &mut Budget,
    ) -> Option<Outlook> {
        let mut provers = thinker.provers(budget);
        self.can_solve = provers.can_solve();
        let proof = thinker.prove(schedule, &mut provers, searcher, budget)?;
        let line = provers.line(proof, budget).unwrap_or_else(|| {
            thinker.moves = vec![proof.best];
            budget.at_most(LINE_WORK, |budget| thinker.rank(Goal::Ranking(1), searcher, budget));
            searcher.line(&mut thinker.board, self.me, proof.best)
        });
        Some(Outlook { chance: Chance::of(proof.value), line, moves: proof.moves })
    }

    /// Whether the move is the game's second, and touches the first. The deeper such a move is searched,
    /// the worse it looks, so the one that was played would always seem the worst.
    fn is_usual_reply(&self, board: &PatternBoard) -> bool {
        board.area() - board.free_count() == 1
            && self.played.is_some_and(|point| board.distance_from_marks(point) == Some(1))
    }

    /// The better of the move `played` and the best other one.
    pub(super) fn outlook(
        &self,
        played: Option<&Outlook>,
        board: &mut PatternBoard,
        searcher: &Searcher,
    ) -> Outlook {
        let (me, is_safe) = (self.me, !board.has_five(self.me.opponent()));
        let five = board.points_making(Threat::Five, me).next().map(|five| (five, 1));
        let plain = five.or_else(|| Some((board.first_fork(me).filter(|_| is_safe)?, 2)));
        let plain = plain.map(|(point, moves)| Outlook {
            chance: Chance::of(Value::Win),
            line: searcher.line(board, me, point),
            moves: Some(moves),
        });
        let settled = played.filter(|it| it.value() == Value::Win || board.free_count() == 1);
        let certain = plain.into_iter().chain(self.proved.clone()).chain(settled.cloned());
        quickest(certain).unwrap_or_else(|| {
            // With no budget for a search, a quiet position is taken as it looks.
            let is_quiet = is_safe && !board.has_fork(me.opponent());
            let looks = (is_quiet && !self.is_usual_reply(board)).then(|| {
                let score = Score::estimate(Evaluation::of(board).score(board, me));
                Outlook::estimate(chance(score), Vec::new())
            });
            let other = self.other.as_ref().map(|other| other.outlook.clone()).or(looks);
            // A draw or a loss by the move played proves nothing about the position.
            let played = played.map(|it| Outlook::estimate(it.chance, it.line.clone()));
            let best = other.into_iter().chain(played).max_by_key(|it| it.chance.percent());
            best.unwrap_or(Outlook::estimate(Chance::of(Value::Unknown), Vec::new()))
        })
    }

    /// The score of the best move that was not played. It tells apart what a chance near 0 cannot.
    pub(super) fn score(&self) -> Option<Score> {
        self.other.as_ref().map(|other| other.score)
    }

    /// The move to recommend, where the position's outlook is `best`. A four that only has to be
    /// blocked would teach the player to put a problem off.
    pub(super) fn advice<'a>(
        &'a self,
        best: &'a Outlook,
        board: &mut PatternBoard,
    ) -> Option<&'a Outlook> {
        let is_idle = best.value() == Value::Unknown
            && best.best().is_some_and(|point| is_idle_four(board, self.me, point));
        if is_idle { self.quiet.as_ref().map(|quiet| &quiet.outlook) } else { Some(best) }
    }
}

/// `point`, and the points that it is taken to by turning or mirroring the board so that no mark changes.
fn mirror_images(board: &PatternBoard, point: Point) -> Vec<Point> {
    let (marks, size) = (board.marks(), board.rules().size());
    let image_by = |symmetry| {
        let image = |cell| symmetry::image(size, symmetry, cell);
        let keeps = |cell| image(cell).is_some_and(|image| marks.mark(image) == marks.mark(cell));
        board.point(image(board.cell(point)?).filter(|_| size.cells().all(keeps))?)
    };
    symmetry::all(size).filter_map(image_by).collect()
}

/// Of proofs of one position, the first with the fewest moves.
fn quickest(proofs: impl Iterator<Item = Outlook>) -> Option<Outlook> {
    proofs.min_by_key(|proof| proof.moves.unwrap_or(UNLIMITED))
}

/// Searches the thinker's moves, and keeps the result unless a deeper one is `known`.
fn search(
    known: &mut Option<Searched>,
    thinker: &mut Thinker<'_>,
    searcher: &Searcher,
    budget: &mut Budget,
) {
    if thinker.moves.is_empty() {
        return;
    }
    let ranking = thinker.rank(Goal::Ranking(1), searcher, budget);
    let ((point, score), depth) = (ranking.moves[0], ranking.depth);
    if known.as_ref().map_or(depth > 0, |known| depth >= known.depth || score.is_decided()) {
        let line = searcher.line(&mut thinker.board, thinker.me, point);
        *known = Some(Searched { outlook: Outlook::estimate(chance(score), line), score, depth });
    }
}
