//! Line mode: plain text, only ever appended, for pipes, scripts and screen readers.

mod conversation;
mod dialogue;
mod input;
mod output;
mod puzzle;
mod study;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Stdout};

use tictactoe_domain::{Engine, Puzzle};

use self::conversation::Conversation;
use self::dialogue::Dialogue;
use self::input::Entries;
use self::puzzle::PuzzleDialogue;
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
    let (talk, signals) = conversation(&config)?;
    Ok((Dialogue::new(settings, config, talk), signals))
}

pub(crate) fn study<E: Engine>(
    settings: &Settings<E>,
    config: &Config,
    start: StudyStart,
) -> Result<(), Error> {
    let (talk, _signals) = conversation(config)?;
    StudyDialogue::new(settings, config, start, talk)?.run()
}

pub(crate) fn puzzles<E: Engine>(
    settings: Settings<E>,
    config: &Config,
    first: Puzzle,
) -> Result<(), Error> {
    let (talk, _signals) = conversation(config)?;
    PuzzleDialogue::new(settings, config, talk).run(first)
}

/// A signal raises its flag, and ends any wait for an entry.
fn conversation(config: &Config) -> io::Result<(Conversation<Stdout>, Listener)> {
    let mut talk = Conversation::new(config, Entries::new(io::stdin()), io::stdout());
    talk.echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (stop, interrupt) = (talk.stop.clone(), talk.entries.waker());
    let signals = platform::listen(false, move |_| {
        stop.cancel();
        interrupt();
    })?;
    Ok((talk, signals))
}
