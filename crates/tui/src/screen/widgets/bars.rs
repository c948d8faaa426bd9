//! The lines above and below the board: status, note and footer.

use ratatui::layout::Rect;
use tictactoe_domain::{Engine, Player, Seat, Status, Step};

use super::analysis::analysis_row;
use super::link::{quiet_note, trouble_note};
use super::offers::{choices, invitation, missed_puzzles};
use super::palette::{CHOSEN, PLAIN, STRONG};
use super::request::request_note;
use super::row::{Row, label, longest_within, typing};
use super::scene::Scene;
use super::title::STATUS_REACH;
use super::values::Values;
use crate::screen::input::Command;
use crate::screen::input::keys::{Context, Group, NO_BUTTON};
use crate::screen::model::{Dialog, Model, Tie, Tool, Viewer};
use crate::session::{Action, CurrentGame};
use crate::study::StudyAction;
use crate::text::shape::Voice;
use crate::text::{self, level, players, rules, study, swap2};

/// The most that a status needs beside a name.
const LONGEST_NEWS: u16 = 18;

/// Each row of keys, with its place.
pub(super) fn footer<E: Engine>(scene: &Scene<'_, E>) -> impl Iterator<Item = (Rect, Row)> {
    let Scene { model, areas, palette, .. } = scene;
    let mut bindings = model.bindings(model.context());
    bindings.retain(|binding| binding.rank != NO_BUTTON && model.is_ready(binding.command));
    let is_lesson = model.viewer().and_then(Viewer::topic).is_some();
    bindings.retain(|binding| binding.group != Group::Tool || !is_lesson);
    let upper = if is_lesson { Group::Lesson } else { Group::Tool };
    let (tools, others) =
        bindings.into_iter().partition(|it| it.group == upper && areas.tools.is_some());
    let rows = areas.tools.zip(Some(tools)).into_iter().chain([(areas.footer, others)]);
    rows.map(|(place, bindings)| (place, Row::buttons(bindings, place.width - 2, palette)))
}

/// Where in a study the position in sight is.
fn place_in(viewer: &Viewer, has_room: bool) -> String {
    let (ply, last) = viewer.study.plies();
    let name = match (viewer.tool, viewer.study.place().is_in_variation(), has_room) {
        (Tool::SetUp(_), ..) => return "Set-up  ".into(),
        (_, true, true) => "Variation ",
        (_, true, false) => "~",
        (_, false, true) if viewer.review.plies() > 0 || viewer.tie == Tie::Live => "Replay ",
        (_, false, true) => "Move ",
        (_, false, false) => "",
    };
    format!("{name}{ply}/{last}  ")
}

/// Which lesson is in sight, in the longest wording that fits.
fn lesson_in(viewer: &Viewer, room: u16) -> String {
    let (lessons, ply) = (viewer.lessons(), viewer.topic().map(|judged| judged.ply));
    let Some(index) = lessons.iter().position(|&lesson| Some(lesson) == ply) else {
        return String::new();
    };
    let turn = viewer.review.result.as_ref().and_then(|review| Some(review.turning_point()?.ply));
    let title = format!("Lesson {} of {}", index + 1, lessons.len());
    let long = format!("{title}{}  ", if turn == ply { ": the turning point" } else { "" });
    longest_within(room, &[long, format!("{title}  "), String::new()])
}

