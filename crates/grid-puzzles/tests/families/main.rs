//! The benchmarks' mazes are what they claim to be, and night-maze is right on each.

mod mazes;
#[path = "../../../night-maze/tests/oracle/mod.rs"]
mod oracle;

use grid_core::FOUR;
use mazes::{Family, comb};
use night_maze::{Cell, Cycle, Maze, replay, solve};

fn checked_turns(maze: &Maze) -> Option<u64> {
    let turns = solve(maze).map(|route| replay(maze, route.moves()).unwrap());
    assert_eq!(turns, oracle::fewest_turns(maze));
    turns
}

#[test]
fn each_family_at_several_sizes_and_lengths() {
    for family in Family::ALL {
        for side in [63, 64, 65, 66] {
            let maze = family.maze(side, 1, Cycle::default());
            assert_eq!(
                checked_turns(&maze).is_some(),
                family != Family::Walled,
                "{family:?} {side}"
            );
            assert_eq!(
                maze.cells().iter().any(|&cell| cell == Cell::Monster),
                family != Family::Empty
            );
        }
        for (day, night) in [(1, 1), (2, 1), (250, 250), (3, 250)] {
            checked_turns(&family.maze(40, 2, Cycle::new(day, night).unwrap()));
        }
    }
}

/// Large enough that single levels of the search grow long and are thinned out.
#[test]
fn large_open_mazes() {
    for (family, seed, day) in [
        (Family::Dense, 1, 3),
        (Family::Dense, 2, 2),
        (Family::Dense, 3, 4),
        (Family::Random, 1, 2),
    ] {
        checked_turns(&family.maze(500, seed, Cycle::new(day, 3).unwrap()));
    }
}

#[test]
fn a_perfect_maze_is_a_tree() {
    let maze = Family::Perfect.maze(41, 1, Cycle::default());
    let (cells, is_open) = (maze.cells(), |cell: &Cell| *cell != Cell::Wall);
    let regions = cells.regions(FOUR, |a, b| is_open(a) && is_open(b));
    let links: usize = regions[0]
        .iter()
        .map(|&pos| cells.neighbour_values(pos, FOUR).filter(|cell| is_open(cell)).count())
        .sum();
    assert_eq!((regions.len(), links / 2), (1, regions[0].len() - 1));
}

#[test]
fn the_comb_is_crossed_one_tooth_a_day() {
    for day in [5, 20] {
        let cycle = Cycle::new(day, 4).unwrap();
        let maze = comb(50, cycle);
        assert_eq!(checked_turns(&maze), None);
        let to_pocket = |row| {
            checked_turns(
                &Maze::with_rules(maze.cells().clone(), maze.start(), (row, 1).into(), cycle)
                    .unwrap(),
            )
        };
        assert_eq!(to_pocket(40).unwrap() - to_pocket(20).unwrap(), 10 * u64::from(cycle.period()));
    }
}
