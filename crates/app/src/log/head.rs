//! What a file's first bytes say about it.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Enough bytes to tell.
const HEAD: u64 = 512;
pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();

pub(crate) fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

/// The program that compressed the file, and the command that unpacks it.
pub(crate) fn unpacker(head: &[u8]) -> Option<(&'static str, &'static str)> {
    match head {
        [0x1f, 0x8b, ..] => Some(("gzip", "zcat")),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => Some(("zstd", "zstdcat")),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => Some(("xz", "xzcat")),
        [b'B', b'Z', b'h', ..] => Some(("bzip2", "bzcat")),
        _ => None,
    }
}

/// No crate recognizes UTF-16 that has no BOM, and such logs have always opened.
pub(crate) fn utf_16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Why a line cannot be added to a file that starts so, if it cannot.
pub(crate) fn not_json_lines(head: &[u8]) -> Option<String> {
    let text = head.strip_prefix(BOM).unwrap_or(head).trim_ascii_start();
    let mut lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    // A character that is merely cut off by the end of `head` has no length.
    let is_utf_8 = str::from_utf8(first).map_or_else(|error| error.error_len().is_none(), |_| true);
    let what = match (unpacker(head), utf_16(head)) {
        (Some((packer, _)), _) => &format!("compressed with {packer}"),
        (_, Some(_)) => "UTF-16 (convert it with iconv)",
        _ if first == b"{" && second.starts_with(b"\"") => {
            "pretty-printed JSON (convert it with jq -c .)"
        }
        _ if first == b"[" || first.starts_with(b"[{") => {
            "a JSON array (convert it with jq -c '.[]')"
        }
        _ if first.is_empty() || (first.starts_with(b"{") && is_utf_8) => return None,
        _ => "some other kind of file",
    };
    Some(format!("it is {what}, not UTF-8 JSON Lines"))
}
