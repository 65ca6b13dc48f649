//! Seeded random mazes against the oracle. `PROPTEST_CASES=300000` makes a long run.

mod oracle;

use grid_core::{FIVE, Grid, Pos, Search};
use night_maze::{Cell, Cycle, Maze, fewest_turns, replay, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MAZES_PER_CASE: usize = 8;

fn random_maze(rng: &mut impl Rng) -> Maze {
    let rows = rng.random_range(1..14);
    let cols =
        if rng.random_ratio(1, 8) { rng.random_range(61..68) } else { rng.random_range(1..14) };
    let (walls, monsters) = (rng.random_range(0..35), rng.random_range(0..30));
    let cell = |_| match rng.random_range(0..100) {
        roll if roll < walls => Cell::Wall,
        roll if roll < walls + monsters => Cell::Monster,
        _ => Cell::Open,
    };
    let mut cells = Grid::from_fn(rows, cols, cell).unwrap();
    let [start, goal] =
        [(); 2].map(|()| Pos::new(rng.random_range(0..rows), rng.random_range(0..cols)));
    if cells[start] == Cell::Wall {
        cells[start] = Cell::Open;
    }
    let [day, night] = [1, 0].map(|least| match rng.random_range(0..40) {
        0 => rng.random_range(248..=250),
        1..8 => 1,
        _ => rng.random_range(least..9),
    });
    Maze::with_rules(cells, start, goal, Cycle::new(day, night).unwrap()).unwrap()
}

/// A second witness: grid-core's general search, with the hour as the layer.
fn fewest_turns_by_search(maze: &Maze) -> Option<u64> {
    let cells = maze.cells();
    let day = maze.cycle().day() as usize;
    let period = day + maze.cycle().night() as usize;
    let is_threatened = |pos| cells.neighbour_values(pos, FIVE).any(|&cell| cell == Cell::Monster);

    let mut search = Search::with_layers(cells.size(), period).unwrap();
    let mut visits = search.dijkstra([(maze.start(), 0)], |(pos, hour), moves| {
        let later = (hour + 1) % period;
        for next in cells.neighbours(pos, FIVE) {
            if cells[next] != Cell::Wall && (later < day || !is_threatened(next)) {
                moves.push((next, later), 1);
            }
        }
    });
    visits.find(|&((pos, _), _)| pos == maze.goal()).map(|(_, turns)| turns)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_fastest_and_replay(mazes in Just(()).prop_perturb(|(), mut rng| [(); MAZES_PER_CASE].map(|()| random_maze(&mut rng)))) {
        for maze in mazes {
            let expected = oracle::fewest_turns(&maze);
            let route = solve(&maze);
            assert_eq!(fewest_turns(&maze), expected, "{maze:?}");
            assert_eq!(route.as_ref().map(|route| route.turns()), expected, "{maze:?}");
            if let Some(route) = route {
                assert_eq!(replay(&maze, route.moves()), Ok(route.turns()), "{maze:?}");
                assert_eq!(route.walk().last().map_or(maze.start(), |turn| turn.pos), maze.goal());
            }
        }
    }

    #[test]
    fn the_general_search_agrees(maze in Just(()).prop_perturb(|(), mut rng| random_maze(&mut rng))) {
        assert_eq!(fewest_turns(&maze), fewest_turns_by_search(&maze));
    }
}
