//! A solved maze, and its output.

use std::io;

use grid_core::{Grid, Pos, Size};
use night_maze::{Cell, Cycle, Error, Maze, Route};
use serde::Serialize;

use super::picture;
use crate::json::write_object;
use crate::output::{Output, counted};
use crate::picture::{Detail, Picture};
use crate::reader::WATER;
use crate::solution::{Solution, write_count};

/// The cells that the reader's numbers stand for, in the same memory, for a walker on land.
pub fn cells(numbers: Grid<u8>) -> Grid<Cell> {
    numbers.into_map(|number| match number {
        0 => Cell::Open,
        2 => Cell::Monster,
        _ => Cell::Wall,
    })
}

/// The same for a swimmer, who cannot leave the water.
fn water_cells(numbers: Grid<u8>) -> Grid<Cell> {
    numbers.into_map(|number| if number == WATER { Cell::Open } else { Cell::Wall })
}

/// Each format asks for just what it needs, as the answer alone needs no route.
pub(crate) struct Solved {
    maze: Maze,
    route: std::cell::OnceCell<Option<Route>>,
}

/// Without a `start` or a `goal`, the route runs from the top left or to the bottom right.
pub(crate) fn solve(
    numbers: Grid<u8>,
    start: Option<Pos>,
    goal: Option<Pos>,
    cycle: Cycle,
) -> Result<Solved, Error> {
    let goal = goal.unwrap_or(bottom_right(numbers.size()));
    let start = start.unwrap_or_default();
    let cells =
        if numbers.get(start) == Some(&WATER) { water_cells(numbers) } else { cells(numbers) };
    Maze::with_rules(cells, start, goal, cycle).map(Solved::new)
}

pub fn bottom_right(size: Size) -> Pos {
    Pos::new(size.rows - 1, size.cols - 1)
}

impl Solved {
    pub fn new(maze: Maze) -> Self {
        Self { maze, route: Default::default() }
    }

    fn route(&self) -> Option<&Route> {
        self.route.get_or_init(|| night_maze::solve(&self.maze)).as_ref()
    }
}

#[derive(Serialize)]
struct Json<'a> {
    turns: Option<u64>,
    /// Streamed, because long waits can make it far larger than the maze.
    moves: Option<std::fmt::Arguments<'a>>,
}

impl Solution for Solved {
    fn size(&self) -> Size {
        self.maze.cells().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        write_count(night_maze::fewest_turns(&self.maze), out)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        match self.route() {
            Some(route) => write_object(
                self.size(),
                Json { turns: Some(route.turns()), moves: Some(format_args!("{route}")) },
                out,
            ),
            None => write_object(self.size(), Json { turns: None, moves: None }, out),
        }
    }

    fn headline(&self) -> String {
        format!(
            "Night maze: {}",
            self.route().map_or("no route".into(), |route| counted(route.turns(), "turn", "turns"))
        )
    }

    fn picture(&self, _: Detail) -> Picture {
        picture::of(&self.maze, self.route())
    }
}
