//! Steps, lines, diamonds and turns, against their definitions.

mod model;

use grid_core::{Direction, EIGHT, FOUR, NINE, Neighbourhood, Offset, Pos};
use model::{models, positions, seeded};
use proptest::prelude::*;

fn offsets() -> impl Strategy<Value = Offset> {
    (-3..=3_isize, -3..=3_isize).prop_map(Offset::from)
}

fn near_positions() -> impl Strategy<Value = Pos> {
    (0..30_usize, 0..30_usize).prop_map(Pos::from)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_ray_repeats_a_step(model in models(7, 7), from in positions(), by in offsets()) {
        let grid = model.grid();
        let inside = Vec::from_iter(model.cells().into_iter().map(|(pos, _)| pos));
        let after = |steps: i128| {
            let row = from.row as i128 + steps * by.row as i128;
            let col = from.col as i128 + steps * by.col as i128;
            inside.iter().copied().find(|pos| pos.row as i128 == row && pos.col as i128 == col)
        };
        assert_eq!(grid.contains(from), inside.contains(&from));
        assert_eq!(grid.step(from, by), after(1));
        assert_eq!(grid.wrapping_step(from, by), grid.size().wrapping_step(from, by));
        let expected = (1..).map_while(after).take_while(|&pos| pos != from);
        assert_eq!(Vec::from_iter(grid.ray(from, by)), Vec::from_iter(expected));
    }

    #[test]
    fn a_diamond_is_the_cells_within_its_radius(
        model in models(7, 7),
        centre in positions(),
        radius in prop_oneof![10 => 0..9_usize, 1 => Just(usize::MAX)],
    ) {
        let is_within = |pos: &Pos| {
            pos.row.abs_diff(centre.row) as u128 + pos.col.abs_diff(centre.col) as u128 <= radius as u128
        };
        let expected = model.cells().into_iter().map(|(pos, _)| pos).filter(is_within);
        assert_eq!(Vec::from_iter(model.grid().diamond(centre, radius)), Vec::from_iter(expected));
    }

    #[test]
    fn a_line_is_the_true_line_rounded(from in near_positions(), to in near_positions()) {
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
        assert_eq!(from.chebyshev_distance(to), steps);
        let rounded = |from: usize, to: usize, step: usize| match steps {
            0 => from,
            _ => (2 * (from * (steps - step) + to * step) + steps) / (2 * steps),
        };
        let mut expected = Vec::from_iter((0..=steps).map(|step| {
            Pos::new(rounded(from.row, to.row, step), rounded(from.col, to.col, step))
        }));
        assert_eq!(Vec::from_iter(from.line_to(to)), expected);
        expected.reverse();
        assert_eq!(Vec::from_iter(to.line_to(from)), expected);
    }

    #[test]
    fn the_offset_between_positions_leads_there(from in near_positions(), to in near_positions()) {
        assert_eq!(grid_core::Size::new(30, 30).step(from, from.offset_to(to)), Some(to));
        assert_eq!(<(usize, usize)>::from(to), (to.row, to.col));
    }

    #[test]
    fn offsets_turn_as_their_parts_do(by in offsets()) {
        let turned = |turn: fn(Direction) -> Direction| {
            Offset::from(turn(Direction::Down)) * by.row + Offset::from(turn(Direction::Right)) * by.col
        };
        assert_eq!(by.turn_right(), turned(Direction::turn_right));
        assert_eq!(by.turn_left(), turned(Direction::turn_left));
        let direction = Direction::ALL.into_iter().find(|&direction| by == direction.into());
        assert_eq!(Direction::from_offset(by), direction);
    }

    #[test]
    fn matching_and_reached_cells_come_in_reading_order(model in models(6, 6), start in positions()) {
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

        let distances = grid.distances([start], FOUR, |&cell| cell > 0);
        let reached = model.cells().into_iter().filter_map(|(pos, _)| Some((pos, distances.get(pos)?)));
        assert!(distances.iter().eq(reached));
    }
}

#[test]
fn the_longest_line_does_not_overflow() {
    let far = Pos::new(usize::MAX, usize::MAX / 3);
    let line = Pos::new(0, 0).line_to(far).map(<(usize, usize)>::from);
    assert!(line.take(4).eq([(0, 0), (1, 0), (2, 1), (3, 1)]));
}

#[test]
fn directions_from_characters() {
    for symbols in ["^>v<", "URDL", "urdl"] {
        assert!(symbols.chars().map(Direction::from_char).eq(Direction::ALL.map(Some)));
    }
    assert_eq!(Direction::from_char('\n'), None);
}

#[test]
fn squares_are_in_reading_order() {
    let square = |radius: isize| {
        (-radius..=radius)
            .flat_map(move |row| (-radius..=radius).map(move |col| Offset::new(row, col)))
    };
    assert!(Neighbourhood::<1>::square().into_iter().eq(square(0)));
    assert!(NINE.into_iter().eq(square(1)));
    assert!(Neighbourhood::<49>::square().into_iter().eq(square(3)));
    assert!(EIGHT.into_iter().eq(square(1).filter(|&by| by != Offset::default())));
}
