//! Reading a log is a chain of iterators: [`text`] decodes the bytes, [`entries`] finds the events,
//! [`games`] sorts them, and [`audit`] replays each game. [`listing`] and [`filter`] then choose among the games.
//! [`recent`] runs the chain on the end of a file, and [`follow`] its first half on a growing one.

mod ahead;
mod audit;
mod copies;
mod entries;
mod error;
mod filter;
mod follow;
mod games;
mod help;
mod listing;
mod recent;
mod text;
mod timing;

use std::io::Read;

use audit::Found;
pub(crate) use audit::LoggedGame;
pub(crate) use entries::{Content, Line};
pub(crate) use error::ReadError;
pub(crate) use filter::{Filter, GameResult, Who};
pub(crate) use follow::Follower;
pub(crate) use games::{Fault, Finding};
pub(crate) use listing::Listing;
pub(crate) use recent::{Query, Recent};

/// The games and the faults of a whole log. `on_entry` is given each entry's JSON as it is passed.
/// Stop at the first error.
pub(crate) fn whole(
    source: impl Read + Send + 'static,
    on_entry: impl FnMut(&[u8]),
) -> Result<impl Iterator<Item = Found>, ReadError> {
    let lines = ahead::ahead(entries::entries(text::text(source)?, 1), on_entry)?;
    Ok(audit::audit(games::games(lines, games::Extent::Whole)))
}
