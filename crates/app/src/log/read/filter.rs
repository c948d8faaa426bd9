//! Which games a question about the log is about.

use std::time::SystemTime;

use tictactoe_domain::{Outcome, Player, Record, Seat, Size, Variant};

use super::audit::LoggedGame;

/// A game must meet every part that is given. The default takes all games.
#[derive(Default, PartialEq)]
pub(crate) struct Filter {
    /// The first and the last moment at which it may have started.
    pub(crate) since: Option<SystemTime>,
    pub(crate) until: Option<SystemTime>,
    pub(crate) size: Option<Size>,
    pub(crate) variant: Option<Variant>,
    pub(crate) result: Option<GameResult>,
    /// Two must be on opposite sides.
    pub(crate) players: Vec<Who>,
    pub(crate) winner: Option<Who>,
    pub(crate) loser: Option<Who>,
    pub(crate) is_without_puzzles: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum GameResult {
    Won(Player),
    Drawn,
    Unfinished,
}

/// A name or a seat, in any letter case.
#[derive(Clone, PartialEq)]
pub(crate) struct Who {
    lowercase: String,
    seat: Option<Seat>,
}

impl Who {
    pub(crate) fn new(text: &str) -> Self {
        Self { lowercase: text.trim().to_lowercase(), seat: text.trim().parse().ok() }
    }

    fn plays(&self, record: &Record, player: Player) -> bool {
        let name = record.names()[player].as_ref();
        self.seat == Some(record.seats()[player])
            || name.is_some_and(|name| name.as_str().to_lowercase() == self.lowercase)
    }
}

impl Filter {
    pub(crate) fn takes(&self, LoggedGame { game, .. }: &LoggedGame) -> bool {
        let result = match game.status.outcome().map(Outcome::winner) {
            _ if game.damaged => None,
            Some(winner) => Some(winner.map_or(GameResult::Drawn, GameResult::Won)),
            None => Some(GameResult::Unfinished),
        };
        let winner = if let Some(GameResult::Won(winner)) = result { Some(winner) } else { None };
        let holds = |who: &Option<Who>, side: Option<Player>| {
            who.as_ref().is_none_or(|who| side.is_some_and(|side| who.plays(&game.record, side)))
        };
        let are_seated = |first: Player| {
            let mut pairs = self.players.iter().zip([first, first.opponent()]);
            pairs.all(|(who, side)| who.plays(&game.record, side))
        };
        self.since.is_none_or(|since| game.started.is_some_and(|started| started >= since))
            && self.until.is_none_or(|until| game.started.is_some_and(|started| started <= until))
            && self.size.is_none_or(|size| game.record.rules().size() == size)
            && self.variant.is_none_or(|variant| game.record.rules().variant() == variant)
            && self.result.is_none_or(|wanted| result == Some(wanted))
            && Player::BOTH.into_iter().any(are_seated)
            && !(self.is_without_puzzles && game.record.puzzle().is_some())
            && holds(&self.winner, winner)
            && holds(&self.loser, winner.map(Player::opponent))
    }
}
