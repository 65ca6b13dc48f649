//! What can be wrong with a maze.

use grid_core::{ParseError, Pos, Size};

use crate::Cycle;

/// Why there is no [`Maze`](crate::Maze) or [`Cycle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a grid of maze cells.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The day or the night is too long, or there is no day.
    #[error("a day of {day} turns and a night of {night}; expected 1 to {most} and 0 to {most}", most = Cycle::LONGEST)]
    Lengths {
        /// The day's turns.
        day: u8,
        /// The night's turns.
        night: u8,
    },
    /// The maze has more than `u32::MAX` cells.
    #[error("a {size} maze is too large; expected at most {} cells", u32::MAX)]
    TooLarge {
        /// The maze's size.
        size: Size,
    },
    /// The start is outside the maze, as it is in a maze with no cells.
    #[error("the start {start} is outside the {size} maze; positions count from 0")]
    StartOutside {
        /// The start.
        start: Pos,
        /// The maze's size.
        size: Size,
    },
    /// The goal is outside the maze.
    #[error("the goal {goal} is outside the {size} maze; positions count from 0")]
    GoalOutside {
        /// The goal.
        goal: Pos,
        /// The maze's size.
        size: Size,
    },
    /// The start is a wall.
    #[error("the start {start} is a wall")]
    StartOnWall {
        /// The start.
        start: Pos,
    },
}
