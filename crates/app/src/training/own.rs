//! Puzzles from a player's own games. The id of one is its kind, its game and its move: `fork-k3v9qd2mx7ta-17`.

use std::collections::HashSet;
use std::time::SystemTime;

use tictactoe_domain::{Cancel, Engine, GameId, Origin, Player, Puzzle, Record};
use tictactoe_engine::{StandardEngine, missed_puzzles, puzzle_at};

use super::attempts::kind_of;
use super::history::{History, people};

impl History {
    /// Those of the newest game first. Each is looked for only when it is asked for.
    pub(crate) fn own_puzzles(&self, cancel: &Cancel) -> impl Iterator<Item = Puzzle> {
        let sides = self
            .recent_games()
            .flat_map(|game| self.sides(&game.record).map(move |side| (game, side)));
        let found = sides.flat_map(|(game, side)| {
            missed(&game.record, Some(&game.id), game.started, side, cancel)
        });
        // A game that was resumed has its first moves twice, and on a small board games repeat.
        let mut known = HashSet::new();
        found.filter(move |puzzle| {
            known.insert((puzzle.start.rules(), puzzle.start.setup().copied()))
        })
    }
}

/// Those of all the people in a game that has just ended, which may be on record under an `id`. Each has its
/// solver's name.
pub(crate) fn in_game(record: &Record, id: Option<&GameId>, cancel: &Cancel) -> Vec<Puzzle> {
    let named = |mut puzzle: Puzzle| {
        puzzle.start = puzzle.start.with_names(record.names().clone());
        puzzle
    };
    people(record)
        .flat_map(|side| missed(record, id, Some(SystemTime::now()), side, cancel))
        .map(named)
        .collect()
}

fn missed(
    record: &Record,
    game: Option<&GameId>,
    started: Option<SystemTime>,
    side: Player,
    cancel: &Cancel,
) -> impl Iterator<Item = Puzzle> {
    missed_puzzles(record, side, cancel).map(move |(ply, mut puzzle)| {
        if let Some(game) = game {
            puzzle.id = format!("{}-{game}-{ply}", puzzle.kind).parse().unwrap_or(puzzle.id);
            puzzle.origin.insert(Origin::new(game.clone(), ply)).started = started;
        }
        puzzle
    })
}

/// The move that `id` names, if it is that of such a puzzle.
pub(crate) fn origin_in(id: &GameId) -> Option<Origin> {
    let (game, ply) = id.as_str().split_once('-')?.1.rsplit_once('-')?;
    Some(Origin::new(game.parse().ok()?, ply.parse().ok().filter(|&ply| ply > 0)?))
}

/// The puzzle with this `id`, whose `position` is known from the log.
pub(crate) fn posed_again(id: &GameId, position: &Record, cancel: &Cancel) -> Option<Puzzle> {
    let view = StandardEngine.review(position).ok()?;
    // A longer look than the first may find a win of another kind.
    let mut puzzle =
        puzzle_at(&view, Some(kind_of(id)?), cancel).or_else(|| puzzle_at(&view, None, cancel))?;
    (puzzle.id, puzzle.origin) = (id.clone(), origin_in(id));
    Some(puzzle)
}
