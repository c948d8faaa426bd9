//! What there is to be found in a position: a win, or else the move that stops the opponent's.

use tictactoe_domain::{Cancel, Cell, Player, PuzzleKind, Value, View};

use super::examine::{ESTIMATE_WORK, Examiner, GLANCE_WORK, VERDICT_WORK, question};
use super::judge::Finding;
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::proof::Provers;

/// The work for a position that somebody has chosen as a puzzle: as much as an analysis of a second.
const POSING_WORK: u64 = 50_000_000;
/// How many moves are tried as the defence.
const DEFENCES: usize = 3;
/// A defence with a lower chance is likely lost, by a proof that was not found.
const SOME_HOPE: u8 = 15;
/// A loss within so many plies is there to be seen. A block that does not lose so soon is worth finding.
pub(super) const PLAIN_LOSS: usize = 6;

pub(crate) struct Task {
    pub(crate) kind: PuzzleKind,
    pub(crate) solution: Vec<Cell>,
    /// The length of the win that has to be seen. In `Defend` that is the opponent's.
    pub(crate) plies: usize,
}

impl Task {
    fn new(kind: PuzzleKind, board: &PatternBoard, line: &[Point]) -> Self {
        let solution = line.iter().filter_map(|&point| board.cell(point)).collect();
        Self { kind, solution, plies: line.len() }
    }
}

/// With `is_defence`, only a task of that sort.
pub(crate) fn task(view: &View, is_defence: Option<bool>, cancel: &Cancel) -> Option<Task> {
    let (me, board) = (view.status().to_move()?, &mut PatternBoard::of(view.board()));
    let examiner = Examiner { cancel, work: POSING_WORK };
    let attack = (is_defence != Some(true)).then(|| examiner.attack(board, me)).flatten();
    attack.or_else(|| (is_defence != Some(false)).then(|| examiner.defence(board, me))?)
}

impl Examiner<'_> {
    /// A win by fours comes before a shorter one that needs threes, as it is the easier to see.
    pub(super) fn attack(self, board: &mut PatternBoard, me: Player) -> Option<Task> {
        self.attack_by_fours(board, me).or_else(|| {
            let line = self.win(board, me)?.line;
            Some(Task::new(PuzzleKind::Threats, board, &line))
        })
    }

    pub(super) fn attack_by_fours(self, board: &mut PatternBoard, me: Player) -> Option<Task> {
        let budget = &mut self.budget();
        let mut provers = Provers::new(&question(board, me), board, budget);
        provers.try_fours(budget);
        let line = provers.line_by_fours()?;
        let kind = match board.threat(line[0], me) {
            Threat::Five => PuzzleKind::Win,
            Threat::Fork if line.len() == 3 => PuzzleKind::Fork,
            _ => PuzzleKind::Fours,
        };
        Some(Task::new(kind, board, &line))
    }

    /// The threat is proved. That a move stops it is not: only that no win is found after that move.
    pub(super) fn defence(self, board: &mut PatternBoard, me: Player) -> Option<Task> {
        if board.has_five(me.opponent()) {
            let block = board.blocks(me).next()?;
            let after = self.with_work(GLANCE_WORK).prove_move(board, me, block);
            let is_lost =
                after.is_some_and(|it| it.value() == Value::Loss && it.line.len() <= PLAIN_LOSS);
            return (!is_lost).then(|| Task::new(PuzzleKind::Block, board, &[block]));
        }
        // The judge must find the threat too, or any move would pass.
        let plies = self.with_work(VERDICT_WORK / 3).win(board, me.opponent())?.line.len();
        let (judge, mut failed) = (self.with_work(VERDICT_WORK), Vec::new());
        for _ in 0..DEFENCES {
            let point = self
                .with_work(ESTIMATE_WORK)
                .estimate(board, me, |it| !failed.contains(&it))?
                .best()?;
            match judge.try_move(PuzzleKind::Defend, board, me, point) {
                Finding::PutsOff => failed.extend(board.points_making(Threat::Four, me)),
                Finding::Fails(_) => failed.push(point),
                _ => {
                    // A plain threat is worth stopping in a poor position too, so that gets a longer proof.
                    let is_sound = judge.has_hope(board, me, |it| it == point)
                        || (plies < PLAIN_LOSS
                            && !self.with_work(POSING_WORK).loses(board, me, point));
                    return is_sound
                        .then(|| Task { plies, ..Task::new(PuzzleKind::Defend, board, &[point]) });
                }
            }
        }
        None
    }

    pub(super) fn loses(self, board: &mut PatternBoard, me: Player, point: Point) -> bool {
        self.prove_move(board, me, point).is_some_and(|it| it.value() == Value::Loss)
    }

    /// Whether one of the moves that `is_wanted` takes does not look lost.
    pub(super) fn has_hope(
        self,
        board: &mut PatternBoard,
        me: Player,
        is_wanted: impl Fn(Point) -> bool,
    ) -> bool {
        self.estimate(board, me, is_wanted).is_some_and(|best| {
            // On a small board the estimate of a draw may be low.
            let mut proved = || self.with_work(GLANCE_WORK).prove_move(board, me, best.best()?);
            best.chance.percent() >= SOME_HOPE
                || proved().is_some_and(|it| it.value() == Value::Draw)
        })
    }
}
