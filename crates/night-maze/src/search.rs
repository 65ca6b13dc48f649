//! A\* on the dominance rule.
//!
//! A visit's *level* is its time plus its Manhattan distance from the goal. A step towards the goal
//! keeps the level, a step away adds 2, and a wait adds its length. Levels are searched in rising
//! order, so the first visit to the goal is the earliest, and any one cell's visits come in order of
//! time, as the dominance rule needs. Within a level the newest visit goes first, which runs
//! straight at the goal across open ground.

mod gate;
mod trail;

use std::mem;

use grid_core::Direction;

use crate::{Cell, Maze, Route};
use gate::Gate;
use trail::Footprint;

/// A fastest route, or `None` if the goal cannot be reached alive.
///
/// Each safe cell is visited at most once, and each threatened one at most once for each turn of a
/// day. Memory is one byte a cell, eight for each visit to a threatened cell, and the route.
pub fn solve(maze: &Maze) -> Option<Route> {
    let mut trail = Vec::new();
    let mut search = Search::new(maze);
    let turns = search.run(|print| trail.push(print))?;
    let legs = trail::legs(&search.gates, &trail, search.width, search.start, search.goal);
    Some(Route { start: maze.start(), cycle: maze.cycle(), legs, turns })
}

/// The turns of the route that [`solve`] finds, in one byte a cell beside the search's frontier.
pub fn fewest_turns(maze: &Maze) -> Option<u64> {
    Search::new(maze).run(drop)
}

/// An arrival at a cell. Its time follows from the level that holds it.
#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    col: u32,
    hour: u16,
    direction: Direction,
    /// The cell's gate before this visit, once it has been admitted.
    gate: Gate,
}

struct Search<'a> {
    maze: &'a Maze,
    gates: Vec<Gate>,
    width: usize,
    start: usize,
    goal: usize,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze) -> Self {
        let gates =
            maze.classify(Gate::WALL, Gate::unseen_threatened(maze.cycle()), Gate::UNSEEN_SAFE);
        let width = gates.width();
        let [start, goal] = [maze.start(), maze.goal()].map(|pos| pos.row * width + pos.col);
        Self { maze, gates: gates.into_vec(), width, start, goal }
    }

    /// Returns the time of the first visit to the goal, and tells `log` of each threatened visit.
    fn run(&mut self, mut log: impl FnMut(Footprint)) -> Option<u64> {
        let (maze, gates, width, goal) = (self.maze, &mut self.gates[..], self.width, self.goal);
        if maze.cells()[maze.goal()] == Cell::Wall {
            return None;
        }
        let (period, unseen) = (maze.cycle().period(), Gate::unseen_threatened(maze.cycle()));
        let goal_col = maze.goal().col;
        let goal_row = goal - goal_col..goal - goal_col + width;

        let mut later = Levels::new(maze.start().manhattan_distance(maze.goal()) as u64, period);
        // Admitted visits of this level, and visits two levels on that have yet to knock.
        let (mut current, mut away) = (Vec::new(), Vec::new());
        let (cell, col) = (self.start as u32, maze.start().col as u32);
        admit(
            gates,
            &mut current,
            Visit { cell, col, hour: 0, direction: Direction::Up, gate: unseen },
        );
        loop {
            while let Some(visit) = current.pop() {
                let (cell, col) = (visit.cell as usize, visit.col as usize);
                let is_safe = visit.gate == Gate::UNSEEN_SAFE;
                if !is_safe {
                    let Visit { cell, hour, direction, gate, .. } = visit;
                    log(Footprint { cell, hour: hour as u8, direction, is_first: gate == unseen });
                }
                if cell == goal {
                    return Some(later.level);
                }
                let hour = if visit.hour + 1 == period { 0 } else { visit.hour + 1 };
                let mut step = |direction, cell: usize, col: usize, is_nearer: bool| {
                    let Some(&gate) = gates.get(cell) else { return };
                    let next = Visit { cell: cell as u32, col: col as u32, hour, direction, gate };
                    if is_nearer {
                        admit(gates, &mut current, next);
                    } else {
                        push_if(&mut away, next, gate.admits(hour));
                    }
                    if is_safe & gate.awaits_dawn() & (hour != 0) {
                        later.push(
                            period - hour + if is_nearer { 0 } else { 2 },
                            Visit { hour: 0, ..next },
                        );
                    }
                };
                step(Direction::Up, cell.wrapping_sub(width), col, cell >= goal_row.end);
                if col > 0 {
                    step(Direction::Left, cell - 1, col - 1, col > goal_col);
                }
                step(Direction::Down, cell + width, col, cell < goal_row.start);
                if col + 1 < width {
                    step(Direction::Right, cell + 1, col + 1, col < goal_col);
                }
            }
            later.append(2, &mut away);
            for visit in later.advance()?.drain(..) {
                admit(gates, &mut current, visit);
            }
        }
    }
}

#[inline(always)]
fn admit(gates: &mut [Gate], current: &mut Vec<Visit>, visit: Visit) {
    let gate = &mut gates[visit.cell as usize];
    let before = mem::replace(gate, gate.after(visit.hour, visit.direction));
    push_if(current, Visit { gate: before, ..visit }, before.admits(visit.hour));
}

/// Without a branch, which walls would make unpredictable.
#[inline(always)]
fn push_if(visits: &mut Vec<Visit>, visit: Visit, keep: bool) {
    let len = visits.len();
    visits.push(visit);
    visits.truncate(len + usize::from(keep));
}

/// The visits of the levels to come, in a ring: none is more than a period and a step ahead.
struct Levels {
    level: u64,
    ring: Vec<Vec<Visit>>,
}

impl Levels {
    fn new(level: u64, period: u16) -> Self {
        Self { level, ring: vec![Vec::new(); usize::from(period + 2).next_power_of_two()] }
    }

    fn slot(&self, ahead: u16) -> usize {
        (self.level + u64::from(ahead)) as usize & (self.ring.len() - 1)
    }

    fn push(&mut self, ahead: u16, visit: Visit) {
        let slot = self.slot(ahead);
        self.ring[slot].push(visit);
    }

    fn append(&mut self, ahead: u16, visits: &mut Vec<Visit>) {
        let slot = self.slot(ahead);
        self.ring[slot].append(visits);
    }

    /// Moves to the next level that has visits, and returns them.
    fn advance(&mut self) -> Option<&mut Vec<Visit>> {
        let ahead =
            (1..self.ring.len() as u16).find(|&ahead| !self.ring[self.slot(ahead)].is_empty())?;
        self.level += u64::from(ahead);
        let slot = self.slot(0);
        Some(&mut self.ring[slot])
    }
}
