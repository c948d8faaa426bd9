use std::time::{Duration, SystemTime};

use tictactoe_domain::{
    Cell, Choice, Event, GameId, PastGame, Player, Record, Status, Thought, View,
};

use super::printer::{Printer, style_of};
use crate::text::{clock, count, local_time, players, rules, swap2};

impl Printer {
    /// A line for each player who has a name.
    pub fn names(self, record: &Record) -> String {
        let line = |player| {
            Some(format!(
                "{player}: {}\n",
                self.user_text(record.names()[player].as_ref()?.as_str())
            ))
        };
        Player::BOTH.into_iter().filter_map(line).collect()
    }

    /// A game's board, its moves, and how it stands.
    pub fn game(self, record: &Record, view: &View) -> String {
        let moves = match record.moves() {
            [] => String::new(),
            moves => format!("Moves: {}\n", Cell::spell_list(moves)),
        };
        let moves = setup_line(record) + &moves;
        let (rules, board) = (self.heading(&rules::title(record)), self.board(view));
        format!("{}{rules}\n\n{board}\n{moves}{}\n", self.names(record), self.status(record, view))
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
        self.story_with_thoughts(game, view, opening, events, &[])
    }

    /// The [`story`](Self::story) with the computer's `thoughts`, in order, each with the index of
    /// its move in `events`.
    pub fn story_with_thoughts(
        self,
        game: &PastGame,
        view: &View,
        opening: &Record,
        events: &[(Option<SystemTime>, Event)],
        thoughts: &[(usize, Thought)],
    ) -> String {
        let mut text = format!(
            "{}, {}\n{}\n{}\n{}\n",
            self.heading(&format!("Game {}", game.id)),
            local_time(game.started, "%Y-%m-%d %H:%M:%S"),
            self.setting(opening),
            setup_line(opening),
            self.board(view)
        );
        let (mut turn_began, mut thoughts) = (game.started, thoughts.iter().peekable());
        for (index, &(time, event)) in events.iter().enumerate() {
            text += &format!("{}  {}", self.clock(time), self.event_text(event));
            if let Event::Played { cell, .. } = event {
                let thought = thoughts.next_if(|(at, _)| *at == index).map(|&(_, thought)| thought);
                let waited = || time?.duration_since(turn_began?).ok();
                if let Some(took) = thought.map(|thought| thought.time).or_else(waited) {
                    let padding = " ".repeat(3 - cell.to_string().len());
                    let effort = effort(took, thought.unwrap_or_default());
                    text += &format!("{padding}  {}", self.faint(&effort));
                }
            }
            if let Event::Chose { choice: Choice::Take(_), .. } = event {
                let [x, o] =
                    Player::BOTH.map(|it| self.user_text(&players::named_seat(&game.record, it)));
                text += &format!(": X {x}, O {o}");
                text.extend(game.record.remote().map(|friend| format!("; {friend} is remote")));
            }
            if matches!(event, Event::Played { .. } | Event::Undone { .. } | Event::Chose { .. }) {
                turn_began = time;
            }
            text.push('\n');
        }
        let standing = match game.damaged {
            true => "This game is damaged: the rest of it is missing or impossible.".into(),
            false => self.status(&game.record, view),
        };
        let clocks =
            game.record.time_left().map(|left| clock::both(left) + "\n").unwrap_or_default();
        format!("{text}\n{standing}\n{clocks}{}", self.series_line(&game.record, game.status))
    }

    /// One line for an event of game `id`. `opening` goes with [`Event::Started`].
    pub fn event(
        self,
        time: Option<SystemTime>,
        id: &GameId,
        event: Event,
        opening: Option<&Record>,
    ) -> String {
        let setting =
            opening.map_or_else(String::new, |record| format!(": {}", self.setting(record)));
        format!("{}  {id}  {}{setting}\n", self.clock(time), self.event_text(event))
    }

    /// One position of a replay. It numbers the move by the marks, so a game with a set-up needs
    /// [`position_after`](Self::position_after).
    pub fn position(self, view: &View) -> String {
        self.position_after(
            Player::BOTH.iter().map(|&player| view.board().marks(player).len()).sum(),
            view,
        )
    }

