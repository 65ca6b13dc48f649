//! Up, right, down and left.

use crate::geometry::Offset;

/// One of the four orthogonal directions. It converts into the [`Offset`] of one step.
///
/// ```
/// use grid_core::{Direction, Offset};
///
/// let heading = Direction::Up;
/// assert_eq!(heading.turn_right(), Direction::Right);
/// assert_eq!(heading.turn_left(), Direction::Right.opposite());
/// assert_eq!(Offset::from(heading), Offset::new(-1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`, so that `ALL[direction as usize] == direction`.
    /// [`FOUR`](crate::FOUR) has another order: reading order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction of an arrow (`^`, `>`, `v`, `<`) or of an initial (`U`, `R`, `D`, `L`, in either
    /// case). Any other character is `None`.
    ///
    /// ```
    /// use grid_core::Direction;
    ///
    /// let moves: Option<Vec<Direction>> = "^R".chars().map(Direction::from_char).collect();
    /// assert_eq!(moves, Some(vec![Direction::Up, Direction::Right]));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '^' | 'U' | 'u' => Some(Self::Up),
            '>' | 'R' | 'r' => Some(Self::Right),
            'v' | 'D' | 'd' => Some(Self::Down),
            '<' | 'L' | 'l' => Some(Self::Left),
            _ => None,
        }
    }

    /// The direction of one orthogonal step. Any other offset is `None`.
    ///
    /// ```
    /// use grid_core::{Direction, Pos};
    ///
    /// let step = Pos::new(4, 4).offset_to(Pos::new(4, 3));
    /// assert_eq!(Direction::from_offset(step), Some(Direction::Left));
    /// assert_eq!(Direction::from_offset(step * 2), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_offset(offset: Offset) -> Option<Self> {
        match (offset.row, offset.col) {
            (-1, 0) => Some(Self::Up),
            (0, 1) => Some(Self::Right),
            (1, 0) => Some(Self::Down),
            (0, -1) => Some(Self::Left),
            _ => None,
        }
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// A half turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(-1, 0),
            Direction::Right => Self::new(0, 1),
            Direction::Down => Self::new(1, 0),
            Direction::Left => Self::new(0, -1),
        }
    }
}
