//! Whole-map calls on a frame buffer with padded rows, beside the same on a grid.

use std::hint::black_box;

use grid_core::{EIGHT, Edge, FOUR, Grid, Pos, View};

use crate::maps::{caves, largest_region};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept};

const SIDE: usize = 1000;
const MARGIN: usize = 12;

pub fn run(table: &mut Table) {
    let is_open = caves(SIDE);
    let region = largest_region(&is_open);
    let (start, goal): (Pos, Pos) = (region[0], region[region.len() - 1]);
    let grid = is_open.into_map(u8::from);
    let memory = grid.padded(MARGIN, Edge::Fill(0)).unwrap();
    let frame = memory.clipped(memory.rect().shrunk(MARGIN));

    // A macro, because the two sides call methods of different types.
    macro_rules! compare {
        ($method:ident($($argument:expr),*)) => {
            let [on_view, on_grid] = in_turns([
                &mut kept(|| View::$method(black_box(frame), $($argument),*)),
                &mut kept(|| Grid::$method(black_box(&grid), $($argument),*)),
            ]);
            let work = format!("`{}` on a view, {SIDE}²", stringify!($method));
            table.compare(&work, on_view, "on a `Grid`", on_grid, Target::Within(1.1));
        };
    }
    let is_open = |&cell: &u8| cell == 1;
    compare!(count_neighbours(EIGHT, Edge::Wrap, is_open));
    compare!(reduce_windows(25, Edge::Clamp, u8::min));
    compare!(labels(FOUR, is_open));
    compare!(regions(FOUR, u8::eq));
    compare!(nearest(is_open));
    compare!(field_of_view(start, 40, is_open));
    compare!(distances([start], FOUR, is_open));
    compare!(shortest_path(start, goal, FOUR, is_open));
}
