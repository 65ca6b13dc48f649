//! Recovering the route from what the search leaves behind.
//!
//! A safe cell is visited once, and its gate holds the direction it was entered in. A threatened cell
//! may be visited hundreds of times, which is too much to keep. So only the two ends of each *crossing*
//! of threatened cells are logged. No wait inside a crossing is of use, so it is a shortest path between
//! its ends, which a small breadth-first search finds again.

use grid_core::{Direction, Grid, Offset, Pos};

use super::gate::Gate;
use super::visit::Visit;
use super::{cell_at, pos_of};
use crate::Maze;
use crate::route::Leg;

/// The visits that ended a crossing, in the order they were made.
#[derive(Default)]
pub struct Trail(Vec<Visit>);

impl Trail {
    #[inline]
    pub fn log(&mut self, visit: Visit) {
        push_sparingly(&mut self.0, visit);
    }

    /// The legs of the route that reached the goal.
    pub fn into_legs(self, maze: &Maze, gates: Grid<Gate>) -> Vec<Leg> {
        let mut tracer = Tracer { gates, legs: Vec::new(), reached: Vec::new() };
        // A crossing is logged after those before it, so one backward scan serves the whole route.
        let mut log = self.0.into_iter().rev();
        let mut pos = maze.goal();
        while pos != maze.start() {
            pos = tracer.back_over_safe_cells(pos, maze.start());
            if pos != maze.start() {
                let cell = cell_at(maze.cells().size(), pos);
                let end = log.find(|visit| visit.cell() == cell).expect("every crossing is logged");
                pos = tracer.back_over_crossing(pos, end);
            }
        }
        tracer.legs.reverse();
        tracer.legs.shrink_to_fit();
        tracer.legs
    }
}

/// Grows by a quarter. Doubling could take several bytes for each cell of the maze.
#[inline]
fn push_sparingly<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        items.reserve_exact(items.len() / 4 + 256);
    }
    items.push(item);
}

/// Walks a route backwards.
struct Tracer {
    gates: Grid<Gate>,
    /// The legs so far, from the goal.
    legs: Vec<Leg>,
    /// The cells that the search for a crossing has reached, each with its gate. While that search
    /// runs, their gates hold instead the step that leads towards the crossing's end.
    reached: Vec<(u32, Gate)>,
}

impl Tracer {
    /// Follows the gates from `pos`, and returns `start` or the end of a crossing.
    fn back_over_safe_cells(&mut self, pos: Pos, start: Pos) -> Pos {
        let size = self.gates.size();
        let gates = self.gates.as_slice();
        let [mut cell, start] = [pos, start].map(|pos| cell_at(size, pos));
        while cell != start
            && let Some(direction) = gates[cell].entered()
        {
            let by = Offset::from(direction.opposite());
            let back = |cell: usize| cell.wrapping_add_signed(by.row * size.cols as isize + by.col);
            let mut steps = 0;
            while cell != start
                && gates[cell] == Gate::safe_visited(direction)
                && !gates[back(cell)].is_visited_threatened()
                && steps < u16::MAX
            {
                cell = back(cell);
                steps += 1;
            }
            if steps == 0 {
                break;
            }
            push_sparingly(&mut self.legs, Leg { direction, steps, begins_at_dawn: false });
        }
        pos_of(size, cell)
    }

    /// Adds the crossing whose last visit was `end`, at `pos`, and returns its origin.
    fn back_over_crossing(&mut self, pos: Pos, end: Visit) -> Pos {
        let origin = self.gates.step(pos, end.offset_to_origin()).expect("the origin is a cell");
        self.search_back(pos, origin);

        // The marks lead from the origin to the end, and the legs are listed the other way.
        let first_leg = self.legs.len();
        let mut at = origin;
        let mut steps = 0;
        while at != pos {
            let onward = self.gates[at].entered().expect("the search has marked it");
            match self.legs[first_leg..].last_mut() {
                Some(leg) if leg.direction == onward => leg.steps += 1,
                _ => push_sparingly(
                    &mut self.legs,
                    Leg { direction: onward, steps: 1, begins_at_dawn: false },
                ),
            }
            at = self.gates.step(at, onward).expect("a mark leads to a cell");
            steps += 1;
        }
        for (cell, gate) in self.reached.drain(..) {
            self.gates.as_mut_slice()[cell as usize] = gate;
        }
        // If the first step arrived at hour 0, the last one arrived at hour `steps - 1`.
        self.legs[first_leg].begins_at_dawn = end.hour() + 1 == steps;
        self.legs[first_leg..].reverse();
        origin
    }

    /// Marks threatened cells, from `end` outwards, until it has marked `origin`.
    fn search_back(&mut self, end: Pos, origin: Pos) {
        self.mark(end, Direction::Up);
        for index in 0.. {
            let (cell, _) = self.reached[index];
            let pos = pos_of(self.gates.size(), cell as usize);
            for onward in Direction::ALL {
                let Some(before) = self.gates.step(pos, onward.opposite()) else { continue };
                if before == origin {
                    return self.mark(before, onward);
                }
                if self.gates[before].is_visited_threatened() {
                    self.mark(before, onward);
                }
            }
        }
    }

    #[inline]
    fn mark(&mut self, pos: Pos, onward: Direction) {
        let cell = cell_at(self.gates.size(), pos);
        let gate = std::mem::replace(&mut self.gates[pos], Gate::safe_visited(onward));
        push_sparingly(&mut self.reached, (cell as u32, gate));
    }
}
