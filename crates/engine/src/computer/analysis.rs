//! Analyzing a position: its value, its best moves, and why.

use std::cmp::Reverse;

use tictactoe_domain::{Analysis, Candidate, Chance, Question, Reason, Scope, Value};

use super::board::{Point, Threat};
use super::budget::Budget;
use super::levels::forced_move;
use super::naming::{effect, pressing, threats};
use super::proof::{Proof, Provers};
use super::schedule::Schedule;
use super::search::chance::chance;
use super::search::{BestSearcher, Goal, LONGEST_LINE, Ranking, Score, Searcher};
use super::thinker::Thinker;

const CANDIDATES: usize = 3;
/// The work for candidates and their lines once the best move is known, and for their values.
const CANDIDATE_WORK: u64 = 1_000_000;
/// The share of the time left that goes to the value of every move: where values are likely to be
/// proved, and elsewhere.
const PROVABLE_VALUES_SHARE: f64 = 0.8;
const VALUES_SHARE: f64 = 0.4;
/// The share that goes to a win that is as short as the question expects.
const EXPECTED_WIN_SHARE: f64 = 0.9;
/// The share that goes to ranking the moves: once the best is known, and otherwise.
const RUNNERS_UP_SHARE: f64 = 0.5;
const RANKING_SHARE: f64 = 0.97;

pub(super) fn analyze(
    question: &Question,
    scope: Scope,
    best: BestSearcher<'_>,
) -> Option<Analysis> {
    let (budget, mut thinker) = (&mut Budget::new(question), Thinker::begin(question)?);
    let (mut provers, searcher) = (thinker.provers(budget), best(budget));

    let is_of_each = scope == Scope::EachMove;
    let schedule = if is_of_each { Schedule::EACH_MOVE } else { Schedule::ANALYSIS };
    let proof = thinker.prove(&schedule, &mut provers, &searcher, budget);
    let is_longer = |&most: &usize| {
        proof.is_some_and(|proof| proof.value == Value::Win && proof.moves > Some(most))
    };
    let expected = question.wins_in.filter(is_longer).and_then(|most| {
        budget.share(EXPECTED_WIN_SHARE, |budget| provers.win_within(most, budget))
    });
    let (proof, whole_line) = with_line(expected.or(proof), &mut provers, budget);
    let was_proved = proof.is_some();
    let share =
        if was_proved || provers.can_solve() { PROVABLE_VALUES_SHARE } else { VALUES_SHARE };
    let wanted = if is_of_each { &thinker.moves[..] } else { &[] };
    let values = budget.share(share, |budget| provers.prove_each(wanted, proof, budget));
    let proof = proof.or_else(|| Proof::from_each(&values));

    let Ranking { moves: ranked, depth } =
        rank(&mut thinker, scope, proof, &values, &searcher, budget);
    let points: Vec<Point> = ranked.iter().map(|&(point, _)| point).collect();
    let known = |point| values.iter().copied().find(|&(other, _)| other == point);
    let proved = points.iter().copied().map(known).collect::<Option<Vec<_>>>();
    let proved = proved.unwrap_or_else(|| {
        budget.at_most(CANDIDATE_WORK, |budget| provers.prove_each(&points, proof, budget))
    });
    let win = proved.iter().find(|&&(_, value)| value == Value::Win);
    let proof = proof.or(win.map(|&(best, value)| Proof { value, best, moves: None }));
    let (proof, whole_line) = match was_proved {
        true => (proof, whole_line),
        false => with_own_line(proof, &mut provers, budget),
    };
    let value = proof.map_or(Value::Unknown, |proof| proof.value);
    let chances = chances(&ranked, &proved, value);

    let (best, best_chance) = chances[0];
    let reason = reason(&mut thinker, best, proof);
    let Thinker { mut board, me, .. } = thinker;
    let mut analysis = Analysis::new(board.cell(best)?, reason, value);
    if value == Value::Unknown {
        analysis.chance = Chance::estimate(best_chance.percent()).percent();
    }
    for (point, chance) in chances {
        let mut candidate = Candidate::new(board.cell(point)?, chance);
        let line = whole_line.clone().filter(|line| line[0] == point);
        let line = line.unwrap_or_else(|| searcher.line(&mut board, me, point));
        candidate.line =
            line.into_iter().take(LONGEST_LINE).filter_map(|point| board.cell(point)).collect();
        analysis.candidates.push(candidate);
    }
    (analysis.line, analysis.depth, analysis.nodes) =
        (analysis.candidates[0].line.clone(), depth, budget.nodes());
    analysis.proof =
        whole_line.into_iter().flatten().filter_map(|point| board.cell(point)).collect();
    analysis.effect = effect(&mut board, me, best);
    analysis.threats_left = pressing(board.with_mark(best, me, |it| threats(it, me.opponent())));
    let in_reading_order = board.free_points().filter_map(known);
    analysis.cells =
        in_reading_order.filter_map(|(point, value)| Some((board.cell(point)?, value))).collect();
    Some(analysis)
}

