//! Views, pasting, padding and zipping, against the nested-vector model.

mod model;

use grid_core::{Edge, Grid, Neighbourhood, Pos, ShapeError, Size, View};
use model::{Model, models, positions, seeded};
use proptest::prelude::*;

fn edges() -> impl Strategy<Value = Edge<u8>> {
    prop_oneof![Just(Edge::Fill(9)), Just(Edge::Wrap), Just(Edge::Clamp)]
}

fn pasted(model: &Model, source: &Model, top: i128, left: i128) -> Grid<u8> {
    let mut result = model.clone();
    for (to, _) in model.cells() {
        for (from, cell) in source.cells() {
            if to.row as i128 == top + from.row as i128 && to.col as i128 == left + from.col as i128
            {
                result.rows[to.row][to.col] = cell;
            }
        }
    }
    result.grid()
}

/// The cell at a signed position, which may lie outside.
fn beyond(model: &Model, row: isize, col: isize, edge: Edge<u8>) -> u8 {
    let height = model.rows.len() as isize;
    let width = model.width as isize;
    let (row, col) = match edge {
        _ if (0..height).contains(&row) && (0..width).contains(&col) => (row, col),
        Edge::Fill(value) => return value,
        Edge::Wrap => (row.rem_euclid(height), col.rem_euclid(width)),
        _ => (row.clamp(0, height - 1), col.clamp(0, width - 1)),
    };
    model.rows[row as usize][col as usize]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pasting_is_clipped(
        model in models(6, 6),
        source in models(5, 5),
        corner in positions(),
        [top, left] in prop::array::uniform2(prop_oneof![20 => -6..7_isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX)]),
    ) {
        let mut grid = model.grid();
        grid.paste(corner, &source.grid());
        assert_eq!(grid, pasted(&model, &source, corner.row as i128, corner.col as i128));

        let framed = source.grid().padded(1, Edge::Fill(9)).unwrap();
        let mut grid = model.grid();
        grid.paste_signed((top, left), framed.view(Pos::new(1, 1), source.grid().size()).unwrap());
        assert_eq!(grid, pasted(&model, &source, top as i128, left as i128));
    }

    #[test]
    fn padding_follows_the_edge(model in models(4, 4), margin in 0..7_usize, edge in edges()) {
        let padded = model.grid().padded(margin, edge);
        let size = Size::new(model.rows.len() + 2 * margin, model.width + 2 * margin);
        if model.cells().is_empty() && margin > 0 && edge != Edge::Fill(9) {
            assert_eq!(padded, Err(ShapeError::CellCount { size, found: 0 }));
        } else {
            let shifted = |index: usize| index as isize - margin as isize;
            let cell = |pos: Pos| beyond(&model, shifted(pos.row), shifted(pos.col), edge);
            assert_eq!(padded, Grid::from_fn(size.rows, size.cols, cell));
        }
    }

    #[test]
    fn a_view_around_a_cell_is_the_nearest_that_fits(
        model in models(7, 7),
        centre in positions(),
        (rows, cols) in (0..9_usize, 0..9_usize),
    ) {
        let grid = model.grid();
        let view = grid.view_around(centre, Size::new(rows, cols));
        assert_eq!((view.height(), view.width()), (rows.min(model.rows.len()), cols.min(model.width)));
        let nearest = |wanted: usize, side: usize, len: usize| {
            (0..=len - side).min_by_key(|start| (start + side / 2).abs_diff(wanted)).unwrap()
        };
        let top = nearest(centre.row, view.height(), model.rows.len());
        assert_eq!(view.corner(), Pos::new(top, nearest(centre.col, view.width(), model.width)));
    }

    #[test]
    fn views_are_equal_when_their_cells_are(
        model in models(5, 5),
        centres in [positions(), positions()],
        sizes in prop::array::uniform2((0..3_usize, 0..3_usize)),
    ) {
        let grid = model.grid();
        let [a, b] = [0, 1].map(|index| {
            grid.view_around(centres[index], Size::new(sizes[index].0, sizes[index].1))
        });
        assert_eq!(a == b, a.to_grid() == b.to_grid());
        assert_eq!(a, View::from(&a.to_grid()));
    }

    #[test]
    fn zipping_pairs_the_cells_at_each_position(model in models(5, 5)) {
        let places = Grid::from_fn(model.rows.len(), model.width, |pos| pos).unwrap();
        let zipped = places.zip_map(&model.grid(), |&pos, &cell| (pos, cell));
        assert_eq!((zipped.size(), zipped.into_vec()), (places.size(), model.cells()));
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
            offsets.map(|(down, right)| beyond(&model, pos.row as isize + down, pos.col as isize + right, edge))
        };
        let cells = &model.cells()[top * model.width..bottom * model.width];
        assert_eq!(out, Vec::from_iter(cells.iter().map(around)));
    }
}

#[test]
fn a_stencil_over_some_rows_may_take_several_bands() {
    let grid = Grid::from_fn(300, 500, |pos| pos.row * 500 + pos.col).unwrap();
    let hood = Neighbourhood::new([(-1, 0), (2, 1)]);
    let rule = |_: &usize, around: [&usize; 2]| around.map(|cell| *cell);
    let mut out = vec![[0; 2]; 200 * 500];
    grid.stencil_rows_into(100, &mut out, hood, Edge::Wrap, rule);
    assert!(out == grid.stencil(hood, Edge::Wrap, rule).as_slice()[100 * 500..]);
}

#[test]
fn a_stencil_refuses_part_of_a_row_and_rows_beyond_the_grid() {
    let grid = Grid::filled(2, 3, 0).unwrap();
    for (first_row, len) in [(0, 4), (1, 6), (3, 0), (usize::MAX, 3)] {
        let panic = std::panic::catch_unwind(|| {
            grid.stencil_rows_into(
                first_row,
                &mut vec![0; len],
                grid_core::FOUR,
                Edge::Wrap,
                |_, _| 0,
            );
        });
        let message =
            format!("{len} cells from row {first_row} on are not whole rows of a 2×3 grid");
        assert_eq!(panic.unwrap_err().downcast_ref(), Some(&message));
    }
}

#[test]
#[should_panic(expected = "too large for a stencil")]
fn a_stencil_names_a_size_that_it_cannot_index() {
    let mut grid = Grid::from_vec(1, usize::MAX, Vec::from([(); usize::MAX])).unwrap();
    grid.stencil_in_place(grid_core::FOUR, Edge::Wrap, |_, _| ());
}

#[test]
#[should_panic(expected = "too large to search")]
fn a_distance_map_names_a_size_that_it_cannot_index() {
    let grid = Grid::from_vec(1, usize::MAX, Vec::from([(); usize::MAX])).unwrap();
    let _ = grid.distances([], grid_core::FOUR, |_| true);
}

#[test]
#[should_panic(expected = "cannot zip a 2×3 grid with a 3×2 one")]
fn zipping_needs_the_same_size() {
    let _ = Grid::filled(2, 3, 0).unwrap().zip_map(&Grid::filled(3, 2, 0).unwrap(), |_, _| ());
}

#[test]
fn a_margin_that_overflows_is_refused() {
    let grid = Grid::filled(2, 2, 0_u8).unwrap();
    for margin in [usize::MAX, usize::MAX / 2, usize::MAX / 4] {
        assert!(matches!(grid.padded(margin, Edge::Wrap), Err(ShapeError::TooLarge { .. })));
    }
}
