//! What to make of the cells in a window.

pub trait Rule<T> {
    /// Some cells, combined.
    type Total: Copy;
    /// What is kept of a whole window's total.
    type Result: Copy;

    /// Whether `without` is exact, so that a window can slide by dropping its oldest cells.
    const CAN_SUBTRACT: bool = false;

    /// The total of one cell.
    fn term(&self, cell: &T) -> Self::Total;

    fn combine(&self, a: Self::Total, b: Self::Total) -> Self::Total;

    /// Undoes `combine`.
    fn without(&self, _total: Self::Total, _part: Self::Total) -> Self::Total {
        unreachable!("this rule cannot subtract")
    }

    fn result(&self, total: Self::Total) -> Self::Result;
}

/// The caller's own way to combine two cells.
pub struct ByClosure<F>(pub F);

impl<T: Copy, F: Fn(T, T) -> T> Rule<T> for ByClosure<F> {
    type Total = T;
    type Result = T;

    #[inline]
    fn term(&self, &cell: &T) -> T {
        cell
    }

    #[inline]
    fn combine(&self, a: T, b: T) -> T {
        self.0(a, b)
    }

    #[inline]
    fn result(&self, total: T) -> T {
        total
    }
}
