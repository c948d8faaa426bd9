//! An open request, under the board.

use tictactoe_domain::{Engine, Request};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Row, label, longest_within};
use super::scene::Scene;
use crate::screen::input::keys::{self, Context};
use crate::text::request::{noun, sentence};

pub(super) fn request_note<E: Engine>(Scene { model, palette, .. }: &Scene<'_, E>) -> Option<Row> {
    let ((asker, request), record) = (model.session.request()?, model.session.record()?);
    let (sentence, width) = (sentence(asker, request, &model.session)?, model.viewport.area.width);
    if model.asked().is_none() {
        return Some(label(sentence, STRONG).into());
    }
    let buttons = Row::buttons(keys::bindings(Context::Asked).collect(), width, palette);
    let terms = model.session.link().and_then(|link| link.terms);
    let shorter = match (terms, request) {
        // Nobody is to agree to terms that they cannot see.
        (Some(terms), _) => [format!(" Play {terms}? "), terms.to_string()],
        (None, Request::TakeBack) => {
            [format!(" Agree to {}? ", noun(request, record)), "Undo?".into()]
        }
        (None, Request::Draw) => [" Agree to a draw? ", "Draw?"].map(String::from),
        (None, _) => [format!(" Agree to {}? ", noun(request, record)), "Again?".into()],
    };
    let room = width.saturating_sub(1 + buttons.width());
    let wordings = [&[format!(" {sentence} ")], &shorter[..]].concat();
    let question = label(longest_within(room, &wordings), CHOSEN.patch(STRONG));
    Some(Row([question, label(" ", PLAIN)].into_iter().chain(buttons.0).collect()))
}
