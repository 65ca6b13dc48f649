//! The two jobs that `serde_json` does for the reader: decoding strings, and finding an object.

use std::borrow::Cow;

use serde_json::{Deserializer, Value, value::RawValue};

use super::slices::{before, split_line};

/// `text` with the escapes in its JSON strings decoded, so that `"\u2b1b"` becomes `"⬛"`.
/// Spaces after each string make up for what it loses, which keeps the columns of errors right.
pub fn decode_strings(text: &str) -> Cow<'_, str> {
    let (mut decoded, mut rest) = (String::new(), text);
    while let Some(escape) = memchr::memchr(b'\\', rest.as_bytes()) {
        let (plain, string) = rest.split_at(rest[..escape].rfind('"').unwrap_or(escape));
        let mut values = Deserializer::from_str(string).into_iter::<Value>();
        decoded += plain;
        if let Some(Ok(value @ Value::String(_))) = values.next() {
            let (old, new) = (&string[..values.byte_offset()], value.to_string());
            decoded += &new;
            decoded.extend(old.chars().skip(new.chars().count()).map(|_| ' '));
            rest = &string[old.len()..];
        } else {
            rest = split_line(string).1;
            decoded += before(string, rest);
        }
    }
    if decoded.is_empty() { text.into() } else { (decoded + rest).into() }
}

/// The JSON object that the first brace of `text` opens, if it is valid and may hold an array.
pub fn object(text: &str) -> Option<&str> {
    let start = memchr::memchr(b'{', text.as_bytes())?;
    let object: &RawValue = Deserializer::from_str(&text[start..]).into_iter().next()?.ok()?;
    Some(object.get()).filter(|object| object.contains('['))
}
