//! What lies beyond a grid.

mod excerpt;
mod rows;

use core::ops::Range;

use crate::geometry::{Offset, Size, modulo};
pub use excerpt::Excerpt;
pub use rows::RowsOf;

/// What lies beyond the edge of a grid, for calls such as [`sample`](crate::Grid::sample),
/// [`shift`](crate::Grid::shift) and [`stencil`](crate::Grid::stencil).
///
/// | Edge | Around `abc` | SciPy's mode | `numpy.pad`'s | OpenCV's `BORDER_` |
/// |---|---|---|---|---|
/// | `Fill('.')` | `..abc..` | `constant` | `constant` | `CONSTANT` |
/// | `Wrap` | `bcabcab` | `wrap` | `wrap` | `WRAP` |
/// | `Clamp` | `aaabccc` | `nearest` | `edge` | `REPLICATE` |
/// | `Reflect` | `baabccb` | `reflect`, its default | `symmetric` | `REFLECT` |
/// | `Mirror` | `cbabcba` | `mirror` | `reflect` | `REFLECT_101`, its default |
///
/// Each pattern goes on for ever, so a reach may be wider than the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge<T> {
    /// This value.
    Fill(T),
    /// The opposite side, as in [`Grid::wrapping_neighbours`](crate::Grid::wrapping_neighbours).
    Wrap,
    /// The nearest cell of the grid.
    Clamp,
    /// The grid backwards, beginning with its outermost cell again.
    #[doc(alias = "symmetric")]
    Reflect,
    /// The grid backwards, without its outermost cell.
    #[doc(alias = "reflect_101")]
    Mirror,
}

/// What stands at some place along a row or a column.
pub enum Source<'a, T> {
    /// The line's own cell with this index.
    Cell(usize),
    Value(&'a T),
}

impl<T> Edge<T> {
    /// The same edge, for cells of another type.
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Edge<U> {
        match self {
            Self::Fill(value) => Edge::Fill(convert(value)),
            Self::Wrap => Edge::Wrap,
            Self::Clamp => Edge::Clamp,
            Self::Reflect => Edge::Reflect,
            Self::Mirror => Edge::Mirror,
        }
    }

    /// After how many cells the pattern along a line of `len` repeats. `None` if it does not, because
    /// all the cells on one side are the same.
    #[inline]
    pub(super) fn period(&self, len: usize) -> Option<usize> {
        let period = match self {
            Self::Fill(_) | Self::Clamp => return None,
            Self::Wrap => len,
            Self::Reflect => len.saturating_mul(2),
            Self::Mirror => len.saturating_sub(1).saturating_mul(2),
        };
        Some(period.max(1))
    }

    /// An offset that sees what `by` does from every cell of a grid, and is at most twice as long as
    /// the grid.
    #[inline]
    pub(super) fn shortened(&self, by: Offset, size: Size) -> Offset {
        let shorten = |offset: isize, len: usize| {
            let length = match self.period(len) {
                Some(period) => offset.unsigned_abs() % period,
                None => offset.unsigned_abs().min(len),
            };
            (length as isize).wrapping_mul(offset.signum())
        };
        Offset::new(shorten(by.row, size.rows), shorten(by.col, size.cols))
    }

    /// What stands at `index` along a line of `len` cells. Only a `Fill` serves an empty line.
    #[inline]
    pub(super) fn source(&self, index: isize, len: usize) -> Source<'_, T> {
        match usize::try_from(index) {
            Ok(inside) if inside < len => Source::Cell(inside),
            _ => self.source_outside(index, len),
        }
    }

    #[inline]
    fn source_outside(&self, index: isize, len: usize) -> Source<'_, T> {
        let period = self.period(len).unwrap_or(1);
        let phase = || modulo(index, period);
        Source::Cell(match self {
            Self::Fill(value) => return Source::Value(value),
            Self::Wrap => phase(),
            Self::Clamp if index < 0 => 0,
            Self::Clamp => len - 1,
            Self::Reflect => phase().min(period - 1 - phase()),
            Self::Mirror => phase().min(period - phase()),
        })
    }

    /// What stands at `index` along `line`.
    #[inline]
    pub(super) fn cell<'a>(&'a self, line: &'a [T], index: isize) -> &'a T {
        match self.source(index, line.len()) {
            Source::Cell(index) => &line[index],
            Source::Value(value) => value,
        }
    }

    /// Writes what lies beyond a line into the rest of `padded`. The line has a cell.
    #[inline]
    pub(super) fn write_margins(&self, padded: &mut [T], line: Range<usize>)
    where
        T: Clone,
    {
        let (before, rest) = padded.split_at_mut(line.start);
        let (cells, after) = rest.split_at_mut(line.len());
        let Some(period) = self.period(cells.len()) else {
            before.fill(self.cell(cells, -1).clone());
            after.fill(self.cell(cells, cells.len() as isize).clone());
            return;
        };
        // A period is the line, and then for a reflection these cells backwards.
        let reflected = &cells[usize::from(matches!(self, Self::Mirror))..][..period - cells.len()];
        before.iter_mut().rev().zip(reflected).for_each(|(place, cell)| place.clone_from(cell));
        after
            .iter_mut()
            .zip(reflected.iter().rev())
            .for_each(|(place, cell)| place.clone_from(cell));

        let (mut start, mut end) =
            (line.start.saturating_sub(reflected.len()), line.end + reflected.len());
        while start > 0 {
            let count = start.min(period);
            let (gap, known) = padded.split_at_mut(start);
            gap[start - count..].clone_from_slice(&known[period - count..period]);
            start -= count;
        }
        while end < padded.len() {
            let (known, gap) = padded.split_at_mut(end);
            let count = gap.len().min(period);
            gap[..count].clone_from_slice(&known[end - period..][..count]);
            end += count;
        }
    }
}
