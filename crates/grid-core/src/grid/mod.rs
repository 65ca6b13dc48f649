//! Owning and borrowing cells: building a grid, reaching into it, reshaping it and writing it out.
//!
//! Nothing here asks how a cell relates to its neighbours.

// Rustdoc shows the chapters of `Grid` in this order. The gaps keep rustfmt from sorting them.
mod build;
mod parse;

mod measure;

mod cells;
mod iter;

mod find;
mod map;
mod walk;

mod view;

mod paste;
mod reshape;
mod rotate;

mod error;
mod format;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use crate::geometry::Size;
pub(crate) use build::room_for;
pub use error::{ParseError, ShapeError};
pub use view::{View, ViewIter};

/// A rectangle of cells, stored row by row in one vector.
///
/// A method takes constant time and does not panic unless its documentation says otherwise.
/// Indexing with `grid[pos]` panics outside the grid; [`get`](Self::get) does not.
///
/// Over every cell, `for_each`, `fold` and `sum` run as nested loops, which the compiler can
/// vectorise. A `for` over [`positions`](Self::positions), [`cells`](Self::cells) or a
/// [`View`](crate::View) is one flat loop, and takes up to five times as long if its body is tiny.
///
/// Memory does not limit the sides of a grid that has no cells, or whose cells are `()`. A stored
/// grid may have 2⁶⁴ − 1 rows and no column, and then whatever visits each row, such as `to_string`,
/// never ends. Check the size of a grid from a source that you do not trust.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    /// Always `size.rows * size.cols` long.
    pub(crate) cells: Vec<T>,
}
