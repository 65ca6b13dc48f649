//! `RouteFinder` against plain A\*, with every route replayed.

use std::f64::consts::SQRT_2;

use grid_core::{EIGHT, Grid, Octile, Pos, Rect, Route, RouteFinder, Search, ShapeError, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::inputs::{seeded, widest_grid};

/// The length of a legal step, in straight steps.
fn step_length(open: &Grid<bool>, from: Pos, to: Pos) -> Option<f64> {
    let cells = [from, to, Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let is_legal = from.chebyshev_distance(to) == 1 && cells.iter().all(|&pos| open[pos]);
    is_legal.then(|| if from.manhattan_distance(to) == 1 { 1.0 } else { SQRT_2 })
}

fn plain_astar(open: &Grid<bool>, start: Pos, goal: Pos) -> Option<f64> {
    const SCALE: f64 = 2e9;
    if open.get(start) != Some(&true) {
        return None;
    }
    let mut search = Search::new(open.size()).unwrap();
    let mut visits = search.astar(
        [start],
        |pos, moves| {
            for next in open.neighbours(pos, EIGHT) {
                if let Some(length) = step_length(open, pos, next) {
                    moves.push(next, (length * SCALE) as u32);
                }
            }
        },
        |pos| pos.chebyshev_distance(goal) as u64 * SCALE as u64,
    );
    visits.find(|&(pos, _)| pos == goal).map(|(_, cost)| cost as f64 / SCALE)
}

fn replay(open: &Grid<bool>, route: &Route, start: Pos, goal: Pos) {
    let path = Vec::from_iter(route.positions());
    assert_eq!((path[0], path[path.len() - 1]), (start, goal));
    let walked: f64 =
        path.windows(2).map(|step| step_length(open, step[0], step[1]).unwrap()).sum();
    assert!((walked - route.length()).abs() < 1e-6);

    let turns = path.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]);
    let mut points = vec![start];
    points.extend(turns.map(|three| three[1]));
    points.extend((goal != start).then_some(goal));
    assert_eq!(route.turning_points(), points);
}

fn check(open: &Grid<bool>, finder: &mut RouteFinder, start: Pos, goal: Pos) {
    match (finder.route(start, goal), plain_astar(open, start, goal)) {
        (None, None) => {}
        (Some(route), Some(length)) if (route.length() - length).abs() < 1e-6 => {
            replay(open, &route, start, goal);
        }
        answers => {
            panic!("{start} to {goal}: {answers:?} on\n{}", open.map(|&open| u8::from(open)))
        }
    }
}

/// Scattered walls of any density, and a few blocks. One side may be near a multiple of 64.
fn random_map(rng: &mut TestRng) -> Grid<bool> {
    let long = match rng.random_range(0..3) {
        0 => rng.random_range(1..70),
        _ => 64 * rng.random_range(1..=3) + rng.random_range(0..19) - 9,
    };
    let size = Size::new(rng.random_range(1..45), long);
    let walls_in_1000 = rng.random_range(0..600) >> rng.random_range(0..8);
    let mut open = Grid::from_size(size, |_| !rng.random_ratio(walls_in_1000, 1000)).unwrap();
    for _ in 0..rng.random_range(0..8) {
        let block = Size::new(rng.random_range(1..20), rng.random_range(1..6));
        open.clipped_mut(Rect::new(random_pos(rng, size), block)).fill(false);
    }
    if rng.random() {
        open.transpose();
    }
    open
}

fn random_pos(rng: &mut TestRng, size: Size) -> Pos {
    Pos::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn routes_are_as_short_as_those_of_plain_astar(mut rng in Just(()).prop_perturb(|(), rng| rng)) {
        let mut open = random_map(&mut rng);
        let mut finder = RouteFinder::new(&open, |&open| open).unwrap();
        for _ in 0..8 {
            let [start, goal] = [(); 2].map(|()| random_pos(&mut rng, open.size()));
            check(&open, &mut finder, start, goal);

            // Changes on the route are the ones that matter.
            let on_route = finder.route(start, goal).map(|route| Vec::from_iter(route.positions()));
            let changed = on_route.map_or(start, |path| path[rng.random_range(0..path.len())]);
            for pos in [changed, random_pos(&mut rng, open.size())] {
                open[pos] = !open[pos];
                finder.set_passable(pos, open[pos]);
            }
            check(&open, &mut finder, start, goal);
        }
        assert!(open.cells().all(|(pos, &open)| finder.is_passable(pos) == open));
    }

    #[test]
    fn octile_steps_are_the_legal_ones(open in prop::collection::vec(any::<bool>(), 12), index in 0..12_usize) {
        let mut open = Grid::from_vec(3, 4, open).unwrap();
        let from = open.size().pos_of(index).unwrap();
        open[from] = true;
        let mut steps = Vec::from_iter(Octile::new(10, 14).steps(open.size(), from, |pos| open[pos]));
        steps.sort();
        let legal = |to| Some((to, (step_length(&open, from, to)? * 10.0) as u32));
        assert_eq!(steps, Vec::from_iter(open.positions().filter_map(legal)));
    }
}

