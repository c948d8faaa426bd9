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
/// A block is worth finding unless it loses within so many plies.
const PLAIN_LOSS: usize = 6;

pub(crate) struct Task {
    pub(crate) kind: PuzzleKind,
    pub(crate) solution: Vec<Cell>,
}

impl Task {
    fn new(kind: PuzzleKind, board: &PatternBoard, line: &[Point]) -> Self {
        Self { kind, solution: line.iter().filter_map(|&point| board.cell(point)).collect() }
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
        self.with_work(self.work.min(VERDICT_WORK / 4)).win(board, me.opponent())?;
        let (judge, mut failed) = (self.with_work(VERDICT_WORK), Vec::new());
        for _ in 0..DEFENCES {
            let is_left = |point| !failed.contains(&point);
            let point = self.with_work(ESTIMATE_WORK).estimate(board, me, is_left)?.best()?;
            match judge.try_move(PuzzleKind::Defend, board, me, point) {
                Finding::Wins(_) | Finding::Holds => {
                    return Some(Task::new(PuzzleKind::Defend, board, &[point]));
                }
                Finding::PutsOff => failed.extend(board.points_making(Threat::Four, me)),
                Finding::Fails(_) => failed.push(point),
            }
        }
        None
    }
}
