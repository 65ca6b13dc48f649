//! The judge of the night maze.

use std::ops::RangeInclusive;

use grid_core::{Grid, Pos, Size};
use night_maze::Maze;

use super::solved::{Solved, bottom_right, cells};
use crate::judge::Judge;
use crate::random::Random;
use crate::solution::Solution;

/// A maze of more cells seldom has a route if it is crowded with monsters.
const MAX_CROWDED: usize = 36;

pub(crate) struct MazeJudge;

impl MazeJudge {
    /// Whether there is a route, and the night makes it longer.
    fn monsters_matter(numbers: &Grid<u8>) -> bool {
        let turns = |numbers| {
            Maze::new(cells(numbers)).ok().and_then(|maze| night_maze::fewest_turns(&maze))
        };
        turns(numbers.clone()).is_some_and(|with| Some(with) != turns(numbers.map(|cell| cell % 2)))
    }
}

impl Judge for MazeJudge {
    fn sides(&self) -> RangeInclusive<usize> {
        4..=1000
    }

    fn is_square(&self) -> bool {
        false
    }

    /// One maze in ten is taken as it comes. The others are drawn again until their monsters matter.
    fn random(&self, size: Size, random: &mut Random) -> Grid<u8> {
        let mut redraws = if random.percent(10) {
            0
        } else {
            (20_000_000 / (size.rows * size.cols)).clamp(3, 50)
        };
        let is_crowded = size.rows * size.cols <= MAX_CROWDED && random.percent(30);
        loop {
            let walls = random.within(5..=25);
            let monsters = random.within(if is_crowded { 20..=40 } else { 5..=15 });
            let mut maze = random.grid(size, |random, _| match random.below(100) {
                roll if roll < walls => 1,
                roll if roll < walls + monsters => 2,
                _ => 0,
            });
            for end in [Pos::new(0, 0), bottom_right(size)] {
                maze[end] = if random.percent(15) { 2 } else { 0 };
            }
            if redraws == 0 || Self::monsters_matter(&maze) {
                return maze;
            }
            redraws -= 1;
        }
    }

    fn edge_cases(&self) -> &'static [&'static str] {
        &[
            "0000/0000/0000/0000",
            "0100/1000/0000/0000",
            "0000/0000/0000/0020",
            "0000/0000/0020/0000",
            "0000/0002/0000/0020",
            "0020/0000/0002/0200",
            "01000/00020/00000/00200",
            // Monsters on the start, on the goal, on both, and beside the start.
            "2000/0000/0000/0000",
            "0000/0000/0000/0002",
            "2000/0200/2020/0102",
            "0222/1121/2121/1100",
            // Long waits, which take more turns than there are cells.
            "0020/1120/0001/0220",
            "01010/01020/20210/21012/01200",
        ]
    }

    /// One corridor that winds through every other row. At 400 a side, its length passes 16 bits.
    fn extreme(&self, max_side: usize) -> Grid<u8> {
        let side = max_side.min(400);
        let last = side as isize - 1;
        let is_wall = |pos: Pos| {
            let gap = if pos.row % 4 == 1 { last } else { 0 };
            pos.row % 2 == 1 && pos.col != gap && pos.row < last
        };
        Grid::from_fn(side, side, |pos| is_wall(pos).into()).expect("the size is within the limits")
    }

    fn allows(&self, recipe: &Grid<u8>) -> bool {
        recipe[Pos::new(0, 0)] != 1 && recipe[bottom_right(recipe.size())] != 1
    }

    fn solve(&self, numbers: Grid<u8>) -> Box<dyn Solution> {
        Box::new(Solved::new(Maze::new(cells(numbers)).expect("the start is open")))
    }
}
