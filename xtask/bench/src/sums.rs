//! Sums over many offsets, beside a plain loop over shifted rows.

use std::array;
use std::hint::black_box;
use std::ops::{Add, AddAssign, Mul};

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
    let floats = grid.map(|&cell| f32::from(cell));
    convolution(table, &floats);
    kernels::<49, _, _>(table, "`f32`", &floats, |index| index as f32);
    kernels::<25, _, _>(table, "`u8` into `i32`", &grid, |index| index as i32 - 9);
}

/// A kernel whose size is known at run time, beside the same with a fixed size.
fn kernels<const N: usize, T, W>(
    table: &mut Table,
    types: &str,
    grid: &Grid<T>,
    weight: fn(usize) -> W,
) where
    T: Copy,
    W: Copy + Default + PartialEq + From<T> + Add<Output = W> + Mul<Output = W>,
{
    let weights: [W; N] = black_box(array::from_fn(weight));
    let kernel = Grid::from_vec(N.isqrt(), N.isqrt(), weights.to_vec()).unwrap();
    let add = |sum: W, &weight: &W, &cell: &T| sum + weight * W::from(cell);
    let [run_time, fixed] = race([
        &mut || black_box(grid).fold_kernel(black_box(&kernel), Edge::Clamp, W::default(), add),
        &mut || {
            let add = |sum, index: usize, cell: &T| add(sum, &weights[index], cell);
            black_box(grid).fold_neighbours(
                Neighbourhood::<N>::square(),
                Edge::Clamp,
                W::default(),
                add,
            )
        },
    ]);
    let work = format!("`fold_kernel`, {N} weights, {types}");
    table.compare(&work, run_time, "`fold_neighbours`", fixed, Target::Within(1.15));
}

fn convolution(table: &mut Table, grid: &Grid<f32>) {
    let hood = Neighbourhood::<81>::square();
    let padded = grid.padded(hood.radius(), Edge::Fill(0.0)).unwrap();
    let weights = black_box(hood.offsets().map(|by| 1.0 / (1 + by.manhattan_length()) as f32));
    let add = |sum: f32, index: usize, cell: &f32| sum + weights[index] * cell;
    let [ours, by_hand] = race([
        &mut || black_box(grid).fold_neighbours(hood, Edge::Fill(0.0), 0.0, add).into_vec(),
        &mut || weighted_rows(black_box(&padded), &weights),
    ]);
    let work = "`fold_neighbours` with 81 `f32` weights";
    table.compare(work, ours, "by hand, pre-padded", by_hand, Target::Within(0.8));
}

#[inline(never)]
fn weighted_rows(padded: &Grid<f32>, weights: &[f32; 81]) -> Vec<f32> {
    let mut sums = vec![0.0; SIDE * SIDE];
    for (row, sums) in sums.chunks_mut(SIDE).enumerate() {
        for (cells, weights) in padded.rows().skip(row).zip(weights.chunks(9)) {
            for (shift, weight) in weights.iter().enumerate() {
                for (sum, cell) in sums.iter_mut().zip(&cells[shift..]) {
                    *sum += weight * cell;
                }
            }
        }
    }
    sums
}

fn compare<const N: usize>(table: &mut Table, grid: &Grid<u8>) {
    let hood = Neighbourhood::<N>::square();
    let padded = grid.padded(hood.radius(), Edge::Fill(0)).unwrap();
    let rule = |_: &u8, around: [&u8; N]| around.into_iter().map(|&cell| u16::from(cell)).sum();
    let add = |sum: u16, _, &cell: &u8| sum + u16::from(cell);
    let [ours, by_hand, fold, stencil] = race([
        &mut || black_box(grid).sum_neighbours::<u16, N>(hood, Edge::Fill(0)).into_vec(),
        &mut || shifted_rows(black_box(&padded), N.isqrt()),
        &mut || black_box(grid).fold_neighbours(hood, Edge::Fill(0), 0, add).into_vec(),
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
    let target = Target::Within(0.8).only_if(N >= 81);
    table.compare("The same as a rule for `fold_neighbours`", fold, peer, by_hand, target);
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
fn shifted_rows<S: Copy + From<u8> + AddAssign>(padded: &Grid<u8>, window: usize) -> Vec<S> {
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
