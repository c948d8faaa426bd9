//! Standard output and error, without the printing macros, which panic on a closed pipe.

use std::env;
use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use tictactoe_tui::{Printer, Theme, printable};

use super::cli::{LookArgs, ThemeName};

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

pub(super) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

impl LookArgs {
    pub(super) fn screen_theme(&self) -> Theme {
        match self.theme {
            Some(ThemeName::Contrast) => Theme::Contrast,
            Some(ThemeName::Mono) => Theme::Mono,
            None if anstyle_query::no_color() => Theme::Mono,
            Some(ThemeName::Color) | None => Theme::Color,
        }
    }

    pub(super) fn printer(&self) -> Printer {
        let plain = self.theme == Some(ThemeName::Mono) || anstyle_query::no_color() || is_dumb();
        let printer =
            if plain || !io::stdout().is_terminal() { Printer::PLAIN } else { Printer::COLOR };
        printer.with_ascii(self.ascii)
    }
}
