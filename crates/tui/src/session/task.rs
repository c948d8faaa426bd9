//! What the computer is asked in a game, and what it decides.

use std::time::Duration;

use tictactoe_domain::{Cell, Choice, Computer, Game, Level, Question, Scope, Thought, Value};

use super::current::{Actor, CurrentGame};
use super::error::SessionError;
use super::news::News;
use super::search::Search;

pub(crate) struct Task {
    pub(crate) question: Question,
    kind: Kind,
}

enum Kind {
    Move(Level),
    /// So many of swap2's stones.
    Stones(usize),
    Side(&'static [Choice]),
    /// Whether to accept a draw from the player to move, and whether any line can still be completed.
    Offer {
        is_winnable: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Decision {
    Move(Cell, Thought),
    Stones(Vec<Cell>),
    Side(Choice),
    Draw(bool),
}

impl Task {
    pub(crate) fn run(&self, computer: &dyn Computer) -> Option<Decision> {
        let question = &self.question;
        match self.kind {
            Kind::Move(level) => computer
                .choose_with_thought(question, level)
                .map(|(cell, thought)| Decision::Move(cell, thought)),
            Kind::Stones(count) => computer
                .place_evenly(question, count)
                .filter(|it| it.len() == count)
                .map(Decision::Stones),
            Kind::Side(options) => computer.choose_side(question, options).map(Decision::Side),
            Kind::Offer { is_winnable } => {
                let offerers_value =
                    || computer.analyze(question, Scope::BestMove).map(|it| it.value);
                Some(Decision::Draw(
                    !is_winnable || matches!(offerers_value(), Some(Value::Win | Value::Draw)),
                ))
            }
        }
    }
}

impl<G: Game> CurrentGame<G> {
    /// What to ask the computer, unless that is already being asked.
    pub(super) fn begin_search(&mut self, time: Duration) -> Option<Task> {
        let Actor::Computer(_, level) = self.actor()? else { return None };
        let question = self.question(self.time_to_think(time)).filter(|_| self.search.is_none())?;
        let record = self.record();
        let kind = match record.swap2_in_progress() {
            _ if self.offer.is_some() => Kind::Offer { is_winnable: self.view().winnable() },
            Some(_) if !record.due_choices().is_empty() => Kind::Side(record.due_choices()),
            Some(opening) => Kind::Stones(opening.stones() - record.moves().len()),
            None => Kind::Move(level),
        };
        self.search = Some(Search::of(&question));
        Some(Task { question, kind })
    }

    /// Carries out the computer's answer. After a bad one, it is not asked again until the game changes.
    pub(super) fn carry_out(&mut self, answer: Option<Decision>) -> Result<News, SessionError> {
        let player = self.record().to_act();
        let done = match answer.ok_or(SessionError::NoComputerMove)? {
            Decision::Move(cell, thought) => self.place(cell, Some(thought)),
            Decision::Stones(cells) => cells
                .iter()
                .try_for_each(|&cell| self.place(cell, None).map(drop))
                .map(|()| News::Placed(player, cells)),
            Decision::Side(choice) => self.choose(choice),
            Decision::Draw(accepts) => return self.answer_offer(player, accepts),
        };
        self.redo.clear();
        self.search = done.is_err().then(Search::default);
        done.map_err(|cause| SessionError::BadComputerMove(Box::new(cause)))
    }
}
