//! `Rect`, against wide integers.

use grid_core::{Direction, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{extreme_positions, extreme_sizes, lengths, seeded};

fn rects() -> impl Strategy<Value = Rect> {
    (extreme_positions(), extreme_sizes()).prop_map(|(corner, size)| Rect::new(corner, size))
}

/// The positions near (0, 0) and near the ends of the plane, in reading order.
fn probes() -> impl Iterator<Item = Pos> {
    let axis = || (isize::MIN..isize::MIN + 14).chain(-15..17).chain(isize::MAX - 15..=isize::MAX);
    axis().flat_map(move |row| axis().map(move |col| Pos::new(row, col)))
}

/// Whether `pos` is in the rectangle after it is grown by `margin`, which may be negative.
fn holds(rect: Rect, margin: i128, pos: Pos) -> bool {
    let along = |start: isize, len: usize, at: isize| {
        let end = (start as i128 + len as i128).min(isize::MAX as i128 + 1);
        (start as i128 - margin..end + margin).contains(&(at as i128))
    };
    let corner = rect.corner();
    along(corner.row, rect.height(), pos.row) && along(corner.col, rect.width(), pos.col)
}

/// The plane is one cell longer than a `Size` can be, so a rectangle that spans it lacks these.
fn is_last(pos: Pos) -> bool {
    pos.row.max(pos.col) == isize::MAX
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_rectangle_holds_what_its_numbers_say(rect in rects(), margin in lengths(), size in extreme_sizes()) {
        let (shrunk, grown, wide) = (rect.shrunk(margin), rect.grown(margin), margin as i128);
        let square = size.square(rect.corner(), margin);
        for pos in probes() {
            let is_index = pos.row >= 0 && pos.col >= 0;
            assert_eq!(rect.contains(pos), holds(rect, 0, pos));
            if is_index {
                assert_eq!(rect.row_range().contains(&(pos.row as usize)) && rect.col_range().contains(&(pos.col as usize)), holds(rect, 0, pos));
            }
            let is_near = holds(Rect::new(rect.corner(), Size::new(1, 1)), wide, pos);
            assert_eq!(square.contains(pos), is_near && is_index && size.contains(pos));
            if !is_last(pos) && rect.height().max(rect.width()) < usize::MAX {
                assert_eq!(shrunk.contains(pos), holds(rect, -wide, pos));
                assert_eq!(grown.contains(pos), !rect.is_empty() && holds(rect, wide, pos));
            }
        }
        assert_eq!(rect.is_empty(), !probes().any(|pos| rect.contains(pos)));
        assert_eq!(rect.contains(rect.centre()), !rect.is_empty());
        assert_eq!(rect.positions().next(), probes().find(|&pos| rect.contains(pos)));
        assert_eq!(rect.border().next_back(), probes().filter(|&pos| rect.contains(pos)).last());
    }

    #[test]
    fn an_intersection_holds_what_both_do_and_a_union_what_either_does(a in rects(), b in rects()) {
        let both = probes().filter(|&pos| a.contains(pos) && b.contains(pos));
        assert_eq!(a.intersection(b), Rect::bounding(both));
        let either = Rect::bounding(probes().filter(|&pos| a.contains(pos) || b.contains(pos)));
        let union = a.union(b);
        for pos in probes().filter(|&pos| !is_last(pos)) {
            assert_eq!(union.contains(pos), either.is_some_and(|either| either.contains(pos)));
        }
    }

    #[test]
    fn a_square_around_a_cell_holds_what_is_near(centre in extreme_positions(), radius in 0..6_usize) {
        let square = Rect::around(centre, radius);
        assert!(square.positions().eq(probes().filter(|pos| pos.chebyshev_distance(centre) <= radius)));
    }

    #[test]
    fn a_clamped_position_is_the_nearest_inside(rect in rects(), pos in extreme_positions()) {
        let distance = |to: &Pos| to.row.abs_diff(pos.row) as u128 + to.col.abs_diff(pos.col) as u128;
        let nearest = probes().filter(|&pos| rect.contains(pos)).min_by_key(distance);
        assert_eq!((!rect.is_empty()).then(|| rect.clamp(pos)), nearest);
    }

    #[test]
    fn a_split_puts_each_position_in_one_part(rect in rects(), len in lengths()) {
        let ((top, bottom), (left, right)) = (rect.split_at_row(len), rect.split_at_col(len));
        assert_eq!(top.size(), Size::new(len.min(rect.height()), rect.width()));
        assert_eq!(left.size(), Size::new(rect.height(), len.min(rect.width())));
        for pos in probes() {
            let parts = |is_first: bool| [is_first, !is_first].map(|is_in| is_in && rect.contains(pos));
            assert_eq!([top.contains(pos), bottom.contains(pos)], parts(pos.row.abs_diff(rect.corner().row) < len));
            assert_eq!([left.contains(pos), right.contains(pos)], parts(pos.col.abs_diff(rect.corner().col) < len));
        }
    }

    #[test]
    fn the_border_is_the_positions_with_a_neighbour_outside(
        corner in extreme_positions(),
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
}

#[test]
#[should_panic(expected = "cannot clamp (1, -1) into a 0×3 rectangle")]
fn an_empty_rectangle_has_no_nearest_position() {
    let _ = Size::new(0, 3).rect().clamp(Pos::new(1, -1));
}
