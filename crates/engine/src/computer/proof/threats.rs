//! Proofs on any board, by a [`ThreatSearch`] with ever more effort.

use std::ops::Range;

use tictactoe_domain::{Player, Rules, Value, Variant};

use super::threat_search::{Found, Hints, Limit, Memory, ThreatSearch};
use super::verdict::{Proof, UNLIMITED};
use crate::computer::board::{PatternBoard, Point, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::eval::Evaluation;
use crate::rules::position::is_one_of;

/// The work allowed for a shorter win, once there is one, and the effort that is added for it.
const SHORTENING_WORK: u64 = 1_000_000;
const SHORTENING_EFFORT: i32 = 600;
/// With the most of these the attacker would try every move.
const EFFORTS: Range<i32> = 300..10_000;
const EFFORT_STEP: usize = 100;

pub(super) struct ThreatProver {
    board: PatternBoard,
    evaluation: Evaluation,
    mover: Player,
    memory: Memory,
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
                Self { board: board.clone(), evaluation: Evaluation::of(board), mover, memory }
            })
    }

    pub(super) fn set_hints(&mut self, hints: Hints) {
        self.memory.set_hints(hints);
    }

    /// A win or a loss of the position. `None` if more time would find neither. `favorite` is tried
    /// as if it were the likeliest move.
    pub(super) fn prove(
        &mut self,
        favorite: Point,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, OutOfBudget> {
        self.deepen(budget, |search, board, evaluation, is_mover, (moves, effort)| {
            if !is_mover {
                return search.defend(board, evaluation, Limit::new(moves, effort));
            }
            match search.attack(board, evaluation, Limit::new(moves, effort))? {
                None if moves > 1 => {
                    search.try_attack(board, evaluation, favorite, Limit::new(moves - 1, effort))
                }
                win => Ok(win),
            }
        })
    }

    /// The same for the move in `point`.
    pub(super) fn value_of(
        &mut self,
        point: Point,
        budget: &mut Budget,
    ) -> Result<Option<Value>, OutOfBudget> {
        if self.board.threat(point, self.mover) == Threat::Five {
            return Ok(Some(Value::Win));
        }
        let mover = self.mover;
        let ask = |search: &mut ThreatSearch<'_>,
                   board: &mut PatternBoard,
                   evaluation: &Evaluation,
                   is_mover,
                   (moves, effort)| {
            let limit = Limit::new(moves, effort);
            match is_mover {
                // Only the value is wanted, so no shorter win is looked for.
                _ if moves < UNLIMITED => Ok(None),
                true => search.try_attack(board, evaluation, point, limit),
                false => board.with_mark(point, mover, |board| {
                    search.attack(board, &evaluation.after_last_mark(board), limit)
                }),
            }
        };
        Ok(self.deepen(budget, ask)?.map(|proof| proof.value))
    }

    /// Asks whether either side wins, with ever more effort, and then for ever shorter wins. `ask` is
    /// told whether the mover is the attacker, and the moves and the effort that it has.
    fn deepen(
        &mut self,
        budget: &mut Budget,
        ask: impl Fn(&mut ThreatSearch<'_>, &mut PatternBoard, &Evaluation, bool, (usize, i32)) -> Found,
    ) -> Result<Option<Proof>, OutOfBudget> {
        let Self { board, evaluation, mover, memory } = self;
        let mut search_for = |attacker: Player, limit, budget: &mut Budget| {
            budget.spend(board.cost())?;
            let mut search = ThreatSearch { attacker, memory, budget, cuts: 0 };
            ask(&mut search, board, evaluation, attacker == *mover, limit)
                .map(|win| (win, search.cuts > 0))
        };
        let mut attackers = vec![(*mover, Value::Win), (mover.opponent(), Value::Loss)];
        for effort in EFFORTS.step_by(EFFORT_STEP) {
            for (attacker, value) in std::mem::take(&mut attackers) {
                let (win, may_find_more) = search_for(attacker, (UNLIMITED, effort), budget)?;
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
                return Ok(Some(Proof { value, best: win.best, moves: Some(win.moves) }));
            }
        }
        Ok(None)
    }
}
