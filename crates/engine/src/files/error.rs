use std::fmt;

/// Why a game file cannot be read. It displays as the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(super) fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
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
