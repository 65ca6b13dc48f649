//! A\* search that skips the visits which cannot help. A safe cell is visited once, and a threatened one
//! again only at an earlier hour of the day. We call that the *dominance rule*, and the crate's README says
//! why it holds. The module `gate` keeps the rule for each cell.
//!
//! A visit's *level* is its time plus its Manhattan distance from the goal. A step towards the goal
//! keeps the level, a step away adds 2, and a wait adds its length. Levels are searched in rising
//! order, so the first visit to the goal is the earliest, and any one cell's visits come in order of
//! time, as the dominance rule needs. Within a level the newest visit goes first, which runs
//! straight at the goal across open ground.

mod frontier;
mod gate;
mod trail;
mod visit;

use grid_core::{Direction, Pos, Size};

use crate::{Cell, Maze, Route};
use frontier::Frontier;
use gate::Gate;
use trail::Trail;
use visit::{Origin, Visit};

/// A fastest route, or `None` if the goal cannot be reached alive.
///
/// Each safe cell is visited at most once, and each threatened one at most once for each turn of a
/// day. It usually takes under 4 bytes a cell; see [Time and memory](crate#time-and-memory) for the worst mazes.
pub fn solve(maze: &Maze) -> Option<Route> {
    let mut gates = Gate::all(maze);
    let mut trail = Trail::default();
    let turns = search(maze, gates.as_mut_slice(), |visit| trail.log(visit))?;
    let legs = trail.into_legs(maze, gates);
    Some(Route { start: maze.start(), cycle: maze.cycle(), legs, turns })
}

/// The turns of the route that [`solve`] finds, in one byte a cell beside the search's frontier.
pub fn fewest_turns(maze: &Maze) -> Option<u64> {
    search(maze, Gate::all(maze).as_mut_slice(), drop)
}

/// Returns the time of the first visit to the goal. It tells `log` of that visit, and of each that
/// ends a crossing of threatened cells.
fn search(maze: &Maze, gates: &mut [Gate], mut log: impl FnMut(Visit)) -> Option<u64> {
    if maze.cells()[maze.goal()] == Cell::Wall {
        return None;
    }
    let day = u16::from(maze.cycle().day());
    let period = maze.cycle().period();
    let width = maze.cells().width();
    let [start, goal] = [maze.start(), maze.goal()].map(|pos| cell_at(maze.cells().size(), pos));
    let goal_col = maze.goal().col as usize;
    let goal_row = goal - goal_col..goal - goal_col + width;

    let first_level = maze.start().manhattan_distance(maze.goal()) as u64;
    let mut frontier = Frontier::new(first_level, maze.cycle(), gates);
    frontier.push(0, Visit::new(start, 0, Direction::Up, Origin::HERE));
    loop {
        let visit = frontier.pop()?;
        let cell = visit.cell();
        let hour = visit.hour();
        let gate = frontier.gates[cell];
        let is_safe = gate == Gate::UNSEEN_SAFE;
        if !is_safe && !gate.admits(hour, day) {
            continue;
        }
        frontier.gates[cell] = gate.after(hour, visit.direction());
        if cell == goal {
            log(visit);
            return Some(frontier.level);
        }
        if is_safe && visit.is_from_threatened() {
            log(visit);
        }

        let hour = if hour + 1 == period { 0 } else { hour + 1 };
        let origin = if is_safe { Origin::HERE } else { visit.origin_onward() };
        let mut from = Departure { frontier: &mut frontier, origin, hour, day, period, is_safe };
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

/// The number by which the search knows a cell of the maze.
#[inline]
fn cell_at(size: Size, pos: Pos) -> usize {
    size.index_of(pos).expect("the position is in the maze")
}

/// The position of a cell that the search knows by its number.
#[inline]
fn pos_of(size: Size, cell: usize) -> Pos {
    size.pos_of(cell).expect("the cell is in the maze")
}

/// Leaving one cell.
struct Departure<'a, 'f> {
    frontier: &'a mut Frontier<'f>,
    origin: Origin,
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
        let origin = self.origin.after_step(direction);
        let detour = if is_nearer_goal { 0 } else { 2 };
        if gate == Gate::UNSEEN_SAFE || gate.admits(self.hour, self.day) {
            self.frontier.push(detour, Visit::new(cell, self.hour, direction, origin));
        }
        if gate != Gate::UNSEEN_SAFE && self.is_safe && self.hour != 0 {
            self.frontier
                .push(detour + self.period - self.hour, Visit::new(cell, 0, direction, origin));
        }
    }
}
