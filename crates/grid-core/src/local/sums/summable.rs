//! The types that a sum may have.

/// A type for the sums of [`Grid::sum_neighbours`](crate::Grid::sum_neighbours): a primitive integer,
/// `f32` or `f64`. No other type can implement it.
#[diagnostic::on_unimplemented(note = "to sum in another type, use `fold_neighbours`")]
pub trait Summable: Copy + Sealed {}

/// The methods of [`Summable`], where users cannot name them.
pub trait Sealed: Sized {
    /// The sum of no terms.
    const EMPTY_SUM: Self;

    /// An integer wraps. If the whole sum fits, that leaves it right even where a part of it does not.
    fn add_term(self, term: Self) -> Self;

    /// Whether any `count` terms that pass this test have a sum that fits.
    fn is_safe_term(self, count: usize) -> bool;

    fn sum_fits(terms: impl Iterator<Item = Self>) -> bool;
}

macro_rules! integers {
    ($($Integer:ty),+) => {$(
        impl Summable for $Integer {}

        impl Sealed for $Integer {
            const EMPTY_SUM: Self = 0;

            #[inline]
            fn add_term(self, term: Self) -> Self {
                self.wrapping_add(term)
            }

            #[inline]
            fn is_safe_term(self, count: usize) -> bool {
                let least = Self::MIN as i128 / count.max(1) as i128;
                let most = Self::MAX as u128 / count.max(1) as u128;
                (least as Self..=most as Self).contains(&self)
            }

            #[inline]
            fn sum_fits(terms: impl Iterator<Item = Self>) -> bool {
                // The times that the sum has wrapped upwards, less those downwards.
                let mut wraps = 0;
                let mut sum = Self::EMPTY_SUM;
                for term in terms {
                    let next = sum.wrapping_add(term);
                    wraps += i32::from(next < sum) - i32::from(term < Self::EMPTY_SUM);
                    sum = next;
                }
                wraps == 0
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

            #[inline]
            fn add_term(self, term: Self) -> Self {
                self + term
            }

            #[inline]
            fn is_safe_term(self, _: usize) -> bool {
                true
            }

            #[inline]
            fn sum_fits(_: impl Iterator<Item = Self>) -> bool {
                true
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
floats!(f32, f64);
