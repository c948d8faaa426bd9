//! Finding the JSON objects in a log, however it has been kept: one a line, pretty-printed, in an
//! array, or several logs end to end. Memory is bounded whatever the input.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memmem};
use tictactoe_domain::GameId;

use super::error::ReadError;
use crate::log::fields::{Fields, Key};
use crate::log::format::{Entry, VERSION, is_ours};
use crate::log::head::BOM;

pub(crate) const LONGEST_EVENT: usize = 64 << 10;
const CHUNK: u64 = 128 << 10;
/// How every line that the writer writes begins.
const ENTRY_START: &[u8] = b"{\"timestamp\":";

/// One JSON value of a log, or one damaged stretch, and the line that it starts on.
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) content: Content,
}

pub(crate) enum Content {
    /// One of ours, or the reason that it belongs to no game.
    Entry(Result<Entry, String>),
    /// Another program's JSON.
    Foreign,
    /// It cannot be read. It is torn if it looks like one of our entries.
    Damaged { cause: &'static str, is_torn: bool },
}

/// The lines of UTF-8 `source`, numbered from `first_line`. Stop at the first error.
pub(crate) fn entries<R: Read>(source: R, first_line: u64) -> Entries<R> {
    let input =
        Input { source, bytes: Vec::new(), at: 0, length: 0, line: first_line, drained: false };
    Entries { input, last_game: None }
}

pub(crate) struct Entries<R> {
    input: Input<R>,
    last_game: Option<GameId>,
}

impl<R> Entries<R> {
    /// The text of the last line, if that was an entry.
    pub(crate) fn json(&self) -> &[u8] {
        let Input { bytes, at, length, .. } = &self.input;
        &bytes[at - length..*at]
    }
}

impl<R: Read> Iterator for Entries<R> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        next_line(&mut self.input, &mut self.last_game).transpose()
    }
}

fn next_line(
    input: &mut Input<impl Read>,
    last_game: &mut Option<GameId>,
) -> Result<Option<Line>, ReadError> {
    if !input.skip_between_values()? {
        return Ok(None);
    }
    let (number, ahead) = (input.line, input.ahead());
    // Only a lone brace starts a value of several lines. Otherwise each damaged line could cost a
    // parse of all that follows.
    let end = memchr(b'\n', &ahead[..ahead.len().min(1024)])
        .filter(|&end| ahead[..end].trim_ascii() != b"{");
    let window = &ahead[..end.map_or(ahead.len().min(LONGEST_EVENT), |end| end + 1)];
    let read = Fields::read(window).filter(|&(_, length)| stands_alone(window, length));
    let Some((fields, length)) = read else {
        let content = damage(window, ahead.len());
        input.skip_damage()?;
        return Ok(Some(Line { number, content }));
    };
    let content = match fields[Key::V].number() {
        _ if !is_ours(&fields) => Content::Foreign,
        _ if fields.is_ambiguous => {
            Content::Damaged { cause: "damaged event: it has a key twice", is_torn: true }
        }
        Some(version) if version > VERSION => {
            return Err(ReadError::NewerFormat { line: number, version });
        }
        _ => Content::Entry(Entry::read(&fields, last_game)),
    };
    // Counting line ends is slow enough to avoid where there are none.
    if end.is_some() {
        input.advance_within_line(length)
    } else {
        input.advance(length)
    }
    Ok(Some(Line { number, content }))
}

/// Says why `window`, the start of `available` bytes, is no JSON.
fn damage(window: &[u8], available: usize) -> Content {
    let end = memchr(b'\n', window);
    let first = window[..end.unwrap_or(window.len())].trim_ascii();
    let cause = if available >= LONGEST_EVENT && end.is_none() {
        "damaged line: it is over 64 KiB"
    } else if first.contains(&0) {
        "damaged line: it has zero bytes, as UTF-16 joined to UTF-8 or a crash leaves"
    } else {
        "damaged line: it is cut short, or is not JSON"
    };
    let is_torn =
        first.starts_with(ENTRY_START) || (first.len() > 1 && ENTRY_START.starts_with(first));
    Content::Damaged { cause, is_torn }
}

/// Whether the value that `window` starts with is whole. An object always is. Any other may be only
/// the first word of some text, or a number that the window has cut short.
fn stands_alone(window: &[u8], length: usize) -> bool {
    let next = || window[length..].iter().find(|byte| !b" \t".contains(byte));
    window.starts_with(b"{")
        || next().map_or(length < LONGEST_EVENT, |byte| b"\r\n,]".contains(byte))
}

struct Input<R> {
    source: R,
    bytes: Vec<u8>,
    at: usize,
    /// How far it last advanced.
    length: usize,
    line: u64,
    drained: bool,
}

impl<R: Read> Input<R> {
    fn ahead(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    /// Reads until more than the longest event is ahead, or there is no more.
    fn fill(&mut self) -> io::Result<()> {
        if !self.drained && self.ahead().len() <= LONGEST_EVENT {
            self.bytes.drain(..self.at);
            (self.at, self.length) = (0, 0);
            self.drained =
                ((&mut self.source).take(CHUNK).read_to_end(&mut self.bytes)? as u64) < CHUNK;
        }
        Ok(())
    }

    fn advance(&mut self, length: usize) {
        self.line += memchr_iter(b'\n', &self.ahead()[..length]).count() as u64;
        self.advance_within_line(length);
    }

    fn advance_within_line(&mut self, length: usize) {
        (self.at, self.length) = (self.at + length, length);
    }

    /// An array's brackets and commas count as space. Gives whether a value follows.
    fn skip_between_values(&mut self) -> io::Result<bool> {
        loop {
            self.fill()?;
            match self.ahead() {
                [] => return Ok(false),
                [b'\n', ..] => (self.at, self.line) = (self.at + 1, self.line + 1),
                [b' ' | b'\t' | b'\r' | b'[' | b']' | b',', ..] => self.at += 1,
                ahead if ahead.starts_with(BOM) => self.at += BOM.len(),
                _ => return Ok(true),
            }
        }
    }

    /// Goes on to the next place where a whole entry may start.
    fn skip_damage(&mut self) -> io::Result<()> {
        let pretty = matches!(
            self.ahead(),
            [b'{', b'\n', b' ' | b'\t', ..] | [b'{', b'\r', b'\n', b' ' | b'\t', ..]
        );
        self.advance(1);
        loop {
            self.fill()?;
            let ahead = self.ahead();
            let end = memchr(if pretty { b'{' } else { b'\n' }, ahead);
            // Where logs were joined, a whole entry may be glued to the torn one.
            let glued = memmem::find(&ahead[..end.unwrap_or(ahead.len())], ENTRY_START);
            match glued.or(end).or(self.drained.then_some(ahead.len())) {
                Some(length) => {
                    self.advance(length);
                    return Ok(());
                }
                None => self.advance(ahead.len() - ENTRY_START.len()),
            }
        }
    }
}

#[cfg(test)]
mod tests;
