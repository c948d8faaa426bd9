use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// Some bytes of a file, and where they end. A file without them there is another file: this tells
/// of renaming, deleting and truncating alike, on any platform.
#[derive(Default)]
pub(super) struct Bookmark {
    pub(super) bytes: Vec<u8>,
    pub(super) end: u64,
}

impl Bookmark {
    /// Marks the place `end` of `file`.
    pub(super) fn at(file: &File, end: u64) -> io::Result<Self> {
        let length = end.min(256);
        Ok(Self { bytes: read_at(file, end - length, length as usize)?, end })
    }

    pub(super) fn is_in(&self, file: &File) -> bool {
        let start = self.end.saturating_sub(self.bytes.len() as u64);
        read_at(file, start, self.bytes.len()).is_ok_and(|found| found == self.bytes)
    }
}

/// Up to `length` bytes from `start`.
pub(super) fn read_at(mut file: &File, start: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    file.seek(SeekFrom::Start(start))?;
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
