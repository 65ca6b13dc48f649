//! What lies beyond a grid.

/// What lies beyond the edge of a grid, for a [`stencil`](crate::Grid::stencil), for
/// [`reduce_windows`](crate::Grid::reduce_windows) or for a [`padded`](crate::Grid::padded) copy.
///
/// | Edge | Around `abc` | SciPy's mode | OpenCV's `BORDER_` |
/// |---|---|---|---|
/// | `Fill('.')` | `..abc..` | `constant` | `CONSTANT` |
/// | `Wrap` | `bcabcab` | `wrap` | `WRAP` |
/// | `Clamp` | `aaabccc` | `nearest` | `REPLICATE` |
/// | `Reflect` | `baabccb` | `reflect`, its default | `REFLECT` |
/// | `Mirror` | `cbabcba` | `mirror` | `REFLECT_101`, its default |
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
            Self::Reflect => 2 * len,
            Self::Mirror => 2 * len.saturating_sub(1),
        };
        Some(period.max(1))
    }

    /// What stands at `index` along a line of `len` cells. Only a `Fill` serves an empty line.
    #[inline]
    pub(super) fn source(&self, index: isize, len: usize) -> Source<'_, T> {
        match usize::try_from(index) {
            Ok(inside) if inside < len => Source::Cell(inside),
            _ => self.source_outside(index, len),
        }
    }

    fn source_outside(&self, index: isize, len: usize) -> Source<'_, T> {
        let period = self.period(len).unwrap_or(1);
        let phase = || index.rem_euclid(period as isize) as usize;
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
