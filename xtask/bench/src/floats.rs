//! Rays and bilinear samples, beside the loops that games write by hand.

use std::hint::black_box;

use grid_core::{Edge, Grid, Pos, Rect, Size};
use grid_puzzles::random::Random;

use crate::table::{Table, Target};
use crate::timing::race;

type Point = (f64, f64);

/// So many that the processor cannot learn their branches.
const QUERIES: usize = 20_000;

pub fn run(table: &mut Table) {
    rays(table, 10, QUERIES);
    rays(table, 1000, QUERIES / 20);
    samples(table, 64);
    samples(table, 2048);
}

fn fraction(random: &mut Random) -> f64 {
    random.below(1 << 30) as f64 / f64::from(1 << 30)
}

/// Each ray starts in the middle cell of a room, and stops at its wall after `cells` steps.
fn rays(table: &mut Table, cells: usize, count: usize) {
    let centre = Pos::new(cells, cells);
    let is_wall = Grid::from_size(Rect::around(centre, cells).size(), |pos| {
        pos.manhattan_distance(centre) >= cells
    })
    .unwrap();
    let mut random = Random::new(1);
    let rays = Vec::from_iter((0..count).map(|_| {
        let origin = (cells as f64 + fraction(&mut random), cells as f64 + fraction(&mut random));
        (origin, (fraction(&mut random) * std::f64::consts::TAU).sin_cos())
    }));
    // The two round differently, so their distances are compared as a total, to the nearest cell.
    let add_up = |(cells, total): (isize, f64), (pos, distance): (Pos, f64)| {
        (cells + pos.row * 3 + pos.col, total + distance)
    };
    let rounded = |(cells, total): (isize, f64)| (cells, total.round());
    let ours = |&(origin, direction): &(Point, Point)| {
        let hit = is_wall.cast_ray(origin, direction).find(|crossing| is_wall[crossing.pos])?;
        Some((hit.pos, hit.distance))
    };
    let by_hand = |&(origin, direction): &(Point, Point)| dda(&is_wall, origin, direction);
    let [ours, by_hand] = race([
        &mut || rounded(black_box(&rays).iter().filter_map(ours).fold((0, 0.0), add_up)),
        &mut || rounded(black_box(&rays).iter().filter_map(by_hand).fold((0, 0.0), add_up)),
    ])
    .map(|seconds| seconds / count as f64);
    table.compare(
        &format!("`cast_ray`, {cells} cells"),
        ours,
        "DDA by hand",
        by_hand,
        Target::Within(1.2),
    );
}

fn dda(is_wall: &Grid<bool>, origin: Point, direction: Point) -> Option<(Pos, f64)> {
    let (cells, side) = (is_wall.as_slice(), is_wall.width());
    let begin = |at: f64, velocity: f64| {
        let (cell, delta) = (at as isize, velocity.recip().abs());
        if velocity < 0.0 {
            (cell, -1, delta, (at - cell as f64) * delta)
        } else {
            (cell, 1, delta, (cell as f64 + 1.0 - at) * delta)
        }
    };
    let (mut row, row_step, row_delta, mut next_row) = begin(origin.0, direction.0);
    let (mut col, col_step, col_delta, mut next_col) = begin(origin.1, direction.1);
    let mut distance = 0.0;
    while (row as usize) < side && (col as usize) < side {
        if cells[row as usize * side + col as usize] {
            return Some((Pos::new(row, col), distance));
        }
        if next_row < next_col {
            distance = next_row;
            next_row += row_delta;
            row += row_step;
        } else {
            distance = next_col;
            next_col += col_delta;
            col += col_step;
        }
    }
    None
}

/// The points lie anywhere on the grid, its outer half cell included.
fn samples(table: &mut Table, side: usize) {
    let mut random = Random::new(2);
    let heights = random.grid(Size::new(side, side), |random, _| fraction(random) as f32);
    let mut coordinate = || fraction(&mut random) * side as f64;
    let points = Vec::from_iter((0..QUERIES).map(|_| (coordinate(), coordinate())));
    let ours =
        |&(row, col): &Point| heights.interpolate(row, col, &Edge::Clamp, |&height| height.into());
    let by_hand = |&point: &Point| bilinear(&heights, point);
    let [ours, by_hand] =
        race([&mut || black_box(&points).iter().map(ours).sum::<f64>() as f32, &mut || {
            black_box(&points).iter().map(by_hand).sum::<f64>() as f32
        }])
        .map(|seconds| seconds / QUERIES as f64);
    table.compare(
        &format!("`interpolate`, {side}²"),
        ours,
        "a bilinear lookup by hand",
        by_hand,
        Target::Within(1.3),
    );
}

fn bilinear(heights: &Grid<f32>, (row, col): Point) -> f64 {
    let (cells, side) = (heights.as_slice(), heights.width());
    let split = |at: f64| {
        let at = (at - 0.5).clamp(0.0, (side - 1) as f64);
        let before = at as isize;
        (before as usize, (before as usize + 1).min(side - 1), at - before as f64)
    };
    let ((top, bottom, down), (left, right, across)) = (split(row), split(col));
    let height = |row: usize, col: usize| f64::from(cells[row * side + col]);
    let upper = height(top, left) + (height(top, right) - height(top, left)) * across;
    let lower = height(bottom, left) + (height(bottom, right) - height(bottom, left)) * across;
    upper + (lower - upper) * down
}
