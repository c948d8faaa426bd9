//! Line mode: plain text, only ever appended, for pipes, scripts and screen readers.

mod dialogue;
mod input;
mod output;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Stdout};

use tictactoe_domain::Engine;

use self::dialogue::Dialogue;
use self::input::Entries;
use crate::config::Config;
use crate::platform::{self, Listener};
use crate::session::Settings;

/// Signals stop the dialogue for as long as the second value is kept.
pub(crate) fn on_stdio<E: Engine>(
    settings: Settings<E>,
    config: Config,
) -> io::Result<(Dialogue<E, Stdout>, Listener)> {
    let mut dialogue = Dialogue::new(settings, config, Entries::new(io::stdin()), io::stdout());
    dialogue.echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (stop, interrupt) = (dialogue.stop.clone(), dialogue.entries.waker());
    let signals = platform::listen(false, move |_| {
        stop.cancel();
        interrupt();
    })?;
    Ok((dialogue, signals))
}
