//! Nested and strided views, and the parts of a grid.

use std::hash::{BuildHasher, RandomState};

use grid_core::{Edge, Grid, Pos, Rect, ShapeError, Size, View, ViewMut};
use proptest::prelude::*;

use crate::inputs::{models, positions, seeded};
use crate::oracles::frame::frames;
use crate::oracles::nested::Model;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_view_shows_its_own_cells(frame in frames(), probe in positions()) {
        let (memory, shown) = (frame.memory(), frame.shown());
        let view = frame.view(&memory);
        assert!(view.cells().map(|(pos, &index)| (pos, index)).eq(shown.clone()));
        assert!(view.positions().zip(view.rows().flatten().copied()).eq(shown.clone()));
        assert_eq!(view.get(probe), shown.iter().find(|cell| cell.0 == probe).map(|cell| &cell.1));

        let copy = view.map(|&index| index);
        let hasher = RandomState::new();
        assert_eq!(view, View::from(&copy));
        assert_eq!(hasher.hash_one(view), hasher.hash_one(View::from(&copy)));

        let outer = frame.outer_view(&memory);
        assert!(shown.iter().all(|&(pos, index)| outer[view.pos_in_grid(pos)] == index));
        let expected = shown.iter().find(|(_, index)| outer.get(probe) == Some(index));
        assert_eq!(view.pos_in_view(probe), expected.map(|&(pos, _)| pos));
    }

    #[test]
    fn a_write_touches_nothing_else(frame in frames(), probe in positions(), skipped in 0..3_usize) {
        frame.check_write(|mut view| view.fill(999), |_, _| 999);
        frame.check_write(
            |mut view| view.size().positions().for_each(|pos| view[pos] = view[pos] * 2 + 1),
            |_, old| old * 2 + 1,
        );
        frame.check_write(
            |mut view| view.get_mut(probe).into_iter().for_each(|cell| *cell = 999),
            |pos, old| if pos == probe { 999 } else { old },
        );
        frame.check_write(
            |mut view| view.rows_mut().skip(skipped).for_each(|row| row.fill(999)),
            |pos, old| if pos.row as usize >= skipped { 999 } else { old },
        );
        let height = frame.view(&frame.memory()).height();
        frame.check_write(
            |mut view| view.rows_mut().rev().skip(skipped).for_each(|row| row.fill(999)),
            |pos, old| if pos.row as usize + skipped < height { 999 } else { old },
        );
    }

    #[test]
    fn windows_overlap_and_blocks_do_not(frame in frames(), (rows, cols) in (1..4_usize, 1..4_usize)) {
        let memory = frame.memory();
        let view = frame.view(&memory);
        let size = Size::new(rows, cols);
        let parts = view.positions().map(|corner| view.clipped(Rect::new(corner, size)));
        assert!(view.windows(size).eq(parts.filter(|part| part.size() == size)));

        let blocks = view.map_blocks(size, |block| block);
        assert_eq!(blocks.size(), Size::new(view.height().div_ceil(rows), view.width().div_ceil(cols)));
        for (at, block) in blocks.cells() {
            let own = frame.shown().into_iter().filter(|(pos, _)| at == pos.div_euclid(size));
            assert!(block.iter().copied().eq(own.map(|(_, index)| index)));
        }
    }

    #[test]
    fn a_view_is_the_rectangle(model in models(9, 9), corner in positions(), rows in 0..4_usize, cols in 0..4_usize, probe in positions()) {
        let grid = model.grid();
        let view = grid.view(Rect::new(corner, Size::new(rows, cols)));
        let fits = |from: isize, len: usize, within: usize| from >= 0 && from as usize + len <= within;
        assert_eq!(view.is_some(), fits(corner.row, rows, grid.height()) && fits(corner.col, cols, grid.width()));
        if let Some(view) = view {
            let part = model.rows[corner.row as usize..][..rows].iter().map(|row| row[corner.col as usize..][..cols].to_vec());
            let part = Model { rows: part.collect(), width: cols };
            assert_eq!((view.size(), view.to_grid()), (Size::new(rows, cols), part.grid()));
            assert_eq!(view.get(probe), part.grid().get(probe));
            assert!(part.cells().iter().all(|&(pos, cell)| view[pos] == cell));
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
        let nearest = |wanted: isize, side: usize, len: usize| {
            (0..=len - side).min_by_key(|start| ((start + side / 2) as isize).abs_diff(wanted)).unwrap()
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
}

#[test]
#[should_panic(expected = "position (0, 1) is outside a 1×1 grid")]
fn indexing_a_view_stops_at_its_own_edge() {
    let grid = Grid::filled(2, 2, 0).unwrap();
    let _ = grid.view(Size::new(1, 1).rect()).unwrap()[Pos::new(0, 1)];
}

#[test]
fn a_slice_that_cannot_hold_the_view_is_refused_with_the_numbers() {
    let size = Size::new(3, 4);
    let refusal = |len: usize, stride: usize| {
        let error = View::from_slice(&vec![0; len], size, stride).unwrap_err();
        assert_eq!(ViewMut::from_slice(&mut vec![0; len], size, stride).unwrap_err(), error);
        error.to_string()
    };
    assert_eq!(refusal(99, 3), "a stride of 3 is less than the width of a 3×4 view");
    assert_eq!(
        refusal(13, 5),
        "a 3×4 view with a stride of 5 needs 14 cells, but the slice has 13"
    );
    assert_eq!(refusal(99, usize::MAX), ShapeError::TooLarge { size }.to_string());
}

#[test]
#[should_panic(expected = "position (0, 1) is outside a 1×1 grid")]
fn a_mutable_view_does_not_index_the_cell_beside_it() {
    let mut grid = Grid::filled(2, 2, 0).unwrap();
    grid.clipped_mut(Size::new(1, 1).rect())[Pos::new(0, 1)] = 1;
}

#[test]
#[should_panic(expected = "a 0×2 block has no cells")]
fn a_block_needs_a_cell() {
    let _ = Grid::filled(2, 2, 0).unwrap().map_blocks(Size::new(0, 2), |_| ());
}

#[test]
fn a_view_with_no_column_takes_no_time_however_tall() {
    let mut view = ViewMut::from_slice(&mut [0_u8; 0], Size::new(usize::MAX, 0), 7).unwrap();
    view.fill(1);
    view.shift((1, 1), Edge::Wrap);
    view.rotate_half();
    assert_eq!((view.iter_mut().count(), view.as_view().position(|_| true)), (0, None));
    view.paste(Pos::new(0, 0), &Grid::filled(usize::MAX, 0, 2).unwrap());
    assert_eq!(view.as_view().map_blocks(Size::new(1, 1), |_| 0).size(), view.size());
    assert_eq!(view.as_view().windows(Size::new(1, 1)).len(), 0);
}
