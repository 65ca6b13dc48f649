//! Stencils, against a lookup for each neighbour.

use grid_core::{EIGHT, Edge, FOUR, Grid, Neighbourhood, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{FILL, edges, hoods, models, seeded, widest_grid};
use crate::oracles::edges::{converted, seen};
use crate::oracles::nested::Model;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn stencils_in_every_form(model in prop_oneof![models(4, 4), models(9, 70)], hood in hoods(), edge in edges()) {
        let grid = model.grid();
        let around = |pos| hood.offsets().map(|by| seen(&grid, pos, by, edge));
        let expected = Grid::from_fn(grid.height(), grid.width(), |pos| (grid[pos], around(pos))).unwrap();
        let copy = |&centre: &u8, around: [&u8; 4]| (centre, around.map(|&cell| cell));
        assert_eq!(grid.stencil(hood, edge, copy), expected);

        let mut out = grid.map(|_| (9, [9; 4]));
        grid.stencil_into(&mut out, hood, edge, copy);
        assert_eq!(out, expected);

        let digest = |(centre, around): (u8, [u8; 4])| around.iter().fold(0_u8, |all, cell| all.wrapping_mul(7).wrapping_add(*cell)) ^ centre;
        let mut in_place = grid.clone();
        in_place.stencil_in_place(hood, edge, |centre, around| digest(copy(centre, around)));
        assert_eq!(in_place, expected.map(|&seen| digest(seen)));

        assert_eq!(grid.sum_neighbours(hood, edge), expected.map(|(_, around)| around.iter().sum::<u8>()));
        let odd = expected.map(|(_, around)| around.iter().map(|cell| cell % 2).sum());
        assert_eq!(grid.count_neighbours(hood, edge, |cell| cell % 2 == 1), odd);
    }

    /// Cells so large that a stencil copies only a few rows at a time.
    #[test]
    fn stencils_carry_rows_from_band_to_band(model in models(40, 3), hood in hoods(), edge in edges()) {
        let (grid, large) = (model.grid(), |cell: u8| [cell; 4096]);
        let digest = |around: [u8; 4]| around.iter().fold(0_u8, |all, cell| all.wrapping_mul(7).wrapping_add(*cell));
        let around = |pos| hood.offsets().map(|by| seen(&grid, pos, by, edge));
        let expected = Grid::from_fn(grid.height(), grid.width(), |pos| digest(around(pos))).unwrap();

        let edge = converted(edge, large);
        let rule = |_: &[u8; 4096], around: [&[u8; 4096]; 4]| digest(around.map(|cell| cell[0]));
        let (mut cells, mut out) = (grid.map(|&cell| large(cell)), grid.clone());
        cells.stencil_into(&mut out, hood, edge, rule);
        assert_eq!((&cells.stencil(hood, edge, rule), &out), (&expected, &expected));
        cells.stencil_in_place(hood, edge, |centre, around| large(rule(centre, around)));
        assert_eq!(cells.map(|cell| cell[0]), expected);
    }

    #[test]
    fn a_stencil_over_some_rows_sees_the_others(
        model in models(9, 5),
        mut ends in [0..10_usize, 0..10_usize],
        edge in edges(),
    ) {
        ends.sort_unstable();
        let [top, bottom] = ends.map(|row| row.min(model.rows.len()));
        let offsets = [(-2, 1), (0, 0), (1, -3), (3, 0)];
        let mut out = vec![[0; 4]; (bottom - top) * model.width];
        let hood = Neighbourhood::new(offsets);
        model.grid().stencil_rows_into(top, &mut out, hood, edge, |_, around| around.map(|cell| *cell));

        let around = |&(pos, _): &(Pos, u8)| {
            offsets.map(|by| seen(&model.grid(), pos, by.into(), edge))
        };
        let cells = &model.cells()[top * model.width..bottom * model.width];
        assert_eq!(out, Vec::from_iter(cells.iter().map(around)));
    }
}

/// Rows so long that they take three bands, with from 0 to 15 cells of slack after each.
#[test]
fn stencils_ignore_the_slack_between_copied_rows() {
    for width in 6000..6016 {
        let row = |row: usize| (0..width).map(|col| ((row * width + col) % 23) as u8).collect();
        let model = Model { rows: (0..11).map(row).collect(), width };
        let grid = model.grid();
        for edge in [Edge::Fill(FILL), Edge::Wrap, Edge::Clamp] {
            let sum =
                |pos| EIGHT.offsets().into_iter().map(|by| seen(&grid, pos, by, edge)).sum::<u8>();
            let sums: Grid<u8> = grid.sum_neighbours(EIGHT, edge);
            assert!(sums.cells().all(|(pos, &found)| found == sum(pos)), "{width}, {edge:?}");
        }
    }
}

#[test]
fn a_stencil_over_some_rows_may_take_several_bands() {
    let grid = Grid::from_fn(300, 500, |pos| pos.row * 500 + pos.col).unwrap();
    let hood = Neighbourhood::new([(-1, 0), (2, 1)]);
    let rule = |_: &isize, around: [&isize; 2]| around.map(|cell| *cell);
    let mut out = vec![[0; 2]; 200 * 500];
    grid.stencil_rows_into(100, &mut out, hood, Edge::Wrap, rule);
    assert!(out == grid.stencil(hood, Edge::Wrap, rule).as_slice()[100 * 500..]);
}

#[test]
fn a_stencil_refuses_part_of_a_row_and_rows_beyond_the_grid() {
    let grid = Grid::filled(2, 3, 0).unwrap();
    for (first_row, len) in [(0, 4), (1, 6), (3, 0), (usize::MAX, 3)] {
        let panic = std::panic::catch_unwind(|| {
            grid.stencil_rows_into(first_row, &mut vec![0; len], FOUR, Edge::Wrap, |_, _| 0);
        });
        let message =
            format!("{len} cells from row {first_row} on are not whole rows of a 2×3 grid");
        assert_eq!(panic.unwrap_err().downcast_ref(), Some(&message));
    }
}

#[test]
#[should_panic(expected = "too large for a stencil")]
fn a_stencil_names_a_size_that_it_cannot_index() {
    let mut grid = widest_grid();
    grid.stencil_in_place(FOUR, Edge::Wrap, |_, _| ());
}

#[test]
#[should_panic(expected = "cannot stencil a 2×3 grid into a 3×2 one")]
fn a_stencil_refuses_a_buffer_of_another_shape() {
    let mut out = Grid::filled(3, 2, 0).unwrap();
    Grid::filled(2, 3, 0).unwrap().stencil_into(&mut out, FOUR, Edge::Wrap, |&cell, _| cell);
}

#[test]
fn a_stencil_on_a_tall_frame_keeps_to_the_strides_from_band_to_band() {
    let padded = Grid::from_fn(300, 203, |pos| pos.row * 203 + pos.col).unwrap();
    let rect = Rect::new(Pos::new(1, 2), Size::new(298, 200));
    let hood = Neighbourhood::new([(-1, 0), (2, 1)]);
    let rule = |_: &isize, [up, down]: [&isize; 2]| up * 3 + down;
    let mut out = padded.clone();
    padded.clipped(rect).stencil_into(out.clipped_mut(rect), hood, Edge::Wrap, rule);
    let mut expected = padded.clone();
    expected.paste(rect.corner(), &padded.clipped(rect).to_grid().stencil(hood, Edge::Wrap, rule));
    assert!(out == expected);

    let mut in_place = padded;
    in_place.clipped_mut(rect).stencil_in_place(hood, Edge::Wrap, rule);
    assert!(in_place == expected);
}
