//! Color and characters, from the options and from what the environment says of the terminal.

use std::env;
use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use tictactoe_tui::{Printer, Theme};

use super::cli::{LookArgs, ThemeName};

/// Kinds of terminal whose fonts lack the block characters, whatever the locale.
const PLAIN_TERMINALS: [&str; 8] =
    ["linux", "dumb", "ansi", "cons25", "vt52", "vt100", "vt102", "vt220"];

pub(super) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Whether standard output gets color. A theme beats the variables, but puts no color in a pipe.
pub(super) fn wants_color(theme: Option<ThemeName>) -> bool {
    match theme {
        None => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        Some(ThemeName::Mono) => false,
        Some(_) => (io::stdout().is_terminal() && !is_dumb()) || anstyle_query::clicolor_force(),
    }
}

/// The supports-unicode crate does not serve: it takes an empty `LC_ALL` for a locale, and misses
/// `UTF-8@euro` and `screen.linux`.
fn shows_unicode() -> bool {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_utf_8 = |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    let term = variable("TERM").unwrap_or_default();
    // Windows has no locale variables, and its console takes Unicode.
    locale.map_or(cfg!(windows), is_utf_8)
        && !term.split(['-', '.']).any(|part| PLAIN_TERMINALS.contains(&part))
}

impl LookArgs {
    pub(super) fn is_ascii(&self) -> bool {
        self.ascii || !(self.unicode || shows_unicode())
    }

    pub(super) fn screen_theme(&self) -> Theme {
        match self.theme {
            _ if !wants_color(self.theme) => Theme::Mono,
            Some(ThemeName::Contrast) => Theme::Contrast,
            _ => Theme::Color,
        }
    }

    pub(super) fn printer(&self) -> Printer {
        let printer = if wants_color(self.theme) { Printer::COLOR } else { Printer::PLAIN };
        printer.with_ascii(self.is_ascii())
    }
}
