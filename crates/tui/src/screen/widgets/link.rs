//! What the screen says of a friend in another terminal.

use tictactoe_domain::{Engine, LinkState};

use super::palette::{PLAIN, Palette, STRONG};
use super::row::{Row, label, typing, wrapped};
use super::scene::Scene;
use crate::screen::input::Command;
use crate::screen::input::keys::{self, Context};
use crate::screen::model::{Model, TextField};
use crate::text::link::{self, COPY_ADVICE, LOCAL_ONLY};
use crate::text::printable;

const DIALOG_WIDTH: u16 = 66;

/// The invitation, or how joining goes. On a small screen the first rows matter most.
pub(super) fn link_rows<E: Engine>(
    model: &Model<E>,
    palette: &Palette,
    room: u16,
) -> Option<Vec<Row>> {
    let status = model.session.link()?;
    let (state, width) = (link::state(status, model.session.record()), room.min(DIALOG_WIDTH));
    let state = wrapped(&format!("{state}."), width, STRONG);
    let Some(invitation) = &status.invitation else { return Some(state) };
    let plain = |text: &str| wrapped(text, width, PLAIN);
    let command = wrapped(&link::join_command(invitation), room, palette.good);
    let reach = match status.is_local_only {
        true => format!(
            "{LOCAL_ONLY}. For a friend elsewhere, choose host and network in a new game, or host with --lan."
        ),
        false => [link::address_advice(status), Some("The link is not encrypted.".into())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
    };
    let advice = wrapped(COPY_ADVICE, width, palette.faint);
    let gap = || if model.viewport.area.height < 16 { Vec::new() } else { vec![Row::default()] };
    let parts =
        [plain("Your friend types:"), gap(), command, gap(), state, gap(), plain(&reach), advice];
    Some(parts.into_iter().flatten().collect())
}

pub(super) fn join_rows(
    typed: &TextField,
    problem: Option<&String>,
    palette: &Palette,
    room: u16,
) -> Vec<Row> {
    let width = room.min(DIALOG_WIDTH);
    let mut rows = vec![
        label("Paste the invitation:", PLAIN).fitted(width).into(),
        Row(typing(typed, width).into()),
    ];
    rows.extend(problem.into_iter().flat_map(|text| wrapped(text, width, palette.warning)));
    rows
}

pub(super) fn leave_rows<E: Engine>(model: &Model<E>, room: u16) -> Vec<Row> {
    let friend = link::friend(model.session.record());
    let question = format!("{friend} will be disconnected. Leave for another game?");
    wrapped(&question, room.min(DIALOG_WIDTH), PLAIN)
}

pub(super) fn trouble_note<E: Engine>(Scene { model, palette, .. }: &Scene<'_, E>) -> Option<Row> {
    let (status, record) = (model.session.link()?, model.session.record()?);
    let width = model.viewport.area.width;
    (status.state != LinkState::Connected).then(|| {
        let state = format!(" {} ", link::state(status, Some(record)));
        let mut row = Row::from(label(state, palette.warning));
        let invitation = keys::bindings(Context::Playing)
            .filter(|binding| binding.command == Command::Invitation);
        let invitation = invitation.filter(|_| status.invitation.is_some()).collect();
        let button = Row::buttons(invitation, width.saturating_sub(row.width() + 1), palette);
        row.0.extend([label(" ", PLAIN)].into_iter().chain(button.0));
        row
    })
}

/// Whose move it is, and that all is well with the link.
pub(super) fn quiet_note<E: Engine>(
    Scene { model, record, view, palette, .. }: &Scene<'_, E>,
) -> Option<Row> {
    let (remote, to_move) = (record.remote()?, view.status().to_move()?);
    let name = link::friend(Some(record));
    let news = match view.last_move() {
        _ if to_move == remote => label(format!("You are {}", remote.opponent()), palette.faint),
        Some(cell) => label(format!("Your move, after {cell}"), STRONG),
        None => label("Your move", STRONG),
    };
    let link = label(format!("  • {name} is connected"), palette.faint);
    let link = (news.width() + link.width() <= model.viewport.area.width).then_some(link);
    Some(Row([news].into_iter().chain(link).collect()))
}

/// The window's title, while there is a link.
pub(crate) fn window_title<E: Engine>(model: &Model<E>) -> Option<String> {
    let (status, record) = (model.session.link()?, model.session.record());
    let (name, game) = (link::friend(record), model.session.game());
    let game = game.filter(|_| status.state == LinkState::Connected);
    let news = match game.map(|game| game.view().status().to_move()) {
        None => link::state(status, record),
        Some(_) if model.asked().is_some() => format!("* {name} asks you"),
        Some(None) => "Game over".into(),
        Some(_) if Some(record?.to_act()) == record?.remote() => format!("{name} to move"),
        Some(_) => format!("* Your move against {name}"),
    };
    Some(
        printable(&format!("{news} - tictactoe"))
            .replace(|c: char| model.look.ascii && !c.is_ascii(), "?"),
    )
}
