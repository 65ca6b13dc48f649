//! The serde form of a grid. Users have it on disk, so its fields and their order never change.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::Grid;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", expecting = "a grid, with rows, cols and cells", deny_unknown_fields)]
struct Stored<Cells> {
    rows: usize,
    cols: usize,
    cells: Cells,
}

/// A struct of `rows`, `cols`, and `cells` in reading order.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { rows: self.height(), cols: self.width(), cells: self.as_slice() }
            .serialize(serializer)
    }
}

/// Checked by [`Grid::from_vec`]. Unknown fields are refused.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { rows, cols, cells } = Stored::<Vec<T>>::deserialize(deserializer)?;
        Self::from_vec(rows, cols, cells).map_err(D::Error::custom)
    }
}
