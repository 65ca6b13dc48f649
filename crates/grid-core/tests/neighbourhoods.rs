//! Steps, neighbours, stencils and searches, against the nested-vector model.

mod model;

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{Direction, EIGHT, Edge, FIVE, FOUR, Grid, Neighbourhood, Offset, Pos, Size};
use model::{Model, models, positions, seeded};
use proptest::prelude::*;

fn hoods() -> impl Strategy<Value = Neighbourhood<4>> {
    let axis = || prop_oneof![30 => -1..=1_isize, 8 => -8..=8_isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX)];
    prop_oneof![1 => Just(FOUR), 3 => prop::array::uniform4((axis(), axis())).prop_map(Neighbourhood::new)]
}

fn edges() -> impl Strategy<Value = Edge<u8>> {
    prop_oneof![Just(Edge::Fill(3)), Just(Edge::Wrap), Just(Edge::Clamp)]
}

/// Where `by` leads under `edge`; `None` where the fill value stands.
fn target(model: &Model, from: Pos, by: Offset, edge: Edge<u8>) -> Option<Pos> {
    let axis = |from: usize, by: isize, len: usize| {
        let (to, len) = (from as i128 + by as i128, len as i128);
        match edge {
            Edge::Fill(_) => (0..len).contains(&to).then_some(to),
            Edge::Wrap => to.checked_rem_euclid(len),
            _ => Some(to.clamp(0, len - 1)),
        }
    };
    let (row, col) =
        (axis(from.row, by.row, model.rows.len())?, axis(from.col, by.col, model.width)?);
    Some(Pos::new(row as usize, col as usize))
}

fn steps(model: &Model, from: Pos, hood: Neighbourhood<4>) -> Vec<Pos> {
    hood.offsets().iter().filter_map(|&by| target(model, from, by, Edge::Fill(0))).collect()
}

