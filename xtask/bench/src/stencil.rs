//! A rule for every cell and its eight neighbours, into a buffer.

use std::hint::black_box;

use grid_core::{EIGHT, Edge, Grid, Size};
use grid_puzzles::random::Random;
use ndarray::{Array2, Slice, Zip};
use pathfinding::matrix::Matrix;

use crate::table::{Table, Target};
use crate::timing::{in_turns, time};

pub const SIDES: [usize; 3] = [32, 1000, 4000];

pub fn run(table: &mut Table) {
    for side in SIDES {
        let grid =
            Random::new(1).grid(Size::new(side, side), |random, _| u8::from(random.percent(35)));
        compare(table, "8-neighbour sum", &grid, |_, sum| sum);
        compare(table, "Life step", &grid, |alive, sum| u8::from((sum == 3) | (sum + alive == 3)));
    }
}

fn compare(table: &mut Table, name: &str, grid: &Grid<u8>, rule: impl Fn(u8, u8) -> u8 + Copy) {
    let side = grid.width();
    let work = format!("{name}, {side}²");
    let array = Array2::from_shape_vec((side, side), grid.as_slice().to_vec()).unwrap();
    let mut scratch = Array2::zeros((side + 2, side + 2));
    scratch.slice_each_axis_mut(|_| Slice::from(1..=side)).assign(&array);
    let padded = scratch.as_slice().unwrap().to_vec();

    let mut expected = grid.clone();
    let mut by_windows = array.clone();
    let mut by_loop = vec![0; side * side];
    let mut stencil = || {
        black_box(grid).stencil_into(&mut expected, EIGHT, Edge::Fill(0), |&own, around| {
            rule(own, around.into_iter().sum())
        })
    };
    let [ours, hand, windows] = in_turns([
        &mut stencil,
        &mut || by_hand(black_box(&padded), &mut by_loop, side, rule),
        &mut || by_ndarray(black_box(&array), &mut scratch, &mut by_windows, rule),
    ]);
    let mut row = |peer: &str, seconds: f64, found: &[u8], target: Target| {
        assert!(found == expected.as_slice(), "{peer} gives another answer");
        table.compare(&work, ours, peer, seconds, target.only_if(side == 1000));
    };
    row("by hand, pre-padded", hand, &by_loop, Target::Within(1.35));
    row("`ndarray` windows", windows, by_windows.as_slice().unwrap(), Target::Faster(1.0));

    let peer = grid::Grid::from_vec(grid.as_slice().to_vec(), side);
    let mut out = grid::Grid::new(side, side);
    let (seconds, ()) = time(|| {
        for row in 0..side {
            for col in 0..side {
                let near = EIGHT.offsets().into_iter().filter_map(|by| {
                    peer.get(row.wrapping_add_signed(by.row), col.wrapping_add_signed(by.col))
                });
                out[(row, col)] = rule(peer[(row, col)], near.sum());
            }
        }
    });
    row("`grid`", seconds, out.flatten(), Target::Faster(50.0));

    let peer = Matrix::from_vec(side, side, grid.as_slice().to_vec()).unwrap();
    let mut out = Matrix::new(side, side, 0);
    let (seconds, ()) = time(|| {
        for pos in peer.keys() {
            out[pos] = rule(peer[pos], peer.neighbours(pos, true).map(|near| peer[near]).sum());
        }
    });
    row("`pathfinding`", seconds, &out, Target::Faster(50.0));
}

#[inline(never)]
fn by_hand(padded: &[u8], out: &mut [u8], side: usize, rule: impl Fn(u8, u8) -> u8) {
    for row in 0..side {
        let line = |down: usize| &padded[(row + down) * (side + 2)..][..side + 2];
        let above = line(0);
        let own = line(1);
        let below = line(2);
        let out = &mut out[row * side..][..side];
        let [a, b, c, d, e, f, g, h, i] = [
            &above[..side],
            &above[1..][..side],
            &above[2..][..side],
            &own[..side],
            &own[1..][..side],
            &own[2..][..side],
            &below[..side],
            &below[1..][..side],
            &below[2..][..side],
        ];
        for col in 0..side {
            out[col] =
                rule(e[col], a[col] + b[col] + c[col] + d[col] + f[col] + g[col] + h[col] + i[col]);
        }
    }
}

#[inline(never)]
fn by_ndarray(
    array: &Array2<u8>,
    padded: &mut Array2<u8>,
    out: &mut Array2<u8>,
    rule: impl Fn(u8, u8) -> u8,
) {
    padded.slice_each_axis_mut(|_| Slice::from(1..=array.nrows())).assign(array);
    Zip::from(out).and(padded.windows((3, 3))).for_each(|out, near| {
        let line = |row: usize| near[(row, 0)] + near[(row, 1)] + near[(row, 2)];
        *out = rule(near[(1, 1)], line(0) + near[(1, 0)] + near[(1, 2)] + line(2));
    });
}
