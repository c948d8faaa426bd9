//! Line mode: plain text, only ever appended, for pipes, scripts and screen readers.

mod dialogue;
mod input;
mod linked;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Stdout};
use std::num::NonZeroUsize;
use std::sync::Arc;

use tictactoe_domain::{Cancel, Engine, Record, Role};

use self::dialogue::Dialogue;
use self::input::Entries;
use crate::Error;
use crate::config::Config;
use crate::platform::{self, Listener};

pub(crate) fn run<E: Engine>(
    config: Config<E>,
    record: Record,
    games: Option<NonZeroUsize>,
) -> Result<Record, Error> {
    let (dialogue, _signals) = on_stdio(config)?;
    dialogue.run(record, games)
}

pub(crate) fn run_linked<E: Engine>(
    config: Config<E>,
    role: Role,
) -> Result<Option<Record>, Error> {
    let (mut dialogue, _signals) = on_stdio(config)?;
    dialogue.config.settings.wake = Arc::new(dialogue.entries.waker());
    linked::run(dialogue, role)
}

/// Signals stop the dialogue for as long as the second value is kept.
fn on_stdio<E>(config: Config<E>) -> io::Result<(Dialogue<E, Entries, Stdout>, Listener)> {
    let (stop, entries) = (Cancel::default(), Entries::new(io::stdin()));
    let (raised, interrupt) = (stop.clone(), entries.waker());
    let signals = platform::listen(false, move |_| {
        raised.cancel();
        interrupt();
    })?;
    let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    Ok((Dialogue { config, entries, out: io::stdout(), echoed, stop, warned: None }, signals))
}
