//! Proofs on any board, by a [`ThreatSearch`] with ever more effort.

use std::ops::Range;

use tictactoe_domain::{Player, Rules, Value, Variant};

use super::fours::ANY_DETOURS;
use super::memory::{Hints, Memory};
use super::threat_search::{Limit, ThreatSearch};
use super::verdict::{Proof, UNLIMITED};
use super::win::{Found, Win};
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::Evaluation;
use crate::rules::position::is_one_of;

/// The work allowed for a shorter win, once there is one, and the effort that is added for it.
const SHORTENING_WORK: u64 = 2_000_000;
const SHORTENING_EFFORT: i32 = 600;
/// The share that goes to fours alone, where a win of some length is asked for.
const FOURS_SHARE: f64 = 0.3;
/// With the most of these the attacker would try every move.
const EFFORTS: Range<i32> = 300..10_000;
const EFFORT_STEP: usize = 100;

pub(super) struct ThreatProver {
    board: PatternBoard,
    evaluation: Evaluation,
    mover: Player,
    memory: Memory,
    /// The mover's win by fours, once it has been found.
    by_fours: Option<Win>,
    /// All that was proved of the position and its moves.
    proved: Vec<(Value, Win)>,
}

impl ThreatProver {
    /// `None` under rules for which it could be wrong. It needs the board to know just which moves are
    /// legal, which win, and which block a win.
    pub(super) fn new(
        rules: Rules,
        board: &PatternBoard,
        mover: Player,
        bytes: usize,
    ) -> Option<Self> {
        is_one_of(&[Variant::Freestyle, Variant::Standard, Variant::Renju, Variant::Caro], rules)
            .then(|| {
                let memory = Memory::new(bytes.min(board.free_count().pow(3) * 32));
                Self {
                    board: board.clone(),
                    evaluation: Evaluation::of(board),
                    mover,
                    memory,
                    by_fours: None,
                    proved: Vec::new(),
                }
            })
    }

    pub(super) fn set_hints(&mut self, hints: Hints) {
        self.memory.set_hints(hints);
    }

    /// Looks for a win by continuous fours, with which [`prove`](Self::prove) then begins.
    pub(super) fn try_fours(&mut self, budget: &mut Budget) {
        self.by_fours = self.memory.fours.prove(&mut self.board, self.mover, budget).ok().flatten();
    }

    pub(super) fn line_by_fours(&mut self) -> Option<Vec<Point>> {
        Some(self.by_fours.as_ref()?.line.played_out(&mut self.board, self.mover))
    }

