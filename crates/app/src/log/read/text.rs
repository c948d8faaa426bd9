//! From a log's bytes to UTF-8.

use std::io::{Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ReadError;
use crate::log::head;

pub(crate) fn text(mut source: impl Read) -> Result<impl Read, ReadError> {
    let start = head::read(&mut source)?;
    if let Some((packer, unpacker)) = head::unpacker(&start) {
        return Err(ReadError::Compressed { packer, unpacker });
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(head::utf_16(&start)).utf8_passthru(true);
    Ok(decoder.build(Cursor::new(start).chain(source)))
}
