//! The two ways in which a search learns whether a cell is passable.

use crate::geometry::Pos;
use crate::grid::View;

pub trait Map {
    /// Whether a whole row is read much faster than its cells are asked about one by one.
    const HAS_FAST_ROWS: bool;

    /// `pos` is inside.
    fn is_passable(&mut self, pos: Pos) -> bool;

    /// Writes 1 or 0 for each cell from `first` on, along its row.
    fn read_row(&mut self, first: Pos, out: &mut [u8]);
}

/// A closure that gets positions. It may be slow, as a lookup in a hash set is.
pub struct ByPosition<F>(pub F);

impl<F: FnMut(Pos) -> bool> Map for ByPosition<F> {
    const HAS_FAST_ROWS: bool = false;

    #[inline]
    fn is_passable(&mut self, pos: Pos) -> bool {
        self.0(pos)
    }

    // Kept apart from its caller, so that the compiler knows that `out` overlaps nothing that is read.
    #[inline(never)]
    fn read_row(&mut self, first: Pos, out: &mut [u8]) {
        for (col, flag) in out.iter_mut().enumerate() {
            *flag = self.0(first + Pos::new(0, col)).into();
        }
    }
}

/// A closure that gets cells. Along a row, the compiler vectorises it.
pub struct ByCell<'a, T, F> {
    pub view: View<'a, T>,
    pub passable: F,
}

impl<T, F: FnMut(&T) -> bool> Map for ByCell<'_, T, F> {
    const HAS_FAST_ROWS: bool = true;

    #[inline]
    fn is_passable(&mut self, pos: Pos) -> bool {
        (self.passable)(&self.view[pos])
    }

    #[inline]
    fn read_row(&mut self, first: Pos, out: &mut [u8]) {
        let cells = &self.view.row_inside(first.row as usize)[first.col as usize..];
        out.iter_mut().zip(cells).for_each(|(flag, cell)| *flag = (self.passable)(cell).into());
    }
}
