//! A grid that has passed every check, and may still lie in its text.

use std::borrow::Cow;

use grid_core::{Grid, Size};

use super::PackedRows;

#[derive(Debug)]
pub enum Table<'t> {
    Stored(Grid<u8>),
    Packed(PackedRows<'t>),
}

impl Table<'_> {
    pub fn size(&self) -> Size {
        match self {
            Self::Stored(grid) => grid.size(),
            Self::Packed(rows) => rows.size(),
        }
    }

    pub fn to_grid(&self) -> Cow<'_, Grid<u8>> {
        match self {
            Self::Stored(grid) => Cow::Borrowed(grid),
            Self::Packed(rows) => Cow::Owned(rows.clone().into_grid()),
        }
    }

    pub fn into_grid(self) -> Grid<u8> {
        match self {
            Self::Stored(grid) => grid,
            Self::Packed(rows) => rows.into_grid(),
        }
    }
}
