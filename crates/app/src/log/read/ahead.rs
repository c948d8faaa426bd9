//! Parsing on a second thread, as it takes about as long as all that follows it.

use std::io::{self, Read};
use std::sync::mpsc;
use std::{iter, panic, thread};

use super::entries::{Content, Entries, Line};
use super::error::ReadError;

/// A batch ends at so many lines or bytes, and so many batches may wait.
const BATCH_LINES: usize = 512;
const BATCH_BYTES: usize = 128 << 10;
const WAITING: usize = 16;

struct Batch {
    /// Each with the length of its JSON, which only an entry has.
    lines: Vec<(Result<Line, ReadError>, usize)>,
    json: Vec<u8>,
}

/// The lines of `entries`. `on_entry` is given each entry's JSON as it is passed.
pub(super) fn ahead(
    mut entries: Entries<impl Read + Send + 'static>,
    mut on_entry: impl FnMut(&[u8]),
) -> io::Result<impl Iterator<Item = Result<Line, ReadError>>> {
    let (sender, batches) = mpsc::sync_channel(WAITING);
    let parse =
        move || iter::from_fn(|| next_batch(&mut entries)).try_for_each(|batch| sender.send(batch));
    let mut parser = Some(thread::Builder::new().spawn(parse)?);
    // A panic there must not pass for the end of the log.
    let end =
        iter::from_fn(move || parser.take()?.join().err().map(|panic| panic::resume_unwind(panic)));
    Ok(batches.into_iter().chain(end).flat_map(move |Batch { lines, json }| {
        let mut rest = &json[..];
        for &(_, length) in lines.iter().filter(|(_, length)| *length > 0) {
            on_entry(&rest[..length]);
            rest = &rest[length..];
        }
        lines.into_iter().map(|(line, _)| line)
    }))
}

fn next_batch(entries: &mut Entries<impl Read>) -> Option<Batch> {
    let (mut lines, mut json) = (Vec::with_capacity(BATCH_LINES), Vec::with_capacity(BATCH_BYTES));
    while lines.len() < BATCH_LINES && json.len() < BATCH_BYTES {
        let Some(line) = entries.next() else { break };
        let is_entry = matches!(line, Ok(Line { content: Content::Entry(_), .. }));
        let text = if is_entry { entries.json() } else { &[] };
        json.extend_from_slice(text);
        let is_error = line.is_err();
        lines.push((line, text.len()));
        if is_error {
            break;
        }
    }
    (!lines.is_empty()).then_some(Batch { lines, json })
}
