//! Printing events as they are logged.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use memchr::{memchr, memchr_iter, memrchr};
use tictactoe_tui::Printer;

use super::entries::{Item, LONGEST_EVENT, scan};
use super::recent::{from_line_after, lines_before};
use crate::commands::console::{print, say, warn};
use crate::log::bookmark::{Bookmark, read_at};
use crate::log::fields::Fields;
use crate::log::format::{self, Body};
use crate::log::{LogPath, head};

const POLL: Duration = Duration::from_millis(100);
/// How much of what is already logged is shown first: about ten events.
const BACKLOG: u64 = 2000;
const BLOCK: usize = 64 << 10;

/// It returns only at the end of standard input, or on an error.
pub(crate) fn follow(place: &LogPath, printer: Printer) -> Result<()> {
    let mut lines = Lines { name: place.to_string(), printer, next: 1, partial: Vec::new() };
    if place.is_stdin() {
        let mut input = io::stdin().lock();
        while let block @ [_, ..] = input.fill_buf()? {
            let length = block.len();
            lines.feed(block)?;
            input.consume(length);
        }
        return lines.feed(b"\n");
    }

    let mut followed = open(place)?.map(|file| (file, Bookmark::default()));
    if let Some((file, mark)) = &mut followed
        && let Some(offset) = file.metadata()?.len().checked_sub(BACKLOG)
    {
        *mark = Bookmark::at(file, from_line_after(file, offset)?.0)?;
        lines.next += lines_before(file, mark.end)?;
    }
    say(format_args!("Following {place}. Ctrl-C stops."));
    loop {
        // Opened first, so that all that was written to a rotated file before now is read below.
        let current = open(place)?;
        if let Some((file, mark)) = &mut followed {
            while mark.is_in(file)
                && let block @ [_, ..] = &read_at(file, mark.end, BLOCK)?[..]
            {
                lines.feed(block)?;
                mark.advance(block);
            }
        }
        followed = match (current, followed) {
            (Some(file), Some((_, mark))) if mark.is_in(&file) => Some((file, mark)),
            (Some(file), _) => {
                lines.feed(b"\n")?;
                lines.next = 1;
                Some((file, Bookmark::default()))
            }
            (None, old) => old,
        };
        thread::sleep(POLL);
    }
}

/// `None` while there is no such file.
fn open(place: &LogPath) -> Result<Option<File>> {
    let mut head = Vec::new();
    let read_head =
        |file: File| (&file).take(head::HEAD as u64).read_to_end(&mut head).map(|_| file);
    let file = match File::open(place.path()).and_then(read_head) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened.with_context(|| format!("cannot read {place}"))?,
    };
    if let Some(cause) = head::not_json_lines(&head) {
        bail!("cannot follow {place}, to which no game can be logged: {cause}");
    }
    Ok(Some(file))
}

struct Lines {
    name: String,
    printer: Printer,
    /// The number of the line that `partial` begins.
    next: u64,
    /// A line that is only half written so far.
    partial: Vec<u8>,
}

impl Lines {
    fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        // More of a line that is already too long to be an event need not be kept.
        if self.partial.len() > LONGEST_EVENT && memchr(b'\n', bytes).is_none() {
            return Ok(());
        }
        self.partial.extend(bytes);
        let whole: Vec<u8> =
            self.partial.drain(..memrchr(b'\n', &self.partial).map_or(0, |at| at + 1)).collect();
        let mut text = String::new();
        let scanned = scan(&whole[..], &self.name, self.next, |line, item| {
            let described = match item {
                Item::Entry(fields) => self.describe(fields),
                Item::Damaged(cause, _) => Err(cause.into()),
                Item::Foreign => return,
            };
            match described {
                Ok(description) => text += &description,
                Err(cause) => warn(format_args!("{}:{line}: {cause}", self.name)),
            }
        });
        self.next += memchr_iter(b'\n', &whole).count() as u64;
        print(text)?;
        scanned
    }

    fn describe(&self, fields: &Fields<'_>) -> Result<String, String> {
        let (id, body) = (format::parse("game", &fields.game)?, Body::read(fields)?);
        let opening = if let Body::Started(record) = &body { Some(&**record) } else { None };
        let line = |event| self.printer.event(format::time(fields), &id, event, opening);
        Ok(body.event().map(line).unwrap_or_default())
    }
}
