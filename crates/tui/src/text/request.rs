//! Wording about what one player asks of the other.

use tictactoe_domain::{Engine, Player, Record, Request, Seat};

use super::{link, players};
use crate::session::Session;

pub(crate) fn noun(request: Request, record: &Record) -> &'static str {
    match request {
        Request::TakeBack => "a take-back",
        Request::Draw => "a draw",
        Request::OtherTerms => "another game",
        _ if record.series().best_of.is_some() => "the next game",
        _ => "a rematch",
    }
}

/// What `asker` has asked for, as it is told to whoever is at this keyboard.
pub(crate) fn sentence(
    asker: Player,
    request: Request,
    session: &Session<impl Engine>,
) -> Option<String> {
    let (game, record) = (session.game()?, session.record()?);
    let terms =
        session.link().and_then(|link| link.terms).filter(|_| request == Request::OtherTerms);
    let what = terms.map_or(noun(request, record).into(), |terms| terms.to_string());
    let [past, present] = match request {
        Request::Draw => ["offered", "offers"],
        Request::OtherTerms => ["proposed", "proposes"],
        _ => ["asked for", "asks for"],
    };
    Some(match [asker, asker.opponent()].map(|player| game.is_person(player)) {
        [true, true] => {
            let [asker, other] =
                [asker, asker.opponent()].map(|it| players::named_mark(record, it));
            format!("{asker} {present} {other} {what}")
        }
        [true, false] => format!("You have {past} {what}"),
        [false, _] => format!("{} {present} {what}", link::friend(Some(record))),
    })
}

/// `player` has said no.
pub(crate) fn refusal(player: Player, request: Request, record: &Record) -> String {
    match record.remote() {
        Some(_) => format!("{} says no to {}", link::friend(Some(record)), noun(request, record)),
        None if record.seats()[player] != Seat::Human => {
            "The computer says no to a draw, as it may still win".into()
        }
        None => format!("{} says no to a draw", players::named_mark(record, player)),
    }
}
