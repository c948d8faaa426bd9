use std::fmt;

/// Why a game file cannot be read. It displays as the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    cause: String,
    remedy: Option<Remedy>,
}

/// What the user can do about a [`FileError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Give the board's size in the [`RuleOptions`](crate::RuleOptions).
    GiveSize,
    /// Give the length of a winning run, to read the file of another game all the same.
    GiveInARow,
    /// Read the file as a move log.
    ReadAsLog,
}

impl FileError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string(), remedy: None }
    }

    pub(super) fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// What would let the file be read, where that is known.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// The line of the file, from 1, where the cause has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for FileError {}
