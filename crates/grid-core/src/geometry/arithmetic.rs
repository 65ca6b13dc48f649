//! The operators that move positions, rectangles and offsets.

use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use crate::geometry::{Direction, Offset, Pos, Rect, Size};

impl Pos {
    #[inline]
    fn forwards(self, by: Offset) -> Self {
        self + Self::from(by)
    }

    #[inline]
    fn back(self, by: Offset) -> Self {
        Self::from(self - Self::from(by))
    }
}

impl Rect {
    #[inline]
    fn forwards(self, by: Offset) -> Self {
        Self::new(self.corner() + by, self.size())
    }

    #[inline]
    fn back(self, by: Offset) -> Self {
        Self::new(self.corner() - by, self.size())
    }
}

impl Offset {
    #[inline]
    fn forwards(self, by: Self) -> Self {
        Self::new(self.row + by.row, self.col + by.col)
    }

    #[inline]
    fn back(self, by: Self) -> Self {
        Self::new(self.row - by.row, self.col - by.col)
    }
}

/// Lets a type move forwards and back by types that convert into an `Offset`.
///
/// One impl for all such types would clash with any that a user has written for their own.
macro_rules! move_by {
    ($Moved:ty: $($Step:ty),+) => {$(
        impl Add<$Step> for $Moved {
            type Output = Self;
            #[inline]
            fn add(self, by: $Step) -> Self {
                self.forwards(by.into())
            }
        }

        impl Sub<$Step> for $Moved {
            type Output = Self;
            #[inline]
            fn sub(self, by: $Step) -> Self {
                self.back(by.into())
            }
        }

        impl AddAssign<$Step> for $Moved {
            #[inline]
            fn add_assign(&mut self, by: $Step) {
                *self = *self + by;
            }
        }

        impl SubAssign<$Step> for $Moved {
            #[inline]
            fn sub_assign(&mut self, by: $Step) {
                *self = *self - by;
            }
        }
    )+};
}

move_by!(Pos: Offset, Direction, (isize, isize));
move_by!(Rect: Offset, Direction, (isize, isize));
move_by!(Offset: Offset, Direction);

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

/// `chunk * size` is the first position of that chunk. So any `pos` is
/// `pos.div_euclid(size) * size + pos.rem_euclid(size)`.
impl Mul<Size> for Pos {
    type Output = Self;
    #[inline]
    fn mul(self, size: Size) -> Self {
        Self::new(
            self.row.wrapping_mul(size.rows as isize),
            self.col.wrapping_mul(size.cols as isize),
        )
    }
}

/// `Direction::Up * 2` is the offset of two steps up, and `Direction::Up * -2` that of two steps down.
impl Mul<isize> for Direction {
    type Output = Offset;
    #[inline]
    fn mul(self, steps: isize) -> Offset {
        Offset::from(self) * steps
    }
}
