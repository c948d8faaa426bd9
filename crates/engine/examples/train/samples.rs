//! From a game of self-play to what the network should say of its positions.

use std::error::Error;
use std::sync::LazyLock;

use tictactoe_domain::{Cell, Engine, Record, Rules};
use tictactoe_engine::StandardEngine;
use tictactoe_engine::tuning::{self, Inputs, SCALE};

/// How much of a position's target comes from what the searches of later moves found (TD(lambda)).
const LAMBDA: f32 = 0.7;
/// A player who is this sure to lose only delays the end, and teaches nothing about good moves.
const HOPELESS: f32 = 0.01;

pub(crate) static PATTERNS: LazyLock<Vec<[u16; 2]>> = LazyLock::new(tuning::patterns);

/// A position, with the marks exchanged if that puts X to move.
pub(crate) struct Sample {
    /// The patterns of its free cells. The first `moves` are those that the search would try.
    pub(crate) cells: Box<[[u16; 4]]>,
    pub(crate) moves: usize,
    pub(crate) best: Option<usize>,
    pub(crate) chance: f32,
    pub(crate) head: usize,
}

/// One move of a line: `CELL`, or `BEST:SCORE`, or `BEST:SCORE:CELL` where another move was played.
struct Move {
    played: Cell,
    found: Option<(Cell, f32)>,
}

fn read_move(word: &str) -> Result<Move, Box<dyn Error>> {
    let parts: Vec<&str> = word.split(':').collect();
    let (best, score) =
        (parts[0].parse()?, parts.get(1).map(|score| score.parse::<f32>()).transpose()?);
    let found = score.map(|score| (best, 1.0 / (1.0 + (-score / SCALE).exp())));
    Ok(Move { played: parts.get(2).map_or(Ok(best), |cell| cell.parse())?, found })
}

/// A line is the variant, the side of the board, how many in a row win, and the moves.
pub(crate) fn of_game(line: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let [variant, size, in_a_row, moves @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return Err("no rules".into());
    };
    let moves: Vec<Move> = moves.iter().map(|word| read_move(word)).collect::<Result<_, _>>()?;
    let (mut targets, mut later) = (vec![0.0; moves.len()], None::<f32>);
    for (target, Move { played, found }) in targets.iter_mut().zip(&moves).rev() {
        let Some((best, chance)) = *found else { break };
        let next = later.filter(|_| best == *played).map_or(chance, |later| 1.0 - later);
        *target = *later.insert(chance + LAMBDA * (next - chance));
    }

    let rules = Rules::new(size.parse()?, in_a_row.parse()?)?.with_variant(variant.parse()?)?;
    let record = Record::new(rules).with_moves(moves.iter().map(|it| it.played));
    StandardEngine.review(&record)?;
    let sample = |(ply, inputs): (usize, Option<Inputs>)| {
        let (Inputs { head, mut cells }, (best, own_chance)) = (inputs?, moves[ply].found?);
        cells.sort_by_key(|&(_, _, is_tried)| !is_tried);
        let moves = cells.iter().filter(|(_, _, is_tried)| *is_tried).count();
        let best = cells[..moves]
            .iter()
            .position(|&(cell, ..)| cell == best)
            .filter(|_| own_chance > HOPELESS);
        let as_x =
            |pattern: u16| if ply % 2 == 0 { pattern } else { PATTERNS[usize::from(pattern)][0] };
        let cells = cells.iter().map(|(_, patterns, _)| patterns.map(as_x)).collect();
        Some(Sample { cells, moves, best, chance: targets[ply], head })
    };
    Ok(tuning::inputs(rules, record.moves()).into_iter().enumerate().filter_map(sample).collect())
}
