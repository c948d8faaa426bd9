//! Which games are listed.

use std::collections::HashSet;

use super::audit::LoggedGame;
use super::games::Finding;

/// Unless `all` are wanted, leaves out unfinished games that have no move, or that another game
/// continues. The other unfinished games come last, as only then is that known.
pub(crate) fn listed<E>(
    findings: impl Iterator<Item = Result<Finding<LoggedGame>, E>>,
    all: bool,
) -> impl Iterator<Item = Result<Finding<LoggedGame>, E>> {
    let (mut findings, mut unfinished, mut continued) =
        (findings.fuse(), Vec::new(), HashSet::new());
    std::iter::from_fn(move || {
        for found in &mut findings {
            let Ok(Finding::Game(logged)) = found else { return Some(found) };
            continued.extend(logged.game.record.continues().cloned());
            if all || !logged.is_unfinished() {
                return Some(Ok(Finding::Game(logged)));
            }
            if logged.game.damaged || !logged.game.record.moves().is_empty() {
                unfinished.push(logged);
            }
        }
        let next = std::iter::from_fn(|| unfinished.pop())
            .find(|logged| !continued.contains(&logged.game.id));
        next.map(|logged| Ok(Finding::Game(logged)))
    })
}
