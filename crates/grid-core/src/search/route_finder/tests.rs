//! With tiny thresholds, small maps reach the code that only long searches do.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::geometry::{FOUR, Rect};
use crate::grid::Grid;

fn random_pos(rng: &mut TestRng, size: Size) -> Pos {
    Pos::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
}

/// Scattered walls, mostly few, and some long ones that make for detours.
fn random_map(rng: &mut TestRng) -> Grid<bool> {
    let size = Size::new(rng.random_range(1..40), rng.random_range(1..40));
    let walls_in_1000 = rng.random_range(0..500) >> rng.random_range(0..6);
    let mut open = Grid::from_size(size, |_| !rng.random_ratio(walls_in_1000, 1000)).unwrap();
    for _ in 0..rng.random_range(0..6) {
        let wall = Size::new(1, rng.random_range(1..40));
        open.clipped_mut(Rect::new(random_pos(rng, open.size()) - (0, 5), wall)).fill(false);
        open.transpose();
    }
    open
}

fn length_of(route: &Route, open: &Grid<bool>) -> u64 {
    let path = Vec::from_iter(route.positions());
    let legal_length = |step: &[Pos]| {
        let mut steps = LENGTHS.steps(open.size(), step[0], |pos| open[pos]);
        u64::from(steps.find(|&(to, _)| to == step[1]).expect("the step is legal").1)
    };
    path.windows(2).map(legal_length).sum()
}

#[test]
fn pruned_routes_are_as_short_as_dijkstras_while_cells_change() {
    let rng = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for _ in 0..1500 {
        let mut open = random_map(rng);
        let mut finder = RouteFinder::new(&open, |&open| open).unwrap();
        finder.thresholds = Thresholds {
            visits: rng.random_range(1..4),
            long_run: rng.random_range(1..6_i8).into(),
        };
        let mut dijkstra = Search::new(open.size()).unwrap();
        for _ in 0..3 {
            let [start, changed] = [(); 2].map(|()| random_pos(rng, open.size()));
            for (pos, is_open) in [(changed, !open[changed]), (start, true)] {
                open[pos] = is_open;
                finder.set_passable(pos, is_open);
            }
            let visits = dijkstra.dijkstra([start], |pos, moves| {
                let steps = LENGTHS.steps(open.size(), pos, |at| open[at]);
                steps.for_each(|(next, length)| moves.push(next, length));
            });
            visits.for_each(drop);
            for _ in 0..12 {
                let goal = random_pos(rng, open.size());
                let length = finder.route(start, goal).map(|route| length_of(&route, &open));
                assert_eq!(length, dijkstra.cost_to(goal), "{start} to {goal} on {open:?}");
            }
        }
    }
}

#[test]
fn a_walk_with_steps_enough_tells_whether_two_cells_are_joined() {
    let rng = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for _ in 0..1000 {
        let open = random_map(rng);
        let regions = open.labels(FOUR, |&open| open);
        let [lanes, ..] = Lanes::all(open.as_view(), |&open| open).unwrap();
        for _ in 0..20 {
            let [a, b] = [(); 2].map(|()| random_pos(rng, open.size()));
            if open[a] && open[b] {
                assert_eq!(is_walled_in(&lanes, a, b, usize::MAX), !regions.are_connected(a, b));
            }
        }
    }
}

#[test]
fn a_search_for_a_goal_that_is_walled_in_stays_small() {
    let rng = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut open = Grid::from_fn(300, 300, |_| !rng.random_ratio(1, 5)).unwrap();
    let (start, goal) = (Pos::new(5, 5), Pos::new(290, 290));
    open.clipped_mut(open.square(start, 5)).fill(true);
    open.clipped_mut(open.square(goal, 4)).fill(false);
    open.clipped_mut(open.square(goal, 3)).fill(true);

    let mut finder = RouteFinder::new(&open, |&open| open).unwrap();
    assert_eq!(finder.route(start, goal), None);
    let visited = finder.search.origins().count();
    assert!((THRESHOLDS.visits..=4 * THRESHOLDS.visits).contains(&visited), "{visited}");
}
