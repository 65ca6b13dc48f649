//! Sums over many offsets, beside a plain loop over shifted rows.

use std::hint::black_box;

use grid_core::{Edge, Grid, Neighbourhood, Size};
use grid_puzzles::random::Random;

use crate::table::{Table, Target};
use crate::timing::race;

const SIDE: usize = 2048;

pub fn run(table: &mut Table) {
    let grid = Random::new(1).grid(Size::new(SIDE, SIDE), |random, _| random.below(2) as u8);
    compare::<25>(table, &grid);
    compare::<49>(table, &grid);
    compare::<81>(table, &grid);
    compare::<225>(table, &grid);
}

fn compare<const N: usize>(table: &mut Table, grid: &Grid<u8>) {
    let hood = Neighbourhood::<N>::square();
    let padded = grid.padded(hood.radius(), Edge::Fill(0)).unwrap();
    let rule = |_: &u8, around: [&u8; N]| around.into_iter().map(|&cell| u16::from(cell)).sum();
    let [ours, by_hand, stencil] = race([
        &mut || black_box(grid).sum_neighbours::<u16, N>(hood, Edge::Fill(0)).into_vec(),
        &mut || shifted_rows(black_box(&padded), N.isqrt()),
        &mut || black_box(grid).stencil(hood, Edge::Fill(0), rule).into_vec(),
    ]);
    let peer = "by hand, pre-padded";
    table.compare(
        &format!("`sum_neighbours`, {N} offsets"),
        ours,
        peer,
        by_hand,
        Target::Within(1.2),
    );
    table.compare("The same as a rule for `stencil`", stencil, peer, by_hand, Target::None);

    let [ours, by_hand] = race([
        &mut || black_box(grid).count_neighbours(hood, Edge::Fill(0), |&cell| cell == 1).into_vec(),
        &mut || shifted_rows(black_box(&padded), N.isqrt()),
    ]);
    table.compare(
        &format!("`count_neighbours`, {N} offsets"),
        ours,
        peer,
        by_hand,
        Target::Within(1.2),
    );
}

#[inline(never)]
fn shifted_rows<S: Copy + From<u8> + std::ops::AddAssign>(
    padded: &Grid<u8>,
    window: usize,
) -> Vec<S> {
    let mut sums = vec![S::from(0); SIDE * SIDE];
    for (row, sums) in sums.chunks_mut(SIDE).enumerate() {
        for cells in padded.rows().skip(row).take(window) {
            for shift in 0..window {
                for (sum, &cell) in sums.iter_mut().zip(&cells[shift..]) {
                    *sum += S::from(cell);
                }
            }
        }
    }
    sums
}
