//! Puzzles from a player's own games. The id of one is its kind, its game and its move: `fork-k3v9qd2mx7ta-17`.

use std::collections::HashSet;
use std::time::SystemTime;

use tictactoe_domain::{Cancel, Engine, GameId, Origin, PastGame, Player, Puzzle, Record};
use tictactoe_engine::{StandardEngine, missed_puzzles, puzzle_at};

use super::attempts::kind_of;
use super::history::{History, Recent, people};

impl History {
    /// Those of so many `games`, the newest first. A game is searched only when it is reached, and only once.
    pub(crate) fn own_puzzles(
        &self,
        games: usize,
        cancel: &Cancel,
    ) -> impl Iterator<Item = &Puzzle> {
        let games = self.recent_games().take(games).take_while(|_| !cancel.is_cancelled());
        let found = games.flat_map(|Recent { game, puzzles, .. }| {
            let whole = Cancel::default();
            puzzles.get_or_init(|| {
                self.sides(&game.record).flat_map(|side| missed(game, side, &whole)).collect()
            })
        });
        // A game that was resumed has its first moves twice, and on a small board games repeat.
        let mut known = HashSet::new();
        found.filter(move |puzzle| known.insert((puzzle.start.rules(), puzzle.start.setup())))
    }
}

/// Those of all the people in a game that has ended `now`, which may be on record under an `id`. Each has its
/// solver's name.
pub(crate) fn in_game(
    record: &Record,
    id: Option<&GameId>,
    now: SystemTime,
    cancel: &Cancel,
) -> Vec<Puzzle> {
    let named = |(ply, mut puzzle): (usize, Puzzle)| {
        puzzle.start = puzzle.start.with_names(record.names().clone());
        let Some(id) = id else { return puzzle };
        from_move(puzzle, id, record, Some(now), ply)
    };
    people(record).flat_map(|side| missed_puzzles(record, side, cancel)).map(named).collect()
}

fn missed(game: &PastGame, side: Player, cancel: &Cancel) -> impl Iterator<Item = Puzzle> {
    missed_puzzles(&game.record, side, cancel)
        .map(|(ply, puzzle)| from_move(puzzle, &game.id, &game.record, game.started, ply))
}

/// `puzzle` as that of the move `ply` in the logged `game`.
fn from_move(
    mut puzzle: Puzzle,
    game: &GameId,
    record: &Record,
    started: Option<SystemTime>,
    ply: usize,
) -> Puzzle {
    puzzle.id = format!("{}-{game}-{ply}", puzzle.kind).parse().unwrap_or(puzzle.id);
    let opponent = record.seats()[puzzle.start.first_player().opponent()];
    let origin = puzzle.origin.insert(Origin::new(game.clone(), ply));
    (origin.started, origin.opponent) = (started, Some(opponent));
    origin.played = record.moves().get(ply - 1).copied();
    puzzle
}

/// The move that `id` names, if it is that of such a puzzle.
pub(crate) fn origin_in(id: &GameId) -> Option<Origin> {
    let (game, ply) = id.as_str().split_once('-')?.1.rsplit_once('-')?;
    Some(Origin::new(game.parse().ok()?, ply.parse().ok().filter(|&ply| ply > 0)?))
}

/// The puzzle with this `id`, which names a move of `game`.
pub(crate) fn in_move_of(game: &PastGame, id: &GameId, cancel: &Cancel) -> Option<Puzzle> {
    let ply =
        origin_in(id).filter(|it| it.game == game.id && it.ply <= game.record.moves().len())?.ply;
    let puzzle = posed(id, &game.record.clone().truncated(ply - 1), cancel)?;
    Some(from_move(puzzle, &game.id, &game.record, game.started, ply))
}

/// The puzzle with this `id`, whose `position` is known from an attempt.
pub(super) fn posed_again(id: &GameId, position: &Record, cancel: &Cancel) -> Option<Puzzle> {
    let mut puzzle = posed(id, position, cancel)?;
    (puzzle.id, puzzle.origin) = (id.clone(), origin_in(id));
    Some(puzzle)
}

/// A computer of another release may find a task of another kind.
fn posed(id: &GameId, position: &Record, cancel: &Cancel) -> Option<Puzzle> {
    let view = StandardEngine.review(position).ok()?;
    puzzle_at(&view, Some(kind_of(id)?), cancel).or_else(|| puzzle_at(&view, None, cancel))
}
