//! The operators on positions. They wrap, so a step off the top or left lands outside every grid.

use core::ops::{Add, AddAssign, Sub, SubAssign};

use crate::geometry::{Direction, Offset, Pos};

/// Lets a position move forwards and back by a type that converts into an `Offset`.
///
/// One impl for all such types would clash with any that a user has written for their own.
macro_rules! move_by {
    ($Step:ty) => {
        impl Add<$Step> for Pos {
            type Output = Self;
            #[inline]
            fn add(self, by: $Step) -> Self {
                let Offset { row, col } = by.into();
                Self::new(self.row.wrapping_add_signed(row), self.col.wrapping_add_signed(col))
            }
        }

        impl Sub<$Step> for Pos {
            type Output = Self;
            #[inline]
            fn sub(self, by: $Step) -> Self {
                let Offset { row, col } = by.into();
                Self::new(self.row.wrapping_sub(row as usize), self.col.wrapping_sub(col as usize))
            }
        }

        impl AddAssign<$Step> for Pos {
            #[inline]
            fn add_assign(&mut self, by: $Step) {
                *self = *self + by;
            }
        }

        impl SubAssign<$Step> for Pos {
            #[inline]
            fn sub_assign(&mut self, by: $Step) {
                *self = *self - by;
            }
        }
    };
}

move_by!(Offset);
move_by!(Direction);
move_by!((isize, isize));

/// `corner + pos` is where `pos` lies if it is counted from `corner`.
impl Add for Pos {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.row.wrapping_add(other.row), self.col.wrapping_add(other.col))
    }
}

impl AddAssign for Pos {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// `to - from` is [`from.offset_to(to)`](Pos::offset_to).
impl Sub for Pos {
    type Output = Offset;
    #[inline]
    fn sub(self, from: Self) -> Offset {
        from.offset_to(self)
    }
}
