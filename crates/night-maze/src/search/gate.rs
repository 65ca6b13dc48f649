//! The search's visited set: one byte for each cell, its *gate*, which says whether a visit is worth making.
//!
//! The values are ordered so that a single comparison, `rank < gate`, covers walls, the night and
//! both halves of the dominance rule. A visit's rank is 4 + its hour by day, and 254 at night.
//!
//! | Gate | Cell | Admits |
//! |---|---|---|
//! | 0 to 3 | a wall, or a visited safe cell with the direction it was entered in | nothing |
//! | 4 + h | threatened, with h the best hour so far | hours before h |
//! | 254 | threatened, and not yet visited | any hour of the day |
//! | 255 | safe, and not yet visited | any hour |

use grid_core::{Direction, Grid};

use crate::Maze;

const DAWN: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gate(u8);

impl Gate {
    pub const WALL: Self = Self(0);
    pub const UNSEEN_THREATENED: Self = Self(254);
    pub const UNSEEN_SAFE: Self = Self(255);

    /// Every cell's gate before the search.
    pub fn all(maze: &Maze) -> Grid<Self> {
        let gate = |is_wall, is_near_monster| {
            let unless_wall =
                if is_near_monster { Self::UNSEEN_THREATENED } else { Self::UNSEEN_SAFE };
            if is_wall { Self::WALL } else { unless_wall }
        };
        maze.classify(gate)
    }

    pub fn admits(self, hour: u16, day: u16) -> bool {
        let rank = if hour < day { DAWN + hour as u8 } else { Self::UNSEEN_THREATENED.0 };
        rank < self.0
    }

    /// Whether it admits no hour at all.
    pub fn is_shut(self) -> bool {
        self.0 <= DAWN
    }

    /// The gate after it has admitted a visit.
    pub fn after(self, hour: u16, direction: Direction) -> Self {
        if self == Self::UNSEEN_SAFE {
            Self::safe_visited(direction)
        } else {
            Self(DAWN + hour as u8)
        }
    }

    pub fn safe_visited(direction: Direction) -> Self {
        Self(direction as u8)
    }

    pub fn is_visited_threatened(self) -> bool {
        (DAWN..Self::UNSEEN_THREATENED.0).contains(&self.0)
    }

    /// For a cell that was visited: how it was entered if it is safe, `None` if it is threatened.
    pub fn entered(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0)).copied()
    }
}
