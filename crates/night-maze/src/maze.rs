//! The input: cells, ends and the lengths of day and night.

use std::str::FromStr;

use grid_core::{Edge, FIVE, Grid, Pos};

use crate::{Cycle, Error};

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `0` or `.`
    Open = 0,
    /// `1` or `#`: it cannot be entered.
    Wall = 1,
    /// `2` or `M`: open by day.
    Monster = 2,
}

/// A maze with its start, its goal, and its day and night.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    cells: Grid<Cell>,
    start: Pos,
    goal: Pos,
    cycle: Cycle,
}

impl Maze {
    /// The original puzzle: from the top left to the bottom right, with the default [`Cycle`].
    ///
    /// # Errors
    ///
    /// As [`with_rules`](Self::with_rules).
    pub fn new(cells: Grid<Cell>) -> Result<Self, Error> {
        let goal = Pos::new(cells.height().saturating_sub(1), cells.width().saturating_sub(1));
        Self::with_rules(cells, Pos::new(0, 0), goal, Cycle::default())
    }

    /// A maze with any ends and lengths. The start may be on a monster, and the goal on a wall.
    ///
    /// # Errors
    ///
    /// If an end is outside, the start is a wall, or there are more than `u32::MAX` cells.
    pub fn with_rules(
        cells: Grid<Cell>,
        start: Pos,
        goal: Pos,
        cycle: Cycle,
    ) -> Result<Self, Error> {
        let size = cells.size();
        match cells.get(start) {
            None => Err(Error::StartOutside { start, size }),
            Some(Cell::Wall) => Err(Error::StartOnWall { start }),
            _ if !size.contains(goal) => Err(Error::GoalOutside { goal, size }),
            _ if u32::try_from(cells.len()).is_err() => Err(Error::TooLarge { size }),
            _ => Ok(Self { cells, start, goal, cycle }),
        }
    }

    /// The cells.
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// Where the player is at time 0.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the player must arrive alive.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The lengths of day and night.
    pub fn cycle(&self) -> Cycle {
        self.cycle
    }

    /// Which cells can be entered but are deadly at night. O(cells).
    pub fn threatened(&self) -> Grid<bool> {
        self.classify(|is_wall, is_near_monster| is_near_monster & !is_wall)
    }

    /// What `mark` makes of whether each cell is a wall, and whether a monster is ever awake near it.
    pub(crate) fn classify<T>(&self, mark: impl Fn(bool, bool) -> T) -> Grid<T> {
        if self.cycle.night() == 0 {
            return self.cells.map(|&cell| mark(cell == Cell::Wall, false));
        }
        self.cells.stencil(FIVE, Edge::Fill(Cell::Open), |&cell, around| {
            // Without short cuts, so that it vectorises.
            let kinds = around.into_iter().fold(0, |kinds, &near| kinds | near as u8);
            mark(cell == Cell::Wall, kinds & Cell::Monster as u8 != 0)
        })
    }
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads packed rows of `0 1 2` or `. # M`, for [`Maze::new`].
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(Grid::parse(text, |symbol| match symbol {
            '0' | '.' => Some(Cell::Open),
            '1' | '#' => Some(Cell::Wall),
            '2' | 'M' => Some(Cell::Monster),
            _ => None,
        })?)
    }
}
