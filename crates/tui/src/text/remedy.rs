//! The second half of a reason: what the better move does about the fault.

use tictactoe_domain::{Cell, Mark, Player, Shape, Tactic, Why};

use super::shape::{Voice, attacking, is_threat, listed, winner};

impl Voice {
    /// What the better move does, and what it leads to.
    pub(super) fn remedy(&mut self, mark: &Mark, mover: Player) -> Option<String> {
        let (effect, played) = (mark.instead.first()?, mark.played.first()?);
        let known = mark.shape.as_ref().filter(|_| !matches!(mark.why, Why::Misses(_)));
        let is_winning = mark.proved && winner(&mark.instead) == Some(mover);
        let mut clauses = match mark.why {
            Why::Misses(Tactic::Win(_)) => self.does(&attacking(effect), None),
            // Another fork that it stops would only distract.
            Why::Allows(..) if self.is_simple() => self.does(&attacking(effect), None),
            _ => self.does(effect, self.wrong_block(mark).or(known)),
        };
        let is_trap = |it: &Shape| it.tactic == Tactic::Trap(effect.cell);
        if known.is_some_and(is_trap) {
            clauses.insert(0, "takes that point while it is still allowed".into());
            return Some(listed(clauses));
        }
        if mark.why == Why::Wastes
            && effect.blocks.is_empty()
            && mark.played.get(1).is_some_and(|it| it.cell == effect.cell)
        {
            clauses.insert(0, "takes that cell first".into());
        }
        let mut attack = mark.played.iter().skip(1).step_by(2);
        match (mark.why, &mark.shape) {
            (Why::Misses(Tactic::Win(_)), Some(shape)) => {
                let is_told = effect.makes.as_ref().is_some_and(|made| made.at == shape.at);
                clauses.extend((!is_told).then(|| format!("leads to {}", self.some(shape))));
            }
            (Why::Allows(Tactic::Win(_), _), _) if is_winning => {
                clauses.push(format!("starts {}", self.forced_win(None)));
            }
            (Why::Misses(_) | Why::Wastes, _) if clauses.len() == 1 => {
                let next =
                    mark.instead.get(2).filter(|it| it.makes.as_ref().is_some_and(is_threat));
                clauses.extend(next.and_then(|next| match next.cell == played.cell {
                    true => Some(format!("keeps {} for later", self.cell(next.cell))),
                    false => Some(format!("can go on with {}", self.made_at(next)?)),
                }));
            }
            _ if let Some(shape) = self.wrong_block(mark) => {
                let place = other_place(shape, played.cell, effect.cell);
                clauses
                    .iter_mut()
                    .take(usize::from(effect.blocks.len() == 1))
                    .for_each(|it| *it += place);
            }
            (Why::Allows(..), Some(_)) if self.is_simple() => {
                clauses.extend(mark.proved.then(|| "stops that fork".into()));
            }
            (Why::Allows(..), Some(_)) if effect.blocks.is_empty() => {
                if attack.any(|it| it.cell == effect.cell) {
                    clauses.insert(0, "takes a cell that the attack needs".into());
                } else if effect.makes.as_ref().is_some_and(is_threat) {
                    clauses.push("so attacks first".into());
                } else if clauses.is_empty() && strays(mark) {
                    clauses.push("stays closer to those marks".into());
                }
            }
            _ => {}
        }
        (!clauses.is_empty()).then(|| listed(clauses))
    }
}

/// Whether the move is further than the better one from the marks of the reason's shape.
pub(super) fn strays(mark: &Mark) -> bool {
    let Some(shape) = &mark.shape else { return false };
    let cells = shape.cells();
    let marks = || cells.iter().filter(|&cell| Some(cell) != shape.at);
    let distance = |from| marks().map(|cell| steps(from, cell)).min();
    mark.played.first().is_some_and(|played| distance(played.cell) > distance(mark.better))
}

/// Where `better` blocks `shape`, as against `played`.
fn other_place(shape: &Shape, played: Cell, better: Cell) -> &'static str {
    let Some([first, last]) = shape.ends().next() else { return "" };
    let side = |cell| steps(cell, first).cmp(&steps(cell, last));
    let is_inside = steps(better, first).max(steps(better, last)) < steps(first, last);
    match shape.at {
        Some(cell) if cell == better => " by taking its cell",
        Some(_) => " from another side",
        None if is_inside => " in its gap",
        None if steps(played, first).max(steps(played, last)) < steps(first, last) => " at its end",
        None if side(better) != side(played) => " at the other end",
        None if steps(better, first) < steps(played, first) => " from closer by",
        None => " further out",
    }
}

/// Of a king, from one cell to the other.
fn steps(one: Cell, other: Cell) -> usize {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
}
