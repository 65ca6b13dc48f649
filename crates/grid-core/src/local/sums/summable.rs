//! The types that a sum may have.

/// A type for the sums of [`Grid::sum_neighbours`](crate::Grid::sum_neighbours) and
/// [`Grid::sum_windows`](crate::Grid::sum_windows): a primitive integer, `f32` or `f64`. No other type can implement it.
#[diagnostic::on_unimplemented(
    note = "to sum in another type, use `fold_neighbours` or `reduce_windows`"
)]
pub trait Summable: Copy + Sealed {}

/// The methods of [`Summable`], where users cannot name them.
pub trait Sealed: Sized {
    /// The sum of no terms.
    const EMPTY_SUM: Self;

    /// Whether `remove_term` undoes `add_term` exactly.
    const IS_EXACT: bool;

    /// An integer wraps. If the whole sum fits, that leaves it right even where a part of it does not.
    fn add_term(self, term: Self) -> Self;

    fn remove_term(self, term: Self) -> Self;

    /// 1 if `add_term` wraps upwards, -1 if downwards, and otherwise 0.
    fn wraps(self, term: Self) -> i8;

    /// A quick test, which passes only if any `count` of `terms` have a sum that fits.
    fn are_small(terms: impl Iterator<Item = Self>, count: u128) -> bool;
}

macro_rules! integers {
    ($($Integer:ty: $Unsigned:ty),+) => {$(
        impl Summable for $Integer {}

        impl Sealed for $Integer {
            const EMPTY_SUM: Self = 0;
            const IS_EXACT: bool = true;

            #[inline]
            fn add_term(self, term: Self) -> Self {
                self.wrapping_add(term)
            }

            #[inline]
            fn remove_term(self, term: Self) -> Self {
                self.wrapping_sub(term)
            }

            #[inline]
            fn wraps(self, term: Self) -> i8 {
                i8::from(self.add_term(term) < self) - i8::from(term < Self::EMPTY_SUM)
            }

            #[inline(always)]
            fn are_small(terms: impl Iterator<Item = Self>, count: u128) -> bool {
                // The arithmetic below could not hold a larger count.
                if count > 1 << 126 {
                    return false;
                }
                // A wide type has room to spare, and a look at its high bits is cheaper than comparing.
                let is_wide = Self::BITS > 16;
                let count = if is_wide { count.next_power_of_two() } else { count.max(1) };
                let least = (Self::MIN as i128 / count as i128) as Self;
                let span = ((Self::MAX as u128 / count) as Self).abs_diff(least);
                let excess = |term: Self| {
                    let above_least = term.wrapping_sub(least) as $Unsigned;
                    if is_wide { above_least & !span } else { above_least.saturating_sub(span) }
                };
                // With no early exit this vectorises, and it folds away for terms from a narrow type.
                terms.fold(0, |all, term| all | excess(term)) == 0
            }
        }
    )+};
}

macro_rules! floats {
    ($($Float:ty),+) => {$(
        impl Summable for $Float {}

        impl Sealed for $Float {
            /// As for `Iterator::sum`: only this zero leaves the sign of either zero as it is.
            const EMPTY_SUM: Self = -0.0;
            const IS_EXACT: bool = false;

            #[inline]
            fn add_term(self, term: Self) -> Self {
                self + term
            }

            #[inline]
            fn remove_term(self, term: Self) -> Self {
                self - term
            }

            #[inline]
            fn wraps(self, _: Self) -> i8 {
                0
            }

            #[inline]
            fn are_small(_: impl Iterator<Item = Self>, _: u128) -> bool {
                true
            }
        }
    )+};
}

integers!(u8: u8, u16: u16, u32: u32, u64: u64, u128: u128, usize: usize);
integers!(i8: u8, i16: u16, i32: u32, i64: u64, i128: u128, isize: usize);
floats!(f32, f64);