pub(super) fn status<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let Scene { model, view, .. } = scene;
    let room = if scene.areas.status == scene.areas.title {
        2 * STATUS_REACH
    } else {
        model.viewport.area.width
    };
    if let Some(attempt) = model.attempt() {
        let (task, me) =
            (Voice::of(scene.record).puzzle_task(attempt), attempt.puzzle.start.first_player());
        let rest = [
            &task[1..],
            &task.replacen(" to play and", ":", 1)[1..],
            &format!(": {}", attempt.puzzle.kind),
        ];
        let rest = longest_within(room.saturating_sub(1), &rest.map(String::from));
        return Row(vec![label(me, scene.palette.marks[me]), label(rest, STRONG)]);
    }
    let place =
        model.viewer().map_or(String::new(), |it| place_in(it, model.viewport.area.width >= 36));
    let room = room.saturating_sub(place.len() as u16);
    let lesson =
        model.viewer().map_or(String::new(), |it| lesson_in(it, room.saturating_sub(LONGEST_NEWS)));
    let room = room.saturating_sub(lesson.len() as u16);
    let subject = |player: Player| {
        let name = scene.record.names()[player].as_ref();
        // The name gives way to the news, which is the rest of the row.
        let name = name.map(|name| {
            label(format!("{name} "), STRONG).clipped(room.saturating_sub(LONGEST_NEWS))
        });
        let mark = label(player, scene.palette.marks[player]);
        match name.filter(|name| name.width() > 1) {
            Some(name) => vec![name, label("(", PLAIN), mark, label(")", PLAIN)],
            None => vec![mark],
        }
    };
    let mut row = match view.status() {
        Status::ToMove(_) if let Some(wordings) = model.live().and(swap2::turn(scene.record)) => {
            vec![label(longest_within(room, &wordings), STRONG)]
        }
        Status::ToMove(player)
            if model.is_computers_turn() && model.session.request().is_some() =>
        {
            [subject(player.opponent()), vec![label(format!(" is thinking{}", dots(model)), PLAIN)]]
                .concat()
        }
        Status::ToMove(player) => {
            let news = if model.is_computers_turn() {
                format!(" is thinking{}", dots(model))
            } else if model.live().is_some() && players::is_you(scene.record, player) {
                " to move (you)".into()
            } else {
                " to move".into()
            };
            [subject(player), vec![label(news, PLAIN)]].concat()
        }
        Status::Over(outcome) => {
            let style = outcome.winner().map_or(CHOSEN, |winner| scene.palette.winners[winner]);
            let verdicts = players::verdicts(scene.record, outcome).into_iter();
            let verdicts: Vec<_> = verdicts.map(|verdict| format!(" {verdict} ")).collect();
            vec![label(longest_within(room, &verdicts), style)]
        }
    };
    let is_in_variation = model.viewer().is_some_and(|it| it.study.place().is_in_variation());
    row.insert(
        0,
        label(place, if is_in_variation { scene.palette.good } else { scene.palette.faint }),
    );
    row.insert(0, label(lesson, scene.palette.good));
    Row(row)
}

fn dots<E: Engine>(model: &Model<E>) -> &'static str {
    [".  ", ".. ", "..."][model.ticks / 3 % 3]
}

