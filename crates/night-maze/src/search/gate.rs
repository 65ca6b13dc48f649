//! One byte for each cell that says whether a visit is worth making.
//!
//! The values are ordered so that a single comparison, `knock < gate`, covers walls, the night and
//! both halves of the dominance rule:
//!
//! | Gate | Cell | Admits |
//! |---|---|---|
//! | 0 to 3 | a wall, or a visited safe cell with the direction it was entered in | nothing |
//! | 4 + h | threatened; h is its best hour so far, or the day's length | hours before h |
//! | 255 | safe and not yet visited | any hour |

use std::hint::select_unpredictable;

use grid_core::Direction;

use crate::Cycle;

const DAWN: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gate(u8);

impl Gate {
    pub const WALL: Self = Self(0);
    pub const UNSEEN_SAFE: Self = Self(u8::MAX);

    pub fn unseen_threatened(cycle: Cycle) -> Self {
        Self(DAWN + cycle.day())
    }

    /// Every hour past the longest day is night, so they may all knock alike.
    fn knock(hour: u16) -> u8 {
        DAWN + hour.min(Cycle::LONGEST.into()) as u8
    }

    pub fn admits(self, hour: u16) -> bool {
        Self::knock(hour) < self.0
    }

    /// Whether this is a threatened cell that has not yet been entered at dawn.
    pub fn awaits_dawn(self) -> bool {
        (DAWN + 1..u8::MAX).contains(&self.0)
    }

    /// The gate after a visit has knocked, whether or not it was admitted.
    pub fn after(self, hour: u16, direction: Direction) -> Self {
        Self(select_unpredictable(
            self == Self::UNSEEN_SAFE,
            direction as u8,
            self.0.min(Self::knock(hour)),
        ))
    }

    /// For a cell that was visited: how it was entered if it is safe, `None` if it is threatened.
    pub fn entered(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0)).copied()
    }
}
