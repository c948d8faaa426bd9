//! Whether a position makes a built-in puzzle: few moves are right, and no longer analysis is likely to
//! disagree with the judge about any other.

use tictactoe_domain::{Cancel, Cell, Player, PuzzleKind, Value, View};

use super::examine::{ESTIMATE_WORK, Examiner, GLANCE_WORK, VERDICT_WORK, question};
use super::judge::Finding;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::proof::Provers;
use crate::computer::thinker::Thinker;

const MOST_RIGHT: usize = 3;
/// The work for each check of the judge.
const CHECKING_WORK: u64 = 12_000_000;
const LONG_WORK: u64 = 50_000_000;
/// With a higher chance a wrong move may yet be proved to win, and with a lower one a defence to lose.
const MOST_CHANCE_IF_WRONG: u8 = 60;
const LEAST_IN_DOUBT: u8 = 45;
const LEAST_CHANCE_IF_HELD: u8 = 35;

/// The task that a first look finds in `view`, with its length: the moves of the win, or of the threat. It
/// does not look for slow kinds that are not `wanted`.
pub fn likely_task(view: &View, wanted: &[PuzzleKind]) -> Option<(PuzzleKind, usize)> {
    let (me, board) = (view.status().to_move()?, &mut PatternBoard::of(view.board()));
    let glance = Examiner { cancel: &Cancel::default(), work: 2 * GLANCE_WORK };
    let attack = match wanted.contains(&PuzzleKind::Threats) {
        true => glance.attack(board, me),
        false => glance.attack_by_fours(board, me),
    };
    if let Some(task) = attack {
        return Some((task.kind, task.solution.len().div_ceil(2)));
    }
    wanted.iter().find(|kind| kind.is_defence())?;
    let moves = glance.win(board, me.opponent())?.moves?;
    Some((if moves == 1 { PuzzleKind::Block } else { PuzzleKind::Defend }, moves))
}

/// The right first moves, if `view` makes a fair puzzle of `kind`.
pub fn right_moves(view: &View, kind: PuzzleKind) -> Option<Vec<Cell>> {
    let (me, board) = (view.status().to_move()?, &mut PatternBoard::of(view.board()));
    let judge = Examiner { cancel: &Cancel::default(), work: VERDICT_WORK };
    let right = match kind.is_defence() {
        true => judge.defences(kind, board, me)?,
        false => judge.wins(kind, board, me)?,
    };
    // Where most moves are right there is nothing to find.
    (1..=board.free_count() / 2).contains(&right.len()).then_some(())?;
    right.into_iter().map(|point| board.cell(point)).collect()
}

impl Examiner<'_> {
    /// Every other move must look far from winning.
    fn wins(self, kind: PuzzleKind, board: &mut PatternBoard, me: Player) -> Option<Vec<Point>> {
        let mut wins = Vec::new();
        for work in [GLANCE_WORK, ESTIMATE_WORK, VERDICT_WORK] {
            while let Some(best) =
                self.with_work(work).estimate(board, me, |it| !wins.contains(&it))
                && best.chance.percent() > MOST_CHANCE_IF_WRONG
            {
                (wins.len() < MOST_RIGHT).then_some(())?;
                match self.with_work(2 * GLANCE_WORK).prove_move(board, me, best.best()?)?.value() {
                    Value::Win => wins.extend(best.best()),
                    // On a small board the estimate of a draw may be high.
                    Value::Draw => break,
                    _ => return None,
                }
            }
        }
        let others: Vec<Point> = board.legal_points(me).filter(|it| !wins.contains(it)).collect();
        let values = self.with_work(CHECKING_WORK).values(board, me, &others);
        let with = |wanted| values.iter().filter(move |it| it.1 == wanted).map(|&(point, _)| point);
        wins.extend(with(Value::Win));
        let is_right =
            |&point: &Point| matches!(self.try_move(kind, board, me, point), Finding::Wins(_));
        (wins.len() <= MOST_RIGHT && wins.iter().all(is_right)).then_some(())?;
        let open: Vec<Point> = with(Value::Unknown).collect();
        open.iter().all(|&point| self.looks_wrong(board, me, point)).then_some(())?;
        // A move that a search takes for lost can still be proved to win. That is likeliest of a threat.
        let threats: Vec<Point> =
            open.iter().copied().filter(|&it| board.threat(it, me) >= Threat::Three).collect();
        let wins_later = |work, moves: &[Point]| {
            self.with_work(work).values(board, me, moves).iter().any(|it| it.1 == Value::Win)
        };
        (!threats.chunks(1).any(|threat| wins_later(CHECKING_WORK, threat))
            && !wins_later(LONG_WORK, &open))
        .then_some(wins)
    }

    fn values(self, board: &PatternBoard, me: Player, moves: &[Point]) -> Vec<(Point, Value)> {
        let budget = &mut self.budget();
        Provers::new(&question(board, me), board, budget).prove_each(moves, None, budget)
    }

    /// By a search of that move alone, as one of all moves gives the unlikely ones little work.
    fn looks_wrong(self, board: &mut PatternBoard, me: Player, point: Point) -> bool {
        let mut chance = |work| {
            self.with_work(work).estimate_move(board, me, point).map_or(0, |it| it.chance.percent())
        };
        [GLANCE_WORK, ESTIMATE_WORK].into_iter().any(|work| chance(work) < LEAST_IN_DOUBT)
            || chance(VERDICT_WORK) <= MOST_CHANCE_IF_WRONG
    }

    /// Every other move must be proved to lose.
    fn defences(
        self,
        kind: PuzzleKind,
        board: &mut PatternBoard,
        me: Player,
    ) -> Option<Vec<Point>> {
        let is_sound = |board: &mut PatternBoard, point, work| {
            let examiner = self.with_work(work);
            match examiner.prove_move(board, me, point) {
                Some(proved) => proved.value() == Value::Draw,
                None => examiner
                    .estimate_move(board, me, point)
                    .is_some_and(|it| it.chance.percent() >= LEAST_CHANCE_IF_HELD),
            }
        };
        let mut defences = Vec::new();
        for point in Thinker::begin(&question(board, me))?.moves {
            if self.with_work(GLANCE_WORK).loses(board, me, point) {
                continue;
            }
            match self.try_move(kind, board, me, point) {
                Finding::Fails(_) => {}
                Finding::Holds
                    if defences.len() < MOST_RIGHT && is_sound(board, point, GLANCE_WORK) =>
                {
                    defences.push(point)
                }
                _ => return None,
            }
        }
        defences.iter().all(|&point| is_sound(board, point, CHECKING_WORK)).then_some(defences)
    }
}
