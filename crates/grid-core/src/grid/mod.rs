//! Owning and borrowing cells: building a grid, reaching into it, reshaping it and writing it out.
//!
//! Nothing here asks how a cell relates to its neighbours.

// Rustdoc shows the chapters of `Grid` in this order. The gaps keep rustfmt from sorting them.
mod build;
mod parse;

mod format;
mod measure;

mod cells;
mod iter;

mod find;
mod map;
mod walk;

mod view;
mod view_mut;

mod parts;
mod paste;
mod reshape;
mod rotate;
mod rotated;
mod scale;

mod lines;

mod avx2;
mod bits;
mod error;
mod layout;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use crate::geometry::Size;
pub(crate) use avx2::with_avx2;
pub(crate) use bits::{is_plain, to_bits};
pub(crate) use build::room_for;
pub(crate) use cells::outside;
pub use error::{ParseError, ShapeError};
pub use view::{View, ViewIter};
pub use view_mut::ViewMut;

/// A rectangle of cells, stored row by row in one vector.
///
/// ```
/// use grid_core::{FOUR, Grid, Pos};
///
/// let mut map: Grid<char> = "S.#\n..E".parse()?;
/// assert_eq!((map.height(), map.width()), (2, 3));
///
/// // The row comes first, and (0, 0) is the top left.
/// let door = Pos::new(0, 2);
/// map[door] = '+';
/// assert_eq!(map.to_string(), "S.+\n..E");
///
/// // Outside the grid, indexing panics and `get` is `None`.
/// assert_eq!(map.get(Pos::new(0, 3)), None);
/// assert_eq!(String::from_iter(map.neighbour_values(door, FOUR)), ".E");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A method takes constant time and does not panic unless its documentation says otherwise.
///
/// | To | See |
/// |---|---|
/// | Make a grid | [Building](#building), [Parsing text](#parsing-text), [Writing text](#writing-text) |
/// | Reach its cells | [Measuring](#measuring), [Reading and writing cells](#reading-and-writing-cells), [Iterating](#iterating), [Finding cells](#finding-cells), [Between the cells](#between-the-cells), [Mapping](#mapping), [Moving about](#moving-about) |
/// | Work on a part | [Views](#views), [Pasting](#pasting), [Shifting](#shifting), [Rows and columns in any direction](#rows-and-columns-in-any-direction) |
/// | Change its shape | [Adding and removing lines](#adding-and-removing-lines), [Rotating and flipping](#rotating-and-flipping), [Rotated copies](#rotated-copies), [Scaling](#scaling), [Beyond the edge](#beyond-the-edge) |
/// | Look at what is near | [Neighbours of one cell](#neighbours-of-one-cell), [Stencils](#stencils), [Folds over many neighbours](#folds-over-many-neighbours), [Separable kernels](#separable-kernels), [Sums and counts](#sums-and-counts), [Windows of any size](#windows-of-any-size), [Window sums](#window-sums) |
/// | Ask about the whole map | [Bucket fill](#bucket-fill), [Labelled regions](#labelled-regions), [Regions as lists](#regions-as-lists), [The nearest source](#the-nearest-source), [Field of view](#field-of-view), [Line of sight](#line-of-sight) |
/// | Find a way | [Flood fill](#flood-fill), [Distance maps](#distance-maps), [Shortest paths](#shortest-paths), [`RouteFinder`](crate::RouteFinder), [`Search`](crate::Search) |
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    /// Always `size.rows * size.cols` long.
    pub(crate) cells: Vec<T>,
}
