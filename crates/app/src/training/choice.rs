//! Which puzzle comes next.

use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use fastrand::Rng;
use tictactoe_domain::{Attempted, Cancel, GameId, Puzzle, PuzzleKind, Record, Size, Variant};
use tictactoe_engine::built_in_puzzles;

use super::attempts::kind_of;
use super::history::History;
use super::own::{origin_in, posed_again};

/// A new puzzle is so far below the player's rating that they solve most.
const EASIER_BY: u32 = 150;
/// Each that they have just solved in a row makes it harder, so that a strong newcomer is not bored.
const HARDER_BY: u32 = 50;
/// It is one of so many that are nearest to that.
const NEAREST: usize = 12;
/// The kind of the last puzzle counts as so much further away.
const SAME_KIND: u32 = 150;
/// Below this, somebody who has never played five in a row gets puzzles on 3x3 too.
const BEGINNER: u32 = 600;
/// One in so many puzzles is from the player's last few games, while those have any.
const OWN_EVERY: usize = 3;
const OWN_GAMES: usize = 3;
/// Unless it is asked for, it is at most so far above their rating.
const OWN_HARDER_BY: u32 = 600;
/// The ratings of a daily puzzle.
const DAILY: Range<u32> = 900..1900;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Which puzzles to choose from. The default takes any that is due, all that are built in, and
/// now and then one of the player's own.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Wanted {
    pub(crate) kind: Option<PuzzleKind>,
    pub(crate) size: Option<Size>,
    pub(crate) variant: Option<Variant>,
    pub(crate) is_own: bool,
}

impl Wanted {
    pub(crate) fn takes(self, puzzle: &Puzzle) -> bool {
        self.fits(&puzzle.id, &puzzle.start)
    }

    fn fits(self, id: &GameId, start: &Record) -> bool {
        self.kind.is_none_or(|kind| kind_of(id) == Some(kind))
            && self.size.is_none_or(|size| start.rules().size() == size)
            && self.variant.is_none_or(|variant| start.rules().variant() == variant)
            && (!self.is_own || origin_in(id).is_some())
    }
}

impl History {
    /// One that is due, or else a new one. None of those `given` in this run comes again.
    pub(crate) fn choose(
        &self,
        wanted: Wanted,
        given: &[Attempted],
        (now, seed): (SystemTime, u64),
        cancel: &Cancel,
    ) -> Option<Puzzle> {
        let is_left = |id: &GameId| given.iter().all(|it| it.puzzle.id != *id);
        let due = self.attempts.due(self.day(now)).into_iter();
        let mut due = due.filter(|(id, tried)| is_left(id) && wanted.fits(id, &tried.start));
        if let Some(mut puzzle) = due.find_map(|(id, _)| self.find(id, cancel)) {
            puzzle.is_due = true;
            return Some(puzzle);
        }
        let is_wanted = |puzzle: &Puzzle| wanted.takes(puzzle) && is_left(&puzzle.id);
        let own = |games, hardest| {
            self.own_puzzles(games, cancel)
                .find(|it| is_wanted(it) && it.rating <= hardest && !self.attempts.knows(it))
                .cloned()
        };
        if wanted.is_own {
            return own(usize::MAX, u32::MAX);
        }
        let is_own_turn = wanted == Wanted::default() && given.len().is_multiple_of(OWN_EVERY);
        let rating = self.attempts.rating().value();
        own(if is_own_turn { OWN_GAMES } else { 0 }, rating + OWN_HARDER_BY)
            .or_else(|| self.nearest(rating, is_wanted, given, seed))
    }

    /// A built-in puzzle that suits a player of this `rating`.
    fn nearest(
        &self,
        rating: u32,
        is_wanted: impl Fn(&Puzzle) -> bool,
        given: &[Attempted],
        seed: u64,
    ) -> Option<Puzzle> {
        let run = given
            .iter()
            .rev()
            .filter_map(|it| it.solved)
            .take_while(|&is_solved| is_solved)
            .count() as u32;
        let target = (rating + HARDER_BY * run).saturating_sub(EASIER_BY);
        let last_kind = given.last().map(|it| it.puzzle.kind);
        let is_beginner = self.variants.is_empty() && target < BEGINNER;
        // Renju is for those who know it, and 3x3 for beginners. One that was tried comes when no other is left.
        let rank = |puzzle: &Puzzle| {
            let rules = puzzle.start.rules();
            let is_foreign = match rules.variant() {
                Variant::Renju => !self.variants.contains(&Variant::Renju),
                _ => rules.in_a_row() < 5 && !is_beginner,
            };
            (self.attempts.get(&puzzle.id).is_some(), is_foreign)
        };
        let mut puzzles = foremost(is_wanted, rank)?;
        puzzles.sort_by_key(|it| {
            it.rating.abs_diff(target) + if Some(it.kind) == last_kind { SAME_KIND } else { 0 }
        });
        // Of a few, such as those on 3x3, the nearest twelve would be most.
        let nearest = NEAREST.min(puzzles.len().div_ceil(NEAREST));
        let index = Rng::with_seed(seed.wrapping_add(given.len() as u64)).u32(..nearest as u32);
        Some(puzzles[index as usize].clone())
    }

    /// A puzzle that is built in, or that the player has tried.
    pub(crate) fn find(&self, id: &GameId, cancel: &Cancel) -> Option<Puzzle> {
        let built_in = built_in_puzzles().iter().find(|puzzle| puzzle.id == *id).cloned();
        built_in.or_else(|| posed_again(id, &self.attempts.get(id)?.start, cancel))
    }
}

/// The same for everybody, so its day is that of UTC. Each comes once before any comes again.
pub(crate) fn daily(wanted: Wanted, now: SystemTime) -> Option<Puzzle> {
    let rank = |it: &Puzzle| {
        let rules = it.start.rules();
        (rules.variant() != Variant::Freestyle, rules.in_a_row() != 5, !DAILY.contains(&it.rating))
    };
    let mut puzzles = foremost(|it| wanted.takes(it), rank)?;
    // The end of an id is a hash, which mixes kinds and ratings.
    puzzles.sort_by_key(|it| it.id.as_str().rsplit('-').next());
    let day = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY;
    Some(puzzles[(day % puzzles.len() as u64) as usize].clone())
}

/// Of the built-in puzzles that are wanted, those of the lowest `rank`.
fn foremost<R: Ord>(
    is_wanted: impl Fn(&Puzzle) -> bool,
    rank: impl Fn(&Puzzle) -> R,
) -> Option<Vec<&'static Puzzle>> {
    let wanted = || built_in_puzzles().iter().filter(|it| is_wanted(it));
    let best = wanted().map(&rank).min()?;
    Some(wanted().filter(|it| rank(it) == best).collect())
}
