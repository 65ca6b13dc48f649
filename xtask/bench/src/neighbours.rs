//! One cell's neighbours, asked for every cell in turn.

use std::hint::black_box;

use grid_core::{EIGHT, Grid, Pos, Size};
use grid_puzzles::random::Random;

use crate::stencil::SIDES;
use crate::table::{Table, Target};
use crate::timing::race;

pub fn run(table: &mut Table) {
    for side in SIDES {
        let grid = Random::new(1).grid(Size::new(side, side), |random, _| random.below(10) as u8);
        let [hand, ours @ ..] = race([
            &mut || for_each_cell(&grid, by_hand),
            &mut || for_each_cell(&grid, values_summed),
            &mut || for_each_cell(&grid, positions_folded),
            &mut || for_each_cell(&grid, values_looped),
            &mut || for_each_cell(&grid, positions_looped),
        ]);
        let forms = [
            ("Values with `sum`", 1.0),
            ("Positions with `fold`", 1.0),
            ("Values in `for`", 0.9),
            ("Positions in `for`", 1.2),
        ];
        for ((form, max_ratio), ours) in forms.into_iter().zip(ours) {
            let target = Target::Within(max_ratio).only_if(side == 1000);
            table.compare(&format!("{form}, {side}²"), ours, "offset loop by hand", hand, target);
        }
    }
}

/// Each position is hidden from the optimiser, as it would be in a search.
#[inline(never)]
fn for_each_cell(grid: &Grid<u8>, sum_around: impl Fn(&Grid<u8>, Pos) -> u32) -> u64 {
    let mut total = 0;
    for row in 0..grid.height() {
        for col in 0..grid.width() {
            total += u64::from(sum_around(grid, Pos::new(black_box(row), black_box(col))));
        }
    }
    total
}

#[inline]
fn by_hand(grid: &Grid<u8>, pos: Pos) -> u32 {
    let cells = grid.as_slice();
    let height = grid.height();
    let width = grid.width();
    let mut sum = 0;
    for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
        let row = (pos.row + down) as usize;
        let col = (pos.col + right) as usize;
        if row < height && col < width {
            sum += u32::from(cells[row * width + col]);
        }
    }
    sum
}

#[inline]
fn values_summed(grid: &Grid<u8>, pos: Pos) -> u32 {
    grid.neighbour_values(pos, EIGHT).map(|&cell| u32::from(cell)).sum()
}

#[inline]
fn positions_folded(grid: &Grid<u8>, pos: Pos) -> u32 {
    grid.neighbours(pos, EIGHT).fold(0, |sum, near| sum + u32::from(grid[near]))
}

#[inline]
fn values_looped(grid: &Grid<u8>, pos: Pos) -> u32 {
    let mut sum = 0;
    for &cell in grid.neighbour_values(pos, EIGHT) {
        sum += u32::from(cell);
    }
    sum
}

#[inline]
fn positions_looped(grid: &Grid<u8>, pos: Pos) -> u32 {
    let mut sum = 0;
    for near in grid.neighbours(pos, EIGHT) {
        sum += u32::from(grid[near]);
    }
    sum
}
