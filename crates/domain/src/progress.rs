use crate::{Level, PuzzleKind, Record};

/// How one player is getting on. The ratings are on the scale of the computer's levels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The rating after each game that counts, the oldest first.
    pub ratings: Vec<u32>,
    /// The same for puzzles.
    pub puzzle_ratings: Vec<u32>,
    /// The level that would make a close match.
    pub level: Level,
    /// Another game like their last one against the computer, at the level that suits them there.
    pub next_game: Option<Record>,
    /// Each level that they have played, the weakest first.
    pub levels: Vec<LevelScore>,
    /// Each kind of puzzle that they have tried.
    pub kinds: Vec<KindScore>,
    /// How many puzzles they have tried.
    pub puzzles_tried: usize,
    /// How many of those they have solved, on some day.
    pub puzzles_solved: usize,
    /// For each puzzle that comes back: in how many days, or 0 if it is due. The soonest is first.
    pub days_to_wait: Vec<u32>,
}

impl Progress {
    /// How many puzzles are due.
    pub fn puzzles_due(&self) -> usize {
        self.days_to_wait.iter().take_while(|&&days| days == 0).count()
    }
}

/// That of somebody who has not played yet.
impl Default for Progress {
    fn default() -> Self {
        Self {
            ratings: Vec::new(),
            puzzle_ratings: Vec::new(),
            level: Level::Medium,
            next_game: None,
            levels: Vec::new(),
            kinds: Vec::new(),
            puzzles_tried: 0,
            puzzles_solved: 0,
            days_to_wait: Vec::new(),
        }
    }
}

/// A player's finished games against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelScore {
    /// The level.
    pub level: Level,
    /// Its own rating.
    pub rating: u32,
    /// The player's wins, losses and draws in the games that count for their rating.
    pub rated: [usize; 3],
    /// The same in all others.
    pub unrated: [usize; 3],
}

impl LevelScore {
    /// One without games.
    pub const fn new(level: Level, rating: u32) -> Self {
        Self { level, rating, rated: [0; 3], unrated: [0; 3] }
    }
}

/// A player's first attempts at the puzzles of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KindScore {
    /// The kind.
    pub kind: PuzzleKind,
    /// How many there were.
    pub tried: usize,
    /// How many of those solved their puzzle.
    pub solved: usize,
}

impl KindScore {
    /// So many `solved` of those `tried`.
    pub const fn new(kind: PuzzleKind, solved: usize, tried: usize) -> Self {
        Self { kind, tried, solved }
    }
}
