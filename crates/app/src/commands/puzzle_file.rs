//! The positions of a game file, as puzzles.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tictactoe_domain::{Attempted, Cancel, Engine, GameId, Puzzle, PuzzleKind, Record};
use tictactoe_engine::{GameFile, RuleOptions, StandardEngine, puzzle_at};

use super::lookup::{file_error, read_bytes};

pub(super) struct PuzzleFile {
    path: PathBuf,
    bytes: Vec<u8>,
    options: RuleOptions,
    games: usize,
    /// The number of the game to look at next.
    next: NonZeroUsize,
    /// The last puzzle that was found, and the number of its game.
    offered: Option<(GameId, NonZeroUsize)>,
}

impl PuzzleFile {
    /// Fails if its `first` game cannot be read.
    pub(super) fn open(path: &Path, first: NonZeroUsize, options: RuleOptions) -> Result<Self> {
        let mut file = Self {
            path: path.into(),
            bytes: read_bytes(path)?,
            options,
            games: 0,
            next: first,
            offered: None,
        };
        file.games = file.read(first)?.games;
        Ok(file)
    }

    fn read(&self, nth: NonZeroUsize) -> Result<GameFile> {
        GameFile::read_nth(&self.bytes, self.options, nth)
            .map_err(|error| file_error(&self.path, &error, self.options))
    }

    /// The puzzle after the `last` that the player was given. `remark` is told of each position that makes none.
    pub(super) fn next(
        &mut self,
        kind: Option<PuzzleKind>,
        last: Option<&Attempted>,
        cancel: &Cancel,
        remark: &mut dyn FnMut(String),
    ) -> Option<Puzzle> {
        // An answer that has come too late is thrown away, so it uses no position up.
        if let Some((_, nth)) =
            self.offered.take().filter(|(id, _)| last.is_some_and(|it| it.puzzle.id == *id))
        {
            self.next = nth.saturating_add(1);
        }
        let numbers = (self.next.get()..=self.games).filter_map(NonZeroUsize::new);
        for nth in numbers.take_while(|_| !cancel.is_cancelled()) {
            let file = self.read(nth).map_err(|error| format!("{error:#}"));
            let warnings = file.iter().flat_map(|file| &file.warnings);
            warnings.for_each(|warning| remark(format!("Position {nth}: {warning}")));
            match file.and_then(|file| puzzle_of(&file.record, kind, cancel)) {
                Ok(puzzle) => {
                    self.offered = Some((puzzle.id.clone(), nth));
                    return Some(puzzle);
                }
                Err(cause) => remark(format!("Position {nth} is passed over: {cause}")),
            }
        }
        None
    }
}

/// The moves after a set-up are most likely its solution, so the set-up is tried before the last position.
pub(super) fn puzzle_of(
    record: &Record,
    kind: Option<PuzzleKind>,
    cancel: &Cancel,
) -> Result<Puzzle, String> {
    let has_both = record.setup().is_some() && !record.moves().is_empty();
    let lengths = has_both.then_some(0).into_iter().chain([record.moves().len()]);
    let views: Vec<_> = lengths
        .filter_map(|moves| StandardEngine.review(&record.clone().truncated(moves)).ok())
        .collect();
    views.iter().find_map(|view| puzzle_at(view, kind, cancel)).ok_or_else(|| {
        match (views.iter().find_map(|view| view.status().to_move()), kind) {
            (None, _) => "its game is over, so it has no proved task".into(),
            (Some(player), Some(kind)) => {
                format!("it has no proved task of the kind {kind} for {player}")
            }
            (Some(player), None) => {
                format!("it has no proved task: no win for {player}, and none to stop")
            }
        }
    })
}
