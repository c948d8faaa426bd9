use std::io;

/// Why a log cannot be read at all. Damage within a log is no error, but a `Fault`.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("is compressed with {packer}")]
    Compressed { packer: &'static str, unpacker: &'static str },
    #[error(
        "this is log format {version}, and this release reads up to format {}",
        crate::log::format::VERSION
    )]
    NewerFormat { line: u64, version: u64 },
    #[error("is not a move log: {0}")]
    NotALog(&'static str),
    /// No game can be logged to the file, so there is nothing to follow.
    #[error("{0}")]
    NotAppendable(String),
}
