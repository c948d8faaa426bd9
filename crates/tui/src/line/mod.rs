//! Line mode: plain text, only ever appended, for pipes, scripts and screen readers.

mod dialogue;
mod input;
mod output;
mod study;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Stdout};

use tictactoe_domain::{Cancel, Engine};

use self::dialogue::Dialogue;
use self::input::Entries;
use self::study::StudyDialogue;
use crate::Error;
use crate::config::{Config, StudyStart};
use crate::platform::{self, Listener};
use crate::session::Settings;

/// Signals stop the dialogue for as long as the second value is kept.
pub(crate) fn on_stdio<E: Engine>(
    settings: Settings<E>,
    config: Config,
) -> io::Result<(Dialogue<E, Stdout>, Listener)> {
    let mut dialogue = Dialogue::new(settings, config, Entries::new(io::stdin()), io::stdout());
    dialogue.echoed = is_echoed();
    let signals = listen(&dialogue.stop, &dialogue.entries)?;
    Ok((dialogue, signals))
}

pub(crate) fn study<E: Engine>(
    settings: &Settings<E>,
    config: &Config,
    start: StudyStart,
) -> Result<(), Error> {
    let mut dialogue =
        StudyDialogue::new(settings, config, start, Entries::new(io::stdin()), io::stdout())?;
    dialogue.echoed = is_echoed();
    let _signals = listen(&dialogue.stop, &dialogue.entries)?;
    dialogue.run()
}

fn is_echoed() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A signal raises `stop`, and ends any wait for an entry.
fn listen(stop: &Cancel, entries: &Entries) -> io::Result<Listener> {
    let (stop, interrupt) = (stop.clone(), entries.waker());
    platform::listen(false, move |_| {
        stop.cancel();
        interrupt();
    })
}
