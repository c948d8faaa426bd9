//! Whether one side wins by threats, within a limit (threat-space search with relevance zones).
//!
//! The attacker tries only likely moves, and each must threaten to win: at once, by a fork, or by
//! fours and threes if the defender were to pass. The defender tries everything that could matter.
//! So the network's opinions can hide a win, but never make one.
//!
//! In renju and caro a distant mark can change what is forbidden or blocked. So no zone is trusted
//! there: the defender tries every block of a five, and against any lesser threat every legal move.

use tictactoe_domain::Player;

use super::memory::Memory;
use super::win::{Found, Win};
use crate::computer::board::{PatternBoard, Point, PointSet, Threat};
use crate::computer::budget::Budget;
use crate::computer::eval::{Evaluation, Moves, last_resort};

/// The effort that a four takes, that any other move takes, and that a quiet one takes besides.
const FOUR_EFFORT: i32 = 40;
const MOVE_EFFORT: i32 = 80;
const QUIET_EFFORT: i32 = 50;
/// A move below the likeliest, and a score below [`CONVINCING`], take one more for so many points.
const POINTS_PER_EFFORT: i32 = 3;
const CONVINCING: i32 = 1100;
/// The effort that allows one more detour in a win by fours.
const DETOUR_EFFORT: i32 = 300;

/// What is left for an attack.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    moves: usize,
    /// Each move costs some, and an unlikely one more.
    effort: i32,
    /// Whether each move must be a direct threat, as in a win after a pass.
    is_forcing: bool,
}

impl Limit {
    pub(super) fn new(moves: usize, effort: i32) -> Self {
        Self { moves, effort, is_forcing: false }
    }

    fn after_move(self, cost: i32) -> Self {
        Self { moves: self.moves - 1, effort: self.effort - cost, ..self }
    }

    fn after_quiet_move(self) -> Self {
        Self { effort: self.effort - QUIET_EFFORT, ..self }
    }
}

pub(super) struct ThreatSearch<'a> {
    pub(super) attacker: Player,
    pub(super) memory: &'a mut Memory,
    pub(super) budget: &'a mut Budget,
}

