//! Parsing the arguments, and printing help or a usage error in their place.

use std::env;
use std::process::exit;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ColorChoice, CommandFactory, Parser, ValueEnum};
use tictactoe_tui::printable;

use super::cli::{Cli, ThemeName};
use super::console::say;
use super::look::wants_color;

pub(super) fn arguments() -> Cli {
    let error = match Cli::try_parse() {
        Ok(cli) => return cli,
        Err(error) => error,
    };
    // clap quotes arguments as they are, so its message is made again from printable copies.
    let words: Vec<String> =
        env::args_os().map(|word| printable(&word.to_string_lossy())).collect();
    let color = match theme_in(&words) {
        None => ColorChoice::Auto,
        theme if !wants_color(theme) => ColorChoice::Never,
        // Errors go to standard error, which may be a file.
        _ if error.use_stderr() => ColorChoice::Auto,
        _ => ColorChoice::Always,
    };
    let Err(mut error) = Cli::command().color(color).try_get_matches_from(words) else {
        error.to_string().lines().for_each(say);
        exit(error.exit_code());
    };
    if error.get(ContextKind::InvalidSubcommand).is_some() {
        let tip = match error.kind() {
            ErrorKind::ArgumentConflict => "write options after the command that they belong to",
            _ => "to play, give no command; to open a game file, use show, study or resume",
        };
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error.exit()
}

/// clap stops at `--help`, and gives no options with it.
fn theme_in(words: &[String]) -> Option<ThemeName> {
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    ThemeName::from_str(parts.skip_while(|&part| part != "--theme").nth(1)?, true).ok()
}
