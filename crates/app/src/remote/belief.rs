//! What a guest that has just been started believes of the game that its host describes.

use std::iter;
use std::time::Duration;

use tictactoe_domain::{
    LinkEvent, Name, Outcome, PastGame, PerPlayer, Player, Record, Status, Swap2,
};

use super::naming::with_name;

/// The events that bring the front end to `joined`, which stands at `status`. They go on from the
/// `logged` game if that is an earlier point of it, so that the log lists it once.
///
/// The guest's side of `joined` gets the `name` that it gave, unless another has finished the game.
pub(super) fn catch_up(
    joined: &mut Record,
    status: Status,
    logged: Option<PastGame>,
    name: Option<&Name>,
) -> Vec<LinkEvent> {
    let logged =
        logged.filter(|game| !game.damaged && joined.moves().starts_with(game.record.moves()));
    let side_in = |record: &Record| record.remote().map_or(Player::O, Player::opponent);
    let side = side_in(joined);
    let player = match (status.outcome(), &logged) {
        (None, _) => name,
        (Some(_), Some(game)) => game.record.names()[side_in(&game.record)].as_ref(),
        (Some(_), None) => joined.names()[side].as_ref().or(name),
    };
    let is_ours = logged.is_some() || player == name;
    *joined = with_name(joined, side, player.cloned());

    let (moves, ending) = (joined.moves(), status.outcome());
    let record = joined.clone().with_continues(logged.as_ref().map(|game| game.id.clone()));
    // A game cannot be started once it is over, so its last move is played again.
    let latest = moves.len() - usize::from(ending.is_some_and(Outcome::is_by_move));
    let known = logged.as_ref().map_or(latest, |game| game.record.moves().len().min(latest));
    if ending.is_some_and(|ending| !is_ours || !believes_ending(joined, ending, logged.as_ref())) {
        let positions = (known..=moves.len()).map(|ply| record.clone().truncated(ply));
        let declared = (latest == moves.len()).then(|| record.clone());
        return positions.chain(declared).map(LinkEvent::Shown).collect();
    }
    let choices = |ply| record.clone().truncated(ply).swap2().into_iter().flat_map(Swap2::choices);
    let played = (known..moves.len()).flat_map(|ply| {
        let chosen = choices(ply + 1).skip(choices(ply).count()).map(LinkEvent::Chose);
        iter::once(LinkEvent::Played(moves[ply])).chain(chosen)
    });
    // The times of those moves are not known, but whoever made one had not run out.
    let start = record.clone().truncated(known);
    let left = start.time_left().unwrap_or_default();
    let start = start.resumed_with(PerPlayer::from_fn(|it| left[it].max(Duration::from_millis(1))));
    let declared =
        joined.resigned().map(LinkEvent::Resigned).or(joined.ending().map(LinkEvent::Ended));
    let rest = joined.time_left().map(LinkEvent::Clocks).into_iter().chain(declared);
    iter::once(LinkEvent::Started(start)).chain(played).chain(rest).collect()
}

/// Whether to log the `ending` that the host reports. It is logged once, and never on the host's
/// word that the guest resigned, agreed to a draw, or made moves that its log does not have.
fn believes_ending(joined: &Record, ending: Outcome, logged: Option<&PastGame>) -> bool {
    let unseen = joined.moves().len() - logged.map_or(0, |game| game.record.moves().len());
    match ending {
        _ if logged.is_some_and(|game| game.status.outcome().is_some()) => false,
        // The guest's last move may have been on its way, and the host may have answered it.
        _ if ending.is_by_move() || matches!(ending, Outcome::Time { .. }) => {
            logged.is_some() && unseen <= 2
        }
        // Alone, the host can make one move and give up.
        Outcome::Resignation { winner } => Some(winner) != joined.remote() && unseen <= 1,
        _ => false,
    }
}

#[cfg(test)]
mod tests;
