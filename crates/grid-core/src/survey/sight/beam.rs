//! The arithmetic of shadowcasting, in exact fractions. A *beam* is the light between two rays from the eye.
//!
//! A cell is `depth` lines ahead of the eye, and `across` cells to the side, which may be negative.

use core::cmp::Ordering;

/// Which of two cells a ray counts as in, where it runs along the boundary between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    Lesser,
    Greater,
}

/// A straight ray, followed line by line as in Bresenham's algorithm, so that nothing is divided.
#[derive(Clone, Copy)]
pub struct Ray {
    /// It crosses the current line at `across + part / whole`, where `0 <= part < whole`.
    across: isize,
    part: isize,
    whole: isize,
    /// What each line adds to `part`.
    drift: isize,
}

impl Ray {
    /// The ray through the boundary between a cell and the one before it.
    #[inline]
    pub fn before(across: isize, depth: isize) -> Self {
        Self { across: across - 1, part: depth, whole: 2 * depth, drift: 2 * across - 1 }
    }

    /// The ray that moves aside by `drift / whole` at each line, still at the eye.
    #[inline]
    pub const fn from_eye(drift: isize, whole: isize) -> Self {
        Self { across: 0, part: 0, whole, drift }
    }

    /// The same ray, back at the eye.
    #[inline]
    pub fn restarted(self) -> Self {
        Self::from_eye(self.drift, self.whole)
    }

    /// The cell in which it crosses the current line.
    #[inline]
    pub fn cell(self, tie: Tie) -> isize {
        self.across + isize::from(2 * self.part + isize::from(tie == Tie::Greater) > self.whole)
    }

    /// How the place where it crosses the current line compares with the middle of a cell.
    #[inline]
    pub fn cmp_middle(self, across: isize) -> Ordering {
        (self.across, self.part).cmp(&(across, 0))
    }

    #[inline]
    pub fn advance(&mut self) {
        self.part += self.drift;
        let carry = isize::from(self.part >= self.whole) - isize::from(self.part < 0);
        self.across += carry;
        self.part -= carry * self.whole;
    }
}

#[derive(Clone, Copy)]
pub struct Beam {
    pub depth: isize,
    pub start: Ray,
    pub end: Ray,
    /// How far to each side the quarter goes at this depth, within the radius.
    pub half_width: isize,
}

impl Beam {
    /// All the light of a quarter, still at the eye.
    pub const QUARTER: Self =
        Self { depth: 0, start: Ray::from_eye(-1, 1), end: Ray::from_eye(1, 1), half_width: 0 };

    /// Moves on to the next line, which must be within `radius`.
    #[inline]
    pub fn advance(&mut self, radius: usize) {
        self.depth += 1;
        self.start.advance();
        self.end.advance();

        let square = |length: usize| (length as u128).pow(2);
        let room = square(radius) - square(self.depth as usize);
        self.half_width += 1;
        while square(self.half_width as usize) > room {
            self.half_width -= 1;
        }
    }

    /// The first and the last cell that any of the light falls on.
    #[inline]
    pub fn touched(&self) -> (isize, isize) {
        let (first, last) = (self.start.cell(Tie::Greater), self.end.cell(Tie::Lesser));
        (first.max(-self.half_width), last.min(self.half_width))
    }

    /// The first and the last cell whose middle is lit.
    #[inline]
    pub fn lit(&self) -> (isize, isize) {
        (self.start.across + isize::from(self.start.part > 0), self.end.across)
    }
}
