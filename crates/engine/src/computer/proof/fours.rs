//! Wins by continuous fours (VCF), under every rule. Each of the attacker's moves must be blocked. If
//! a block makes a four of its own, the attacker goes on only by blocking that with a four.

use tictactoe_domain::Player;

use super::failures::{ANY_ALLOWANCE, Failures};
use super::line::Line;
use super::verdict::UNLIMITED;
use super::win::{Found, Win};
use crate::computer::board::{PatternBoard, Point, PointSet, Shape, Threat};
use crate::computer::budget::{Budget, OutOfBudget};
use crate::computer::transposition::mix;

/// More than any win needs, which makes the search complete.
pub(super) const ANY_DETOURS: u32 = ANY_ALLOWANCE.cast_unsigned();
/// The work of each search's first turn. Each further turn has twice as much.
const FIRST_TURN_WORK: u64 = 20_000;
/// How many times its own length it may take to play a win again without one of its fours.
const REPLAYS: usize = 8;
/// The work allowed for a shorter win along another way, and the detours with which it is looked for.
const SHORTENING_WORK: u64 = 400_000;
const SHORTENING_DETOURS: [u32; 6] = [0, 1, 2, 4, 8, ANY_DETOURS];

#[derive(Clone, Copy)]
struct Limit {
    moves: usize,
    /// A four that also makes a three leads on to the next. One that makes only a two is a detour,
    /// and one that makes nothing is two.
    detours: u32,
}

/// It serves either player, in any position under the same rules.
pub(crate) struct Fours(Failures);

impl Fours {
    pub(crate) fn new(bytes: usize) -> Self {
        Self(Failures::new(bytes))
    }

    /// A win of `attacker`'s, who is to move, in at most `moves` and `detours`.
    #[inline]
    pub(crate) fn within(
        &mut self,
        board: &mut PatternBoard,
        attacker: Player,
        (moves, detours): (usize, u32),
        budget: &mut Budget,
    ) -> Found {
        self.search(attacker, budget).attack(board, None, Limit { moves, detours })
    }

    /// `attacker`'s win, if there is any. It is as short as a little more work can make it.
    pub(super) fn prove(
        &mut self,
        board: &mut PatternBoard,
        attacker: Player,
        budget: &mut Budget,
    ) -> Found {
        let win = self.find(board, attacker, budget)?;
        let win = win.map(|win| self.without_idle_fours(win, board, attacker, budget));
        Ok(win.map(|mut win| {
            budget.at_most(SHORTENING_WORK, |budget| {
                for detours in SHORTENING_DETOURS {
                    while let Ok(Some(shorter)) =
                        self.within(board, attacker, (win.moves - 1, detours), budget)
                    {
                        win = shorter;
                    }
                }
            });
            win
        }))
    }

    /// A search with few detours finds a plain win among many fours, and a complete one finds a win that
    /// wanders. Either can take long where the other is quick, so they take turns.
    fn find(&mut self, board: &mut PatternBoard, attacker: Player, budget: &mut Budget) -> Found {
        let (mut detours, mut work) = (0, FIRST_TURN_WORK);
        loop {
            let mut take_turn = |detours| {
                budget.at_most(work, |budget| {
                    self.within(board, attacker, (UNLIMITED, detours), budget)
                })
            };
            match take_turn(detours) {
                Ok(None) => detours += 1,
                Err(OutOfBudget) => {}
                win => return win,
            }
            if let Ok(found) = take_turn(ANY_DETOURS) {
                return Ok(found);
            }
            budget.spend(0)?;
            work = work.saturating_mul(2);
        }
    }

    /// A complete search plays fours that its win does not need. This tries the win without each.
    fn without_idle_fours(
        &mut self,
        mut win: Win,
        board: &mut PatternBoard,
        attacker: Player,
        budget: &mut Budget,
    ) -> Win {
        let fours: Vec<Point> = win.line.points().step_by(2).collect();
        for idle in fours {
            let others = || win.line.points().step_by(2).filter(|&point| point != idle);
            let salt = others().fold(1, |salt, point| mix(salt ^ point as u64));
            let only = Some((PointSet::default().with(others()), salt));
            let limit = Limit { moves: win.moves - 1, detours: ANY_DETOURS };
            let shorter =
                budget.at_most((REPLAYS * 2 * win.moves * board.cost()) as u64, |budget| {
                    Search { only, ..self.search(attacker, budget) }.attack(board, None, limit)
                });
            win = shorter.ok().flatten().unwrap_or(win);
        }
        win
    }

    #[inline]
    fn search<'a>(&'a mut self, attacker: Player, budget: &'a mut Budget) -> Search<'a> {
        Search { attacker, failures: &mut self.0, budget, only: None }
    }
}

struct Search<'a> {
    attacker: Player,
    failures: &'a mut Failures,
    budget: &'a mut Budget,
    /// The only fours to choose from, and a number that keeps what fails with them apart in the table.
    only: Option<(PointSet, u64)>,
}