impl ThreatSearch<'_> {
    /// The attacker is to move. `evaluation` is that of `board`.
    pub(super) fn attack(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        limit: Limit,
    ) -> Found {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let win = match (board.has_five(attacker), board.has_five(defender)) {
            (true, _) if limit.moves >= 1 => Self::five(board, attacker),
            _ if limit.moves < 2 => None,
            (_, true) => {
                let tries = board.blocks(attacker);
                let mut wins = tries
                    .map(|block| self.try_attack(board, evaluation, block, limit.after_move(0)));
                wins.find_map(Result::transpose).transpose()?
            }
            _ if let Some(best) = board.first_fork(attacker) => {
                let zone = PointSet::default().with(board.points_making(Threat::Four, attacker));
                Some(Win::at_once(best, 2, Some(zone)))
            }
            _ if limit.moves < 3 => None,
            // Without zones, any other threat has hundreds of replies to be answered.
            _ if limit.is_forcing && !board.is_plain() => {
                self.memory.failures.cuts += u64::from(board.strongest(attacker) >= Threat::Four);
                self.by_fours(board, limit)?
            }
            _ => self.choose_attack(board, evaluation, limit)?,
        };
        // A mark where the defender makes a four would have to be answered first.
        Ok(Self::widened(win, limit, || board.points_making(Threat::Four, defender)))
    }

    /// A win at once, which needs only its own cells.
    fn five(board: &PatternBoard, attacker: Player) -> Option<Win> {
        let fives = || board.points_making(Threat::Five, attacker);
        Some(Win::at_once(fives().next()?, 1, Some(PointSet::default().with(fives()))))
    }

    fn by_fours(&mut self, board: &mut PatternBoard, limit: Limit) -> Found {
        let detours = (1 + limit.effort / DETOUR_EFFORT).max(0).cast_unsigned();
        self.memory.fours.within(board, self.attacker, (limit.moves, detours), self.budget)
    }

    fn widened<P: Iterator<Item = Point>>(
        win: Option<Win>,
        limit: Limit,
        points: impl FnOnce() -> P,
    ) -> Option<Win> {
        win.map(|win| Win {
            zone: win.zone.filter(|_| limit.is_forcing).map(|zone| zone.with(points())),
            ..win
        })
    }

    fn choose_attack(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        limit: Limit,
    ) -> Found {
        let attacker = self.attacker;
        let is_enough =
            |win: &&Win| win.moves <= limit.moves && (win.zone.is_some() || !limit.is_forcing);
        if let Some(win) = self.memory.wins.get(&board.key(attacker)).filter(is_enough) {
            return Ok(Some(win.clone()));
        }
        let key = board.key(attacker) ^ u64::from(limit.is_forcing);
        let attempt = self.memory.failures.begin(key, limit.moves, limit.effort);
        if self.memory.failures.recall(attempt) {
            return Ok(None);
        }
        let hint = match self.by_fours(board, limit)? {
            Some(win) if !limit.is_forcing => return Ok(Some(win)),
            // It is played through here, for its zone.
            Some(win) => win.first(),
            None => (self.memory.hints)(board.key(attacker)),
        };
        if let Some(point) = hint.filter(|&point| board.is_near(point))
            && let Some(win) = self.try_attack(board, evaluation, point, limit.after_move(0))?
        {
            return Ok(Some(self.memory.keep(board.key(attacker), win)));
        }
        // The worse the position looks, the more effort it takes to go on.
        let doubt = (CONVINCING - evaluation.score(board, attacker)).max(0) / POINTS_PER_EFFORT;
        self.budget.spend(board.cost())?;
        let mut moves = match limit.is_forcing {
            true => {
                Moves::of(board, evaluation, board.points_making(Threat::Three, attacker), attacker)
            }
            false => Moves::making(board, evaluation, Threat::Near, attacker),
        };
        let mut top = None;
        while let Some((point, priority)) = moves.next(board) {
            let cost = (*top.get_or_insert(priority) - priority) / POINTS_PER_EFFORT;
            if cost + doubt > limit.effort {
                self.memory.failures.cuts += 1;
                break;
            }
            let is_four = board.threat(point, attacker) >= Threat::Four;
            let cost = cost + if is_four { FOUR_EFFORT } else { MOVE_EFFORT };
            if let Some(win) = self.try_attack(board, evaluation, point, limit.after_move(cost))? {
                return Ok(Some(self.memory.keep(board.key(attacker), win)));
            }
        }
        self.memory.failures.put(attempt);
        Ok(None)
    }

    /// `limit` is what is left after the attacker's move in `point`, which must not win at once.
    pub(super) fn try_attack(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        point: Point,
        limit: Limit,
    ) -> Found {
        self.budget.visit(board.take_cost())?;
        if !board.is_legal(point, self.attacker) {
            return Ok(None);
        }
        let win = board.with_mark(point, self.attacker, |board| {
            self.defend(board, &evaluation.after_last_mark(board), limit)
        })?;
        Ok(win.map(|win| win.preceded_by(point, 1)))
    }

    /// The defender is to move. `evaluation` is that of `board`.
    pub(super) fn defend(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        limit: Limit,
    ) -> Found {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if limit.moves == 0 || board.has_five(defender) {
            return Ok(None);
        }
        if !board.is_plain() {
            return self.defend_without_zones(board, evaluation, limit);
        }
        let win = match board.points_making(Threat::Five, attacker).count() {
            2.. => Self::five(board, attacker),
            1 => {
                let block = Moves::making(board, evaluation, Threat::Five, defender);
                self.answer_all(board, evaluation, block, limit)?
            }
            _ if limit.moves < 2 || board.has_fork(defender) => None,
            // A move outside the fork's lines that makes no four lets the attacker win in two. After one
            // more mark, the defender could make a four wherever that mark has made a three.
            _ if board.has_fork(attacker) => {
                let win = self.answer_all(
                    board,
                    evaluation,
                    Moves::making(board, evaluation, Threat::Four, defender),
                    limit,
                )?;
                Self::widened(win, limit, || board.points_two_short(defender))
            }
            _ if limit.is_forcing => None,
            _ => self.defend_quiet(board, evaluation, limit)?,
        };
        Ok(Self::widened(win, limit, || board.points_making(Threat::Four, defender)))
    }

    /// If the attacker would win after a pass, only the moves in the zone of that win need an answer.
    fn defend_quiet(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        limit: Limit,
    ) -> Found {
        let (defender, limit) = (self.attacker.opponent(), limit.after_quiet_move());
        let threat = self.threat(board, evaluation, limit)?;
        let Some(threat @ Win { zone: Some(zone), .. }) = threat else { return Ok(None) };
        let replies = Moves::of(board, evaluation, zone.iter(), defender);
        let Some(win) = self.answer_all(board, evaluation, replies, limit)? else {
            return Ok(None);
        };
        // A move outside the zone loses to the threat itself, which may take longer.
        let elsewhere = || {
            let outside = board.free_points().filter(|&point| !zone.contains(point));
            Some(Moves::of(board, evaluation, outside, defender).next(board)?.0)
        };
        let longer = (threat.moves > win.moves).then(elsewhere).flatten();
        Ok(Some(longer.map_or(win, |point| Win { zone: None, ..threat.preceded_by(point, 0) })))
    }

    /// The attacker's win if the defender were to pass.
    fn threat(&mut self, board: &mut PatternBoard, evaluation: &Evaluation, limit: Limit) -> Found {
        if limit.effort < 0 {
            self.memory.failures.cuts += 1;
            return Ok(None);
        }
        self.attack(board, evaluation, Limit { is_forcing: true, ..limit })
    }

    /// For renju and caro. A defender without a legal move has drawn.
    fn defend_without_zones(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        mut limit: Limit,
    ) -> Found {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if board.has_five(attacker) {
            let blocks: Vec<Point> = board.blocks(defender).collect();
            if blocks.is_empty() {
                return Ok(last_resort(board, defender).map(|best| Win::at_once(best, 1, None)));
            }
            return self.answer_all(
                board,
                evaluation,
                Moves::of(board, evaluation, blocks.into_iter(), defender),
                limit,
            );
        }
        if limit.is_forcing || limit.moves < 2 || board.has_fork(defender) {
            return Ok(None);
        }
        if board.first_fork(attacker).is_none() {
            limit = limit.after_quiet_move();
            if self.threat(board, evaluation, limit)?.is_none() {
                return Ok(None);
            }
        }
        self.answer_all(
            board,
            evaluation,
            Moves::of(board, evaluation, board.free_points(), defender),
            limit,
        )
    }

    /// The longest of the wins after each of the defender's `replies`, if there is one after each.
    fn answer_all(
        &mut self,
        board: &mut PatternBoard,
        evaluation: &Evaluation,
        mut replies: Moves,
        limit: Limit,
    ) -> Found {
        let (mut longest, defender) = (None::<Win>, self.attacker.opponent());
        while let Some((point, _)) = replies.next(board) {
            self.budget.visit(board.take_cost())?;
            let attack = |board: &mut PatternBoard| {
                self.attack(board, &evaluation.after_last_mark(board), limit)
            };
            let Some(win) = board.with_mark(point, defender, attack)? else { return Ok(None) };
            let win = win.preceded_by(point, 0);
            longest = Some(match longest {
                None => win,
                Some(earlier) => {
                    let zone = earlier.zone.zip(win.zone).map(|(one, other)| one.joined(&other));
                    Win { zone, ..if win.moves > earlier.moves { win } else { earlier } }
                }
            });
        }
        Ok(longest)
    }
}
