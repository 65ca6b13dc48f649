//! Distance maps, against relaxing every step.

use std::num::NonZeroU8;

use grid_core::{EIGHT, FOUR, Grid, Neighbourhood, Offset, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{hoods, masks, models, near_positions, positions, seeded, widest_grid};
use crate::oracles::paths::{cheapest, steps};

fn keeps_near_the_line<const N: usize>(hood: Neighbourhood<N>, starts: &[Pos], goal: Pos) -> bool {
    let room = Grid::filled(30, 30, ()).unwrap();
    let path = room.distances(starts.to_vec(), hood, |_| true).path_to(goal).unwrap();
    let line = goal - path[0];
    path.iter().map(|&pos| pos - path[0]).all(|Offset { row, col }| {
        (row * line.col - col * line.row).pow(2) <= line.row.pow(2) + line.col.pow(2)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn distances_and_paths(model in models(7, 7), starts in vec(positions(), 1..4), goal in positions(), hood in hoods()) {
        let grid = model.grid();
        let is_open = |pos: &Pos| grid.get(*pos).is_some_and(|&cell| cell > 0);
        let fewest = |starts: &[Pos]| {
            let starts = Vec::from_iter(starts.iter().copied().filter(is_open));
            let totals = cheapest(grid.size(), &starts, hood, |_, to| is_open(&to).then_some(1));
            totals.map(|total| total.map(|total| total as u32))
        };
        let expected = fewest(&starts);
        let distances = grid.distances(starts.clone(), hood, |&cell| cell > 0);
        assert_eq!(distances.to_grid(), expected);
        assert_eq!(distances.get(goal), expected.get(goal).copied().flatten());
        assert!(distances.iter().eq(expected.cells().filter_map(|(pos, &steps)| Some((pos, steps?)))));

        let direct = grid.shortest_path(starts[0], goal, hood, |&cell| cell > 0);
        for (path, starts) in [(distances.path_to(goal), &starts[..]), (direct, &starts[..1])] {
            assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), fewest(starts).get(goal).copied().flatten());
            if let Some(path) = path {
                assert!(starts.contains(&path[0]) && path.ends_with(&[goal]));
                assert!(path.iter().all(is_open));
                assert!(path.windows(2).all(|pair| steps(grid.size(), pair[0], hood).contains(&pair[1])));
            }
        }
    }

    /// Large enough for the queue to move and grow, and both smooth and rough.
    #[test]
    fn steps_on_larger_maps(open in masks(12, 66), starts in vec(near_positions(12), 1..200)) {
        let starts = Vec::from_iter(starts.into_iter().filter(|&pos| open.get(pos) == Some(&true)));
        let expected = cheapest(open.size(), &starts, FOUR, |_, to| open[to].then_some(1));
        let distances = open.distances(starts, FOUR, |&open| open);
        assert_eq!(distances.to_grid().map(|steps| steps.map(u64::from)), expected);
    }

    #[test]
    fn costs_and_cheapest_paths(
        model in prop_oneof![4 => models(7, 7), 1 => models(14, 14)],
        prices in prop::array::uniform3(prop_oneof![1..5_u8, 1..=255_u8, Just(255), Just(16)]),
        starts in prop_oneof![4 => vec(positions(), 1..4), 1 => vec(near_positions(14), 150)],
        hood in hoods(),
    ) {
        let costs = model.grid().map(|&cell| NonZeroU8::new([0, prices[0], prices[1], prices[2]][usize::from(cell)]));
        let price = |pos: Pos| Some(u32::from((*costs.get(pos)?)?.get()));
        let totals = costs.weighted_distances(starts.clone(), hood, |&cost| cost);
        let starts = Vec::from_iter(starts.into_iter().filter(|&pos| price(pos).is_some()));
        assert_eq!(totals.to_grid().map(|total| total.map(u64::from)), cheapest(costs.size(), &starts, hood, |_, to| price(to)));

        for goal in costs.positions() {
            let path = totals.path_to(goal);
            assert_eq!(path.as_ref().and_then(|path| path[1..].iter().map(|&pos| price(pos)).sum()), totals.get(goal));
            let previous = totals.previous(goal);
            assert_eq!(previous.is_some(), totals.get(goal) > Some(0));
            if let Some(previous) = previous {
                assert!(steps(costs.size(), previous, hood).contains(&goal));
                assert_eq!(totals.get(previous).zip(price(goal)).map(|(total, price)| total + price), totals.get(goal));
            }
            let Some(path) = path else { continue };
            assert!(starts.contains(&path[0]) && path.ends_with(&[goal]));
            assert!(path.windows(2).all(|pair| steps(costs.size(), pair[0], hood).contains(&pair[1])));
        }
    }

    #[test]
    fn a_chase_over_open_ground_keeps_within_a_cell_of_the_line(
        starts in prop::collection::vec(near_positions(30), 1..6),
        goal in near_positions(30),
    ) {
        assert!(keeps_near_the_line(FOUR, &starts, goal));
        assert!(keeps_near_the_line(EIGHT, &starts, goal));
    }
}

#[test]
fn a_flow_field_goes_straight_where_a_diagonal_is_no_better() {
    let to_exit = Grid::filled(3, 4, ()).unwrap().distances([Pos::new(1, 3)], EIGHT, |_| true);
    let way = std::iter::successors(Some(Pos::new(1, 0)), |&pos| to_exit.previous(pos));
    assert!(way.eq((0..4).map(|col| Pos::new(1, col))));
    assert_eq!(to_exit.previous(Pos::new(-1, 0)), None);
}

#[test]
#[should_panic(expected = "too large to search")]
fn a_distance_map_names_a_size_that_it_cannot_index() {
    let grid = widest_grid();
    let _ = grid.distances([], FOUR, |_| true);
}

#[test]
fn a_total_at_the_limit_is_kept_and_one_beyond_it_is_refused() {
    let last = Pos::new(0, (u32::MAX / 255) as usize);
    let mut road = Grid::filled(1, last.col as usize + 1, 255).unwrap();
    let total = |road: &Grid<u8>| {
        let onwards = Neighbourhood::new([(0, 1)]);
        road.weighted_distances([Pos::new(0, 0)], onwards, |&toll| NonZeroU8::new(toll)).get(last)
    };
    let panic = std::panic::catch_unwind(|| total(&road)).unwrap_err();
    assert!(
        panic.downcast_ref::<String>().unwrap().starts_with("a total of 4294967295 is too large")
    );
    road[last] = 254;
    assert_eq!(total(&road), Some(u32::MAX - 1));
}