#[test]
fn every_pair_on_every_small_map() {
    for walls in 0..1_u32 << 12 {
        let open = Grid::from_fn(3, 4, |pos| walls >> (pos.row * 4 + pos.col) & 1 == 0).unwrap();
        let mut finder = RouteFinder::new(&open, |&open| open).unwrap();
        for start in open.positions_where(|&open| open) {
            open.positions().for_each(|goal| check(&open, &mut finder, start, goal));
        }
    }
}

#[test]
fn a_corridor_may_be_longer_than_one_move_of_a_search() {
    let mut corridor = Grid::filled(2, 300_000, true).unwrap();
    corridor[Pos::new(0, 299_998)] = false;
    let mut ends = [Pos::new(0, 0), Pos::new(0, 299_999)];
    for _ in 0..2 {
        let mut finder = RouteFinder::new(&corridor, |&open| open).unwrap();
        for [start, goal] in [ends, [ends[1], ends[0]]] {
            let route = finder.route(start, goal).unwrap();
            assert_eq!(route.length(), 299_999.0 + SQRT_2);
            replay(&corridor, &route, start, goal);
        }
        corridor.transpose();
        ends = ends.map(|pos| Pos::new(pos.col, pos.row));
    }
}

#[test]
fn an_end_outside_has_no_route() {
    let inside = Pos::new(0, 0);
    for size in [Size::new(2, 2), Size::new(0, 5), Size::new(usize::MAX, 0)] {
        let mut finder =
            RouteFinder::new(&Grid::from_size(size, |_| ()).unwrap(), |_| true).unwrap();
        for outside in [Pos::new(0, 5), Pos::new(2, 0), Pos::new(usize::MAX, usize::MAX)] {
            assert_eq!(
                (finder.route(inside, outside), finder.route(outside, inside)),
                (None, None)
            );
        }
    }
}

#[test]
#[should_panic(expected = "position (0, 2) is outside a 2×2 grid")]
fn a_cell_outside_cannot_be_opened() {
    let map = Grid::filled(2, 2, ()).unwrap();
    RouteFinder::new(&map, |_| true).unwrap().set_passable(Pos::new(0, 2), true);
}

#[test]
fn a_map_that_is_too_large_is_refused_before_it_is_read() {
    let map = widest_grid();
    let error = RouteFinder::new(&map, |_| unreachable!()).unwrap_err();
    assert_eq!(error, ShapeError::TooManyStates { size: map.size(), layers: 1 });
}

/// Runs itself again with little memory. There it tries ever smaller maps, so that each of the
/// finder's allocations in turn is the one that fails.
#[cfg(target_os = "linux")]
#[test]
fn a_map_that_memory_cannot_hold_is_an_error() {
    const IS_LIMITED: &str = "GRID_CORE_TEST_IS_LIMITED";
    if std::env::var_os(IS_LIMITED).is_none() {
        let output = std::process::Command::new("sh")
            .args(["-c", r#"ulimit -v 300000 && exec "$0" a_map_that_memory_cannot_hold"#])
            .arg(std::env::current_exe().unwrap())
            .env(IS_LIMITED, "yes")
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        return;
    }
    let fits = |side: &usize| {
        let map = Grid::filled(*side, *side, ()).unwrap();
        RouteFinder::new(&map, |_| true).is_ok()
    };
    let largest = (0..5000).rev().step_by(20).find(fits).unwrap();
    assert!((1000..4500).contains(&largest), "{largest}");
}
