//! What is said of the session's news.

use tictactoe_domain::{Act, Cell, Choice, Engine, Event, LinkState, Outcome, Request};

use super::{link, players, request, swap2};
use crate::session::{News, Session};

/// `None` for what the player here has just done alone, and for what the board says well enough.
pub(crate) fn sentence(news: &News, session: &Session<impl Engine>) -> Option<String> {
    if let News::Link(state) = news {
        return Some(link::change(state, session.link()?, session.record()));
    }
    let game = session.game()?;
    let record = game.record();
    Some(match *news {
        News::Played(player, cell) if !game.is_person(player) => {
            Event::Played { ply: record.moves().len(), player, cell }.to_string()
        }
        News::Placed(player, ref cells) if !game.is_person(player) => {
            format!("{} placed {}", players::name(record, player), Cell::spell_list(cells))
        }
        News::Chose(player, choice) => swap2::chosen(record, player, choice),
        News::Asked(asker, request) => request::sentence(asker, request, session)?,
        News::Declined(player, request) if !game.is_person(player) || record.remote().is_none() => {
            request::refusal(player, request, record)
        }
        News::Ended(Outcome::Time { winner }) => {
            format!("{} ran out of time", players::named_mark(record, winner.opponent()))
        }
        _ if record.remote().is_none() => return None,
        News::Ended(Outcome::Resignation { winner }) => {
            format!("{} resigned", players::named_mark(record, winner.opponent()))
        }
        News::TakenBack => "The take-back is agreed".into(),
        News::Lapsed(act) => format!("Your {} did not get through", noun(act)),
        _ => return None,
    })
}

fn noun(act: Act) -> String {
    match act {
        Act::Move(cell) => format!("move {cell}"),
        Act::Resign => "resignation".into(),
        Act::Choose(_) => "choice".into(),
        Act::Ask(Request::Draw) => "offer".into(),
        Act::Answer(_) => "answer".into(),
        _ => "request".into(),
    }
}

/// For the line under the screen's board. The rest of the screen shows all other news.
pub(crate) fn note(news: &News, session: &Session<impl Engine>) -> Option<String> {
    match news {
        News::AtOneKeyboard(id) => {
            Some(format!("At one keyboard now; to host it: tictactoe host {id}"))
        }
        News::TakenBack
        | News::Declined(..)
        | News::Lapsed(_)
        | News::Chose(_, Choice::Take(_)) => sentence(news, session),
        // A host is connected again at once, and would see nothing of it.
        News::Link(LinkState::Replaced) if session.invitation().is_some() => {
            sentence(news, session)
        }
        _ => None,
    }
}