/// The proof with its whole line, if it has one. That may settle its length, or begin with another
/// move that is just as good.
fn with_line(
    proof: Option<Proof>,
    provers: &mut Provers,
    budget: &mut Budget,
) -> (Option<Proof>, Option<Vec<Point>>) {
    let line = proof
        .and_then(|proof| budget.at_most(CANDIDATE_WORK, |budget| provers.line(proof, budget)));
    match (proof, line) {
        (Some(proof), Some(line)) => {
            let moves = proof.moves.or(Some(line.len().div_ceil(2)));
            (Some(Proof { best: line[0], moves, ..proof }), Some(line))
        }
        _ => (proof, None),
    }
}

/// The same once the candidates stand, when another move's line will not do.
fn with_own_line(
    proof: Option<Proof>,
    provers: &mut Provers,
    budget: &mut Budget,
) -> (Option<Proof>, Option<Vec<Point>>) {
    match with_line(proof, provers, budget) {
        (new, line) if new.map(|it| it.best) == proof.map(|it| it.best) => (new, line),
        _ => (proof, None),
    }
}

/// The candidates. A move that is proved or forced comes first, whatever the search thinks of it.
fn rank(
    thinker: &mut Thinker<'_>,
    scope: Scope,
    proof: Option<Proof>,
    values: &[(Point, Value)],
    searcher: &Searcher,
    budget: &mut Budget,
) -> Ranking {
    let goal = Goal::Ranking(CANDIDATES);
    let forced = forced_move(&mut thinker.board, thinker.me, &thinker.moves);
    let Some(best) = proof.map(|proof| proof.best).or(forced) else {
        thinker.moves.retain(|&point| !values.contains(&(point, Value::Loss)));
        return budget.share(RANKING_SHARE, |budget| thinker.rank(goal, searcher, budget));
    };
    if proof.is_some() || scope != Scope::Deep {
        budget.limit_work(2 * CANDIDATE_WORK);
    }
    let mut ranking = budget.share(RUNNERS_UP_SHARE, |budget| thinker.rank(goal, searcher, budget));
    let score = ranking.moves[0].1;
    ranking.moves.retain(|&(point, _)| point != best);
    ranking.moves.insert(0, (best, score));
    ranking.moves.truncate(CANDIDATES);
    ranking
}

/// The chance of each of the `ranked` moves, the best first. None is above the position's `value`.
fn chances(
    ranked: &[(Point, Score)],
    proved: &[(Point, Value)],
    value: Value,
) -> Vec<(Point, Chance)> {
    let most = if value == Value::Draw { Chance::of(value).percent() } else { 99 };
    let chance_of = |(&(point, score), &(_, value))| match value {
        Value::Unknown => (point, Chance::estimate(chance(score).percent().min(most))),
        _ => (point, Chance::of(value)),
    };
    let mut chances: Vec<_> = ranked.iter().zip(proved).map(chance_of).collect();
    chances.sort_by_key(|&(_, chance)| Reverse(chance.percent()));
    chances
}

fn reason(thinker: &mut Thinker<'_>, best: Point, proof: Option<Proof>) -> Reason {
    let Thinker { board, me, .. } = thinker;
    let [mine, theirs] = [*me, me.opponent()].map(|player| board.threat(best, player));
    match proof.map(|proof| (proof.value, proof.moves)) {
        _ if mine == Threat::Five => Reason::Wins,
        _ if theirs == Threat::Five || board.blocks(*me).any(|it| it == best) => Reason::Blocks,
        Some((Value::Win, _)) if mine == Threat::Fork => Reason::Fork,
        Some((Value::Win, moves)) => {
            Reason::WinsIn(moves.unwrap_or(board.free_count().div_ceil(2)))
        }
        Some((Value::Draw, _)) => Reason::HoldsDraw,
        Some((Value::Loss, _)) => Reason::DelaysLoss,
        _ => Reason::Promising,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe_domain::{Cell, Engine, Record, Rules};

    use super::*;
    use crate::rules::StandardEngine;

    #[test]
    fn only_a_deep_analysis_goes_on_with_a_forced_move() {
        let moves = Cell::parse_list("h8 g8 i8 i9 j8 j7 k8").unwrap();
        let record = Record::new(Rules::for_size("15".parse().unwrap())).with_moves(moves);
        let question =
            Question::about(&StandardEngine.review(&record).unwrap(), Duration::MAX).unwrap();
        let nodes = |scope| {
            let (mut thinker, mut budget) =
                (Thinker::begin(&question).unwrap(), Budget::new(&question));
            budget.limit_work(8 * CANDIDATE_WORK);
            let ranking =
                rank(&mut thinker, scope, None, &[], &Searcher::new(&budget), &mut budget);
            assert_eq!(thinker.board.cell(ranking.moves[0].0), "l8".parse().ok());
            budget.nodes()
        };
        assert!(nodes(Scope::Deep) > 2 * nodes(Scope::BestMove));
    }
}
