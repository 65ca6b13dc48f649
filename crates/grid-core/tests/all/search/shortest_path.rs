//! `shortest_path` on grids that are large enough for it to read only a part.

use std::cell::Cell;

use grid_core::{EIGHT, Edge, FOUR, Grid, Neighbourhood, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::seeded;

const KNIGHT: Neighbourhood<8> =
    Neighbourhood::new([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);

const LOPSIDED: Neighbourhood<3> = Neighbourhood::new([(0, 3), (1, -1), (-2, 0)]);

const ALONG_A_ROW: Neighbourhood<2> = Neighbourhood::new([(0, 2), (0, -1)]);

/// A map with two open ends that are near each other.
fn random_query(rng: &mut impl Rng) -> (Grid<bool>, Pos, Pos) {
    let wall_percent = rng.random_range(0..60);
    let mut open = Grid::from_fn(90, 100, |_| rng.random_range(0..100) >= wall_percent).unwrap();
    let start = Pos::new(rng.random_range(0..90), rng.random_range(0..100));
    let mut near = |at: usize, len: usize| rng.random_range(at.saturating_sub(6)..len.min(at + 7));
    let goal = Pos::new(near(start.row as usize, 90), near(start.col as usize, 100));
    open[start] = true;
    open[goal] = true;
    (open, start, goal)
}

fn check<const N: usize>(open: &Grid<bool>, start: Pos, goal: Pos, hood: Neighbourhood<N>) {
    let expected = open.distances([start], hood, |&is_open| is_open).get(goal);
    let by_cell = open.shortest_path(start, goal, hood, |&is_open| is_open);
    let by_position = open.size().shortest_path(start, goal, hood, |pos| open[pos]);
    for path in [by_cell, by_position] {
        assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), expected);
        let Some(path) = path else { continue };
        assert_eq!((path[0], path[path.len() - 1]), (start, goal));
        assert!(path.iter().all(|&pos| open[pos]));
        assert!(path.windows(2).all(|step| open.neighbours(step[0], hood).any(|to| to == step[1])));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_window_hides_no_shorter_path(
        (open, start, goal) in Just(()).prop_perturb(|(), mut rng| random_query(&mut rng)),
    ) {
        check(&open, start, goal, FOUR);
        check(&open, start, goal, EIGHT);
        check(&open, start, goal, KNIGHT);
        check(&open, start, goal, LOPSIDED);
        check(&open, start, goal, ALONG_A_ROW);
    }

    /// Ends so far apart are tested for being shut in, and A\* may give up on them.
    #[test]
    fn a_small_flood_hides_no_path(
        (open, _, _) in Just(()).prop_perturb(|(), mut rng| random_query(&mut rng)),
        [start, goal] in [(0..9_usize, 0..9_usize), (80..90, 90..100)],
    ) {
        let mut open = open.padded(5, Edge::Wrap).unwrap();
        let (start, goal) = (Pos::from(start), Pos::from(goal));
        open[start] = true;
        open[goal] = true;
        check(&open, start, goal, EIGHT);
        check(&open, start, goal, LOPSIDED);
        check(&open, start, goal, Neighbourhood::new([(0, 1), (1, 0), (1, 1)]));
    }

    #[test]
    fn a_path_over_open_ground_keeps_within_a_cell_of_the_line(
        [start, goal] in [(0..40_usize, 0..40_usize), (0..40, 0..40)],
    ) {
        let room = Grid::filled(40, 40, ()).unwrap();
        let [start, goal] = [start, goal].map(Pos::from);
        let from_start =
            |pos: Pos| (pos.row as f64 - start.row as f64, pos.col as f64 - start.col as f64);
        let (rows, cols) = from_start(goal);
        let paths = [
            room.shortest_path(start, goal, FOUR, |_| true),
            room.shortest_path(start, goal, EIGHT, |_| true),
            room.size().shortest_path(start, goal, FOUR, |_| true),
            room.size().shortest_path(start, goal, EIGHT, |_| true),
        ];
        for (down, right) in paths.into_iter().flat_map(Option::unwrap).map(from_start) {
            assert!((down * cols - right * rows).abs() <= rows.hypot(cols));
        }
    }
}

#[test]
fn a_short_path_reads_few_cells() {
    let room = Grid::filled(1000, 1000, ()).unwrap();
    let mut cells_read = 0;
    let path = room.shortest_path(Pos::new(500, 500), Pos::new(510, 490), FOUR, |_| {
        cells_read += 1;
        true
    });
    assert_eq!(path.map(|path| path.len()), Some(21));
    assert!(cells_read < 500, "{cells_read}");

    cells_read = 0;
    let path = room.size().shortest_path(Pos::new(0, 0), Pos::new(999, 700), FOUR, |_| {
        cells_read += 1;
        true
    });
    assert_eq!(path.map(|path| path.len()), Some(1700));
    assert!(cells_read < 2 * 1700, "{cells_read}");
}

#[test]
fn a_search_from_or_to_a_closed_room_asks_about_few_cells() {
    let inside = Pos::new(1000, 1000);
    let open = Grid::from_fn(2048, 2048, |pos| pos.chebyshev_distance(inside) != 3).unwrap();
    let cells_asked = |start: Pos, goal: Pos| {
        let count = Cell::new(0);
        let ask = |&is_open: &bool| {
            count.set(count.get() + 1);
            is_open
        };
        let counted = |path: Option<Vec<Pos>>| {
            assert_eq!(path, None);
            count.take()
        };
        let by_position = |pos: Pos| ask(&open[pos]);
        counted(open.shortest_path(start, goal, FOUR, ask))
            .max(counted(open.shortest_path(start, goal, EIGHT, ask)))
            .max(counted(open.size().shortest_path(start, goal, FOUR, by_position)))
            .max(counted(open.size().shortest_path(start, goal, EIGHT, by_position)))
    };
    for distance in (4..130).chain([400, 1000]) {
        for outside in [(0, distance), (distance / 2, distance), (-distance, distance)] {
            let outside = inside + outside;
            let most = cells_asked(inside, outside).max(cells_asked(outside, inside));
            assert!(most < 10_000, "{most} for {outside}");
        }
    }
}

/// The way leads through half of the map's cells, which is more than A\* will try.
#[test]
fn a_winding_way_is_found_and_a_cut_one_is_not() {
    let door = |row: isize| if row % 4 == 1 { 99 } else { 0 };
    let mut open =
        Grid::from_fn(101, 100, |pos| pos.row % 2 == 0 || pos.col == door(pos.row)).unwrap();
    let (start, goal) = (Pos::new(0, 0), Pos::new(100, 0));
    assert_eq!(open.distances([start], FOUR, |&open| open).get(goal), Some(50 * 101));
    check(&open, start, goal, FOUR);
    open[Pos::new(70, 50)] = false;
    check(&open, start, goal, FOUR);
}

#[test]
fn ends_that_are_shut_in_together_have_a_path() {
    // A leap joins two cells that lie far apart, and nothing else is open.
    let (start, goal) = (Pos::new(0, 0), Pos::new(200, 200));
    let leap = Neighbourhood::new([(200, 200)]);
    let open = Grid::from_fn(300, 300, |pos| pos == start || pos == goal).unwrap();
    assert_eq!(open.shortest_path(start, goal, leap, |&is_open| is_open), Some(vec![start, goal]));
}

#[test]
fn a_size_that_no_grid_could_have_serves_a_short_path() {
    let world = Size::new(usize::MAX, usize::MAX);
    for corner in [Pos::new(0, 0), Pos::new(isize::MAX - 2, isize::MAX - 2)] {
        let house = Rect::new(corner, Size::new(3, 3));
        let path = world.shortest_path(corner, corner + (2, 2), EIGHT, |pos| pos != house.centre());
        assert_eq!(path.map(|path| path.len()), Some(4));
    }
    let origin = Pos::new(0, 0);
    assert_eq!(world.shortest_path(origin, Pos::new(-1, 0), FOUR, |_| true), None);
    assert_eq!(Size::new(0, 5).shortest_path(origin, origin, FOUR, |_| unreachable!()), None);
}

#[test]
#[should_panic(expected = "too large to search")]
fn ends_too_far_apart_are_refused() {
    let (world, far) = (Size::new(usize::MAX, usize::MAX), Pos::new(isize::MAX, isize::MAX));
    let _ = world.shortest_path(Pos::new(0, 0), far, FOUR, |_| true);
}
