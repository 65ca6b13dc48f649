//! Sampling, cropping, padding and shifting, by every edge.

use grid_core::{Edge, Grid, Offset, Pos, Rect, ShapeError, Size};
use proptest::prelude::*;

use crate::inputs::{EDGES, FILL, edges, models, offsets, positions, seeded, widest_grid};
use crate::oracles::edges::{converted, seen};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sample_and_a_crop_follow_the_edge(
        model in models(4, 4),
        corner in positions(),
        (rows, cols) in (0..12_usize, 0..20_usize),
        edge in edges(),
    ) {
        let grid = model.grid();
        let rect = Rect::new(corner, Size::new(rows, cols));
        if grid.is_empty() && edge != Edge::Fill(FILL) {
            let refusal = (!rect.is_empty()).then_some(ShapeError::NothingToRepeat { size: grid.size() });
            assert_eq!(grid.cropped(rect, edge).err(), refusal);
        } else {
            assert_eq!(*grid.sample(corner, &edge), seen(&grid, corner, Offset::default(), edge));
            let copy = grid.cropped(rect, edge).unwrap();
            assert_eq!(copy.size(), rect.size());
            // The copy may go on past `isize::MAX`, where the rectangle has no positions.
            for (pos, &cell) in copy.cells() {
                assert_eq!(cell, seen(&grid, corner, pos.into(), edge));
            }
        }
    }

    #[test]
    fn padding_follows_the_edge(model in models(4, 4), margin in 0..9_usize, edge in edges()) {
        let grid = model.grid();
        let padded = grid.padded(margin, edge);
        if grid.is_empty() && margin > 0 && edge != Edge::Fill(FILL) {
            let message = format!("a {} grid has no cell to repeat", grid.size());
            assert_eq!(padded.unwrap_err().to_string(), message);
        } else {
            let size = Size::new(grid.height() + 2 * margin, grid.width() + 2 * margin);
            let back = Offset::new(-1, -1) * margin as isize;
            assert_eq!(padded, Grid::from_size(size, |pos| seen(&grid, pos, back, edge)));
        }
    }

    #[test]
    fn a_shift_brings_each_cell_from_behind(model in models(12, 7), by in offsets(), edge in edges()) {
        let grid = Grid::from_size(model.grid().size(), |pos| (10 + pos.row * 7 + pos.col) as u8).unwrap();
        let mut shifted = grid.clone();
        shifted.shift(by, edge);
        // `isize::MIN` has no opposite, so go back in two steps.
        let behind = |pos: Pos| seen(&grid, pos + (1, 1), Offset::new(!by.row, !by.col), edge);
        assert_eq!(shifted, Grid::from_size(grid.size(), behind).unwrap());
    }
}

#[test]
fn the_patterns_are_those_of_the_manual() {
    let line = Grid::from_rows([[1, 2, 3]]).unwrap();
    let patterns = EDGES.map(|edge| line.padded(2, edge).unwrap().to_string()[16..23].to_owned());
    assert_eq!(patterns, ["5512355", "2312312", "1112333", "2112332", "3212321"]);
}

#[test]
fn a_margin_that_overflows_is_refused() {
    let grid = Grid::filled(2, 2, 0_u8).unwrap();
    for margin in [usize::MAX, usize::MAX / 2, usize::MAX / 4] {
        assert!(matches!(grid.padded(margin, Edge::Wrap), Err(ShapeError::TooLarge { .. })));
    }
}

#[test]
#[should_panic(expected = "a 0×5 grid has no cell to repeat")]
fn an_empty_grid_has_no_sample() {
    let _ = Grid::filled(0, 5, 0).unwrap().sample(Pos::new(0, 0), &Edge::Clamp);
}

#[test]
fn every_edge_serves_the_widest_grid() {
    let far = Pos::new(isize::MIN, -1);
    for edge in EDGES.map(|edge| converted(edge, |_| ())) {
        let copy = widest_grid().cropped(Rect::new(far, Size::new(2, 3)), edge);
        assert_eq!(copy.unwrap().len(), 6);
    }
}
