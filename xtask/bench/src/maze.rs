//! night-maze beside `pathfinding`, flat breadth-first search, and a maze with no monsters.

#[path = "../../../crates/night-maze/tests/oracle/mod.rs"]
mod oracle;

use grid_core::{FOUR, Grid};
use grid_puzzles::random::Random;
use night_maze::{Cell, Cycle, Maze, fewest_turns, replay, solve};

use crate::distances::padded_queue;
use crate::families::{self, Family};
use crate::maze_peers::time_pathfinding;
use crate::mazes::{all_solvable, solvable};
use crate::process::{helper, number, ours, output, packed_file, run_quietly};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept, time};

/// The turns of our route, once it has been replayed.
fn replayed_turns(maze: &Maze) -> Option<u64> {
    let turns = solve(maze).map(|route| replay(maze, route.moves()).unwrap());
    assert_eq!(turns, fewest_turns(maze));
    turns
}

/// The seconds to find the route, and its turns.
fn time_route(maze: &Maze) -> (f64, Option<u64>) {
    (time(|| solve(maze)).0, replayed_turns(maze))
}

fn without_monsters(maze: &Maze) -> Vec<u32> {
    padded_queue(maze.cells(), maze.start(), Some(maze.goal()), |&cell| cell != Cell::Wall)
}

/// Compares the mean times over `mazes`, and returns ours and that of the faster peer.
fn compare_all(table: &mut Table, work: &str, mazes: &[Maze], has_targets: bool) -> (f64, f64) {
    let mut means = [0.0; 4];
    for maze in mazes {
        let turns = replayed_turns(maze);
        assert_eq!(oracle::fewest_turns(maze), turns);
        let [ours, flat, still] = in_turns([
            &mut kept(|| solve(maze)),
            &mut kept(|| oracle::fewest_turns(maze)),
            &mut kept(|| without_monsters(maze)),
        ]);
        for (mean, seconds) in
            means.iter_mut().zip([ours, time_pathfinding(maze, turns), flat, still])
        {
            *mean += seconds / mazes.len() as f64;
        }
    }
    let [ours, pathfinding, flat, still] = means;
    table.compare(
        work,
        ours,
        "`pathfinding`",
        pathfinding,
        Target::Faster(1.0).only_if(has_targets),
    );
    table.compare(work, ours, "flat search", flat, Target::Faster(2.0).only_if(has_targets));
    table.compare(work, ours, "no monsters", still, Target::Within(4.0).only_if(has_targets));
    (ours, pathfinding.min(flat))
}

pub fn families(table: &mut Table) {
    let pairs = Family::ALL.map(|family| {
        // Here one wait near the goal multiplies the work of any A*, so one maze would say little.
        let count = if matches!(family, Family::Random | Family::Dense) { 8 } else { 1 };
        let mazes = Vec::from_iter(
            all_solvable(family, 1000, Cycle::default()).take(count).map(|(maze, _)| maze),
        );
        compare_all(table, &format!("{family:?}, 1000²"), &mazes, true)
    });
    table.compare_means(&pairs, "the faster of `pathfinding` and flat search", Target::Faster(1.0));
}

pub fn whole_process(table: &mut Table) {
    let pairs = Family::ALL.map(|family| {
        let file = packed_file(
            &solvable(family, 2000, Cycle::default()).0.cells().map(|&cell| cell as u8),
            b"012",
        );
        let mut command = ours("maze");
        let mut flat = helper("flat-maze");
        assert_eq!(output(command.arg(file.path())), output(flat.arg(file.path())));
        let work = format!("{family:?}, 2000²");
        let [ours, theirs] =
            in_turns([&mut || run_quietly(&mut command), &mut || run_quietly(&mut flat)]);
        table.compare(&work, ours, "flat search", theirs, Target::None);
        (ours, theirs)
    });
    table.compare_means(&pairs, "flat search", Target::Faster(6.0));
}

pub fn huge(table: &mut Table) {
    for family in [Family::Random, Family::Serpentine, Family::Walled] {
        let work = format!("{family:?}, 10000²");
        let (small, _) = time_route(&solvable(family, 1000, Cycle::default()).0);
        let (maze, seed) = solvable(family, 10_000, Cycle::default());
        // How much of a random maze is searched is a matter of luck.
        let target = Target::Within(3.0).only_if(family != Family::Random);
        table.compare(&work, time_route(&maze).0, "100 × ours at 1000²", 100.0 * small, target);
        for (call, most) in [("fewest_turns", 2.0), ("solve", 8.0)] {
            let args =
                [(family as usize).to_string(), "10000".into(), seed.to_string(), call.into()];
            table.limit(
                &format!("Heap of `{call}`"),
                number(helper("maze-heap").args(args)) / 1e8,
                "bytes a cell",
                most,
            );
        }
    }
}

pub fn lengths(table: &mut Table) {
    let mut row = |name: String, maze: Maze| {
        let work = format!("{name}, day {}, night {}", maze.cycle().day(), maze.cycle().night());
        let (seconds, turns) = time_route(&maze);
        assert_eq!(turns, oracle::fewest_turns(&maze));
        let work = format!("{work}{}", if turns.is_some() { "" } else { ", no route" });
        table.compare(
            &work,
            seconds,
            "no monsters",
            time(|| without_monsters(&maze)).0,
            Target::None,
        );
    };
    for (day, night) in [(1, 1), (250, 250), (3, 250)] {
        for family in Family::ALL {
            row(format!("{family:?}"), solvable(family, 1000, Cycle::new(day, night).unwrap()).0);
        }
    }
    for length in [5, 250] {
        row("Comb".into(), families::comb(1000, Cycle::new(length, length).unwrap()));
    }
}

/// Crosses the largest region of a Moving AI map, with 2% monsters scattered on it.
pub fn on_map(table: &mut Table, mut cells: Grid<Cell>) {
    let regions = cells.regions(FOUR, |&a, &b| a != Cell::Wall && b != Cell::Wall);
    let region =
        regions.iter().max_by_key(|region| region.len()).expect("the map has an open cell");
    families::scatter_monsters(&mut cells, 2, 5, &mut Random::new(1));

    let maze =
        Maze::with_rules(cells, region[0], region[region.len() - 1], Cycle::default()).unwrap();
    let turns = fewest_turns(&maze).map_or("no route".into(), |turns| format!("{turns} turns"));
    compare_all(table, &format!("{}, {turns}", maze.cells().size()), &[maze], false);
}
