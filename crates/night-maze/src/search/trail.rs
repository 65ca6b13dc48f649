//! Recovering the route from what the search leaves behind.
//!
//! A safe cell is visited once, and its gate holds the direction it was entered in. Only visits to
//! threatened cells need a log. A visit is logged after the one it came from, so a single backward
//! scan of the log serves the whole route.

use grid_core::{Direction, Offset};

use super::ends;
use super::gate::Gate;
use crate::Maze;
use crate::route::Leg;

/// A visit to a threatened cell.
pub struct Footprint {
    pub cell: u32,
    pub hour: u8,
    pub direction: Direction,
    pub is_first: bool,
}

/// The legs of the route that reached the goal.
pub fn legs(maze: &Maze, gates: &[Gate], trail: &[Footprint]) -> Vec<Leg> {
    let ([start, mut cell], width) = (ends(maze), maze.cells().width());
    let mut trail = trail.iter().rev();
    let mut legs = Vec::new();
    // A threatened visit came from the hour before. The goal and a safe cell are reached as early
    // as can be, and so from a first visit.
    let mut wanted_hour = None;
    while cell != start {
        let (direction, hour) = match gates[cell].entered() {
            Some(direction) => (direction, None),
            None => {
                let is_wanted = |print: &&Footprint| {
                    print.cell as usize == cell
                        && wanted_hour.map_or(print.is_first, |hour| print.hour == hour)
                };
                let print = trail.find(is_wanted).expect("every threatened visit is logged");
                (print.direction, Some(print.hour))
            }
        };
        wanted_hour = hour.and_then(|hour| hour.checked_sub(1));
        let by = Offset::from(direction);
        let back = |cell: usize| cell.wrapping_add_signed(-(by.row * width as isize + by.col));
        let mut steps = 1;
        cell = back(cell);
        while hour.is_none()
            && gates[cell] == Gate::safe_visited(direction)
            && cell != start
            && steps < u16::MAX
        {
            (cell, steps) = (back(cell), steps + 1);
        }
        legs.push(Leg { direction, steps, arrives_at_dawn: hour == Some(0) });
    }
    legs.reverse();
    legs
}
