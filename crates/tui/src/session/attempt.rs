//! An attempt at a puzzle. Its moves are those of the game in play, and the verdict is put on that game's record.

use std::sync::Arc;

use tictactoe_domain::{
    Attempted, Cancel, Cell, Computer, Effect, Engine, Game, Judgement, Note, Puzzle, PuzzleKind,
    Record, Verdict,
};

use super::current::CurrentGame;
use super::error::SessionError;
use super::search::Search;

pub(crate) enum Stage {
    Asking,
    /// The player's move is on the board, and the computer is asked once the search is under way.
    Judging(Option<Search>),
    /// That move stays on the board until the next try. A computer may give no reason.
    Wrong(Option<Box<Judgement>>),
    Solved,
    /// The player has asked for the solution.
    Shown,
}

/// How much of the next move has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Shape,
    Cell,
}

/// A move that the computer is to judge.
pub(crate) struct Try {
    record: Record,
    kind: PuzzleKind,
    solution: Vec<Cell>,
    pub(crate) cancel: Cancel,
}

impl Try {
    pub(crate) fn judge(&self, computer: &dyn Computer) -> Option<Verdict> {
        computer.judge_puzzle_move(&self.record, self.kind, &self.solution, &self.cancel)
    }
}

pub(crate) struct Attempt {
    pub(crate) puzzle: Puzzle,
    pub(crate) stage: Stage,
    /// Whether it is solved at the first try and without help, once that is known.
    pub(crate) verdict: Option<bool>,
    pub(crate) hint: Option<Hint>,
    /// The right moves so far and their replies, and then a solution from there.
    pub(crate) line: Vec<Effect>,
    /// How many of those have been played.
    pub(crate) played: usize,
    /// Whether the last right move has made the win longer.
    pub(crate) is_slower: bool,
    computer: Arc<dyn Computer>,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle, computer: Arc<dyn Computer>) -> Self {
        let (stage, solution) = (Stage::Asking, puzzle.solution.clone());
        let mut attempt = Self {
            puzzle,
            stage,
            verdict: None,
            hint: None,
            line: Vec::new(),
            played: 0,
            is_slower: false,
            computer,
        };
        attempt.set_line(&solution);
        attempt
    }

    fn set_line(&mut self, cells: &[Cell]) {
        self.line =
            self.computer.describe_moves(&self.puzzle.start.clone().with_moves(cells.to_vec()));
        if self.line.len() != cells.len() {
            self.line = cells.iter().copied().map(Effect::new).collect();
        }
    }

    /// From the next move of the player's on.
    pub(crate) fn solution(&self) -> &[Effect] {
        &self.line[self.played..]
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }

    /// Only the first verdict counts.
    pub(super) fn judge(&mut self, game: &mut CurrentGame<impl Game>, is_solved: bool) {
        if self.verdict.is_none() {
            self.verdict = Some(is_solved);
            game.note(Note::PuzzleJudged(is_solved));
        }
    }

    /// To leave a puzzle halfway is to fail it. One that is untouched is not judged.
    pub(super) fn leave(mut self, game: &mut CurrentGame<impl Game>) -> Attempted {
        // A move that is still being judged may be the one that solves it.
        if matches!(self.stage, Stage::Judging(_))
            && self.verdict.is_none()
            && self.puzzle.kind.is_defence()
        {
            let verdict = self.tried(game.record(), Cancel::default()).judge(&*self.computer);
            self.judge(game, matches!(verdict, Some(Verdict::Right(_))));
        }
        if !game.record().moves().is_empty() {
            self.judge(game, false);
        }
        Attempted::new(self.puzzle, self.verdict)
    }

    /// Takes a wrong move back, or puts the solution away.
    pub(super) fn try_again(
        &mut self,
        game: &mut CurrentGame<impl Game>,
    ) -> Result<(), SessionError> {
        match self.stage {
            Stage::Judging(_) => return Err(SessionError::Judging),
            Stage::Solved => return Err(SessionError::PuzzleOver),
            Stage::Wrong(_) => drop(game.go_back(self.played)?),
            Stage::Asking | Stage::Shown => {}
        }
        self.stage = Stage::Asking;
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        engine: &impl Engine,
        game: &mut CurrentGame<impl Game>,
        cell: Cell,
    ) -> Result<(), SessionError> {
        if matches!(self.stage, Stage::Shown) {
            return Err(SessionError::PuzzleOver);
        }
        self.try_again(game)?;
        let after = engine.review(&game.record().clone().then(cell)).ok();
        let ending = after.and_then(|view| view.status().outcome());
        let is_done = ending.map(|it| it.winner().is_some() || self.puzzle.kind.is_defence());
        // The ending is a game's last event.
        is_done.into_iter().for_each(|is_solved| self.judge(game, is_solved));
        game.place(cell, None)?;
        self.stage = Stage::Judging(None);
        match self.solution().split_first() {
            _ if is_done == Some(true) => self.go_on(game, Vec::new()),
            Some((first, rest)) if first.cell == cell => self.go_on(game, cells(rest)),
            _ => Ok(()),
        }
    }

    /// Answers the right move that is on the board with the first of `rest`.
    fn go_on(
        &mut self,
        game: &mut CurrentGame<impl Game>,
        rest: Vec<Cell>,
    ) -> Result<(), SessionError> {
        self.is_slower = rest.len() > self.solution().len();
        let line = [game.record().moves(), &rest].concat();
        if line != cells(&self.line) {
            self.set_line(&line);
        }
        match rest.first() {
            Some(&reply) => drop(game.place(reply, None)?),
            None => self.judge(game, true),
        }
        self.stage = if rest.is_empty() { Stage::Solved } else { Stage::Asking };
        (self.played, self.hint) = (game.record().moves().len(), None);
        Ok(())
    }

    /// The move to judge, unless that is already being asked.
    pub(super) fn begin_judging(&mut self, record: &Record) -> Option<Try> {
        let Stage::Judging(search @ None) = &mut self.stage else { return None };
        let cancel = search.insert(Search::default()).flag();
        Some(self.tried(record, cancel))
    }

    fn tried(&self, record: &Record, cancel: Cancel) -> Try {
        Try {
            record: record.clone(),
            kind: self.puzzle.kind,
            solution: cells(self.solution()),
            cancel,
        }
    }

    pub(super) fn take_verdict(
        &mut self,
        game: &mut CurrentGame<impl Game>,
        verdict: Option<Verdict>,
    ) -> Result<(), SessionError> {
        let judged = match verdict {
            Some(Verdict::Right(rest)) => return self.go_on(game, rest),
            Some(Verdict::Wrong(judged)) => Some(judged),
            _ => None,
        };
        self.judge(game, false);
        self.stage = Stage::Wrong(judged);
        Ok(())
    }

    pub(super) fn give_hint(
        &mut self,
        game: &mut CurrentGame<impl Game>,
    ) -> Result<(), SessionError> {
        self.try_again(game)?;
        if self.hint != Some(Hint::Cell) {
            self.solution().iter().take(1).for_each(|next| game.note_hint(next.cell));
        }
        self.hint = Some(self.hint.map_or(Hint::Shape, |_| Hint::Cell));
        self.judge(game, false);
        Ok(())
    }

    pub(super) fn show_solution(
        &mut self,
        game: &mut CurrentGame<impl Game>,
    ) -> Result<(), SessionError> {
        self.try_again(game)?;
        self.judge(game, false);
        self.stage = Stage::Shown;
        Ok(())
    }

    /// The moves that are only shown, after those of the game: what follows a wrong move, or the solution.
    pub(crate) fn preview(&self) -> &[Effect] {
        match &self.stage {
            Stage::Wrong(Some(judged)) => {
                judged.mark.as_ref().and_then(|it| it.played.get(1..)).unwrap_or_default()
            }
            Stage::Shown => self.solution(),
            _ => &[],
        }
    }
}

pub(crate) fn cells(line: &[Effect]) -> Vec<Cell> {
    line.iter().map(|effect| effect.cell).collect()
}
