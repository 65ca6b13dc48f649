//! `Rect`, discs, flat indices and arithmetic on positions, against wide integers.

mod model;

use grid_core::{Direction, Grid, Offset, Pos, Rect, Size};
use model::seeded;
use proptest::prelude::*;

const MAX: usize = usize::MAX;

/// Numbers near both ends of `usize`.
fn numbers() -> impl Strategy<Value = usize> {
    prop_oneof![3 => 0..6_usize, 1 => MAX - 5..=MAX]
}

fn positions() -> impl Strategy<Value = Pos> {
    (numbers(), numbers()).prop_map(Pos::from)
}

fn sizes() -> impl Strategy<Value = Size> {
    (numbers(), numbers()).prop_map(|(rows, cols)| Size::new(rows, cols))
}

fn rects() -> impl Strategy<Value = Rect> {
    (positions(), sizes()).prop_map(|(corner, size)| Rect::new(corner, size))
}

/// The positions near the four corners of the plane, in reading order.
fn probes() -> impl Iterator<Item = Pos> {
    let axis = || (0..17).chain(MAX - 17..=MAX);
    axis().flat_map(move |row| axis().map(move |col| Pos::new(row, col)))
}

/// Whether `pos` is in the rectangle after it is grown by `margin`, which may be negative.
fn holds(corner: Pos, size: Size, margin: i128, pos: Pos) -> bool {
    let along = |start: usize, len: usize, at: usize| {
        let span = start as i128 - margin..start as i128 + len as i128 + margin;
        at < MAX && span.contains(&(at as i128))
    };
    along(corner.row, size.rows, pos.row) && along(corner.col, size.cols, pos.col)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_rectangle_holds_what_its_numbers_say(corner in positions(), size in sizes(), margin in numbers()) {
        let rect = Rect::new(corner, size);
        let wide = margin as i128;
        for pos in probes() {
            assert_eq!(rect.contains(pos), holds(corner, size, 0, pos));
            assert_eq!(rect.shrunk(margin).contains(pos), holds(corner, rect.size(), -wide, pos));
            assert_eq!(rect.grown(margin).contains(pos), !rect.is_empty() && holds(corner, size, wide, pos));
            let is_near = holds(corner, Size::new(1, 1), wide, pos);
            assert_eq!(size.square(corner, margin).contains(pos), is_near && size.contains(pos));
        }
        assert_eq!(rect.is_empty(), !probes().any(|pos| rect.contains(pos)));
        assert_eq!(rect.contains(rect.centre()), !rect.is_empty());
        assert_eq!(rect.positions().next(), probes().find(|&pos| rect.contains(pos)));
        assert_eq!(rect.border().next_back(), probes().filter(|&pos| rect.contains(pos)).last());
    }

    #[test]
    fn an_intersection_holds_what_both_do(a in rects(), b in rects()) {
        let both = Vec::from_iter(probes().filter(|&pos| a.contains(pos) && b.contains(pos)));
        assert_eq!(a.intersection(b), Rect::bounding(both));
    }

    #[test]
    fn the_border_is_the_positions_with_a_neighbour_outside(
        corner in positions(),
        (rows, cols) in (0..6_usize, 0..6_usize),
    ) {
        let rect = Rect::new(corner, Size::new(rows, cols));
        let inside = Vec::from_iter(probes().filter(|&pos| rect.contains(pos)));
        assert_eq!(Vec::from_iter(rect.positions()), inside);
        let is_outermost = |&pos: &Pos| Direction::ALL.iter().any(|&by| !inside.contains(&(pos + by)));
        assert!(rect.border().eq(inside.iter().copied().filter(is_outermost)));
    }

    #[test]
    fn a_bounding_rectangle_touches_a_position_on_each_side(
        all in prop::collection::vec((0..9_usize, 0..9_usize).prop_map(Pos::from), 1..5),
    ) {
        let rows = || all.iter().map(|pos| pos.row);
        let cols = || all.iter().map(|pos| pos.col);
        let first = Pos::new(rows().min().unwrap(), cols().min().unwrap());
        let last = Pos::new(rows().max().unwrap(), cols().max().unwrap());
        let rect = Rect::bounding(all.clone()).unwrap();
        assert_eq!((rect.corner(), rect.positions().next_back()), (first, Some(last)));
    }

    #[test]
    fn a_disc_is_the_cells_within_its_radius(
        (rows, cols) in (0..9_usize, 0..9_usize),
        centre in positions(),
        radius in numbers(),
    ) {
        let size = Size::new(rows, cols);
        let square = |length: usize| (length as u128).pow(2);
        let is_within = |pos: &Pos| {
            let squared = square(pos.row.abs_diff(centre.row)).checked_add(square(pos.col.abs_diff(centre.col)));
            squared.is_some_and(|squared| squared <= square(radius))
        };
        assert!(size.disc(centre, radius).eq(size.positions().filter(is_within)));
    }

    #[test]
    fn an_index_counts_the_cells_before(size in sizes(), pos in positions(), index in numbers()) {
        let wide = pos.row as u128 * size.cols as u128 + pos.col as u128;
        assert_eq!(size.index_of(pos), usize::try_from(wide).ok().filter(|_| size.contains(pos)));
        let is_inside = (index as u128) < size.rows as u128 * size.cols as u128;
        assert_eq!(size.pos_of(index).and_then(|pos| size.index_of(pos)), is_inside.then_some(index));
        assert_eq!(size.pos_of(index).is_some(), is_inside);
    }

    #[test]
    fn arithmetic_wraps_and_can_be_undone(
        pos in positions(),
        [row, col] in prop::array::uniform2(prop_oneof![9 => -6..7_isize, 1 => Just(isize::MIN)]),
    ) {
        let by = Offset::new(row, col);
        let wrapped = |at: usize, by: isize| (at as i128 + by as i128) as usize;
        let mut moved = pos + by;
        assert_eq!(moved, Pos::new(wrapped(pos.row, row), wrapped(pos.col, col)));
        assert_eq!((pos + (row, col), moved - pos, moved - by), (moved, by, pos));
        moved -= (row, col);
        assert_eq!(moved, pos);
    }
}

#[test]
fn a_shape_that_barely_reaches_a_huge_grid_skips_its_empty_rows() {
    let side = MAX / 2;
    let grid = Grid::from_vec(side, 1, Vec::from([(); MAX / 2])).unwrap();
    let centre = Pos::new(side / 2, side);
    assert!(grid.diamond(centre, side).eq([Pos::new(side / 2, 0)]));
    assert!(grid.disc(centre, side).eq([Pos::new(side / 2, 0)]));
    assert_eq!(grid.diamond(centre, side - 1).next(), None);
}

#[test]
fn offsets_add_up_in_place() {
    let mut speed = Offset::new(1, 2);
    speed += Offset::new(10, 10);
    speed -= Offset::new(0, 20);
    assert_eq!(speed, Offset::new(11, -8));
}
