//! Distance maps, against relaxing every step.

use grid_core::{EIGHT, FOUR, Grid, Neighbourhood, Offset, Pos};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{hoods, models, near_positions, positions, seeded, widest_grid};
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
#[should_panic(expected = "too large to search")]
fn a_distance_map_names_a_size_that_it_cannot_index() {
    let grid = widest_grid();
    let _ = grid.distances([], FOUR, |_| true);
}
