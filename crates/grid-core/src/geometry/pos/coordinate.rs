//! The integer types from which a position can be made.

/// An integer that `Pos::new` and `Grid::row` take. Users cannot name this trait, so the list can grow.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a row or a column",
    label = "expected a `usize`, an `isize`, or an integer of up to 32 bits",
    note = "convert a wider integer with `as isize`, and a point of floats with `Pos::containing`"
)]
pub trait Coordinate {
    fn to_isize(self) -> isize;

    /// `None` if it is negative.
    fn to_index(self) -> Option<usize>;
}

macro_rules! coordinates {
    ($($Integer:ty),+) => {$(
        impl Coordinate for $Integer {
            #[inline]
            fn to_isize(self) -> isize {
                self as isize
            }

            #[inline]
            fn to_index(self) -> Option<usize> {
                usize::try_from(self).ok()
            }
        }
    )+};
}

// Not the 64-bit types, which would lose their upper half on a 32-bit target.
coordinates!(usize, isize, u32, i32, u16, i16, u8, i8);
