//! What a guest that has just been started believes of the game that its host describes.

use tictactoe_domain::{LinkEvent, Name, Outcome, PastGame, Player, Record, Status};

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
    let side = joined.remote().map_or(Player::O, Player::opponent);
    let player = match (status.outcome(), &logged) {
        (None, _) => name,
        (Some(_), Some(game)) => game.record.names()[side].as_ref(),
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
    let played = moves[known..].iter().copied().map(LinkEvent::Played);
    let started = [LinkEvent::Started(record.truncated(known))].into_iter();
    started.chain(played).chain(joined.resigned().map(LinkEvent::Resigned)).collect()
}

/// Whether to log the `ending` that the host reports. It is logged once, and never on the host's
/// word that the guest resigned, or made moves that its log does not have.
fn believes_ending(joined: &Record, ending: Outcome, logged: Option<&PastGame>) -> bool {
    let unseen = joined.moves().len() - logged.map_or(0, |game| game.record.moves().len());
    match ending {
        _ if logged.is_some_and(|game| game.status.outcome().is_some()) => false,
        // The guest's last move may have been on its way, and the host may have answered it.
        _ if ending.is_by_move() => logged.is_some() && unseen <= 2,
        // Alone, the host can make one move and give up.
        Outcome::Resignation { winner } => Some(winner) != joined.remote() && unseen <= 1,
        _ => false,
    }
}

#[cfg(test)]
mod tests;
