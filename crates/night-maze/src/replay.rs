//! Checking moves against the rules, with nothing borrowed from the search.

use grid_core::{FIVE, Pos};

use crate::{Cell, Maze, Move, Phase};

/// Why moves are not a route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A step leads into a wall or out of the maze.
    #[error("turn {time}: the step from {from} leads into a wall or out of the maze")]
    Blocked {
        /// The turn, from 1.
        time: u64,
        /// Where the player stood.
        from: Pos,
    },
    /// The player is on a threatened cell at night.
    #[error("turn {time}: it is night, and a monster threatens {pos}")]
    Caught {
        /// The turn, from 1.
        time: u64,
        /// Where the player died.
        pos: Pos,
    },
    /// The last move does not end on the goal.
    #[error("the moves end at {pos}, not at the goal {goal}")]
    NotAtGoal {
        /// Where they end.
        pos: Pos,
        /// The goal.
        goal: Pos,
    },
}

/// Plays `moves` from the start, and returns their number if they end on the goal alive. O(moves).
///
/// # Errors
///
/// The first rule that the moves break.
pub fn replay(maze: &Maze, moves: impl IntoIterator<Item = Move>) -> Result<u64, ReplayError> {
    let cells = maze.cells();
    let goal = maze.goal();
    let mut pos = maze.start();
    let mut time = 0;
    for action in moves {
        time += 1;
        let to = cells.step(pos, action).filter(|&to| cells[to] != Cell::Wall);
        pos = to.ok_or(ReplayError::Blocked { time, from: pos })?;
        if maze.cycle().phase(time) == Phase::Night
            && cells.neighbour_values(pos, FIVE).any(|&near| near == Cell::Monster)
        {
            return Err(ReplayError::Caught { time, pos });
        }
    }
    if pos == goal { Ok(time) } else { Err(ReplayError::NotAtGoal { pos, goal }) }
}
