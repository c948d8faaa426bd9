//! The list of past games. Typing narrows it, and it loads more as the choice nears its end.

use std::collections::HashSet;

use tictactoe_domain::{Engine, GameId, PastGame, Player, View};

use super::job::Job;
use super::text_field::TextField;
use crate::session::Search;
use crate::text::{self, players};

const PAGE: usize = 100;
/// Typing looks no further back than this, as every game that it passes is kept in memory.
pub(crate) const MOST_SEARCHED: usize = 12_800;
/// A shorter word would match ids by chance.
const SHORTEST_ID: usize = 4;

#[derive(Default)]
pub(crate) struct Games {
    /// Newest first, each with the words that find it.
    loaded: Vec<(PastGame, String)>,
    ids: HashSet<GameId>,
    pub(crate) typed: TextField,
    /// The text that `matches` is for, in lower case, and the index of each game that has its words.
    wanted: String,
    matches: Vec<usize>,
    /// A place in `matches`, and how that game stands.
    pub(crate) chosen: usize,
    pub(crate) board: Option<Box<View>>,
    /// Why there are no more games.
    pub(crate) problem: Option<String>,
    is_complete: bool,
    /// How many games the archive has given.
    passed: usize,
    /// With how many games it asks for.
    request: Option<(Search, usize)>,
}

impl Games {
    /// The request for the next page, if that is wanted and not yet asked for.
    pub(crate) fn job(&mut self) -> Option<Job> {
        if self.is_at_end() || self.request.is_some() || self.chosen + PAGE / 2 < self.matches.len()
        {
            return None;
        }
        // Each page costs a read of all before it, so a search doubles what it has.
        let count = if self.wanted.is_empty() { PAGE } else { self.passed.max(PAGE) };
        let cancel = self.request.insert((Search::default(), count)).0.flag();
        Some(Job::Page { skip: self.passed, count, cancel })
    }

    /// Whether no more games will come.
    pub(crate) fn is_at_end(&self) -> bool {
        self.is_complete || self.is_cut_short()
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        !self.is_complete && !self.wanted.is_empty() && self.passed >= MOST_SEARCHED
    }

    pub(crate) fn receive(&mut self, page: Result<Vec<PastGame>, String>) {
        let page = page.map_err(|problem| self.problem = Some(problem)).unwrap_or_default();
        self.is_complete = self.request.take().is_some_and(|(_, count)| page.len() < count);
        self.passed += page.len();
        // Games that were logged since the last page push some of it into this one.
        let new = page.into_iter().filter(|game| self.ids.insert(game.id.clone()));
        let first_new = self.loaded.len();
        self.loaded.extend(new.map(|game| {
            let words = words_of(&game);
            (game, words)
        }));
        self.match_from(first_new);
    }

    /// Brings the list and its board up to date with what has been typed and chosen.
    pub(crate) fn narrow(&mut self, engine: &impl Engine) {
        let wanted = self.typed.text().trim().to_lowercase();
        if wanted != self.wanted {
            (self.wanted, self.matches, self.chosen) = (wanted, Vec::new(), 0);
            self.match_from(0);
        }
        let board = self.chosen_game().and_then(|game| engine.review(&game.record).ok());
        self.board = board.map(Box::new);
    }

    fn match_from(&mut self, first: usize) {
        let has_all = |(game, words): &(PastGame, String)| {
            let is_id =
                |word: &str| word.len() >= SHORTEST_ID && game.id.as_str().starts_with(word);
            self.wanted.split_whitespace().all(|word| words.contains(word) || is_id(word))
        };
        self.matches
            .extend((first..self.loaded.len()).filter(|&index| has_all(&self.loaded[index])));
    }

    /// The games that match, newest first.
    pub(crate) fn listed(&self) -> impl ExactSizeIterator<Item = &PastGame> {
        self.matches.iter().map(|&index| &self.loaded[index].0)
    }

    pub(crate) fn choose(&mut self, index: usize) {
        if !self.matches.is_empty() {
            (self.chosen, self.problem) = (index.min(self.matches.len() - 1), None);
        }
    }

    pub(crate) fn chosen_game(&self) -> Option<&PastGame> {
        self.matches.get(self.chosen).map(|&index| &self.loaded[index].0)
    }

    /// The newest game of the series that `game` is in.
    pub(crate) fn newest_in_series(&self, game: &PastGame) -> Option<&PastGame> {
        let id = game.record.series().id.as_ref()?;
        self.loaded
            .iter()
            .map(|(game, _)| game)
            .find(|game| game.record.series().id.as_ref() == Some(id))
    }
}

fn words_of(game: &PastGame) -> String {
    let [x, o] = Player::BOTH.map(|player| players::named_seat(&game.record, player));
    let (when, rules) = (text::local_time(game.started, "%b %d %H:%M"), game.record.rules());
    // A letter or two of "freestyle" would match every ordinary game.
    let (size, variant) = (rules.size(), text::rules::club_name(rules).unwrap_or_default());
    // A narrow list has the shorter word.
    let result = text::result(game).replace("unfinished", "unfinished open");
    let extras = text::rules::extras(&game.record);
    let help = text::help_given(game);
    format!("{when} {size} {variant} {extras} {x} v {o} {result} {help}").to_lowercase()
}
