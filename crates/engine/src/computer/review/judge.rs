//! Whether a move deserves a mark.

use tictactoe_domain::{Chance, Judgement, Mark, Player, Severity, Value};

use super::explain::{Danger, explain};
use super::study::{Outlook, Study};
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::eval::Evaluation;
use crate::computer::search::Score;
use crate::computer::search::chance::chance;

/// The points of chance that a move gives up.
const MISTAKE: u8 = 10;
const BLUNDER: u8 = 30;
/// Fewer points are a mistake too, where they are half of all that the player had.
const SMALL_MISTAKE: u8 = 5;

/// The position's outlook, and the judgement of move `ply`, which was played there and led to `after`.
#[inline(never)]
pub(super) fn judge(
    study: &Study,
    ply: usize,
    after: Option<Outlook>,
    board: &mut PatternBoard,
) -> (Outlook, Option<Judgement>) {
    let before = outlook(study, after, board);
    let judgement = after.zip(study.played).and_then(|(after, played)| {
        let for_x = if study.me == Player::X { after.chance.for_opponent() } else { after.chance };
        let mut judgement = Judgement::new(ply, study.me, board.cell(played)?, for_x);
        judgement.mark = mark(study, played, [before, after], board);
        Some(judgement)
    });
    (before, judgement)
}

/// The better of the move played and the best other one.
fn outlook(study: &Study, after: Option<Outlook>, board: &mut PatternBoard) -> Outlook {
    let played = after.map(|after| Outlook {
        chance: after.chance.for_opponent(),
        best: study.played,
        moves: after.moves.map(|moves| moves + 1),
    });
    let win_in = |moves, best: Option<Point>| {
        best.map(|_| Outlook { chance: Chance::of(Value::Win), best, moves: Some(moves) })
    };
    let is_safe = !board.has_five(study.me.opponent());
    let proved = study.proof.map(|proof| Outlook {
        chance: Chance::of(proof.value),
        best: Some(proof.best),
        moves: proof.moves,
    });
    let other = study.alternative.as_ref().map(|other| Outlook {
        chance: other.chance,
        best: other.line.first().copied(),
        moves: None,
    });
    let five = win_in(1, board.points_making(Threat::Five, study.me).next());
    let fork = || win_in(2, board.forks(study.me).first().copied()).filter(|_| is_safe);
    let certain = five.or_else(fork).or(proved);
    let certain = certain
        .or(played.filter(|played| played.chance.value() == Value::Win || board.free_count() == 1));
    certain.unwrap_or_else(|| {
        // A draw or a loss by the move played proves nothing about the position.
        let played = played.map(|played| Outlook {
            chance: Chance::estimate(played.chance.percent()),
            moves: None,
            ..played
        });
        let unknown = Outlook { chance: Chance::of(Value::Unknown), best: None, moves: None };
        // With no time for a search, a quiet position is taken as it looks.
        let is_quiet = is_safe && !board.has_fork(study.me.opponent());
        let looks = || Outlook {
            chance: chance(Score::estimate(Evaluation::of(board).score(board, study.me))),
            ..unknown
        };
        other
            .or_else(|| is_quiet.then(looks))
            .into_iter()
            .chain(played)
            .max_by_key(|outlook| outlook.chance.percent())
            .unwrap_or(unknown)
    })
}

fn mark(
    study: &Study,
    played: Point,
    [before, after]: [Outlook; 2],
    board: &mut PatternBoard,
) -> Option<Mark> {
    let left = after.chance.for_opponent();
    let given_up = before.chance.percent().saturating_sub(left.percent());
    let is_solved = before.chance.value() != Value::Unknown && left.value() != Value::Unknown;
    let has_win = before.chance.value() == Value::Win;
    let danger =
        Danger::unanswered(board, &study.marks, study.me, played, before.best).filter(|_| !has_win);
    let severity = match given_up {
        1.. if is_solved => Severity::Blunder,
        // The move may well keep the draw, which no estimate can show.
        _ if before.chance.value() == Value::Draw && danger.is_none() => return None,
        BLUNDER.. => Severity::Blunder,
        MISTAKE.. => Severity::Mistake,
        SMALL_MISTAKE.. if given_up >= left.percent() => Severity::Mistake,
        _ => danger.map(|_| Severity::Mistake)?,
    };
    // Where the block loses too, a move that is proved to hold comes first.
    let holding = before.best.filter(|_| before.chance.value() == Value::Draw);
    let better = holding
        .or(danger.map(|danger| danger.block))
        .or(before.best)
        .filter(|&better| better != played)?;
    let why = match danger {
        Some(danger) => danger.why,
        None => explain(board, &study.marks, study.me, [played, better], [before, after])?,
    };
    let mut mark = Mark::new(severity, board.cell(better)?, why, is_solved || danger.is_some());
    if let Some(other) =
        study.alternative.as_ref().filter(|other| other.line.first() == Some(&better))
    {
        mark.line = other.line.iter().filter_map(|&point| board.cell(point)).collect();
    }
    Some(mark)
}
