//! Changes to the attacker's lines in the Maker-Breaker game: the players' moves, and the
//! simplifications that keep the outcome. Each of those gives the cells that it uses up.

use super::open_lines::{Bits, CellStats, indexes};

/// The defender takes `cells`.
pub(super) fn block(lines: &mut Vec<Bits>, cells: Bits) {
    keep(lines, |line| line & cells == 0);
}

/// The attacker takes `cell`. Any line that then contains another is dropped.
pub(super) fn concede(lines: &mut Vec<Bits>, cell: Bits) {
    while let Some(&line) = lines.iter().find(|&line| line & cell != 0) {
        let shorter = line & !cell;
        keep(lines, |other| shorter & !other != 0);
        lines.push(shorter);
    }
}

/// Drops each line that contains another, as blocking the shorter one blocks both.
pub(super) fn drop_supersets(lines: &mut Vec<Bits>) {
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        if lines.iter().filter(|&&other| other & !line == 0).count() > 1 {
            lines.swap_remove(index);
        } else {
            index += 1;
        }
    }
}

/// Simplifies by the cells that lie in only one line. `None` if the attacker wins at once.
pub(super) fn use_lone_cells(lines: &mut Vec<Bits>) -> Option<Bits> {
    let without_lowest = |set: Bits| set & set.wrapping_sub(1);
    let mut used = 0;
    loop {
        let (_, shared) =
            lines.iter().fold((0, 0), |(all, shared), line| (all | line, shared | all & line));
        let (mut pairs, mut forcing) = (0, 0);
        for &line in lines.iter() {
            let lone = line & !shared;
            if without_lowest(line) == 0 {
                return None;
            } else if without_lowest(lone) != 0 {
                pairs |= lone & !without_lowest(without_lowest(lone));
            } else if lone != 0 && without_lowest(without_lowest(line)) == 0 {
                forcing = line;
            }
        }
        if pairs != 0 {
            // The defender answers one lone cell of a line with another.
            block(lines, pairs);
            used |= pairs;
        } else if forcing != 0 {
            // The attacker takes the other cell for free, as the forced reply stops no other line.
            block(lines, forcing & !shared);
            concede(lines, forcing & shared);
            used |= forcing;
        } else {
            return Some(used);
        }
    }
}

/// If two cells lie in the same lines, the defender answers one with the other, and stops them all.
pub(super) fn pair_twins(lines: &mut Vec<Bits>, stats: &CellStats) -> Bits {
    let mut used = 0;
    for index in indexes(stats.cells) {
        let (cell, later) = (1 << index, stats.companions[index] & !1 << index);
        if let Some(twin) = indexes(later).find(|&other| stats.companions[other] & cell != 0) {
            let before = lines.len();
            block(lines, cell);
            used |= if lines.len() < before { cell | 1 << twin } else { 0 };
        }
    }
    used
}

/// Unlike `retain` it has no branch on `test`, which the processor could not foresee.
fn keep(lines: &mut Vec<Bits>, test: impl Fn(Bits) -> bool) {
    let mut kept = 0;
    for index in 0..lines.len() {
        let line = lines[index];
        lines[kept] = line;
        kept += usize::from(test(line));
    }
    lines.truncate(kept);
}
