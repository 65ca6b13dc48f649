//! What lies beyond a grid.

use alloc::vec::Vec;

use crate::geometry::{Offset, Size};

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
        let phase = || phase(index, period);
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

    /// Appends the `count` cells that stand from `first` on along `line`, a whole run at a time.
    #[inline]
    pub(super) fn extend(&self, out: &mut Vec<T>, line: &[T], first: isize, count: usize)
    where
        T: Clone,
    {
        let before = if first < 0 { count.min(first.unsigned_abs()) } else { 0 };
        let from = first.max(0).unsigned_abs();
        let inside = line.get(from..).unwrap_or_default();
        let inside = &inside[..inside.len().min(count - before)];
        self.extend_outside(out, line, first, before);
        out.extend_from_slice(inside);
        let done = before + inside.len();
        self.extend_outside(out, line, first.wrapping_add_unsigned(done), count - done);
    }

    /// As `extend`, for cells that all lie on one side of the line.
    #[inline(always)]
    fn extend_outside(&self, out: &mut Vec<T>, line: &[T], first: isize, count: usize)
    where
        T: Clone,
    {
        let end = out.len() + count;
        let Some(period) = self.period(line.len()) else {
            return out.resize(end, self.cell(line, first).clone());
        };
        // A period is the line, and then for a reflection the line backwards.
        let mut phase = phase(first, period);
        while out.len() < end {
            let left = end - out.len();
            if let Some(forwards) = line.get(phase..).filter(|cells| !cells.is_empty()) {
                out.extend_from_slice(&forwards[..left.min(forwards.len())]);
                phase = if line.len() < period { line.len() } else { 0 };
            } else {
                let skipped = usize::from(matches!(self, Self::Mirror));
                out.extend(line[skipped..][..period - phase].iter().rev().take(left).cloned());
                phase = 0;
            }
        }
    }

    /// Writes what lies just before `line` into `before`, and what lies just after it into `after`.
    #[inline]
    pub(super) fn write_margins(&self, before: &mut [T], line: &[T], after: &mut [T])
    where
        T: Clone,
    {
        let len = line.len();
        match self {
            Self::Fill(value) => {
                before.fill(value.clone());
                after.fill(value.clone());
            }
            Self::Clamp => {
                before.fill(line[0].clone());
                after.fill(line[len - 1].clone());
            }
            Self::Wrap if before.len().max(after.len()) <= len => {
                before.clone_from_slice(&line[len - before.len()..]);
                after.clone_from_slice(&line[..after.len()]);
            }
            _ => {
                let before = (-(before.len() as isize)..).zip(before);
                for (index, cell) in before.chain((len as isize..).zip(after)) {
                    cell.clone_from(self.cell(line, index));
                }
            }
        }
    }
}

/// `index mod period`, which is never negative.
#[inline]
pub fn phase(index: isize, period: usize) -> usize {
    match usize::try_from(index) {
        Ok(index) => index % period,
        Err(_) => period - 1 - (index.unsigned_abs() - 1) % period,
    }
}
