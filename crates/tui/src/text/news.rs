//! What is said of the session's news.

use tictactoe_domain::{Act, Engine, Event, LinkState, Outcome};

use super::{link, players};
use crate::session::{News, Session};

/// `None` for what the player here has just done alone, and for what the board says well enough.
pub(crate) fn sentence(news: &News, session: &Session<impl Engine>) -> Option<String> {
    if let News::Link(state) = news {
        return Some(link::change(state, session.link()?, session.record()));
    }
    let game = session.game()?;
    let (record, friend) = (game.record(), link::friend(session.record()));
    Some(match *news {
        News::Played(player, cell) if !game.is_person(player) => {
            Event::Played { ply: record.moves().len(), player, cell }.to_string()
        }
        _ if record.remote().is_none() => return None,
        News::Ended(Outcome::Resignation { winner }) => {
            format!("{} resigned", players::named_mark(record, winner.opponent()))
        }
        News::TakenBack => "The take-back is agreed".into(),
        News::Asked(asker, request) if game.is_person(asker) => link::own_request(request, record),
        News::Asked(_, request) => link::friends_request(request, record),
        News::Declined(player, request) if !game.is_person(player) => {
            format!("{friend} says no to {}", link::request(request, record))
        }
        News::Lapsed(act) => format!("Your {} did not get through", noun(act)),
        _ => return None,
    })
}

fn noun(act: Act) -> String {
    match act {
        Act::Move(cell) => format!("move {cell}"),
        Act::Resign => "resignation".into(),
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
        News::TakenBack | News::Declined(..) | News::Lapsed(_) => sentence(news, session),
        // A host is connected again at once, and would see nothing of it.
        News::Link(LinkState::Replaced) if session.invitation().is_some() => {
            sentence(news, session)
        }
        _ => None,
    }
}