impl Search<'_> {
    /// The attacker is to move, and made the four `last` before.
    fn attack(&mut self, board: &mut PatternBoard, last: Option<Point>, limit: Limit) -> Found {
        let (attacker, strongest) = (self.attacker, board.strongest(self.attacker));
        let at_once = |threat, moves| {
            let point =
                board.points_making(threat, attacker).next().filter(|_| moves <= limit.moves);
            Ok(point.map(|point| Win::at_once(point, moves, None)))
        };
        match strongest {
            Threat::Five => at_once(Threat::Five, 1),
            _ if strongest < Threat::Four || limit.moves < 2 => Ok(None),
            _ if board.has_five(attacker.opponent()) => {
                let mut wins =
                    board.blocks(attacker).map(|block| self.try_four(board, block, limit));
                wins.find_map(Result::transpose).transpose()
            }
            Threat::Fork if board.is_plain() => at_once(Threat::Fork, 2),
            _ if limit.moves < 3 && board.is_plain() => Ok(None),
            _ => self.try_each(board, last, limit),
        }
    }

    fn try_each(&mut self, board: &mut PatternBoard, last: Option<Point>, limit: Limit) -> Found {
        let key = board.key(self.attacker) ^ self.only.as_ref().map_or(0, |&(_, salt)| salt);
        let attempt = self.failures.begin(key, limit.moves, limit.detours.cast_signed());
        let fours = self.fours(board, last, limit);
        if fours.is_empty() || self.failures.recall(attempt) {
            return Ok(None);
        }
        for (point, limit) in fours {
            if let Some(win) = self.try_four(board, point, limit)? {
                return Ok(Some(win));
            }
        }
        self.failures.put(attempt);
        Ok(None)
    }

    /// The fours within `limit`, the likeliest first, each with what it leaves of the detours.
    #[inline]
    fn fours(
        &mut self,
        board: &PatternBoard,
        last: Option<Point>,
        limit: Limit,
    ) -> Vec<(Point, Limit)> {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let may_trap =
            board.restricts(defender) && board.strongest(defender) >= Threat::DoubleThree;
        let detours = |point| match board.threat(point, attacker) {
            Threat::FourThree | Threat::Fork => 0,
            _ if board.directions_with(Shape::Three, point, attacker) > 1 => 0,
            _ if board.directions_with(Shape::Two, point, attacker) > 1 => 1,
            _ => 2,
        };
        let mut fours = Vec::new();
        for point in board.points_making(Threat::Four, attacker) {
            let is_fork = board.threat(point, attacker) >= Threat::Fork;
            if !is_fork && self.only.as_ref().is_some_and(|(only, _)| !only.contains(point)) {
                continue;
            }
            match limit.detours {
                ANY_DETOURS => fours.push((point, limit)),
                left if left >= detours(point) => {
                    fours.push((point, Limit { detours: left - detours(point), ..limit }))
                }
                _ => {
                    self.failures.cuts += 1;
                    // A four that leads nowhere still wins if its block is forbidden.
                    fours.extend(may_trap.then_some((point, Limit { moves: 2, ..limit })));
                }
            }
        }
        fours.sort_by_key(|&(point, _)| {
            let follows = last.is_some_and(|last| board.are_in_reach(last, point));
            (board.threat(point, attacker) < Threat::Fork, !follows, detours(point))
        });
        fours
    }

    fn try_four(&mut self, board: &mut PatternBoard, point: Point, limit: Limit) -> Found {
        if board.threat(point, self.attacker) < Threat::Four
            || !board.is_legal(point, self.attacker)
        {
            return Ok(None);
        }
        self.budget.visit(board.take_cost())?;
        let limit = Limit { moves: limit.moves - 1, ..limit };
        let win =
            board.with_mark(point, self.attacker, |board| self.defend(board, point, limit))?;
        Ok(win.map(|win| win.preceded_by(point, 1)))
    }

    /// The longest of the wins after each block of `four`, if there is one after each.
    #[inline]
    fn defend(&mut self, board: &mut PatternBoard, four: Point, limit: Limit) -> Found {
        let (defender, mut longest) = (self.attacker.opponent(), None::<Win>);
        // In caro a four may be blocked already.
        if !board.has_five(self.attacker) {
            return Ok(None);
        }
        for block in board.blocks(defender) {
            if limit.moves < 2 {
                return Ok(None);
            }
            let attack = |board: &mut PatternBoard| self.attack(board, Some(four), limit);
            let Some(win) = board.with_mark(block, defender, attack)? else {
                return Ok(None);
            };
            longest = longest
                .filter(|longest| longest.moves >= win.moves)
                .or_else(|| Some(win.preceded_by(block, 0)));
        }
        // A defender without any legal move has drawn.
        Ok(longest.or_else(|| {
            board.legal_points(defender).next().map(|_| Win {
                moves: 1,
                line: Line::default(),
                zone: None,
            })
        }))
    }
}