/// Relaxes every step until nothing changes. Cells of 0 are walls.
fn naive_distances(model: &Model, starts: &[Pos], hood: Neighbourhood<4>) -> BTreeMap<Pos, u32> {
    let open: Vec<Pos> =
        model.cells().iter().filter(|(_, cell)| *cell > 0).map(|(pos, _)| *pos).collect();
    let mut known: BTreeMap<_, _> =
        starts.iter().filter(|pos| open.contains(pos)).map(|&pos| (pos, 0)).collect();
    for distance in 1..open.len() as u32 {
        let reached: Vec<Pos> = known.keys().flat_map(|&pos| steps(model, pos, hood)).collect();
        for pos in reached.into_iter().filter(|pos| open.contains(pos)) {
            known.entry(pos).or_insert(distance);
        }
    }
    known
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn neighbours_in_every_form(model in models(9, 9), centre in positions(), hood in hoods(), wraps: bool, skipped in 0..3_usize) {
        let grid = model.grid();
        let edge = if wraps { Edge::Wrap } else { Edge::Fill(0) };
        let all: Vec<_> = hood.offsets().into_iter().filter_map(|by| Some((by, target(&model, centre, by, edge)?))).collect();
        let (mut updated, mut expected) = (grid.clone(), grid.clone());
        let (mut near, mut values) = if wraps {
            updated.update_wrapping_neighbours(centre, hood, |cell| *cell += 1);
            (grid.wrapping_neighbours(centre, hood), grid.wrapping_neighbour_values(centre, hood))
        } else {
            updated.update_neighbours(centre, hood, |cell| *cell += 1);
            (grid.neighbours(centre, hood), grid.neighbour_values(centre, hood))
        };
        all.iter().for_each(|&(_, pos)| expected[pos] += 1);
        assert_eq!(updated, expected);

        let mut all = all.into_iter();
        for _ in 0..skipped {
            let pos = all.next().map(|(_, pos)| pos);
            assert_eq!((near.next(), values.next()), (pos, pos.map(|pos| &grid[pos])));
        }
        for (least, most) in [near.size_hint(), values.size_hint()] {
            assert!((least..=most.unwrap()).contains(&all.len()));
        }
        assert!(near.clone().eq(all.clone().map(|(_, pos)| pos)));
        assert!(near.clone().with_offsets().eq(all.clone()));
        assert!(values.clone().with_offsets().eq(all.clone().map(|(by, pos)| (by, &grid[pos]))));
        let digits = |number: u32, &cell: &u8| number * 5 + u32::from(cell) + 1;
        assert_eq!(values.fold(0, digits), all.map(|(_, pos)| &grid[pos]).fold(0, digits));
    }

    #[test]
    fn a_ray_repeats_a_step(model in models(9, 9), from in positions(), hood in hoods()) {
        let by = hood.offsets()[0];
        let step = |&pos: &Pos| target(&model, pos, by, Edge::Fill(0)).filter(|_| by != Offset::default());
        assert!(model.grid().size().ray(from, by).eq(std::iter::successors(step(&from), step)));
    }

    #[test]
    fn stencils_in_every_form(model in prop_oneof![models(4, 4), models(9, 70)], hood in hoods(), edge in edges()) {
        let grid = model.grid();
        let around = |pos| hood.offsets().map(|by| target(&model, pos, by, edge).map_or(3, |near| grid[near]));
        let expected = Grid::from_fn(grid.height(), grid.width(), |pos| (grid[pos], around(pos))).unwrap();
        let copy = |&centre: &u8, around: [&u8; 4]| (centre, around.map(|&cell| cell));
        assert_eq!(grid.stencil(hood, edge, copy), expected);

        let mut out = grid.map(|_| (9, [9; 4]));
        grid.stencil_into(&mut out, hood, edge, copy);
        assert_eq!(out, expected);

        let digest = |(centre, around): (u8, [u8; 4])| around.iter().fold(0, |all, cell| all * 4 + cell) ^ centre;
        let mut in_place = grid.clone();
        in_place.stencil_in_place(hood, edge, |centre, around| digest(copy(centre, around)));
        assert_eq!(in_place, expected.map(|&seen| digest(seen)));

        assert_eq!(grid.sum_neighbours(hood, edge), expected.map(|(_, around)| around.iter().sum::<u8>()));
        let odd = expected.map(|(_, around)| around.iter().map(|cell| cell % 2).sum());
        assert_eq!(grid.count_neighbours(hood, edge, |cell| cell % 2 == 1), odd);
    }

    /// Cells so large that a stencil copies only a few rows at a time.
    #[test]
    fn stencils_carry_rows_from_band_to_band(model in models(40, 3), hood in hoods(), edge in edges()) {
        let (grid, large) = (model.grid(), |cell: u8| [cell; 4096]);
        let digest = |around: [u8; 4]| around.iter().fold(0, |all, cell| all * 4 + cell);
        let around = |pos| hood.offsets().map(|by| target(&model, pos, by, edge).map_or(3, |near| grid[near]));
        let expected = Grid::from_fn(grid.height(), grid.width(), |pos| digest(around(pos))).unwrap();

        let edge = match edge {
            Edge::Fill(value) => Edge::Fill(large(value)),
            Edge::Wrap => Edge::Wrap,
            _ => Edge::Clamp,
        };
        let rule = |_: &[u8; 4096], around: [&[u8; 4096]; 4]| digest(around.map(|cell| cell[0]));
        let (mut cells, mut out) = (grid.map(|&cell| large(cell)), grid.clone());
        cells.stencil_into(&mut out, hood, edge, rule);
        assert_eq!((&cells.stencil(hood, edge, rule), &out), (&expected, &expected));
        cells.stencil_in_place(hood, edge, |centre, around| large(rule(centre, around)));
        assert_eq!(cells.map(|cell| cell[0]), expected);
    }

    #[test]
    fn distances_and_paths(model in models(7, 7), starts in prop::collection::vec(positions(), 1..4), goal in positions(), hood in hoods()) {
        let (grid, expected) = (model.grid(), naive_distances(&model, &starts, hood));
        let distances = grid.distances(starts.clone(), hood, |&cell| cell > 0);
        assert!(distances.to_grid().cells().all(|(pos, found)| found.as_ref() == expected.get(&pos)));
        assert_eq!(distances.get(goal), expected.get(&goal).copied());

        let direct = grid.shortest_path(starts[0], goal, hood, |&cell| cell > 0);
        for (path, starts) in [(distances.path_to(goal), &starts[..]), (direct, &starts[..1])] {
            let fewest = naive_distances(&model, starts, hood).get(&goal).copied();
            assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), fewest);
            if let Some(path) = path {
                assert!(starts.contains(&path[0]) && path.ends_with(&[goal]));
                assert!(path.iter().all(|&pos| grid[pos] > 0));
                assert!(path.windows(2).all(|pair| steps(&model, pair[0], hood).contains(&pair[1])));
            }
        }
    }

    #[test]
    fn regions_are_what_merging_neighbours_leaves(model in models(6, 6), hood in hoods()) {
        let (grid, joined) = (model.grid(), |a: &u8, b: &u8| *a > 0 && *b > 0 && a % 2 == b % 2);
        let mut groups: Vec<BTreeSet<Pos>> = grid.positions().filter(|&pos| grid[pos] > 0).map(|pos| [pos].into()).collect();
        for pos in grid.positions() {
            for near in steps(&model, pos, hood).into_iter().filter(|&near| joined(&grid[pos], &grid[near])) {
                let merged = groups.extract_if(.., |group| group.contains(&pos) || group.contains(&near)).flatten().collect();
                groups.push(merged);
            }
        }
        groups.sort();
        let mut regions = grid.regions(hood, joined);
        regions.iter_mut().for_each(|region| region[1..].sort());
        assert_eq!(regions, groups.into_iter().map(Vec::from_iter).collect::<Vec<_>>());
    }
}

