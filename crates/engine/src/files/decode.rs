//! From a file's bytes to its text.
//!
//! Two guesses are made by hand, because no crate makes them and released files rely on them:
//! UTF-16 without a BOM, and East Asian names without `CA`. The chardetng crate takes a short
//! Japanese name for Windows-1252, and the file then fails to open.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::FileError;
use super::game_file::GameFile;

/// The text, with every kind of line end made a line feed.
pub(super) fn text(bytes: &[u8]) -> Result<String, FileError> {
    let unicode = match bytes {
        [] => return Err(FileError::new("the file is empty")),
        _ if bytes.len() > GameFile::LARGEST => {
            return Err(FileError::new("the file is over 16 MiB, which is too large for a game"));
        }
        [0x1f, 0x8b, ..] => {
            return Err(FileError::new("the file is compressed: unpack it with gunzip"));
        }
        [1..0x80, 0, ..] => Some(UTF_16LE),
        [0, 1..0x80, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    };
    let text = match (unicode, str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0.into_owned(),
        (None, Ok(text)) => text.to_owned(),
        (None, Err(_)) => legacy(bytes),
    };
    // DOS programs end a file with Ctrl-Z.
    Ok(text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether [`text`] has to guess at no character.
pub(super) fn is_certain(bytes: &[u8]) -> bool {
    let stated =
        || Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| declared(bytes));
    str::from_utf8(bytes).is_ok() || stated().is_some_and(|encoding| !encoding.decode(bytes).2)
}

/// By SGF's `CA`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|it| it.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Only names and comments are affected: moves are ASCII in every such encoding.
fn legacy(bytes: &[u8]) -> String {
    let latin = WINDOWS_1252.decode(bytes).0;
    if let Some(encoding) = declared(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    // In East Asian encodings a character's second byte may look like `\`, which would escape the
    // bracket that ends a name. It does end one if the next bracket opens another value.
    let is_second_byte = |at: usize| {
        let next_bracket = latin[at..]
            .strip_prefix("\\]")
            .map(|rest| rest.chars().take(80).find(|c| "[]".contains(*c)));
        latin[..at].ends_with(|c: char| !c.is_ascii())
            && next_bracket.is_some_and(|next| next != Some(']'))
    };
    latin.char_indices().filter(|&(at, _)| !is_second_byte(at)).map(|(_, c)| c).collect()
}

/// Each line, trimmed, with the place in `text` where it begins.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive('\n').scan(0, |next, line| {
        *next += line.len();
        Some((*next - line.len(), line.trim()))
    })
}
