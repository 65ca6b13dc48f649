//! The serde form of a row or a column. Users have every one of these on disk:
//!
//! | Version | Format | How it stores −1 |
//! |---|---|---|
//! | 1 | Any | As `usize::MAX` of the machine that wrote it |
//! | 2 | Human-readable | As −1 |
//! | 2 | Compact | As `u64::MAX` |
//!
//! A compact format does not say whether a number is signed, so there it has to stay unsigned.

use alloc::string::String;
use core::any::type_name;
use core::fmt;

use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserializer, Serializer};

pub fn serialize<S: Serializer>(&coordinate: &isize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_i64(coordinate as i64)
    } else {
        serializer.serialize_u64(coordinate as i64 as u64)
    }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<isize, D::Error> {
    if !deserializer.is_human_readable() {
        return deserializer.deserialize_u64(Number);
    }
    // No one integer type holds both −1 and `u64::MAX`, so the format has to say which it has.
    // Two formats refuse to, and serde has no way to ask beforehand, or to try again.
    match type_name::<D::Error>().split("::").next() {
        Some("serde_xml_rs") => deserializer.deserialize_str(Number),
        Some("serde_json_core") => deserializer.deserialize_i64(Number),
        _ => deserializer.deserialize_any(Number),
    }
}

struct Number;

impl<'de> Visitor<'de> for Number {
    type Value = isize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number for a row or a column")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<isize, E> {
        self.visit_i128(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<isize, E> {
        self.visit_i128(number.into())
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<isize, E> {
        // An unsigned number may stand for a negative one, in this machine's width or in 64 bits.
        let signed = match (usize::try_from(number), u64::try_from(number)) {
            (Ok(unsigned), _) => unsigned.cast_signed() as i128,
            (_, Ok(unsigned)) => unsigned.cast_signed().into(),
            _ => number,
        };
        isize::try_from(signed).map_err(|_| {
            E::custom(format_args!(
                "the row or column {signed} does not fit in {} bits",
                isize::BITS
            ))
        })
    }

    /// In a URL's query or an XML attribute, everything is text.
    fn visit_str<E: Error>(self, text: &str) -> Result<isize, E> {
        match text.trim().parse() {
            Ok(number) => self.visit_i128(number),
            Err(_) => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }

    /// An XML element is a map, with its text under a name such as `$text`.
    fn visit_map<A: MapAccess<'de>>(self, mut element: A) -> Result<isize, A::Error> {
        let mut coordinate = None;
        while let Some(name) = element.next_key::<String>()? {
            if !name.starts_with('$') || coordinate.is_some() {
                return Err(Error::invalid_type(Unexpected::Map, &self));
            }
            coordinate = Some(Self.visit_str(&element.next_value::<String>()?)?);
        }
        coordinate.ok_or_else(|| Error::invalid_type(Unexpected::Map, &self))
    }
}