/// The most pressing thing to say under the board, in the longest wording that fits.
pub(super) fn note<E: Engine>(scene: &Scene<'_, E>) -> Row {
    let Scene { model, view, .. } = scene;
    let fitting = |wordings: &[String]| longest_within(model.viewport.area.width, wordings);
    let faint = scene.palette.faint;
    let viewer = model.viewer();
    let explanations = model.explained().map(rules::explanations);

    let note = if let Some(Dialog::Prompt(entry)) = &model.dialog {
        return Row([label(": ", STRONG)]
            .into_iter()
            .chain(typing(entry, model.viewport.area.width - 2))
            .collect());
    } else if let Some(note) = &model.note {
        // A refused cell is told in the wording that fits, and loudly, as it may have been told already.
        match explanations.clone().filter(|wordings| wordings[0] == *note) {
            Some(wordings) => label(fitting(&wordings), scene.palette.warning),
            None => label(note, STRONG),
        }
    } else if let Some(row) = trouble_note(scene).or_else(|| request_note(scene)) {
        return row;
    } else if model.board_context() == Context::Choosing {
        return choices(scene);
    } else if let Some(wordings) = model
        .live()
        .filter(|it| !it.is_over())
        .and_then(|it| swap2::guide(it.record(), it.is_persons_turn()))
    {
        label(fitting(&wordings), STRONG)
    } else if model.training.wants_puzzle.is_some() {
        label("Finding a puzzle...", faint)
    } else if model.coach.is_thinking() {
        label(format!("Analyzing{}", dots(model)), faint)
    } else if let Some(hint) = model.coach.shown_hint() {
        let voice = Voice::of(scene.record);
        let [long, brief] = [voice, voice.brief()].map(|voice| voice.hint(hint).text);
        label(fitting(&[long, brief, text::hint::short(hint)]), STRONG)
    } else if let Some(analysis) = model.coach.shown_values() {
        // The values stay on from move to move, and a narrow footer does not show their key.
        let legend = fitting(&Values::of(analysis).legend);
        label(fitting(&[format!("{legend}  (v hides)"), legend]), faint)
    } else if let Some(fault) = viewer.and_then(|it| it.study.place().fault.as_ref()) {
        label(
            fitting(&[study::fault(fault), text::sentence(&fault.to_string())]),
            scene.palette.warning,
        )
    } else if viewer.is_some_and(|it| it.study.node().step == Step::Unplayable) {
        label(study::UNPLAYABLE, scene.palette.warning)
    } else if let Some(Tool::SetUp(player)) = viewer.map(|it| it.tool) {
        let long = format!("Click or Enter puts down an {player}, or takes a stone off");
        label(fitting(&[long, format!("Put down {player}")]), STRONG)
    } else if model.is_analyzing() && scene.areas.chart.is_none() && model.open_position().is_some()
    {
        label(analysis_row(&model.analysis, model.viewport.area.width), STRONG)
    } else if let Some(wordings) = explanations {
        label(fitting(&wordings), STRONG)
    } else if scene.lesson.is_some() {
        return Row::default();
    } else if viewer.is_some_and(|it| it.awaits_lesson) {
        label(
            fitting(&["Looking for the turning point...", "Reviewing..."].map(String::from)),
            STRONG,
        )
    } else if view.status().to_move().is_some() && !view.winnable() {
        let offer = Action::OfferDraw;
        if model.live().is_some() && model.session.is_possible(offer) {
            let long = format!("{}. Press d to offer a draw", text::NO_LINE_LEFT);
            let wordings =
                [long, "Nobody can win. d offers a draw".into(), "No win left. d: draw".into()];
            label(fitting(&wordings), STRONG).on_click(Command::Do(offer))
        } else {
            label(fitting(&[text::NO_LINE_LEFT, "Nobody can win now"].map(String::from)), STRONG)
        }
    } else if let Some(wordings) = no_win(scene) {
        label(fitting(&wordings), STRONG)
    } else if !view.forbidden().is_empty() && model.live().is_none_or(CurrentGame::is_persons_turn)
    {
        let legend = format!("{} is forbidden to X", rules::FORBIDDEN);
        label(fitting(&[format!("{legend}; point at it to see why"), legend]), faint)
    } else if let Some(game) = model.live() {
        let seats = game.record().seats();
        let mover = view.last_move().and_then(|cell| Some((view.board().mark(cell)?, cell)));
        match mover {
            _ if let Some(row) = missed_puzzles(scene) => return row,
            _ if let Some(suggestion) = model.suggestion() => {
                let (long, short) = (level::suggestion(suggestion), level::title(suggestion.level));
                let wordings = [
                    format!("{long}. Press s"),
                    format!("Try {short}: press s"),
                    format!("s: {short}"),
                ];
                label(fitting(&wordings), STRONG).on_click(Command::Do(Action::Suggested))
            }
            _ if game.is_over() && game.score().best_of.is_some() => {
                let (score, standing) =
                    (game.score(), players::standing(scene.record, &game.score()));
                let (next, style) = if score.is_over() {
                    ("another series", CHOSEN.patch(STRONG))
                } else {
                    ("the next game", STRONG)
                };
                let wordings = [
                    format!(" {standing}. Press Enter for {next} "),
                    format!(" {standing} "),
                    standing,
                ];
                label(fitting(&wordings), style).on_click(Command::Do(Action::Rematch))
            }
            _ if game.is_over() => {
                let long = match model.session.has_friend() {
                    true => "Press Enter to play again, w to review, or n to propose another game",
                    false => "Press Enter to play again, or w to review the game",
                };
                let words =
                    fitting(&[long, "Enter: again, w: review", "Enter: again"].map(String::from));
                let parts = words.split_inclusive(',').zip([
                    Command::Do(Action::Rematch),
                    Command::Do(Action::Review),
                    Command::NewGame,
                ]);
                return Row(parts
                    .map(|(part, command)| label(part, PLAIN).on_click(command))
                    .collect());
            }
            _ if let Some(row) = quiet_note(scene) => return row,
            Some(_)
                if scene
                    .record
                    .swap2()
                    .is_some_and(|it| scene.record.moves().len() <= it.stones()) =>
            {
                return Row::default();
            }
            Some((player, cell)) if seats[player] != Seat::Human => {
                label(format!("{} played {cell}", players::named_mark(scene.record, player)), faint)
            }
            None => return invitation(scene),
            // The title has no room for it while it holds the status too.
            _ if scene.areas.status == scene.areas.title => {
                label(players::stake(scene.record).unwrap_or_default(), faint)
            }
            _ => return Row::default(),
        }
    } else if model.is_analyzing()
        && viewer.is_some_and(|it| it.study.node().comment.is_empty())
        && model.open_position().is_some()
    {
        let long = "Press 1, 2 or 3, or click a line, to step into it";
        label(fitting(&[long, "1 2 3: step into a line", ""].map(String::from)), faint)
    } else if viewer.is_some_and(is_untouched) {
        let long = "Click a cell, or press Enter, to try a move. Paste a game to open it";
        label(fitting(&[long, "Click a cell to try a move", ""].map(String::from)), faint)
    } else {
        return Row::default();
    };
    note.into()
}

/// Whether the player may not know yet that a study is more than a replay.
fn is_untouched(Viewer { study, tool, .. }: &Viewer) -> bool {
    let is_at_an_end = study.plies().0 == 0 || study.place().node() == study.place().end();
    is_at_an_end
        && *tool == Tool::Step
        && study.node().comment.is_empty()
        && !study.is_possible(StudyAction::Undo)
}

/// Why a recent move has not won. In play that outlasts the reply, which may come at once.
fn no_win<E: Engine>(Scene { model, record, view, .. }: &Scene<'_, E>) -> Option<[String; 2]> {
    let earlier = model.live().and(record.moves().iter().copied().nth_back(1));
    view.last_move().into_iter().chain(earlier).find_map(|cell| rules::no_win(view, cell))
}
