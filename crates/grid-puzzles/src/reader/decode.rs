//! From bytes to text.

use std::borrow::Cow;

use super::problem::Cause;

/// UTF-8 or UTF-16, without its byte-order mark. Other text is taken for Latin-1: cells are ASCII in
/// every code page, so only a title can come out wrong.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let text: Cow<'_, str> = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            // DOS ended a text file with Ctrl-Z, and `copy` still does.
            let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => text.into(),
                Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
            }
        }
    };
    // A binary file shows itself early. A later NUL is refused wherever it stands for a cell.
    if text.bytes().take(4096).any(|byte| byte == 0) { Err(Cause::NotText) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, []) = bytes.as_chunks() else { return Err(Cause::NotText) };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .collect::<Result<_, _>>()
        .map_err(|_| Cause::NotText)
}
