//! Command lines for the user to run: the inverse of what [`cli`](super::cli) parses.

use std::ffi::OsStr;
use std::net::SocketAddr;
use std::path::Path;

use tictactoe_domain::{Cell, Name, Player, Record, Seat};
use tictactoe_engine::{Format, GameFile, RuleOptions};
use tictactoe_tui::printable;

pub(super) fn rule_options(options: RuleOptions) -> Vec<String> {
    let size = options.size.map(|size| ["--size".into(), size.to_string()]);
    let length = options.in_a_row.map(|length| ["--in-a-row".into(), length.to_string()]);
    let rule = options.variant.map(|variant| ["--rule".into(), variant.to_string()]);
    let board = options.setup.map(|setup| ["--board".into(), setup.to_string()]);
    let first = options.setup.map(|setup| ["--to-move".into(), setup.to_move().to_string()]);
    let pairs = [size, length, rule, board, first].into_iter().flatten().flatten();
    pairs.chain(options.exact.then(|| "--exact".into())).collect()
}

pub(super) fn player_options(record: &Record, ascii: bool) -> Vec<String> {
    let mut words = Vec::new();
    for (option, player) in [("--x", Player::X), ("--o", Player::O)] {
        if record.seats()[player] != Seat::Human {
            words.extend([option.into(), record.seats()[player].to_string()]);
        }
        let name = record.names()[player].as_ref();
        words.extend(name.map(|name| name_option(&format!("{option}-name"), name, ascii)));
    }
    [words, match_options(record)].concat()
}

/// The command, and the options for a host who has the mark `own`.
pub(super) fn host_options(record: &Record, own: Player, ascii: bool) -> Vec<String> {
    let name = record.names()[own].iter().map(|name| name_option("--name", name, ascii));
    [format!("host --as {own}")].into_iter().chain(name).chain(match_options(record)).collect()
}

pub(super) fn listen_options(listen: Option<SocketAddr>, lan: bool) -> Vec<String> {
    let listen = listen.map(|address| format!("--listen {}", quoted(address.to_string())));
    listen.into_iter().chain(lan.then(|| "--lan".into())).collect()
}

/// With `=`, a name that starts with a dash is not taken for an option.
pub(super) fn name_option(option: &str, name: &Name, ascii: bool) -> String {
    let name = name.as_str();
    let word = if ascii && !name.is_ascii() { escaped(name.as_bytes()) } else { quoted(name) };
    format!("{option}={word}")
}

/// No option gives a score, so only a series that has none yet can be started again. Nor does one give the
/// time that is left, so the clocks start afresh.
fn match_options(record: &Record) -> Vec<String> {
    let best_of = record.series().best_of.filter(|_| record.series().games() == 0);
    let best_of = best_of.map(|games| ["--best-of".into(), games.to_string()]);
    let clock = record.time_control().map(|control| ["--clock".into(), control.to_string()]);
    best_of.into_iter().chain(clock).flatten().collect()
}

/// A list of moves is a position string, and so needs the same rule options.
pub(super) fn position_options(record: &Record) -> Vec<String> {
    let rules = rule_options(GameFile::new(record.clone()).write(Format::Moves).needs);
    match record.moves() {
        [] => rules,
        moves => [rules, vec!["--moves".into(), quoted(Cell::spell_list(moves))]].concat(),
    }
}

/// A command that can be pasted into a shell, from words that are already [`quoted`] or need not be.
pub(super) fn command(words: &[&[String]]) -> String {
    [&["tictactoe".into()], &words.concat()[..]].concat().join(" ")
}

/// A file's name as one word of a command, which is not taken for an option.
pub(super) fn file_word(path: &Path) -> String {
    let is_like_option =
        path.as_os_str().as_encoded_bytes().starts_with(b"-") && path != Path::new("-");
    quoted(if is_like_option { Path::new(".").join(path) } else { path.into() })
}

/// `word` as a POSIX shell reads it back, in printable characters.
pub(super) fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let plain = word
        .to_str()
        .filter(|text| printable(text) == *text)
        .and_then(|text| shlex::try_quote(text).ok());
    plain.map_or_else(|| escaped(word.as_encoded_bytes()), String::from)
}

/// Any bytes as one word in ASCII, which `printf` turns back.
fn escaped(bytes: &[u8]) -> String {
    let octal = |&byte: &u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'/' | b'.' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"$(printf '{}')\"", bytes.iter().map(octal).collect::<String>())
}