    /// The position of a replay after move `ply`.
    pub fn position_after(self, ply: usize, view: &View) -> String {
        let mover = view.last_move().and_then(|cell| Some((view.board().mark(cell)?, cell)));
        let title = match mover {
            Some((player, cell)) => format!("Move {ply}: {}", Event::Played { ply, player, cell }),
            None => view.rules().to_string(),
        };
        format!(
            "{}\n\n{}\n{}\n\n",
            self.heading(&title),
            self.board(view),
            self.status(&Record::default(), view)
        )
    }

    /// The line to leave on: how the last game stood and, if it or its best-of is unfinished, the
    /// command that resumes it, unless that is empty.
    pub fn parting(self, record: &Record, status: Status, resume: &str) -> String {
        let standing = format!(
            "{} after {}.",
            self.user_text(&swap2::status(record, status)),
            count(record.moves().len(), "move")
        );
        let (series, score) =
            (self.series_line(record, status), record.series().clone().counting(status));
        let is_empty = status.to_move().is_some() && record.moves().is_empty();
        let goes_on = (status.to_move().is_some() && !record.is_blank())
            || (score.is_undecided() && score.games() > 0);
        let resume = if goes_on && !resume.is_empty() {
            format!(" Resume with: {}", self.heading(resume))
        } else {
            String::new()
        };
        let series = if score.games() > 0 && (score.best_of.is_some() || is_empty) {
            series.replace('\n', " ")
        } else {
            String::new()
        };
        let standing = if is_empty { "No move was made." } else { &standing };
        format!("{}{resume}\n", format!("{standing} {series}").trim_end())
    }

    /// How the series stands after a game with this `status`, unless that game is all there is.
    fn series_line(self, record: &Record, status: Status) -> String {
        let is_series = record.series().best_of.is_some() || record.series().games() > 0;
        let standing = players::standing(record, &record.series().clone().counting(status));
        if is_series { self.user_text(&standing) + ".\n" } else { String::new() }
    }

    fn setting(self, record: &Record) -> String {
        let [x, o] =
            Player::BOTH.map(|player| self.user_text(&players::named_seat(record, player)));
        // Until swap2 is over, nobody has a side.
        let has_sides = record.swap2_in_progress().is_none();
        let players =
            if has_sides { format!("X {x}, O {o}") } else { format!("{x} opens against {o}") };
        let mut text = format!("{}; {players}", rules::title(record));
        if let Some(id) = record.puzzle() {
            text += &format!("; puzzle {id}");
        }
        if let Some(friend) = record.remote() {
            text += &match friend {
                _ if has_sides => format!("; {friend} is remote"),
                Player::X => "; the opener is remote".into(),
                Player::O => "; the second player is remote".into(),
            };
        }
        if let Some(number) = players::game_number(record.series()) {
            text += &format!("; {}", number.to_lowercase());
        }
        if let Some(id) = record.continues() {
            text += &format!("; continues {id}");
        }
        if !record.moves().is_empty() {
            text += &format!("; from {}", Cell::spell_list(record.moves()));
        }
        text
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

fn setup_line(record: &Record) -> String {
    rules::setup(record).map(|setup| format!("Set-up: {setup}.\n")).unwrap_or_default()
}

/// How long a move took, and what the computer found.
fn effort(took: Duration, thought: Thought) -> String {
    let took = match took.as_secs() {
        0 => format!("{} ms", took.as_millis()),
        1..60 => format!("{:.1} s", took.as_secs_f32()),
        seconds => format!("{}m {:02}s", seconds / 60, seconds % 60),
    };
    let found = [
        thought.depth.map(|depth| format!("depth {depth}")),
        thought.nodes.map(|nodes| count(nodes as usize, "node")),
        thought.chance.map(|chance| format!("chance {chance}%")),
    ];
    let found: Vec<String> = found.into_iter().flatten().collect();
    format!("{took:>7}  {}", found.join(", ")).trim_end().into()
}
