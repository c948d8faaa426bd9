//! Why a move was marked: what it allowed or missed, and what the better move does about it.

use tictactoe_domain::{Cell, CellSet, Effect, Mark, Player, Rules, Shape, Tactic, Why};

use super::review::better;
use super::shape::{Told, Voice, winner};

/// One sentence about the move, without its subject: "does not block X's open three at h8-j8, so it can
/// become an open four; g8 was better: it blocks that three".
pub fn reason(mark: &Mark, mover: Player, rules: Rules) -> String {
    Voice::new(rules, None).reason(mark, mover).text
}

/// The cells that the [`reason`] speaks of. There are none where it names no shape.
pub fn reason_cells(mark: &Mark, mover: Player, rules: Rules) -> CellSet {
    Voice::new(rules, None).reason(mark, mover).cells
}

impl Voice {
    pub(crate) fn reason(mut self, mark: &Mark, mover: Player) -> Told {
        let Some(fault) = self.fault_of(mark, mover) else { return self.fault(mark, mover) };
        let cell = self.cell(mark.better);
        let mut text = match (mark.why, self.remedy(mark, mover)) {
            // The fault has named the better move, and what it does.
            _ if is_win_at_hand(mark) => fault,
            (Why::Misses(Tactic::Win(_)), Some(remedy)) => format!("{fault}: {cell} {remedy}"),
            (Why::Misses(_), Some(remedy)) => format!("misses {cell}, which {remedy}"),
            (_, Some(remedy)) => format!("{fault}; {}: it {remedy}", better(mark)),
            (_, None) => format!("{fault}; {}", better(mark)),
        };
        if matches!(mark.why, Why::Misses(_)) && allows_win(mark, mover) {
            text += &format!("; now {} can force a win instead", self.who(mover.opponent()));
        }
        self.tell(text)
    }

    /// The first half of the reason.
    pub(crate) fn fault(mut self, mark: &Mark, mover: Player) -> Told {
        let text = self.fault_of(mark, mover).unwrap_or_else(|| {
            let verb = if mark.proved { "is" } else { "looks" };
            format!("{verb} weaker: the computer prefers {}", mark.better)
        });
        self.tell(text)
    }

    /// `None` if there is no shape to name.
    fn fault_of(&mut self, mark: &Mark, mover: Player) -> Option<String> {
        let (you, shape, answer) = (mover.opponent(), mark.shape.as_ref(), mark.played.get(1));
        Some(match mark.why {
            Why::LeavesWin(cell) => {
                let four = shape.map_or(String::new(), |four| format!(" {}", self.owned(four)));
                format!("does not block{four}, so {} can win at {}", self.who(you), self.cell(cell))
            }
            Why::LeavesOpenThree(first, last) => {
                let ends = vec![[first, last].into_iter().collect()];
                let three = self.owned(shape.unwrap_or(&Shape::new(you, Tactic::OpenThree, ends)));
                format!("does not block {three}, so it can become {}", self.a(Tactic::Fork, 1))
            }
            Why::Leaves => {
                let next =
                    if shape?.tactic == Tactic::Three { Tactic::Four } else { Tactic::OpenThree };
                format!("leaves {} free to become {}", self.owned(shape?), self.a(next, 1))
            }
            Why::Allows(tactic, cell) => {
                let attack = self.attack(mark, you, tactic, cell);
                match (self.wrong_block(mark), put_off(mark)) {
                    (Some(shape), _) => format!("{}, and {attack}", self.blocks_badly(shape)),
                    (_, Some(four)) => format!("only spends {}, and {attack}", self.some(four)),
                    _ => attack,
                }
            }
            Why::Misses(tactic) => self.miss(mark, tactic),
            Why::BlocksBadly => {
                let block = self.blocks_badly(shape?);
                let is_new =
                    |it: &&Effect| mark.instead.get(1).is_none_or(|other| other.cell != it.cell);
                let next = answer.filter(is_new).and_then(|answer| self.made_at(answer));
                let goes = self.acts(you, ["go", "goes"]);
                next.map_or(block.clone(), |next| format!("{block}, and {goes} on with {next}"))
            }
            Why::Wastes => {
                let (threat, answer) = (self.some(shape?), answer?);
                let gain =
                    answer.makes.as_ref().map(|gain| format!(", which {}", self.makes(gain)));
                let (block, gain) = (self.cell(answer.cell), gain.unwrap_or_default());
                let blocks = self.acts(you, ["block", "blocks"]);
                format!("makes {threat} that leads nowhere: {blocks} at {block}{gain}")
            }
            _ => return None,
        })
    }

