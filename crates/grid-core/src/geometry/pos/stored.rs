//! The serde form of a position. Users have every one of these on disk:
//!
//! | Version | Format | How it stores −1 |
//! |---|---|---|
//! | 1 | Any | As `usize::MAX` of the machine that wrote it |
//! | 2 | Human-readable | As −1 |
//! | 2 | Compact | As `u64::MAX` |
//!
//! A compact format does not say whether a number is signed, so there it has to stay unsigned.
//!
//! No one integer type holds both −1 and `u64::MAX`, so a text format is asked which it has. Some formats
//! cannot say, and serde has no way to ask beforehand or to try again. Those that the rules below would get
//! wrong are known by the crate of their error type.

use alloc::string::String;
use core::any::type_name;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use super::Pos;

pub fn serialize<S: Serializer>(&coordinate: &isize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_i64(coordinate as i64)
    } else {
        serializer.serialize_u64(coordinate as i64 as u64)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Pos", &["row", "col"], Fields)
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Pos;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position, with a row and a col")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Pos, A::Error> {
        let mut next = |index: usize| match fields.next_element()? {
            Some(InOrder(coordinate)) => Ok(coordinate),
            None => Err(Error::invalid_length(index, &self)),
        };
        Ok(Pos { row: next(0)?, col: next(1)? })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Pos, A::Error> {
        #[derive(Deserialize)]
        struct Names {
            row: Named,
            col: Named,
        }
        let Names { row, col } = Names::deserialize(MapAccessDeserializer::new(fields))?;
        Ok(Pos { row: row.0, col: col.0 })
    }
}

/// A coordinate from a format that gives the fields in order. Many binary formats do so, and call themselves
/// human-readable only because that is serde's default. So the format is asked for the type that was written.
struct InOrder(isize);

impl<'de> Deserialize<'de> for InOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let coordinate = match format_of::<D>() {
            "bytekey2" | "bytekey_fix" | "ordcode" => from_sorted_key(deserializer),
            // It is compact when it writes, but does not say so when it reads.
            "memcomparable" => deserializer.deserialize_u64(Number),
            // It is text, so version 1's −1 is too large for an `i64`.
            "csv" => deserializer.deserialize_any(Number),
            _ if !deserializer.is_human_readable() => deserializer.deserialize_u64(Number),
            _ => deserializer.deserialize_i64(Number),
        };
        coordinate.map(Self)
    }
}

/// Formats for database keys flip the top bit of a signed number, so that the bytes sort. Version 2 has that
/// flip and version 1 does not. Of the two readings, this takes the one that is nearer to 0.
fn from_sorted_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<isize, D::Error> {
    let bits = u64::deserialize(deserializer)?.cast_signed();
    Number.visit_i64(bits << 1 >> 1)
}

/// A coordinate from a format that names the fields.
struct Named(isize);

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let coordinate = match format_of::<D>() {
            _ if !deserializer.is_human_readable() => deserializer.deserialize_u64(Number),
            "serde_xml_rs" => deserializer.deserialize_str(Number),
            "serde_json_core" => deserializer.deserialize_i64(Number),
            _ => deserializer.deserialize_any(Number),
        };
        coordinate.map(Self)
    }
}

fn format_of<'de, D: Deserializer<'de>>() -> &'static str {
    type_name::<D::Error>().split("::").next().unwrap_or_default()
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

    /// An XML element is a map. Its text has a name such as `$text`, and those of its attributes begin with `@`.
    fn visit_map<A: MapAccess<'de>>(self, mut element: A) -> Result<isize, A::Error> {
        let mut coordinate = None;
        while let Some(name) = element.next_key::<String>()? {
            if name.starts_with('@') {
                element.next_value::<IgnoredAny>()?;
            } else if name.starts_with('$') && coordinate.is_none() {
                coordinate = Some(Self.visit_str(&element.next_value::<String>()?)?);
            } else {
                return Err(Error::invalid_type(Unexpected::Map, &self));
            }
        }
        coordinate.ok_or_else(|| Error::invalid_type(Unexpected::Map, &self))
    }
}
