//! What the line under the board offers to do next: before the first move, in swap2, and after the last move.

use tictactoe_domain::{Engine, Progress};

use super::palette::{CHOSEN, PLAIN};
use super::row::{Row, label};
use super::scene::Scene;
use crate::screen::input::Command;
use crate::screen::model::level_in;
use crate::session::Action;
use crate::text::{count, level, players, rules, swap2};

/// A command, its key, and its words from the longest to the shortest.
type Offer = (Command, &'static str, [String; 3]);

/// The quick ways to begin. A returning player gets their own in place of a newcomer's.
pub(super) fn invitation<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let model = scene.model;
    let plain = |command, key, words: [&str; 3]| {
        model.quick_start(command).map(|_| (command, key, words.map(String::from)))
    };
    let five = plain(Command::FiveInARow, "f", ["five in a row", "five in a row", "five"]);
    let computer = plain(Command::PlayComputer, "c", ["play the computer", "computer", "computer"]);
    let next = model.quick_start(Command::NextGame);
    let five = five.filter(|_| next.as_ref().is_none_or(|next| next.rules().in_a_row() != 5));
    let next = next.and_then(|next| {
        let (level, size) = (level_in(next.seats())?.number(), next.rules().size());
        let game = rules::club_name(next.rules()).map_or(size.to_string(), String::from);
        let words = [
            format!("another game: {game}, level {level}"),
            format!("{game}, level {level}"),
            format!("level {level}"),
        ];
        Some((Command::NextGame, "a", words))
    });
    let words = match model.offer().map_or(0, Progress::puzzles_due) {
        0 => ["puzzles"; 3].map(String::from),
        due => [
            format!("{} due", count(due, "puzzle")),
            format!("{} due", count(due, "puzzle")),
            format!("{due} due"),
        ],
    };
    let is_fresh =
        model.live().is_some_and(|game| game.is_fresh()) && model.session.link().is_none();
    let puzzles = (model.offers_puzzles() && is_fresh && model.is_first_game).then_some((
        Command::Puzzles,
        "p",
        words,
    ));
    let offers = if next.is_some() { [next, puzzles, five] } else { [five, computer, puzzles] };
    row(scene, offers.into_iter().flatten().collect())
}

pub(super) fn choices<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let offer = |&choice| {
        let (key, words) = swap2::option(choice);
        (Command::Do(Action::Choose(choice)), key, words.map(String::from))
    };
    row(scene, scene.record.due_choices().iter().map(offer).collect())
}

/// After a game in which the player has missed something. It has what the line would say otherwise too.
pub(super) fn missed_puzzles<E: Engine>(scene: &Scene<'_, E>) -> Option<Row> {
    let (model, score) = (scene.model, scene.model.live()?.score());
    let missed = count(Some(model.training.missed.len()).filter(|&it| it > 0)?, "puzzle");
    let words = [format!("{missed} from this game"), format!("{missed} from it"), missed];
    let review =
        (Command::Do(Action::Review), "w", ["review it", "review", "review"].map(String::from));
    let again = |words| (Command::Do(Action::Rematch), "Enter", words);
    let others = match model.suggestion() {
        Some(suggestion) => {
            let title = level::title(suggestion.level);
            vec![(
                Command::Do(Action::Suggested),
                "s",
                [level::suggestion(suggestion), format!("try {title}"), title],
            )]
        }
        None if score.best_of.is_some() => {
            let (standing, next) = (
                players::standing(scene.record, &score),
                if score.is_over() { "again" } else { "next game" },
            );
            vec![again([format!("{next}: {standing}"), format!("{next}: {standing}"), next.into()])]
        }
        None => vec![review, again(["play again", "again", "again"].map(String::from))],
    };
    Some(row(scene, [(Command::Puzzles, "p", words)].into_iter().chain(others).collect()))
}

/// In the longest wording that fits. Where none does, the last offers are left out.
fn row<E: Engine>(Scene { model, palette, .. }: &Scene<'_, E>, offers: Vec<Offer>) -> Row {
    let row = |(shown, length): (usize, usize)| {
        let buttons = offers[..shown].iter().flat_map(|(command, key, words)| {
            [
                label(["    ", "  ", " "][length], PLAIN),
                label(format!(" {key} "), palette.accent.patch(CHOSEN)).on_click(*command),
                label(format!(" {}", words[length]), PLAIN).on_click(*command),
            ]
        });
        Row(buttons.skip(1).collect())
    };
    let ways = (1..=offers.len()).rev().flat_map(|shown| (0..3).map(move |length| (shown, length)));
    ways.map(row).find(|row| row.width() <= model.viewport.area.width).unwrap_or_default()
}
