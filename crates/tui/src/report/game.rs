use std::time::SystemTime;

use tictactoe_domain::{Cell, Event, GameId, PastGame, PerPlayer, Player, Record, Status, View};

use super::printer::{Printer, style_of};
use crate::text::{count, local_time};

impl Printer {
    /// A line for each player who has a name.
    pub fn names(self, names: &PerPlayer<Option<String>>) -> String {
        let line =
            |player| Some(format!("{player}: {}\n", self.user_text(names[player].as_ref()?)));
        Player::BOTH.into_iter().filter_map(line).collect()
    }

    /// A game's board, its moves, and how it stands.
    pub fn game(self, record: &Record, view: &View) -> String {
        let moves = match record.moves() {
            [] => String::new(),
            moves => format!("Moves: {}\n", Cell::spell_list(moves)),
        };
        let (rules, board) = (self.heading(&record.rules().to_string()), self.board(view));
        format!("{rules}\n\n{board}\n{moves}{}\n", self.status(view))
    }

    /// A logged game's board, and all that happened in it, with local times. `opening` is the
    /// record that it started from.
    pub fn story(
        self,
        game: &PastGame,
        view: &View,
        opening: &Record,
        events: &[(Option<SystemTime>, Event)],
    ) -> String {
        let mut text = format!(
            "{}, {}\n{}\n\n{}\n",
            self.heading(&format!("Game {}", game.id)),
            local_time(game.started, "%Y-%m-%d %H:%M:%S"),
            setting(opening),
            self.board(view)
        );
        for &(time, event) in events {
            text += &format!("{}  {}\n", self.clock(time), self.event_text(event));
        }
        let standing = match game.damaged {
            true => "This game is damaged: the rest of it is missing or impossible.".into(),
            false => self.status(view),
        };
        format!("{text}\n{standing}\n")
    }

    /// One line for an event of game `id`. `opening` goes with [`Event::Started`].
    pub fn event(
        self,
        time: Option<SystemTime>,
        id: &GameId,
        event: Event,
        opening: Option<&Record>,
    ) -> String {
        let setting = opening.map_or_else(String::new, |record| format!(": {}", setting(record)));
        format!("{}  {id}  {}{setting}\n", self.clock(time), self.event_text(event))
    }

    /// One position of a replay.
    pub fn position(self, view: &View) -> String {
        let ply = Player::BOTH.iter().map(|&player| view.board().marks(player).len()).sum();
        let mover = view.last_move().and_then(|cell| Some((view.board().mark(cell)?, cell)));
        let title = match mover {
            Some((player, cell)) => format!("Move {ply}: {}", Event::Played { ply, player, cell }),
            None => view.rules().to_string(),
        };
        format!("{}\n\n{}\n{}\n\n", self.heading(&title), self.board(view), self.status(view))
    }

    /// The line to leave on: how the last game stood and, if it is unfinished, the command that
    /// resumes it.
    pub fn parting(self, record: &Record, status: Status, resume: &str) -> String {
        let standing = format!("{status} after {}.", count(record.moves().len(), "move"));
        match status {
            Status::ToMove(_) if record.moves().is_empty() => "No move was made.\n".into(),
            Status::ToMove(_) => format!("{standing} Resume with: {}\n", self.heading(resume)),
            Status::Over(_) => format!("{standing}\n"),
        }
    }

    fn clock(self, time: Option<SystemTime>) -> String {
        self.faint(&format!("{:<8}", local_time(time, "%H:%M:%S")))
    }

    fn event_text(self, event: Event) -> String {
        let words = event.to_string();
        match event {
            Event::Played { ply, player, .. } => {
                format!("{ply:>3}. {}", self.paint(&words, style_of(player)))
            }
            Event::Ended(_) => format!("     {}", self.heading(&words)),
            _ => format!("     {words}"),
        }
    }
}

fn setting(record: &Record) -> String {
    let seats = record.seats();
    let mut text = format!("{}; X {}, O {}", record.rules(), seats[Player::X], seats[Player::O]);
    if let Some(id) = record.continues() {
        text += &format!("; continues {id}");
    }
    if !record.moves().is_empty() {
        text += &format!("; from {}", Cell::spell_list(record.moves()));
    }
    text
}
