//! Line mode: plain text, only ever appended, for pipes, scripts and screen readers.

mod dialogue;
mod input;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use tictactoe_domain::{Cancel, Engine, Record};

use self::dialogue::Dialogue;
use self::input::Entries;
use crate::config::Config;
use crate::{Error, platform};

pub(crate) fn run<E: Engine>(
    config: Config<E>,
    record: Record,
    games: Option<NonZeroUsize>,
) -> Result<Record, Error> {
    let stop = Cancel::default();
    let (entries, interrupt) = Entries::from_stdin();
    let raised = stop.clone();
    let _signals = platform::listen(false, move |_| {
        raised.cancel();
        interrupt();
    })?;
    let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    Dialogue { config, entries, out: io::stdout(), echoed, stop, warned: None }.run(record, games)
}
