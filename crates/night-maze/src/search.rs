//! A\* on the dominance rule.
//!
//! A visit's *level* is its time plus its Manhattan distance from the goal. A step towards the goal
//! keeps the level, a step away adds 2, and a wait adds its length. Levels are searched in rising
//! order, so the first visit to the goal is the earliest, and any one cell's visits come in order of
//! time, as the dominance rule needs. Within a level the newest visit goes first, which runs
//! straight at the goal across open ground.

mod frontier;
mod gate;
mod trail;

use grid_core::Direction;

use crate::{Cell, Maze, Route};
use frontier::{Frontier, Visit};
use gate::Gate;
use trail::Footprint;

/// A fastest route, or `None` if the goal cannot be reached alive.
///
/// Each safe cell is visited at most once, and each threatened one at most once for each turn of a
/// day. Memory is that of [`fewest_turns`], eight bytes for each visit to a threatened cell, and
/// the route.
pub fn solve(maze: &Maze) -> Option<Route> {
    let (mut gates, mut trail) = (Gate::all(maze), Vec::new());
    let turns = search(maze, &mut gates, |print| trail.push(print))?;
    let legs = trail::legs(maze, &gates, &trail);
    Some(Route { start: maze.start(), cycle: maze.cycle(), legs, turns })
}

/// The turns of the route that [`solve`] finds, in one byte a cell beside the search's frontier.
pub fn fewest_turns(maze: &Maze) -> Option<u64> {
    search(maze, &mut Gate::all(maze), drop)
}

/// The start and the goal, as indices of cells.
fn ends(maze: &Maze) -> [usize; 2] {
    [maze.start(), maze.goal()].map(|pos| pos.row * maze.cells().width() + pos.col)
}

/// Returns the time of the first visit to the goal, and tells `log` of each threatened visit.
fn search(maze: &Maze, gates: &mut [Gate], mut log: impl FnMut(Footprint)) -> Option<u64> {
    if maze.cells()[maze.goal()] == Cell::Wall {
        return None;
    }
    let (day, period) = (u16::from(maze.cycle().day()), maze.cycle().period());
    let ([start, goal], goal_col, width) = (ends(maze), maze.goal().col, maze.cells().width());
    let goal_row = goal - goal_col..goal - goal_col + width;

    let mut frontier =
        Frontier::new(maze.start().manhattan_distance(maze.goal()) as u64, period, gates);
    frontier.push(0, Visit::new(start, 0, Direction::Up));
    loop {
        let visit = frontier.pop()?;
        let (cell, hour, direction, gate) =
            (visit.cell(), visit.hour(), visit.direction(), frontier.gates[visit.cell()]);
        let is_safe = gate == Gate::UNSEEN_SAFE;
        if !is_safe {
            if !gate.admits(hour, day) {
                continue;
            }
            log(Footprint {
                cell: cell as u32,
                hour: hour as u8,
                direction,
                is_first: gate == Gate::UNSEEN_THREATENED,
            });
        }
        frontier.gates[cell] = gate.after(hour, direction);
        if cell == goal {
            return Some(frontier.level);
        }

        let hour = if hour + 1 == period { 0 } else { hour + 1 };
        let mut from = Departure { frontier: &mut frontier, hour, day, period, is_safe };
        let col = (cell as u32 % width as u32) as usize;
        from.step(Direction::Up, cell.wrapping_sub(width), cell >= goal_row.end);
        if col > 0 {
            from.step(Direction::Left, cell - 1, col > goal_col);
        }
        from.step(Direction::Down, cell + width, cell < goal_row.start);
        if col + 1 < width {
            from.step(Direction::Right, cell + 1, col < goal_col);
        }
    }
}

/// Leaving one cell.
struct Departure<'a, 'f> {
    frontier: &'a mut Frontier<'f>,
    /// The hour after one step.
    hour: u16,
    day: u16,
    period: u16,
    /// Whether the player could spend the night here.
    is_safe: bool,
}

impl Departure<'_, '_> {
    /// Queues the visits to the neighbour `cell` that may be worth making: now, and at dawn.
    #[inline(always)]
    fn step(&mut self, direction: Direction, cell: usize, is_nearer_goal: bool) {
        let Some(&gate) = self.frontier.gates.get(cell).filter(|gate| !gate.is_shut()) else {
            return;
        };
        let detour = if is_nearer_goal { 0 } else { 2 };
        if gate == Gate::UNSEEN_SAFE || gate.admits(self.hour, self.day) {
            self.frontier.push(detour, Visit::new(cell, self.hour, direction));
        }
        if gate != Gate::UNSEEN_SAFE && self.is_safe && self.hour != 0 {
            self.frontier.push(detour + self.period - self.hour, Visit::new(cell, 0, direction));
        }
    }
}
