//! A player's games against the computer: which of them count, the rating, and the level to suggest.

use std::collections::{HashMap, HashSet};

use skillratings::Outcomes;
use tictactoe_domain::{
    GameId, Level, LevelScore, Outcome, PastGame, Player, Progress, Record, Rules, Seat, Status,
    Streak, Variant,
};
use tictactoe_engine::level_rating;

use super::rating::Rating;

/// A newcomer may be a child or a club player.
const FIRST_DEVIATION: u32 = 700;
/// What the first move is worth, in rating points: levels 2 to 8 score about 67% as X against themselves.
/// Renju and swap2 are made to take that away.
const FIRST_MOVE: u32 = 125;

/// What the rating needs to know of one part of a game. There may be millions.
struct Part {
    level: Level,
    /// As the game began.
    side: Player,
    start: Start,
}

#[derive(Clone)]
enum Start {
    Empty,
    /// It goes on from this unfinished game.
    Resumed(GameId),
    /// With stones, with help, drawn by agreement, won on time, or under rules for which the levels have no rating.
    Unrated,
}

#[derive(Default)]
pub(super) struct Games {
    /// In the order of their endings, each with whether the first move is worth anything.
    finished: Vec<(Part, Outcomes, bool)>,
    /// Those that may yet count. One whose process was killed is known only at the end of the log.
    unfinished: HashMap<GameId, Part>,
    /// The games that have been gone on from. To do so a second time is to take moves back.
    continued: HashSet<GameId>,
    streak: Streak,
    /// The last finished game, with the player's side and the level.
    last: Option<(Record, Player, Level)>,
}

fn is_rated(rules: Rules) -> bool {
    (rules.size().columns(), rules.size().rows(), rules.in_a_row()) == (15, 15, 5)
}

impl Games {
    /// The player had `side` at the end of `game`, which started from `opening`.
    pub(super) fn add(&mut self, game: &PastGame, opening: &Record, side: Player) {
        let Seat::Computer(level) = game.record.seats()[side.opponent()] else { return };
        let may_count = is_rated(opening.rules()) && opening.setup().is_none();
        let earlier =
            opening.continues().filter(|&id| may_count && self.continued.insert(id.clone()));
        let start = match earlier {
            _ if !may_count || game.hints > 0 || game.take_backs > 0 => Start::Unrated,
            // The computer runs out of time only where it is given next to none.
            _ if [Outcome::Agreement, Outcome::Time { winner: side }]
                .map(Status::Over)
                .contains(&game.status) =>
            {
                Start::Unrated
            }
            _ if opening.moves().is_empty() => Start::Empty,
            earlier => earlier.cloned().map_or(Start::Unrated, Start::Resumed),
        };
        let part = Part { level, side: game.record.starting_mark(side), start };
        let Some(outcome) = game.status.outcome() else {
            self.unfinished
                .extend((!matches!(part.start, Start::Unrated)).then(|| (game.id.clone(), part)));
            return;
        };
        let outcome = match outcome.winner() {
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let has_lead = opening.rules().variant() != Variant::Renju && opening.swap2().is_none();
        self.finished.push((part, outcome, has_lead));
        self.streak = self.streak.after(&game.record, game.status);
        // Whoever plays on from a puzzle or a study has not chosen that level for their next game.
        if opening.setup().is_none() || self.streak.suggestion().is_some() {
            self.last =
                Some((game.record.clone().truncated(0), game.record.starting_mark(side), level));
        }
    }

    /// Whether `part` goes back to an empty board, with the same seats all the way. The earlier parts are
    /// used up, so that a log whose games continue each other in a circle has an end.
    fn counts(unfinished: &mut HashMap<GameId, Part>, part: &Part) -> bool {
        let mut start = part.start.clone();
        while let Start::Resumed(id) = &start {
            let earlier =
                unfinished.remove(id).filter(|it| (it.level, it.side) == (part.level, part.side));
            start = earlier.map_or(Start::Unrated, |earlier| earlier.start);
        }
        matches!(start, Start::Empty)
    }

    pub(super) fn report(mut self, progress: &mut Progress) {
        let mut scores: Vec<LevelScore> =
            levels().map(|it| LevelScore::new(it, level_rating(it))).collect();
        let mut rating = None;
        for (part, outcome, has_lead) in &self.finished {
            let score = &mut scores[part.level.number() - 1];
            let (own, counts) = (score.rating, Self::counts(&mut self.unfinished, part));
            let results = if counts { &mut score.rated } else { &mut score.unrated };
            results[match outcome {
                Outcomes::WIN => 0,
                Outcomes::LOSS => 1,
                Outcomes::DRAW => 2,
            }] += 1;
            let lead = if *has_lead { FIRST_MOVE } else { 0 };
            if counts {
                // The level that somebody chooses first says something of them.
                let rating = rating.get_or_insert_with(|| {
                    Rating::starting_at(own.min(level_rating(progress.level)), FIRST_DEVIATION)
                });
                rating.add(if part.side == Player::X { own - lead } else { own + lead }, *outcome);
            }
        }
        scores.retain(|score| score.rated != [0; 3] || score.unrated != [0; 3]);
        let nearest =
            |rating: &Rating| levels().min_by_key(|&it| level_rating(it).abs_diff(rating.value()));
        let by_rating = rating.as_ref().and_then(nearest);
        (progress.levels, progress.ratings) =
            (scores, rating.map(|it| it.history).unwrap_or_default());

        let Some((last, side, level)) = self.last else { return };
        // What the screen has suggested after a streak stands until the next game.
        let by_streak = self.streak.suggestion().map(|(level, _)| level);
        let is_rated = is_rated(last.rules());
        let level = by_streak.or(by_rating.filter(|_| is_rated)).unwrap_or(level);
        progress.level = by_rating.filter(|_| !is_rated).unwrap_or(level);
        let mut names = last.names().clone().swapped();
        names[side] = None;
        let next = Record::default().reseated(side, Seat::Computer(level)).with_names(names);
        progress.next_game = next.with_terms(last.terms()).ok();
    }
}

fn levels() -> impl Iterator<Item = Level> {
    (1..).map_while(Level::from_number)
}
