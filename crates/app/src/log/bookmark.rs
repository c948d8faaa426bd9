use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

/// How many bytes a reader remembers: about one line.
const KEPT: usize = 256;

/// Some bytes of a file, and where they end. If the file at the same path lacks them, the log has
/// been renamed, deleted or truncated. That test works on every platform.
#[derive(Default)]
pub(super) struct Bookmark {
    pub(super) bytes: Vec<u8>,
    pub(super) end: u64,
}

impl Bookmark {
    /// Marks the place `end` of `file`.
    pub(super) fn at(file: &File, end: u64) -> io::Result<Self> {
        let length = end.min(KEPT as u64);
        let mut bytes = read_at(file, end - length, length as usize)?;
        // If the file has just been cut short, fewer bytes would match any file.
        bytes.resize(length as usize, 0);
        Ok(Self { bytes, end })
    }

    /// Moves past `block`, which was read at the mark. The file may no longer hold it.
    pub(super) fn advance(&mut self, block: &[u8]) {
        self.end += block.len() as u64;
        self.bytes.extend(block);
        self.bytes.drain(..self.bytes.len().saturating_sub(KEPT));
    }

    /// A read can fail for a moment, as on Windows under a lock. That says nothing of a rotation.
    pub(super) fn is_in(&self, file: &File) -> io::Result<bool> {
        let start = self.end.saturating_sub(self.bytes.len() as u64);
        read_at(file, start, self.bytes.len()).map(|found| found == self.bytes)
    }
}

/// Up to `length` bytes from `start`.
pub(super) fn read_at(mut file: &File, start: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    file.seek(SeekFrom::Start(start))?;
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_made_just_after_a_truncation_is_not_in_the_file() {
        let truncated = tempfile::tempfile().unwrap();
        let mut advanced = Bookmark::default();
        advanced.advance(b"read before the truncation\n");
        assert!(!advanced.is_in(&truncated).unwrap());
        assert!(!Bookmark::at(&truncated, 1000).unwrap().is_in(&truncated).unwrap());
    }
}
