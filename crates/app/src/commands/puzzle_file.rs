//! The positions of a game file, as puzzles.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tictactoe_domain::{Cancel, Engine, Puzzle, PuzzleKind, Record};
use tictactoe_engine::{GameFile, RuleOptions, StandardEngine, puzzle_at};

use super::lookup::{file_error, read_bytes};

pub(super) struct PuzzleFile {
    path: PathBuf,
    bytes: Vec<u8>,
    options: RuleOptions,
    games: usize,
    /// The number of the game to look at next.
    next: NonZeroUsize,
}

impl PuzzleFile {
    /// Fails if its `first` game cannot be read.
    pub(super) fn open(path: &Path, first: NonZeroUsize, options: RuleOptions) -> Result<Self> {
        let mut file =
            Self { path: path.into(), bytes: read_bytes(path)?, options, games: 0, next: first };
        file.games = file.read(first)?.games;
        Ok(file)
    }

    fn read(&self, nth: NonZeroUsize) -> Result<GameFile> {
        GameFile::read_nth(&self.bytes, self.options, nth)
            .map_err(|error| file_error(&self.path, &error, self.options))
    }

    /// The next puzzle, and a sentence for each position before it that makes none.
    pub(super) fn next(
        &mut self,
        kind: Option<PuzzleKind>,
        cancel: &Cancel,
    ) -> (Option<Puzzle>, Vec<String>) {
        let mut remarks = Vec::new();
        while self.next.get() <= self.games && !cancel.is_cancelled() {
            let nth = self.next;
            self.next = nth.saturating_add(1);
            let file = self.read(nth).map_err(|error| format!("{error:#}"));
            let warnings = file.iter().flat_map(|file| &file.warnings);
            remarks.extend(warnings.map(|warning| format!("Position {nth}: {warning}")));
            match file.and_then(|file| puzzle_of(&file.record, kind, cancel)) {
                Ok(puzzle) => return (Some(puzzle), remarks),
                Err(cause) => remarks.push(format!("Position {nth} is passed over: {cause}")),
            }
        }
        remarks.push(format!("There are no more positions in {}", self.path.display()));
        (None, remarks)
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