    pub(super) fn forced_win(self, moves: Option<usize>) -> String {
        match moves {
            _ if self.is_simple() => "a sure win".into(),
            Some(moves) => format!("a forced win in {moves}"),
            None => "a forced win".into(),
        }
    }

    fn miss(&mut self, mark: &Mark, tactic: Tactic) -> String {
        let shape = match &mark.shape {
            Some(shape) => self.some(shape),
            None => format!("{} at {}", self.a(tactic, 2), self.cell(mark.better)),
        };
        match tactic {
            Tactic::Win(Some(1)) => format!("misses the win: {shape}"),
            Tactic::Win(moves) if !is_win_at_hand(mark) => {
                format!("misses {}", self.forced_win(moves))
            }
            Tactic::Win(_) if self.is_simple() => {
                format!("misses {shape}: two ways to win at once")
            }
            Tactic::Win(moves) => format!("misses {shape}, and with it {}", self.forced_win(moves)),
            _ => format!("misses {shape}"),
        }
    }

    /// What `you` can do now, from `tactic` in `cell` to the shape that it leads to.
    fn attack(&mut self, mark: &Mark, you: Player, tactic: Tactic, cell: Cell) -> String {
        let you = self.who(you);
        let win = if let Tactic::Win(moves) = tactic { Some(self.forced_win(moves)) } else { None };
        let Some(shape) = mark.shape.as_ref().filter(|_| tactic != Tactic::Win(Some(1))) else {
            let what = win.unwrap_or_else(|| self.a(tactic, 2));
            return format!("gives {you} {what} at {}", self.cell(cell));
        };
        let last = self.some(shape);
        if shape.at == Some(cell) {
            return match win {
                Some(_) if self.is_simple() => {
                    format!("lets {you} make {last}: two ways to win at once")
                }
                Some(win) => format!("lets {you} make {last}, which is {win}"),
                None => format!("lets {you} make {last}"),
            };
        }
        // After a four the answer is its block, which need not be the attack's start.
        let first = mark.played.get(1).filter(|_| put_off(mark).is_none());
        match (win, first.and_then(|first| self.made_at(first))) {
            (Some(_), Some(first)) if self.is_simple() => {
                format!("lets {you} make {first}, and after the block {last}")
            }
            (Some(win), Some(first)) => {
                format!("gives {you} {win}: first {first}, and later {last}")
            }
            (Some(win), None) => format!("gives {you} {win}, with {last}"),
            (None, Some(first)) => format!("lets {you} make {first}, and go on to {last}"),
            (None, None) => format!("lets {you} go on to {last}"),
        }
    }

    fn blocks_badly(&mut self, shape: &Shape) -> String {
        match shape.at {
            Some(_) => format!("prevents {} in the wrong way", self.owned(shape)),
            None => format!("blocks {} in the wrong place", self.owned(shape)),
        }
    }

    /// `an open three at j9`, for the move in j9.
    pub(super) fn made_at(&mut self, effect: &Effect) -> Option<String> {
        let mut shape = effect.makes.clone().filter(|shape| shape.at.is_none())?;
        shape.at = Some(effect.cell);
        Some(self.some(&shape))
    }

    /// The shape that both the move and the better one block, where that is the fault.
    pub(super) fn wrong_block(self, mark: &Mark) -> Option<&Shape> {
        let (played, better) =
            (mark.played.first()?.blocks.first(), mark.instead.first()?.blocks.first());
        let is_fault = matches!(mark.why, Why::Allows(..) | Why::BlocksBadly) && !self.is_simple();
        played.filter(|_| played == better && is_fault)
    }
}

/// Whether the reason says that `mover`'s opponent can force a win.
pub(crate) fn allows_win(mark: &Mark, mover: Player) -> bool {
    match mark.why {
        Why::Misses(Tactic::Win(_)) => {
            mark.proved && winner(&mark.played) == Some(mover.opponent())
        }
        why => matches!(why, Why::Allows(Tactic::Win(_), _)),
    }
}

/// Whether the better move itself makes the shape that wins.
fn is_win_at_hand(mark: &Mark) -> bool {
    let is_at_once = mark.shape.as_ref().is_some_and(|shape| shape.at == Some(mark.better));
    matches!(mark.why, Why::Misses(Tactic::Win(moves)) if is_at_once || moves == Some(1))
}

/// The four with which the move only put off the opponent's attack.
pub(super) fn put_off(mark: &Mark) -> Option<&Shape> {
    let four = mark.played.first()?.makes.as_ref().filter(|shape| shape.tactic == Tactic::Four);
    four.filter(|four| four.lines.iter().all(|line| line.len() > 2))
}
