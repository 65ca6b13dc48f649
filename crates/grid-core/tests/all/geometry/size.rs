//! Steps within bounds, and flat indices.

use grid_core::{EIGHT, Edge, Grid, Neighbourhood, Offset, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{
    extreme_positions, extreme_sizes, lengths, models, offsets, positions, seeded,
};
use crate::oracles::edges::target;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_step_lands_where_wide_integers_say_and_a_ray_repeats_it(model in models(9, 9), from in positions(), by in offsets()) {
        let grid = model.grid();
        assert_eq!(grid.contains(from), model.cells().iter().any(|&(pos, _)| pos == from));
        assert_eq!(grid.wrapping_step(from, by), target(grid.size(), from, by, Edge::Wrap));

        let step = |&pos: &Pos| target(grid.size(), pos + by, Offset::default(), Edge::Fill(0));
        assert_eq!(grid.step(from, by), step(&from));
        let expected = std::iter::successors(step(&from), step).take_while(|&pos| pos != from);
        assert!(grid.ray(from, by).eq(expected));
    }

    #[test]
    fn a_wrapping_offset_is_the_shortest_that_leads_there(
        (rows, cols) in (1..8_usize, 1..8_usize),
        [from, to] in [positions(), positions()],
    ) {
        let size = Size::new(rows, cols);
        let leads_there = |&by: &Offset| size.wrapping_step(from, by) == size.wrapping_step(to, (0, 0));
        let all = (-8..=8).flat_map(|row| (-8..=8).map(move |col| Offset::new(row, col)));
        // Of equally short ones this takes the last, which goes down and right.
        let shortest = all.filter(leads_there).max_by_key(|by| std::cmp::Reverse(by.manhattan_length()));
        assert_eq!(Some(size.wrapping_offset(from, to)), shortest);
    }

    #[test]
    fn a_chunk_and_the_place_in_it_add_up_to_the_position(size in extreme_sizes(), pos in extreme_positions()) {
        let size = Size::new(size.rows.max(1), size.cols.max(1));
        let (chunk, place) = (pos.div_euclid(size), pos.rem_euclid(size));
        let divided = |at: isize, side: usize| (at as i128).div_euclid(side as i128) as isize;
        assert_eq!(chunk, Pos::new(divided(pos.row, size.rows), divided(pos.col, size.cols)));
        assert_eq!(Some(place), size.wrapping_step(pos, (0, 0)));
        assert!(size.contains(place));
        if size.rows <= isize::MAX as usize {
            assert_eq!(chunk.row as i128 * size.rows as i128 + place.row as i128, pos.row as i128);
        }
    }

    #[test]
    fn an_index_counts_the_cells_before(size in extreme_sizes(), pos in extreme_positions(), index in lengths()) {
        assert_eq!(size.contains(pos), size.rect().contains(pos));
        let wide = pos.row as usize as u128 * size.cols as u128 + pos.col as usize as u128;
        assert_eq!(size.index_of(pos), usize::try_from(wide).ok().filter(|_| size.contains(pos)));
        let is_inside = (index as u128) < size.rows as u128 * size.cols as u128
            && (index / size.cols).max(index % size.cols) <= isize::MAX as usize;
        assert_eq!(size.pos_of(index).and_then(|pos| size.index_of(pos)), is_inside.then_some(index));
        assert_eq!(size.pos_of(index).is_some(), is_inside);
    }
}

#[test]
fn the_row_comes_first_in_every_type() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    assert_eq!(grid.size(), Size { rows: 2, cols: 3 });
    assert_eq!((grid[Pos::new(0, 1)], grid[Pos::from((0, 1))]), (2, 2));
    assert_eq!(grid.size().step(Pos::default(), Offset::new(0, 1)), Some(Pos { row: 0, col: 1 }));
    assert!(grid.neighbour_values(Pos::default(), Neighbourhood::new([(0, 1)])).eq(&[2]));
}

#[test]
fn no_step_reaches_past_the_end_of_the_plane() {
    let widest = Size::new(usize::MAX, usize::MAX);
    let origin = Pos::new(0, 0);
    assert_eq!(widest.step(origin, (-2, 0)), None);
    assert_eq!(widest.ray(origin, (isize::MIN, 0)).next(), None);
    assert_eq!(widest.neighbours(origin + (-5, 3), EIGHT).next(), None);
    assert_eq!(widest.wrapping_step(origin, (-2, 0)), Some(Pos::new(isize::MAX - 1, 0)));
    let no_cols = Size::new(usize::MAX, 0);
    assert_eq!(no_cols.wrapping_offset(origin, origin + (-1, 9)), (-1, 0).into());
}

#[test]
#[should_panic(expected = "cannot divide a position by a size of 16×0")]
fn a_chunk_needs_a_cell() {
    let _ = Pos::new(1, 1).rem_euclid(Size::new(16, 0));
}