    /// A win or a loss of the position. `None` if more time would find neither. `favorite` is tried
    /// as if it were the likeliest move.
    pub(super) fn prove(
        &mut self,
        favorite: Point,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, OutOfBudget> {
        self.deepen(
            self.by_fours.clone(),
            budget,
            |search, board, evaluation, is_mover, (moves, effort)| {
                if !is_mover {
                    return search.defend(board, evaluation, Limit::new(moves, effort));
                }
                match search.attack(board, evaluation, Limit::new(moves, effort))? {
                    None if moves > 1 => search.try_attack(
                        board,
                        evaluation,
                        favorite,
                        Limit::new(moves - 1, effort),
                    ),
                    win => Ok(win),
                }
            },
        )
    }

    /// A win of the mover's in at most `most` moves.
    pub(super) fn win_within(&mut self, most: usize, budget: &mut Budget) -> Option<Proof> {
        let Self { memory, board, mover, .. } = self;
        let by_fours = budget.share(FOURS_SHARE, |budget| {
            memory.fours.within(board, *mover, (most, ANY_DETOURS), budget)
        });
        let known = by_fours.ok().flatten();
        let proof =
            self.deepen(known, budget, |search, board, evaluation, is_mover, (moves, effort)| {
                match is_mover {
                    true => search.attack(board, evaluation, Limit::new(moves.min(most), effort)),
                    false => Ok(None),
                }
            });
        proof.ok().flatten()
    }

    /// The same as [`prove`](Self::prove), for the move in `point`.
    pub(super) fn value_of(
        &mut self,
        point: Point,
        budget: &mut Budget,
    ) -> Result<Option<Value>, OutOfBudget> {
        Ok(self.prove_move(point, UNLIMITED, budget)?.map(|proof| proof.value))
    }

    /// The whole line of `proof`, up to the winning move, if it is one of threats. For a win it may be
    /// that of another move, which wins as soon.
    pub(super) fn line(&mut self, proof: Proof, budget: &mut Budget) -> Option<Vec<Point>> {
        let most = proof.moves.unwrap_or(UNLIMITED);
        let fits = |(value, win): &&(Value, Win)| *value == proof.value && win.moves <= most;
        let is_same = |it: &&(Value, Win)| fits(it) && it.1.first() == Some(proof.best);
        if !self.proved.iter().any(|it| is_same(&it)) {
            // Without the budget for this, another move's win may still do.
            let _ = self.prove_move(proof.best, most, budget);
        }
        let other = || self.proved.iter().find(fits).filter(|_| proof.value == Value::Win);
        let (_, win) = self.proved.iter().find(is_same).or_else(other)?;
        Some(win.line.played_out(&mut self.board, self.mover))
    }

    /// A win of either side in at most `most` moves after the move in `point`.
    fn prove_move(
        &mut self,
        point: Point,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let mover = self.mover;
        self.deepen(None, budget, |search, board, evaluation, is_mover, (moves, effort)| {
            match is_mover {
                // Any such win will do, so no shorter one is looked for.
                _ if moves < UNLIMITED => Ok(None),
                true if board.threat(point, mover) == Threat::Five => {
                    Ok(Some(Win::at_once(point, 1, None)))
                }
                true => search.try_attack(board, evaluation, point, Limit::new(most - 1, effort)),
                false => board.with_mark(point, mover, |board| {
                    let win = search.attack(
                        board,
                        &evaluation.after_last_mark(board),
                        Limit::new(most, effort),
                    )?;
                    Ok(win.map(|win| win.preceded_by(point, 0)))
                }),
            }
        })
    }

    /// Asks whether either side wins, with ever more effort, unless the mover's win is `known`. Then it
    /// asks for ever shorter wins. `ask` is told whether the mover is the attacker, and the moves and
    /// the effort that it has.
    fn deepen(
        &mut self,
        mut known: Option<Win>,
        budget: &mut Budget,
        ask: impl Fn(&mut ThreatSearch<'_>, &mut PatternBoard, &Evaluation, bool, (usize, i32)) -> Found,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let Self { board, evaluation, mover, memory, proved, .. } = self;
        let mut search_for = |attacker: Player, limit, budget: &mut Budget| {
            budget.spend(board.cost())?;
            let (cuts, mut search) =
                (memory.failures.cuts, ThreatSearch { attacker, memory, budget });
            let win = ask(&mut search, board, evaluation, attacker == *mover, limit)?;
            Ok((win, memory.failures.cuts > cuts))
        };
        let mut attackers = vec![(*mover, Value::Win), (mover.opponent(), Value::Loss)];
        for effort in EFFORTS.step_by(EFFORT_STEP) {
            for (attacker, value) in std::mem::take(&mut attackers) {
                let (win, may_find_more) = match known.take() {
                    None => search_for(attacker, (UNLIMITED, effort), budget)?,
                    win => (win, false),
                };
                let Some(mut win) = win else {
                    attackers.extend(may_find_more.then_some((attacker, value)));
                    continue;
                };
                budget.at_most(SHORTENING_WORK, |budget| {
                    while let Ok((Some(shorter), _)) =
                        search_for(attacker, (win.moves - 1, effort + SHORTENING_EFFORT), budget)
                    {
                        win = shorter;
                    }
                });
                let proof = win.first().map(|best| Proof { value, best, moves: Some(win.moves) });
                proved.push((value, win));
                return Ok(proof);
            }
        }
        Ok(None)
    }
}
