//! The judge of clock hands.

use std::ops::{ControlFlow, RangeInclusive};

use clock_hands::{Board, Budget, Modulus};
use grid_core::{Grid, Size};

use super::solved::solve;
use crate::judge::Judge;
use crate::random::Random;
use crate::solution::Solution;

/// A recipe is the presses that solve the board, so every board is solvable.
pub(crate) struct ClocksJudge;

impl Judge for ClocksJudge {
    fn sides(&self) -> RangeInclusive<usize> {
        2..=8
    }

    fn is_square(&self) -> bool {
        true
    }

    fn random(&self, size: Size, random: &mut Random) -> Grid<u8> {
        let pressed = random.pick(&[25, 75, 75]);
        random.grid(
            size,
            |random, _| if random.percent(pressed) { random.within(1..=3) as u8 } else { 0 },
        )
    }

    fn edge_cases(&self) -> &'static [&'static str] {
        &[
            "00/00",
            "33/33",
            "000/030/000",
            "1000/0000/0000/0000",
            "0000/0110/0000/0010",
            "00001/00000/00000/00000/00000",
            // Solved already, at the sides where some presses change nothing.
            "0000/0000/0000/0000",
            "00000/00000/00000/00000/00000",
        ]
    }

    /// A side of 8 has one solution only, so nothing is cheaper than these presses.
    fn extreme(&self, max_side: usize) -> Grid<u8> {
        Grid::filled(max_side, max_side, 3).expect("the size is within the limits")
    }

    fn cells(&self, recipe: Grid<u8>) -> Grid<u8> {
        Board::from_solution(&recipe, Modulus::CLOCKS)
            .expect("the size is within the limits")
            .hands()
            .clone()
    }

    fn solve(&self, cells: Grid<u8>) -> Box<dyn Solution> {
        Box::new(
            solve(cells, Modulus::CLOCKS, Budget::default().without_time_limit(), |_| {
                ControlFlow::Continue(())
            })
            .expect("the board is valid"),
        )
    }
}
