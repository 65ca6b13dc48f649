//! Where a wanted cell is.

use crate::geometry::Pos;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// The first position in reading order whose cell satisfies `wanted`. O(cells).
    #[doc(alias = "find")]
    pub fn position(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        let index = self.cells.iter().position(wanted)?;
        Some(Pos::new(index / self.width(), index % self.width()))
    }

    /// Every position whose cell satisfies `wanted`, in reading order. O(cells) in all.
    #[doc(alias = "find_all", alias = "positions_of")]
    pub fn positions_where(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |(_, cell)| wanted(cell)).map(|(pos, _)| pos)
    }
}
