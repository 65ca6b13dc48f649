//! Window sums that never wrap.

use core::marker::PhantomData;

use super::rule::Rule;
use super::{Window, reduce};
use crate::grid::{Grid, View};
use crate::local::sums::{are_small, overflow};
use crate::local::{Edge, Summable};

/// # Window sums
impl<T: Clone> Grid<T> {
    /// The sum of a window around every cell, in an integer or float type `S` of your choice. The [`Window`] is
    /// either a radius, which makes a square, or a [`Rect`](crate::Rect) in which the cell itself is at (0, 0).
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// // A box blur. A radius of 1 makes windows of 3×3 cells.
    /// let photo = Grid::from_rows([[0_u8, 0, 240, 0]])?;
    /// let sums: Grid<u16> = photo.sum_windows(1, Edge::Clamp);
    /// assert_eq!(sums.as_slice(), [0, 720, 720, 720]);
    /// assert_eq!(sums.map(|sum| (sum / 9) as u8).as_slice(), [0, 80, 80, 80]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// For speed, choose the narrowest `S` that can hold the window's area times the largest value in the grid. If
    /// `S` cannot hold that, each sum has to be checked, which takes many times as long. A grid of `bool` gives counts.
    /// The time and memory are otherwise those of [`reduce_windows`](Self::reduce_windows).
    ///
    /// # Panics
    ///
    /// In every build, if the sum of a whole window does not fit an integer `S`. The sum of a part of it need not fit.
    /// It also panics where `reduce_windows` does.
    #[doc(alias = "box_filter", alias = "box_blur", alias = "uniform_filter")]
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn sum_windows<S: From<T> + Summable>(
        &self,
        window: impl Into<Window>,
        edge: Edge<T>,
    ) -> Grid<S> {
        self.as_view().sum_windows(window, edge)
    }
}

/// # Window sums
impl<T: Clone> View<'_, T> {
    /// As [`Grid::sum_windows`].
    ///
    /// # Panics
    ///
    /// As [`Grid::sum_windows`].
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn sum_windows<S: From<T> + Summable>(
        self,
        window: impl Into<Window>,
        edge: Edge<T>,
    ) -> Grid<S> {
        let window = window.into();
        let count = window.rows.len().saturating_mul(window.cols.len());
        let is_small = |cells: &[T]| are_small::<T, S>(cells, count);
        let fill_is_small =
            !matches!(&edge, Edge::Fill(value) if !is_small(core::slice::from_ref(value)));
        let cells_are_small =
            self.as_packed().map_or_else(|| self.nonempty_rows().all(is_small), is_small);
        if !(fill_is_small && cells_are_small)
            && let Some(pos) =
                reduce(self, window, edge.clone(), &Fits::<S>(PhantomData)).position(|fits| !fits)
        {
            overflow::<S>(pos);
        }
        reduce(self, window, edge, &Sum(PhantomData))
    }
}

/// Integers wrap on the way, which leaves a sum right if it fits.
struct Sum<S>(PhantomData<S>);

impl<T: Clone, S: From<T> + Summable> Rule<T> for Sum<S> {
    type Total = S;
    type Result = S;

    const CAN_SUBTRACT: bool = S::IS_EXACT;

    #[inline]
    fn term(&self, cell: &T) -> S {
        S::from(cell.clone())
    }

    #[inline]
    fn combine(&self, a: S, b: S) -> S {
        a.add_term(b)
    }

    #[inline]
    fn without(&self, total: S, part: S) -> S {
        total.remove_term(part)
    }

    #[inline]
    fn result(&self, total: S) -> S {
        total
    }
}

/// Whether a sum fits, which it does if it wraps downwards as often as upwards.
struct Fits<S>(PhantomData<S>);

impl<T: Clone, S: From<T> + Summable> Rule<T> for Fits<S> {
    /// The wrapped sum, and the balance of its wraps.
    type Total = (S, i128);
    type Result = bool;

    const CAN_SUBTRACT: bool = true;

    #[inline]
    fn term(&self, cell: &T) -> (S, i128) {
        (S::from(cell.clone()), 0)
    }

    #[inline]
    fn combine(&self, (a, a_wraps): (S, i128), (b, b_wraps): (S, i128)) -> (S, i128) {
        (a.add_term(b), a_wraps.saturating_add(b_wraps).saturating_add(a.wraps(b).into()))
    }

    #[inline]
    fn without(&self, (total, wraps): (S, i128), (part, part_wraps): (S, i128)) -> (S, i128) {
        let rest = total.remove_term(part);
        (rest, wraps - part_wraps - i128::from(rest.wraps(part)))
    }

    #[inline]
    fn result(&self, (_, wraps): (S, i128)) -> bool {
        wraps == 0
    }
}