#[test]
fn the_named_neighbourhoods_are_in_reading_order() {
    let (grid, centre) = ("abc\ndef\nghi".parse::<Grid<char>>().unwrap(), Pos::new(1, 1));
    assert_eq!(String::from_iter(grid.neighbour_values(centre, FOUR)), "bdfh");
    assert_eq!(String::from_iter(grid.neighbour_values(centre, FIVE)), "bdefh");
    assert_eq!(String::from_iter(grid.neighbour_values(centre, EIGHT)), "abcdfghi");
    assert_eq!((EIGHT.radius(), Neighbourhood::new([(1, -3), (2, 0)]).radius()), (1, 3));
}

/// Rows so long that they take three bands, with from 0 to 15 cells of slack after each.
#[test]
fn stencils_ignore_the_slack_between_copied_rows() {
    for width in 6000..6016 {
        let row = |row: usize| (0..width).map(|col| ((row * width + col) % 23) as u8).collect();
        let model = Model { rows: (0..11).map(row).collect(), width };
        let grid = model.grid();
        for edge in [Edge::Fill(30), Edge::Wrap, Edge::Clamp] {
            let seen = |pos, by| target(&model, pos, by, edge).map_or(30, |near| grid[near]);
            let sum = |pos| EIGHT.offsets().into_iter().map(|by| seen(pos, by)).sum::<u8>();
            let sums: Grid<u8> = grid.sum_neighbours(EIGHT, edge);
            assert!(sums.cells().all(|(pos, &found)| found == sum(pos)), "{width}, {edge:?}");
        }
    }
}

#[test]
fn directions_turn_and_step() {
    let (size, centre) = (Size::new(3, 3), Pos::new(1, 1));
    let ahead = Direction::ALL.map(|direction| size.step(centre, direction).unwrap());
    assert_eq!(ahead, [(0, 1), (1, 2), (2, 1), (1, 0)].map(Pos::from));
    for direction in Direction::ALL {
        let Offset { row, col } = direction.into();
        assert_eq!(Offset::from(direction.turn_right()), Offset::new(col, -row));
        assert_eq!(Offset::from(direction.turn_left()), Offset::new(-col, row));
        assert_eq!(Offset::from(direction.opposite()), -Offset::from(direction));
    }
}

#[test]
fn offset_arithmetic() {
    let (a, b) = (Offset::new(2, -3), Offset::new(5, 7));
    assert_eq!(
        [a + b, a - b, a * 4],
        [Offset::new(7, 4), Offset::new(-3, -10), Offset::new(8, -12)]
    );
    assert_eq!(Pos::new(1, 9).manhattan_distance(Pos::new(4, 2)), 10);
}

#[test]
#[should_panic(expected = "cannot stencil a 2×3 grid into a 3×2 one")]
fn a_stencil_refuses_a_buffer_of_another_shape() {
    let mut out = Grid::filled(3, 2, 0).unwrap();
    Grid::filled(2, 3, 0).unwrap().stencil_into(&mut out, FOUR, Edge::Wrap, |&cell, _| cell);
}
