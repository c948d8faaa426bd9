//! What a guest that has just been started believes of the game that its host describes.

use std::rc::Rc;

use tictactoe_domain::{GameId, LinkEvent, Outcome, PastGame, Player, Record, Status};

/// The newest game in this side's log of that series, with the friend on that side.
pub(crate) type Recall = Rc<dyn Fn(&GameId, Player) -> Option<PastGame>>;

/// The events that bring the front end to `joined`, which stands at `status`. They go on from the
/// `logged` game if that is an earlier point of it, so that the log lists it once.
pub(super) fn catch_up(
    joined: &Record,
    status: Status,
    logged: Option<PastGame>,
) -> Vec<LinkEvent> {
    let logged = logged.filter(|PastGame { record, damaged, .. }| {
        !damaged
            && (record.rules(), record.series()) == (joined.rules(), joined.series())
            && joined.moves().starts_with(record.moves())
    });
    let (moves, ending) = (joined.moves(), status.outcome());
    let record = joined.clone().with_continues(logged.as_ref().map(|game| game.id.clone()));
    // A game cannot be started once it is over, so its last move is played again.
    let latest = moves.len() - usize::from(ending.is_some_and(Outcome::is_by_move));
    let known = logged.as_ref().map_or(latest, |game| game.record.moves().len().min(latest));
    if ending.is_some_and(|ending| !believes_ending(joined, ending, logged.as_ref())) {
        let positions = (known..=moves.len()).map(|ply| record.clone().truncated(ply));
        let declared = (latest == moves.len()).then(|| record.clone());
        return positions.chain(declared).map(LinkEvent::Shown).collect();
    }
    let played = moves[known..].iter().copied().map(LinkEvent::Played);
    let started = [LinkEvent::Started(record.truncated(known))].into_iter();
    started.chain(played).chain(joined.resigned().map(LinkEvent::Resigned)).collect()
}

/// Whether to log the `ending` that the host reports. It is logged once, and never on the host's
/// word that the guest resigned, or made moves that its log does not have.
fn believes_ending(joined: &Record, ending: Outcome, logged: Option<&PastGame>) -> bool {
    let unseen = joined.moves().len() - logged.map_or(0, |game| game.record.moves().len());
    match logged {
        Some(game) if game.status.outcome().is_some() => false,
        // The guest's last move may have been on its way, and the host may have answered it.
        _ if ending.is_by_move() => logged.is_some() && unseen <= 2,
        // Alone, the host can make one move and give up.
        _ => ending.winner().map(Player::opponent) == joined.remote() && unseen <= 1,
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_domain::{Cell, Engine};
    use tictactoe_engine::StandardEngine;

    use super::*;

    /// The host is X. A last word `X` or `O` says who resigned.
    fn game(text: &str) -> PastGame {
        let resigned = text.split(' ').next_back().and_then(|word| word.parse().ok());
        let moves = Cell::parse_list(text.trim_end_matches(['X', 'O'])).unwrap();
        let record = Record::default().with_moves(moves).with_resigned(resigned);
        let status = StandardEngine.review(&record).unwrap().status();
        PastGame::new("logged".parse().unwrap(), record.with_remote(Some(Player::X)), status)
    }

    fn events(joined: &str, logged: Option<&str>) -> Vec<LinkEvent> {
        catch_up(&game(joined).record, game(joined).status, logged.map(game))
    }

    #[test]
    fn an_ending_is_logged_only_if_it_is_new_and_needs_no_trust() {
        let won = "a1 b1 a2 b2 a3";
        for (joined, logged, is_believed) in [
            (won, Some("a1 b1 a2 b2"), true),
            (won, Some("a1 b1 a2"), true),
            (won, Some("a1 b1"), false),
            (won, Some("c1 b1 a2 b2"), false),
            (won, Some(won), false),
            (won, None, false),
            ("a1 X", None, true),
            ("a1 b1 X", None, false),
            ("a1 b1 a2 X", Some("a1 b1"), true),
            ("a1 b1 a2 X", Some("a1"), false),
            ("a1 X", Some("a1 X"), false),
            ("a1 O", Some("a1"), false),
        ] {
            let is_started = matches!(events(joined, logged)[0], LinkEvent::Started(_));
            assert_eq!(is_started, is_believed, "{joined} after {logged:?}");
        }
    }

    #[test]
    fn a_game_goes_on_from_the_log_and_one_that_is_not_believed_is_shown_to_its_end() {
        let continued = |text| game(text).continuation();
        let missed = LinkEvent::Played("a2".parse().unwrap());
        assert_eq!(
            events("a1 b1 a2", Some("a1 b1")),
            [LinkEvent::Started(continued("a1 b1")), missed]
        );
        assert_eq!(events("a1 b1", Some("c1")), [LinkEvent::Started(game("a1 b1").record)]);
        let shown = ["a1", "a1 b1", "a1 b1 O"].map(continued).map(LinkEvent::Shown);
        assert_eq!(events("a1 b1 O", Some("a1")), shown);
    }
}
