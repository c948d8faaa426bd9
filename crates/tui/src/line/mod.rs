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

use tictactoe_domain::{Cancel, Engine, Puzzle};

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

fn conversation(config: &Config) -> io::Result<(Conversation<Stdout>, Listener)> {
    let mut talk = Conversation::new(config, Entries::new(io::stdin()), io::stdout());
    talk.echoed = is_echoed();
    listen(&talk.stop, &talk.entries).map(|signals| (talk, signals))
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
