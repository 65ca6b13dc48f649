//! The serde form of a rectangle. Users have it on disk, so its fields and their order never change.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::{Pos, Rect, Size};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rect", expecting = "a rectangle, with a corner and a size", deny_unknown_fields)]
struct Stored {
    corner: Pos,
    size: Size,
}

/// A struct of `corner` and `size`.
impl Serialize for Rect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { corner: self.corner(), size: self.size() }.serialize(serializer)
    }
}

/// Unknown fields are refused, and so is a rectangle that [`Rect::new`] would have to cut.
impl<'de> Deserialize<'de> for Rect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { corner, size } = Stored::deserialize(deserializer)?;
        let rect = Self::new(corner, size);
        if rect.size() != size {
            return Err(D::Error::custom(format_args!("a {size} rectangle at {corner} overflows")));
        }
        Ok(rect)
    }
}
