//! Each algorithm gives on a strided, nested view what it gives on a copy, and touches nothing else.

use std::num::NonZeroU8;

use grid_core::{Direction, EIGHT, FOUR, Grid, Pos, Rect, RouteFinder, Size, View, ViewMut};
use proptest::prelude::*;

use crate::inputs::{edges, hoods, near_positions, offsets, positions, seeded};
use crate::oracles::edges::converted;
use crate::oracles::frame::{Frame, frames};

/// Does the same to a view and to a copy of it.
fn check_write(frame: &Frame, write: impl Fn(ViewMut<'_, usize>)) {
    let mut copy = frame.view(&frame.memory()).to_grid();
    write(copy.as_view_mut());
    frame.check_write(write, |pos, _| copy[pos]);
}

fn mix(all: usize, cell: &usize) -> usize {
    all.wrapping_mul(1009).wrapping_add(*cell)
}

fn rule(own: &usize, around: [&usize; 4]) -> usize {
    around.into_iter().fold(*own, mix)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn reading(frame in frames(), pos in positions(), hood in hoods(), edge in edges()) {
        let memory = frame.memory();
        let view = frame.view(&memory);
        let copy = view.to_grid();
        let (edge, rect) = (converted(edge, usize::from), Rect::new(pos, Size::new(2, 3)));
        let is_even = |cell: &usize| cell.is_multiple_of(2);

        assert_eq!(view.row(pos.row as usize), copy.row(pos.row as usize));
        assert_eq!(view.col(pos.col as usize).map(Vec::from_iter), copy.col(pos.col as usize).map(Vec::from_iter));
        assert!(view.cols().map(Vec::from_iter).eq(copy.cols().map(Vec::from_iter)));
        assert_eq!(view.row(pos.row), view.row(pos.row as usize));
        assert_eq!(copy.col(pos.col).map(Vec::from_iter), view.col(pos.col as usize).map(Vec::from_iter));
        assert_eq!((view.len(), view.step(pos, Direction::Up * 2)), (copy.len(), copy.step(pos, (-2, 0))));
        assert!(view.ray(pos, Direction::Left).eq(copy.ray(pos, Direction::Left)));
        assert!(view.cast_ray((0.5, -1.0), (1.0, 2.0)).eq(copy.cast_ray((0.5, -1.0), (1.0, 2.0))));
        assert!(view.neighbours(pos, hood).eq(copy.neighbours(pos, hood)));
        assert_eq!(view.position(is_even), copy.position(is_even));
        assert!(view.positions_where(is_even).eq(copy.positions_where(is_even)));
        assert_eq!(view.zip_map(view, |a, b| a + b), copy.map(|cell| 2 * cell));

        assert_eq!(view.cropped(rect, edge), copy.cropped(rect, edge));
        assert_eq!(view.scaled(Size::new(5, 3)), copy.scaled(Size::new(5, 3)));
        assert_eq!(view.padded(2, edge), copy.padded(2, edge));
        if !copy.is_empty() {
            assert_eq!(view.sample(pos, &edge), copy.sample(pos, &edge));
        }
        assert!(view.neighbour_values(pos, hood).eq(copy.neighbour_values(pos, hood)));
        assert!(view.wrapping_neighbour_values(pos, hood).eq(copy.wrapping_neighbour_values(pos, hood)));
        assert_eq!(view.sum_neighbours::<usize, 4>(hood, edge), copy.sum_neighbours(hood, edge));
        let fold = |all, _, cell: &usize| mix(all, cell);
        assert_eq!(view.fold_neighbours(hood, edge, 0, fold), copy.fold_neighbours(hood, edge, 0, fold));
        let weigh = |all, weight: &usize, cell: &usize| mix(all, &(weight * cell));
        assert_eq!(view.fold_kernel(view, edge, 0, weigh), copy.fold_kernel(&copy, edge, 0, weigh));
        assert_eq!(view.count_neighbours(hood, edge, is_even), copy.count_neighbours(hood, edge, is_even));
        assert_eq!(view.reduce_windows(rect, edge, |a, b| a + b), copy.reduce_windows(rect, edge, |a, b| a + b));
        assert_eq!(view.sum_windows::<usize>(rect, edge), copy.sum_windows(rect, edge));
        assert_eq!(view.fold_separable(&[1, 2], &[3], edge, 0, weigh), copy.fold_separable(&[1, 2], &[3], edge, 0, weigh));

        let expected = copy.stencil(hood, edge, rule);
        assert_eq!(view.stencil(hood, edge, rule), expected);
        frame.check_write(|out| view.stencil_into(out, hood, edge, rule), |pos, _| expected[pos]);
        let mut out = vec![0; copy.len()];
        view.stencil_rows_into(0, &mut out, hood, edge, rule);
        assert_eq!(out, expected.as_slice());
    }

    #[test]
    fn measuring_and_taking_parts(frame in frames(), pos in positions(), (rows, cols) in (1..4_usize, 1..4_usize)) {
        let memory = frame.memory();
        let view = frame.view(&memory);
        let mut copy = view.to_grid();
        let size = Size::new(rows, cols);
        let rect = Rect::new(pos, size);
        let measures = (copy.rect(), copy.is_empty(), copy.contains(pos));
        assert_eq!((view.rect(), view.is_empty(), view.contains(pos)), measures);

        // Views are equal wherever they lie, so ask them where that is.
        let placed = |part: View<'_, usize>| {
            (part.to_grid(), part.corner(), part.pos_in_grid(pos), part.pos_in_view(pos))
        };
        assert_eq!(placed(view.clipped(rect)), placed(copy.clipped(rect)));
        assert_eq!(view.view(rect).map(placed), copy.view(rect).map(placed));
        assert_eq!(placed(view.view_around(pos, size)), placed(copy.view_around(pos, size)));
        assert!(view.windows(size).map(placed).eq(copy.windows(size).map(placed)));
        assert_eq!(view.map_blocks(size, placed), copy.map_blocks(size, placed));
        assert!(view.windows(size).all(|window| view[window.corner()] == window[Pos::new(0, 0)]));

        let expected = placed(copy.clipped_mut(rect).as_view());
        let read = |mut view: ViewMut<'_, usize>| {
            assert_eq!((view.rect(), view.is_empty(), view.contains(pos)), measures);
            assert_eq!(view.clipped_mut(rect).corner(), expected.1);
            assert_eq!(placed(view.into_clipped(rect).as_view()), expected);
        };
        frame.check_write(read, |_, old| old);
    }

    #[test]
    fn surveying_and_searching(frame in frames(), walls: u128, [a, b] in [near_positions(4), near_positions(4)], hood in hoods()) {
        let memory = frame.memory();
        let view = frame.view(&memory);
        let copy = view.to_grid();
        let is_open = |index: &usize| {
            assert!(copy.as_slice().contains(index), "cell {index} is not in the view");
            (walls & walls.rotate_left(31)) >> index & 1 == 0
        };
        let joined = |a: &usize, b: &usize| is_open(a) == is_open(b);

        assert_eq!(view.labels(hood, is_open), copy.labels(hood, is_open));
        assert_eq!(view.labels(EIGHT, is_open), copy.labels(EIGHT, is_open));
        assert_eq!(view.regions(hood, joined), copy.regions(hood, joined));
        assert_eq!(view.nearest(is_open).to_grid(), copy.nearest(is_open).to_grid());
        assert!(view.field_of_view(a, 5, is_open).eq(copy.field_of_view(a, 5, is_open)));
        assert_eq!(view.line_of_sight(a, b, is_open).map(Vec::from_iter), copy.line_of_sight(a, b, is_open).map(Vec::from_iter));
        assert_eq!(view.distances([a], hood, is_open).to_grid(), copy.distances([a], hood, is_open).to_grid());
        let cost = |index: &usize| NonZeroU8::new(*index as u8).filter(|_| is_open(index));
        assert_eq!(view.weighted_distances([a], hood, cost).to_grid(), copy.weighted_distances([a], hood, cost).to_grid());
        assert_eq!(view.shortest_path(a, b, hood, is_open), copy.shortest_path(a, b, hood, is_open));
        let route = |map| RouteFinder::new(map, is_open).unwrap().route(a, b);
        assert_eq!(route(view), route(copy.as_view()));
    }

    #[test]
    fn writing(frame in frames(), [a, b] in [near_positions(4), near_positions(4)], by in offsets(), hood in hoods(), edge in edges()) {
        let edge = converted(edge, usize::from);
        let bump = |cell: &mut usize| *cell += 1000;
        check_write(&frame, |mut view| view.iter_mut().zip(1000..).for_each(|(cell, new)| *cell = new));
        check_write(&frame, |mut view| view.cells_mut().for_each(|(pos, cell)| *cell = mix(pos.row as usize, &(pos.col as usize))));
        check_write(&frame, |mut view| view.row_mut(a.row - 1).into_iter().flatten().for_each(bump));
        check_write(&frame, |mut view| view.col_mut(a.col - 1).into_iter().flatten().for_each(bump));
        check_write(&frame, |mut view| view.flip_left_right());
        check_write(&frame, |mut view| view.flip_up_down());
        check_write(&frame, |mut view| view.rotate_half());
        for direction in Direction::ALL {
            check_write(&frame, |mut view| view.update_lines(direction, |line| line.rotate_left(1)));
        }
        check_write(&frame, |mut view| view.shift(by, edge));
        check_write(&frame, |mut view| {
            view.iter_mut().zip(0..).for_each(|(cell, index)| *cell = index % 7 / 5);
            view.flood_fill(a, hood, 1000);
        });
        check_write(&frame, |mut view| view.update_neighbours(a, hood, bump));
        check_write(&frame, |mut view| view.update_wrapping_neighbours(a, hood, bump));
        check_write(&frame, |mut view| view.stencil_in_place(hood, edge, rule));
        check_write(&frame, |mut view| {
            if view.contains(a) && view.contains(b) {
                view.swap(a, b);
            }
        });
    }
}

#[test]
fn a_short_path_in_a_large_view_counts_from_the_corner_of_the_view() {
    let grid = Grid::from_fn(120, 130, |pos| pos.col != 47 || pos.row == 33).unwrap();
    let view = grid.clipped(grid.rect() + (3, 7));
    let (start, goal) = (Pos::new(31, 38), Pos::new(31, 42));
    let path = view.shortest_path(start, goal, FOUR, |&is_open| is_open);
    assert_eq!(path, view.to_grid().shortest_path(start, goal, FOUR, |&is_open| is_open));
    assert!(path.unwrap().contains(&Pos::new(30, 40)));
}
