//! Where puzzles come from: the built-in ones, any position, and a player's games.

mod built_in;

use tictactoe_domain::{Cancel, GameId, Player, Puzzle, PuzzleKind, Record, Setup, View};

pub use self::built_in::built_in_puzzles;
use crate::computer::puzzle::{Task, missed, task};
use crate::rules::position::knows;

const ID_LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 6;
/// A puzzle that is not built in is rated by so many that are like it.
const SIMILAR: usize = 15;

/// The puzzle in `view`: a proved win, or else a move that stops the opponent's. With a `kind`, only one of
/// that kind. It takes up to a second or two. The id begins with the kind and a dash.
pub fn puzzle_at(view: &View, kind: Option<PuzzleKind>, cancel: &Cancel) -> Option<Puzzle> {
    let task =
        knows(view.rules()).then(|| task(view, kind.map(PuzzleKind::is_defence), cancel))??;
    pose(view, task).filter(|puzzle| kind.is_none_or(|kind| kind == puzzle.kind))
}

/// Up to three puzzles in which `player` went wrong in `record`: wins that they missed, and forced wins that
/// they could have stopped. Each comes with the number of that move, the latest first, and is looked for only
/// when it is asked for.
pub fn missed_puzzles(
    record: &Record,
    player: Player,
    cancel: &Cancel,
) -> impl Iterator<Item = (usize, Puzzle)> {
    missed(record, player, cancel).filter_map(|(ply, view, task)| Some((ply, pose(&view, task)?)))
}

fn pose(view: &View, Task { kind, solution, plies }: Task) -> Option<Puzzle> {
    let setup = Setup::new(view.board(), view.status().to_move()?);
    let start = Record::new(view.rules()).with_setup(Some(setup)).ok()?;
    let mut puzzle = Puzzle::new(id(kind, view, &setup)?, kind, start, solution);
    puzzle.rating = likely_rating(&puzzle, plies).unwrap_or_default();
    Some(puzzle)
}

/// Logs keep ids, so the hash is FNV-1a of spellings that never change.
fn id(kind: PuzzleKind, view: &View, setup: &Setup) -> Option<GameId> {
    let rules = view.rules();
    let text = format!(
        "{} {} {} {setup} {}",
        rules.variant(),
        rules.in_a_row(),
        rules.exact(),
        setup.to_move()
    );
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let letter =
        |place| char::from(ID_LETTERS[(hash >> (32 + 5 * place)) as usize % ID_LETTERS.len()]);
    format!("{kind}-{}", (0..ID_LENGTH).map(letter).collect::<String>()).parse().ok()
}

/// To let the levels try it would take too long, so it gets the median of similar puzzles. To stop a win
/// of so many `plies` is about as hard as to find one, except where three in a row win.
fn likely_rating(puzzle: &Puzzle, plies: usize) -> Option<u32> {
    let is_like = |it: &&Puzzle| match puzzle.kind {
        PuzzleKind::Defend if puzzle.start.rules().in_a_row() > 3 => !it.kind.is_defence(),
        kind => it.kind == kind,
    };
    let stones = |it: &Puzzle| {
        Player::BOTH
            .map(|player| it.start.starting_board().marks(player).len())
            .iter()
            .sum::<usize>()
    };
    let mut similar: Vec<&Puzzle> = built_in_puzzles().iter().filter(is_like).collect();
    similar.sort_by_cached_key(|it| {
        (it.solution.len().abs_diff(plies), stones(it).abs_diff(stones(puzzle)))
    });
    similar.truncate(SIMILAR);
    similar.sort_by_key(|it| it.rating);
    Some(similar.get(similar.len() / 2)?.rating)
}
