//! Standard output and error, without the printing macros, which panic on a closed pipe.

use std::fmt::{self, Display};
use std::io::{self, Write};

use tictactoe_tui::printable;

/// A mistake on the command line, which has an exit status of its own.
#[derive(Debug)]
pub(super) struct Usage(String);

pub(super) fn usage(cause: impl Display) -> anyhow::Error {
    Usage(cause.to_string()).into()
}

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub(super) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())?;
    out.flush()
}

/// One line on standard error. File names and their contents may be in it, so it is made printable.
pub(super) fn say(message: impl Display) {
    let _ = io::stderr().write_all((printable(&message.to_string()) + "\n").as_bytes());
}

pub(super) fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}
