//! One puzzle after another, in the session.

use std::sync::Arc;

use tictactoe_domain::{
    Attempted, Computer, Engine, Level, Name, PerPlayer, Puzzle, Seat, Verdict,
};

use super::action::Action;
use super::attempt::{Attempt, Stage, Try};
use super::current::only_person;
use super::error::SessionError;
use super::state::Session;

impl<E: Engine> Session<E> {
    /// Leaves any game and any friend. The solver's name is the puzzle's own, or else the [`player`](Self::player)'s.
    pub(crate) fn start_puzzle(&mut self, puzzle: Puzzle, computer: Arc<dyn Computer>) {
        let solver = puzzle.start.first_player();
        let name = puzzle.start.names()[solver].clone().or(self.player());
        let names = PerPlayer::from_fn(|side| name.clone().filter(|_| side == solver));
        let record = puzzle.start.clone().with_puzzle(Some(puzzle.id.clone()));
        let record =
            record.reseated(solver.opponent(), Seat::Computer(Level::Best)).with_names(names);
        self.leave_game();
        if std::mem::replace(&mut self.solver, name.clone()) != name {
            self.given.clear();
        }
        let started = self.begin(&record);
        self.attempt = started.is_ok().then(|| Attempt::new(puzzle, computer));
        self.news.push_back(started);
    }

    /// Ends any attempt, while its game can still take the verdict.
    pub(super) fn leave_puzzle(&mut self) {
        if let Some((attempt, game)) = self.attempt.take().zip(self.game.as_mut()) {
            self.given.push(attempt.leave(game));
        }
    }

    /// A review is the front end's to show, but it is help.
    pub(super) fn act_in_puzzle(&mut self, action: Action) -> Result<(), SessionError> {
        let (attempt, game) =
            self.attempt.as_mut().zip(self.game.as_mut()).ok_or(SessionError::NoGame)?;
        match action {
            Action::Play(cell) => attempt.play(&self.settings.engine, game, cell),
            Action::Undo => attempt.try_again(game),
            Action::Hint => attempt.give_hint(game),
            Action::Solution => attempt.show_solution(game),
            Action::Review | Action::NextPuzzle if matches!(attempt.stage, Stage::Judging(_)) => {
                Err(SessionError::Judging)
            }
            // The next puzzle is chosen by how this one went.
            Action::NextPuzzle if game.record().moves().is_empty() => Ok(()),
            Action::Review | Action::NextPuzzle => {
                attempt.judge(game, false);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The move that waits for its verdict, unless that is already being asked.
    pub(crate) fn begin_judging(&mut self) -> Option<Try> {
        self.attempt.as_mut()?.begin_judging(self.game.as_ref()?.record())
    }

    pub(crate) fn take_verdict(&mut self, verdict: Option<Verdict>) -> Result<(), SessionError> {
        let (attempt, game) =
            self.attempt.as_mut().zip(self.game.as_mut()).ok_or(SessionError::NoGame)?;
        attempt.take_verdict(game, verdict)
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// The [`player`](Self::player)'s puzzles so far.
    pub(crate) fn given(&self) -> Vec<Attempted> {
        let current =
            self.attempt().map(|attempt| Attempted::new(attempt.puzzle.clone(), attempt.verdict));
        let earlier = self.given.iter().filter(|_| self.solver == self.player());
        earlier.cloned().chain(current).collect()
    }

    /// Whose puzzles and progress these are.
    pub(crate) fn player(&self) -> Option<Name> {
        let in_game = self.record().and_then(|record| record.names()[only_person(record)?].clone());
        in_game.or(self.settings.own_name.clone())
    }
}

impl<E: Engine> Drop for Session<E> {
    fn drop(&mut self) {
        self.leave_puzzle();
    }
}
