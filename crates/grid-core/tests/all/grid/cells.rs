//! Reading, writing, finding and mapping cells, against nested vectors.

use grid_core::{Grid, Pos};
use proptest::prelude::*;

use crate::inputs::{models, positions, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn lookups_check_each_axis(model in models(5, 5), pos in positions()) {
        let mut grid = model.grid();
        let (row, col) = (model.rows.get(pos.row as usize), model.transposed().rows.get(pos.col as usize).cloned());
        let cell = row.and_then(|row| row.get(pos.col as usize));
        assert_eq!(grid.get(pos), cell);
        assert_eq!(grid.get_mut(pos).as_deref(), cell);
        assert_eq!(grid.row(pos.row as usize), row.map(Vec::as_slice));
        assert_eq!(grid.row_mut(pos.row as usize).as_deref(), row.map(Vec::as_slice));
        assert_eq!(grid.col(pos.col as usize).map(|cells| cells.copied().collect()), col);
        assert_eq!(grid.col_mut(pos.col as usize).map(|cells| cells.map(|cell| *cell).collect()), col);
        let first_three = model.cells().into_iter().find(|&(_, cell)| cell == 3);
        assert_eq!(grid.position(|&cell| cell == 3), first_three.map(|(pos, _)| pos));
    }

    #[test]
    fn mapping_and_swapping(model in models(5, 5), a in positions(), b in positions()) {
        let (grid, mut expected) = (model.grid(), model.clone());
        expected.rows.iter_mut().flatten().for_each(|cell| *cell += 1);
        assert_eq!(grid.map(|cell| cell + 1), expected.grid());
        assert_eq!(grid.clone().into_map(|cell| cell + 1), expected.grid());
        if grid.get(a).and(grid.get(b)).is_some() {
            let mut expected = model.clone();
            expected.rows[a.row as usize][a.col as usize] = model.rows[b.row as usize][b.col as usize];
            expected.rows[b.row as usize][b.col as usize] = model.rows[a.row as usize][a.col as usize];
            assert_eq!(model.changed(|grid| grid.swap(a, b)), expected.grid());
        }
    }

    #[test]
    fn zipping_pairs_the_cells_at_each_position(model in models(5, 5)) {
        let places = Grid::from_fn(model.rows.len(), model.width, |pos| pos).unwrap();
        let zipped = places.zip_map(&model.grid(), |&pos, &cell| (pos, cell));
        assert_eq!((zipped.size(), zipped.into_vec()), (places.size(), model.cells()));
    }

    #[test]
    fn matching_cells_come_in_reading_order(model in models(6, 6)) {
        let grid = model.grid();
        let threes = model.cells().into_iter().filter(|&(_, cell)| cell == 3).map(|(pos, _)| pos);
        let threes = Vec::from_iter(threes);
        // Some are taken one at a time, up to and past the end, and the rest are folded.
        for taken in 0..=threes.len() + 1 {
            let mut matches = grid.positions_where(|&cell| cell == 3);
            let mut found = Vec::from_iter((0..taken).filter_map(|_| matches.next()));
            matches.for_each(|pos| found.push(pos));
            assert_eq!(found, threes);
        }
    }
}

#[test]
#[should_panic(expected = "cannot zip a 2×3 grid with a 3×2 one")]
fn zipping_needs_the_same_size() {
    let _ = Grid::filled(2, 3, 0).unwrap().zip_map(&Grid::filled(3, 2, 0).unwrap(), |_, _| ());
}

#[test]
#[should_panic(expected = "position (0, 3) is outside a 2×3 grid")]
fn a_column_past_the_end_does_not_read_the_next_row() {
    let _ = Grid::filled(2, 3, 0).unwrap()[Pos::new(0, 3)];
}
