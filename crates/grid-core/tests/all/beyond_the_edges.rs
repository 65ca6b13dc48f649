//! Moving everything changes nothing: a call near row 0 gives what it gives in the middle of a larger
//! grid, moved back and clipped.

use grid_core::{Direction, EIGHT, Edge, FOUR, Grid, NINE, Octile, Offset, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{FILL, extreme_positions, models, seeded};

/// The move into the middle, which leaves every coordinate positive.
const FAR: Offset = Offset::new(40, 50);
const LARGE: Size = Size::new(90, 110);

fn around_the_origin() -> impl Strategy<Value = Pos> {
    (-9..12_isize, -9..12_isize).prop_map(|(row, col)| Pos::new(row, col))
}

fn sizes() -> impl Strategy<Value = Size> {
    (0..7_usize, 0..7_usize).prop_map(|(rows, cols)| Size::new(rows, cols))
}

fn moved_back(positions: impl Iterator<Item = Pos>) -> impl Iterator<Item = Pos> {
    positions.map(|pos| pos - FAR)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn positions_and_lines(a in around_the_origin(), b in around_the_origin()) {
        let (far_a, far_b) = (a + FAR, b + FAR);
        assert_eq!((a.cmp(&b), a < b, a - b), (far_a.cmp(&far_b), far_a < far_b, far_a - far_b));
        assert_eq!(a.manhattan_distance(b), far_a.manhattan_distance(far_b));
        assert_eq!(a.chebyshev_distance(b), far_a.chebyshev_distance(far_b));
        assert!(a.line_to(b).eq(moved_back(far_a.line_to(far_b))));
        assert!(a.supercover_to(b).eq(moved_back(far_a.supercover_to(far_b))));
    }

    #[test]
    fn rectangles(a in around_the_origin(), b in around_the_origin(), sizes in [sizes(), sizes()], margin in 0..5_usize) {
        let (rect, other) = (Rect::new(a, sizes[0]), Rect::new(b, sizes[1]));
        let (far, far_other) = (Rect::new(a + FAR, sizes[0]), Rect::new(b + FAR, sizes[1]));
        assert_eq!((rect + FAR, far - FAR), (far, rect));
        assert_eq!((rect.centre(), rect.contains(b)), (far.centre() - FAR, far.contains(b + FAR)));
        assert_eq!((rect.grown(margin), rect.shrunk(margin)), (far.grown(margin) - FAR, far.shrunk(margin) - FAR));
        assert_eq!(rect.intersection(other), far.intersection(far_other).map(|both| both - FAR));
        assert_eq!(rect.union(other), far.union(far_other) - FAR);
        assert_eq!(Rect::bounding([a, b]), Rect::bounding([a + FAR, b + FAR]).map(|rect| rect - FAR));
        assert!(rect.positions().eq(moved_back(far.positions())));
        assert!(rect.border().eq(moved_back(far.border())));
        assert!(rect.row_range().eq(far.row_range().filter_map(|row| row.checked_add_signed(-FAR.row))));
        assert!(rect.col_range().eq(far.col_range().filter_map(|col| col.checked_add_signed(-FAR.col))));
    }

    #[test]
    fn shapes_and_steps(size in sizes(), pos in around_the_origin(), by in around_the_origin(), radius in 0..14_usize) {
        let (far, by) = (pos + FAR, Offset::from(by));
        let is_inside = |pos: &Pos| size.contains(*pos);
        assert!(size.disc(pos, radius).eq(moved_back(LARGE.disc(far, radius)).filter(is_inside)));
        assert!(size.diamond(pos, radius).eq(moved_back(LARGE.diamond(far, radius)).filter(is_inside)));
        let square = LARGE.square(far, radius).positions();
        assert!(size.square(pos, radius).positions().eq(moved_back(square).filter(is_inside)));
        assert!(size.neighbours(pos, NINE).eq(moved_back(LARGE.neighbours(far, NINE)).filter(is_inside)));
        assert_eq!(size.step(pos, by), moved_back(LARGE.step(far, by).into_iter()).find(is_inside));
        assert!(size.ray(pos, by).eq(moved_back(LARGE.ray(far, by)).take_while(is_inside)));

        let lengths = Octile::new(2, 3);
        let steps = lengths.steps(LARGE, far, |at| size.contains(at - FAR)).map(|(to, length)| (to - FAR, length));
        assert!(lengths.steps(size, pos, |_| true).eq(steps));

        // Where edges are joined, a move by whole laps changes nothing.
        let lapped = pos + Pos::new(10 * size.rows, 10 * size.cols);
        assert_eq!(size.wrapping_step(pos, by), size.wrapping_step(lapped, by));
        assert_eq!(size.wrapping_offset(pos, by.into()), size.wrapping_offset(lapped, by.into()));
        assert!(size.wrapping_neighbours(pos, NINE).eq(size.wrapping_neighbours(lapped, NINE)));
    }

    #[test]
    fn cells(model in models(6, 6), sprite in models(6, 6), pos in around_the_origin()) {
        let (grid, sprite) = (model.grid(), sprite.grid());
        let (rect, far) = (Rect::new(pos, sprite.size()), pos + FAR);
        let mut large = Grid::from_size(LARGE, |_| FILL).unwrap();
        large.paste(FAR, &grid);
        let is_own = |cell: &&u8| **cell != FILL;

        assert_eq!((grid.get(pos), grid.sample(pos, &Edge::Fill(FILL))), (large.get(far).filter(is_own), &large[far]));
        assert!(grid.neighbour_values(pos, NINE).eq(large.neighbour_values(far, NINE).filter(is_own)));
        let part = large.clipped(rect + FAR);
        assert!(grid.clipped(rect).iter().eq(part.iter().filter(is_own)));
        assert_eq!(grid.cropped(rect, Edge::Fill(FILL)), Ok(part.to_grid()));
        if !rect.is_empty() {
            assert_eq!(grid.view(rect), part.iter().all(|cell| is_own(&cell)).then_some(part));
        }

        let draw = |canvas: &mut Grid<u8>, pos: Pos| {
            canvas.paste(pos, &sprite);
            canvas.paste_with(pos + (1, 2), &sprite, |cell, new| *cell += 4 * new);
            canvas.update_neighbours(pos, NINE, |cell| *cell += 16);
            canvas.clipped_mut(Rect::new(pos - (3, 1), sprite.size())).iter_mut().for_each(|cell| *cell += 32);
        };
        draw(&mut large, far);
        assert_eq!(model.changed(|grid| draw(grid, pos)).as_view(), large.clipped(grid.rect() + FAR));
    }

    #[test]
    fn nothing_is_found_from_outside(model in models(5, 5), outside in extreme_positions()) {
        let (grid, inside) = (model.grid(), Pos::new(0, 0));
        if !grid.contains(outside) {
            assert_eq!(grid.field_of_view(outside, usize::MAX, |_| true).count(), 0);
            assert!(grid.line_of_sight(outside, inside, |_| true).is_none());
            assert_eq!(grid.distances([outside], EIGHT, |_| true).iter().count(), 0);
            assert_eq!(grid.distances([inside], EIGHT, |_| true).path_to(outside), None);
            assert_eq!(grid.shortest_path(inside, outside, EIGHT, |_| true), None);
            assert_eq!(grid.shortest_path(outside, inside, EIGHT, |_| true), None);
            assert_eq!((grid.labels(FOUR, |_| true).get(outside), grid.nearest(|_| true).get(outside)), (None, None));
        }
    }
}

#[test]
fn one_step_up_from_row_0() {
    let mut grid = Grid::filled(10, 10, 0).unwrap();
    let top = Pos::new(0, 2);
    let up = top + Direction::Up;
    let upwards = [Pos::new(2, 2), Pos::new(1, 2), top, up];
    assert!(upwards[0].line_to(up).eq(upwards) && upwards[0].supercover_to(up).eq(upwards));
    assert_eq!([grid.disc(up, 2).count(), grid.diamond(up, 2).count()], [4, 4]);
    assert_eq!(grid.square(up, 2), Size::new(2, 5).rect());
    assert!(grid.neighbours(up, FOUR).eq([top]));
    assert_eq!(grid.wrapping_step(up, (0, 0)), Some(Pos::new(9, 2)));
    assert_eq!(grid.view_around(up, Size::new(3, 3)).corner(), Pos::new(0, 1));
    assert_eq!((up.manhattan_distance(top), up.min(top)), (1, up));
    assert_eq!((up.row, up.row as f32 * 16.0, up.row.clamp(0, 9)), (-1, -16.0, 0));
    let chunk = Size::new(16, 16);
    assert_eq!((up.div_euclid(chunk), up.rem_euclid(chunk)), (Pos::new(-1, 0), Pos::new(15, 2)));
    assert_eq!(format!("{up} {up:?}"), "(-1, 2) Pos { row: -1, col: 2 }");

    let sprite = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]]).unwrap();
    grid.paste(up, &sprite);
    assert_eq!(grid.clipped(Rect::new(up, sprite.size())).to_string(), "456\n789");

    let room = Size::new(2, 3).rect();
    assert_eq!(room.grown(1).border().filter(|&pos| !room.contains(pos)).count(), 14);
}
