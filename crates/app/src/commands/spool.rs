//! Rows that are made in one order and printed in another, without holding them in memory.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

/// Rows beyond this many bytes go to a temporary file.
const IN_MEMORY: usize = 4 << 20;

pub(super) const SPOOL_FAILURE: &str =
    "cannot keep the rows in a temporary file; TMPDIR names another folder";

/// Where a row is kept.
pub(super) struct Ticket {
    order: u32,
    length: u32,
    start: u64,
}

impl Ticket {
    pub(super) fn order(&self) -> usize {
        self.order as usize
    }
}

pub(super) struct Spool {
    file: BufWriter<SpooledTempFile>,
    length: u64,
    failure: io::Result<()>,
}

impl Spool {
    pub(super) fn new() -> Self {
        Self { file: BufWriter::new(SpooledTempFile::new(IN_MEMORY)), length: 0, failure: Ok(()) }
    }

    /// A failure to keep it is reported by [`rows`](Self::rows).
    pub(super) fn keep(&mut self, order: usize, row: &str) -> Ticket {
        if self.failure.is_ok() {
            self.failure = self.file.write_all(row.as_bytes());
        }
        let ticket = Ticket { order: order as u32, length: row.len() as u32, start: self.length };
        self.length += row.len() as u64;
        ticket
    }

    /// The rows of `tickets`. It is quickest where they are about in the order in which they were kept.
    pub(super) fn rows(
        &mut self,
        tickets: &[Ticket],
    ) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        std::mem::replace(&mut self.failure, Ok(())).and_then(|()| self.file.rewind())?;
        let (mut file, mut position) = (BufReader::new(self.file.get_mut()), 0_u64);
        Ok(tickets.iter().map(move |ticket| {
            file.seek_relative(ticket.start.wrapping_sub(position).cast_signed())?;
            position = ticket.start + u64::from(ticket.length);
            let mut row = vec![0; ticket.length as usize];
            file.read_exact(&mut row)?;
            String::from_utf8(row).map_err(io::Error::other)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_back_in_order_from_beyond_memory() {
        let (mut spool, row) = (Spool::new(), |order: usize| format!("{order:é>1000}"));
        let mut tickets: Vec<_> =
            (0..5000).map(|n| n * 7 % 5000).map(|order| spool.keep(order, &row(order))).collect();
        assert!(spool.file.get_ref().is_rolled());
        tickets.sort_by_key(Ticket::order);
        assert!(spool.rows(&tickets).unwrap().map(Result::unwrap).eq((0..5000).map(row)));
    }
}
