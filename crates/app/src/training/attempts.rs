//! A player's attempts at puzzles: the rating, and when a failed one comes back.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;
use skillratings::Outcomes;
use tictactoe_domain::{GameId, KindScore, Progress, Puzzle, PuzzleKind, Record};
use tictactoe_engine::built_in_puzzles;

use super::rating::Rating;

/// A newcomer's first puzzles are easy ones.
const FIRST_RATING: u32 = 600;
const FIRST_DEVIATION: u32 = 450;

/// What is known of a puzzle that was tried.
pub(super) struct Tried {
    /// How many puzzles were tried before it.
    order: usize,
    is_solved_at_once: bool,
    pub(super) is_solved: bool,
    /// Once it has been failed: the day on which it comes back, and the days that it was put off by.
    due: Option<(Date, i32)>,
    /// Its position, as only a built-in one can be found by its id alone.
    pub(super) start: Record,
}

#[derive(Default)]
pub(super) struct Attempts(HashMap<GameId, Tried>);

/// The id of a puzzle begins with its kind.
pub(super) fn kind_of(id: &GameId) -> Option<PuzzleKind> {
    id.as_str().split('-').next()?.parse().ok()
}

impl Attempts {
    /// To add the same attempt again on its day changes nothing.
    pub(super) fn add(&mut self, id: &GameId, start: &Record, is_solved: bool, day: Date) {
        let order = self.0.len();
        let first = || {
            let start =
                Record::new(start.starting_board().rules()).with_setup(start.setup().copied());
            Tried {
                order,
                is_solved_at_once: is_solved,
                is_solved,
                due: None,
                start: start.unwrap_or_default(),
            }
        };
        let tried = self.0.entry(id.clone()).or_insert_with(first);
        tried.is_solved |= is_solved;
        let days = match tried.due {
            _ if !is_solved => 1,
            Some((due, days)) if due <= day => 2 * days + 1,
            // Solved again before its day, it has not been remembered for any longer.
            _ => return,
        };
        tried.due = day.checked_add(days.days()).ok().map(|due| (due, days));
    }

    pub(super) fn get(&self, id: &GameId) -> Option<&Tried> {
        self.0.get(id)
    }

    /// Whether the position of `puzzle` has been tried, under any id.
    pub(super) fn knows(&self, puzzle: &Puzzle) -> bool {
        let position = (puzzle.start.rules(), puzzle.start.setup());
        self.0.values().any(|tried| (tried.start.rules(), tried.start.setup()) == position)
    }

    /// The longest overdue first.
    pub(super) fn due(&self, today: Date) -> Vec<(&GameId, &Tried)> {
        let mut due: Vec<_> =
            self.0.iter().filter(|(_, it)| it.due.is_some_and(|(day, _)| day <= today)).collect();
        due.sort_by_key(|(_, it)| (it.due, it.order));
        due
    }

    /// Only the first attempt at a built-in puzzle counts: any other is at a position that the player knows.
    pub(super) fn rating(&self) -> Rating {
        let mut rating = Rating::starting_at(FIRST_RATING, FIRST_DEVIATION);
        let built_in = if self.0.is_empty() { &[] } else { built_in_puzzles() };
        let mut rated: Vec<(&Tried, &Puzzle)> =
            built_in.iter().filter_map(|it| Some((self.get(&it.id)?, it))).collect();
        rated.sort_by_key(|(tried, _)| tried.order);
        for (tried, puzzle) in rated {
            rating.add(
                puzzle.rating,
                if tried.is_solved_at_once { Outcomes::WIN } else { Outcomes::LOSS },
            );
        }
        rating
    }

    pub(super) fn report(&self, today: Date, progress: &mut Progress) {
        let score = |&kind: &PuzzleKind| {
            let tried = || self.0.iter().filter(|(id, _)| kind_of(id) == Some(kind));
            KindScore::new(
                kind,
                tried().filter(|(_, it)| it.is_solved_at_once).count(),
                tried().count(),
            )
        };
        progress.kinds =
            PuzzleKind::ALL.iter().map(score).filter(|score| score.tried > 0).collect();
        progress.puzzle_ratings = self.rating().history;
        progress.puzzles_tried = self.0.len();
        progress.puzzles_solved = self.0.values().filter(|it| it.is_solved).count();
        let wait =
            |tried: &Tried| Some(today.until(tried.due?.0).ok()?.get_days().max(0).cast_unsigned());
        progress.days_to_wait = self.0.values().filter_map(wait).collect();
        progress.days_to_wait.sort_unstable();
    }
}
