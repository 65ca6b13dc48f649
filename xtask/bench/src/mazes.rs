//! The mazes that are measured.

use grid_core::Grid;
use grid_puzzles::puzzles::maze;
use grid_puzzles::reader::{self, Options};
use night_maze::{Cell, Cycle, Maze, fewest_turns};

use crate::families::Family;

/// The family's mazes that have a route, or are open up to their walled goal, with their seeds.
pub fn all_solvable(
    family: Family,
    side: usize,
    cycle: Cycle,
) -> impl Iterator<Item = (Maze, u64)> {
    let open = if family == Family::Walled { Family::Random } else { family };
    let seeds = (1..100)
        .filter(move |&seed| fewest_turns(&open.maze(side, seed, Cycle::default())).is_some());
    seeds.map(move |seed| (family.maze(side, seed, cycle), seed))
}

pub fn solvable(family: Family, side: usize, cycle: Cycle) -> (Maze, u64) {
    all_solvable(family, side, cycle).next().unwrap()
}

/// The cells of a Moving AI map.
pub fn read_map(path: &str) -> Result<Grid<Cell>, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let reading = reader::read(path, &bytes, &Options::new(maze::alphabet()))
        .map_err(|report| report.to_string())?;
    let cells = maze::cells(reading.grid);
    if cells.iter().all(|&cell| cell == Cell::Wall) {
        return Err(format!("{path} is all walls"));
    }
    Ok(cells)
}
