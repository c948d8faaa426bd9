//! A game reduced to the lines that can still be won, as sets of at most 64 cells.

use std::cmp::Reverse;

use tictactoe_domain::{Board, Cell, CellSet, Player};

use crate::rules::line::Line;

/// A set of cells, one bit each.
pub(super) type Bits = u64;

/// The index of each cell in `set`.
pub(super) fn indexes(mut set: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// The cells that win at once: the only cell of some line.
pub(super) fn singles(lines: impl Iterator<Item = Bits>) -> Bits {
    lines.filter(|line| line.is_power_of_two()).fold(0, |all, line| all | line)
}

/// A line's share in the Erdős–Selfridge sum: half as much for each cell that it lacks.
pub(super) fn weight(line: Bits) -> u64 {
    (1 << 32) >> line.count_ones()
}

/// How the cells of some lines compare.
pub(super) struct CellStats {
    pub(super) cells: Bits,
    /// For each cell, those that are in every line that it is in.
    pub(super) companions: [Bits; 64],
    weights: [u64; 64],
}

impl CellStats {
    /// Each line adds its `weight` to its cells.
    #[inline(always)]
    pub(super) fn of(lines: impl Iterator<Item = Bits>, weight: impl Fn(Bits) -> u64) -> Self {
        let mut stats = Self { cells: 0, companions: [Bits::MAX; 64], weights: [0; 64] };
        for line in lines {
            stats.cells |= line;
            let weight = weight(line);
            for index in indexes(line) {
                stats.companions[index] &= line;
                stats.weights[index] += weight;
            }
        }
        stats
    }

    /// The cells worth playing. A cell is never better than a companion, which is
    /// in all of its lines, so it is left out while a companion stays in.
    pub(super) fn choices(&self) -> Bits {
        let mut kept = self.cells;
        for index in indexes(self.cells) {
            if self.companions[index] & kept != 1 << index {
                kept &= !(1 << index);
            }
        }
        kept
    }

    pub(super) fn heaviest(&self, cells: Bits) -> Option<Bits> {
        let ranks = indexes(cells).map(|index| self.weights[index] << 6 | index as u64);
        ranks.max().map(|rank| 1 << (rank & 63))
    }

    fn heaviest_first(&self, cells: Bits) -> Vec<Bits> {
        let mut cells: Vec<Bits> = indexes(cells).map(|index| 1 << index).collect();
        cells.sort_unstable_by_key(|cell| Reverse(self.weights[cell.trailing_zeros() as usize]));
        cells
    }
}

/// A line that one player can still complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenLine {
    /// The cells that it lacks.
    pub(super) missing: Bits,
    /// Under the exact rule, the cells where the player's own mark would spoil it.
    pub(super) flanks: Bits,
}

#[derive(Clone, Debug)]
pub(super) struct OpenLines {
    /// The open lines of the player to move, and of the other.
    pub(super) mover: Vec<OpenLine>,
    pub(super) opponent: Vec<OpenLine>,
    pub(super) free: Bits,
}

impl OpenLines {
    /// Also gives the cell that each bit stands for. `None` if more than 64 cells matter.
    pub(super) fn of(board: &Board, to_move: Player) -> Option<(Self, Vec<Cell>)> {
        let rules = board.rules();
        let is_free = |cell: &Cell| board.mark(*cell).is_none();
        let lines_of = |player| {
            Line::all(rules).filter(|line| line.is_open_to(player, board)).collect::<Vec<_>>()
        };
        let sides = [to_move, to_move.opponent()].map(lines_of);
        let flanks = |line: Line| line.free_flanks(board).filter(move |_| rules.exact());

        // Where a mark can harm its own player, a cell in no line matters too: playing it passes.
        let matter: CellSet =
            match sides.iter().flatten().any(|&line| flanks(line).next().is_some()) {
                true => rules.size().cells().filter(is_free).collect(),
                false => {
                    sides.iter().flatten().flat_map(|line| line.cells()).filter(is_free).collect()
                }
            };
        let cells: Vec<Cell> = (matter.len() <= 64).then(|| matter.iter().collect())?;
        let bits = |some: CellSet| {
            (0..cells.len()).filter(|&i| some.contains(cells[i])).map(|i| 1 << i).sum()
        };
        let line = |line: Line| OpenLine {
            missing: bits(line.cells().collect()),
            flanks: bits(flanks(line).collect()),
        };
        let [mover, opponent] = sides.map(|lines| lines.into_iter().map(line).collect());
        Some((Self { mover, opponent, free: bits(matter) }, cells))
    }

    /// What remains after the player to move marks `cell`, or a cell that does not matter if that is
    /// 0. Lines that lack more than `within` cells are dropped.
    pub(super) fn after(&self, cell: Bits, within: usize) -> Self {
        let in_time = |line: &OpenLine| line.missing.count_ones() as usize <= within;
        let unblocked = self.opponent.iter().filter(|line| line.missing & cell == 0);
        let unspoiled = self.mover.iter().filter(|line| line.flanks & cell == 0);
        let without_cell = |line: &OpenLine| OpenLine {
            missing: line.missing & !cell,
            flanks: line.flanks & !cell,
        };
        let (mut mover, mut opponent) =
            (Vec::with_capacity(self.opponent.len()), Vec::with_capacity(self.mover.len()));
        mover.extend(unblocked.map(without_cell).filter(in_time));
        opponent.extend(unspoiled.map(without_cell).filter(in_time));
        Self { mover, opponent, free: self.free & !cell }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &OpenLine> + Clone {
        self.mover.iter().chain(&self.opponent)
    }

    /// Whether one more mark can never harm its player.
    pub(super) fn is_monotone(&self) -> bool {
        self.lines().all(|line| line.flanks == 0)
    }

    /// The moves worth trying, the likeliest first.
    pub(super) fn moves(&self) -> Vec<Bits> {
        let stats = CellStats::of(self.lines().map(|line| line.missing), weight);
        stats.heaviest_first(if self.is_monotone() { stats.choices() } else { self.free })
    }
}

pub(super) fn missing(lines: &[OpenLine]) -> impl Iterator<Item = Bits> + Clone {
    lines.iter().map(|line| line.missing)
}
