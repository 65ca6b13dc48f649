//! night-maze beside `pathfinding`, flat breadth-first search, and a maze with no monsters.

#[path = "../../../crates/night-maze/tests/oracle/mod.rs"]
mod oracle;

use std::path::Path;

use grid_core::FOUR;
use grid_puzzles::families::{self, Family};
use grid_puzzles::puzzles::maze;
use grid_puzzles::random::Random;
use grid_puzzles::reader::{self, Header};
use night_maze::{Cell, Cycle, Maze, fewest_turns, replay, solve};

use crate::distances::padded_queue;
use crate::maze_peers::time_pathfinding;
use crate::process::{helper, number, ours, output, packed_file, time_process};
use crate::table::{Table, Target};
use crate::timing::{in_turns, time, time_agreeing};

/// The family's mazes that have a route, or are open up to their walled goal, with their seeds.
fn all_solvable(family: Family, side: usize, cycle: Cycle) -> impl Iterator<Item = (Maze, u64)> {
    let open = if family == Family::Walled { Family::Random } else { family };
    let seeds = (1..100)
        .filter(move |&seed| fewest_turns(&open.maze(side, seed, Cycle::default())).is_some());
    seeds.map(move |seed| (family.maze(side, seed, cycle), seed))
}

pub fn solvable(family: Family, side: usize, cycle: Cycle) -> (Maze, u64) {
    all_solvable(family, side, cycle).next().unwrap()
}

/// The seconds to find the route, and its turns once it has been replayed.
fn time_route(work: &str, maze: &Maze) -> (f64, Option<u64>) {
    let (seconds, route) = time(work, || solve(maze));
    let turns = route.map(|route| replay(maze, route.moves()).unwrap());
    assert_eq!(turns, fewest_turns(maze));
    (seconds, turns)
}

fn time_without_monsters(maze: &Maze) -> f64 {
    time("no monsters", || padded_queue(maze.cells(), maze.start(), Some(maze.goal()))).0
}

fn compare_means(table: &mut Table, pairs: &[(f64, f64)], peer: &str, least: f64) {
    let mean = |of: fn(&(f64, f64)) -> f64| {
        pairs.iter().map(of).product::<f64>().powf(1.0 / pairs.len() as f64)
    };
    table.compare(
        "Geometric mean",
        mean(|pair| pair.0),
        peer,
        mean(|pair| pair.1),
        Target::Faster(least),
    );
}

/// Compares the mean times over `mazes`, and returns ours and `pathfinding`'s.
fn compare_all(table: &mut Table, work: &str, mazes: &[Maze], has_targets: bool) -> (f64, f64) {
    let mut means = [0.0; 4];
    for maze in mazes {
        let turns = fewest_turns(maze);
        let [ours, still] =
            in_turns([&mut || time_route(work, maze).0, &mut || time_without_monsters(maze)]);
        let flat = time_agreeing("flat search", &turns, || oracle::fewest_turns(maze));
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
    (ours, pathfinding)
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
    compare_means(table, &pairs, "`pathfinding`", 45.0);
}

pub fn whole_process(table: &mut Table) {
    let pairs = Family::ALL.map(|family| {
        let file = packed_file(
            &solvable(family, 2000, Cycle::default()).0.cells().map(|&cell| cell as u8),
            b"012",
        );
        let (mut command, mut flat) = (ours("maze"), helper("flat-maze"));
        assert_eq!(output(command.arg(file.path())), output(flat.arg(file.path())));
        let work = format!("{family:?}, 2000²");
        let pair = (time_process(&work, &mut command), time_process("flat search", &mut flat));
        table.compare(&work, pair.0, "flat search", pair.1, Target::None);
        pair
    });
    compare_means(table, &pairs, "flat search", 6.0);
}

pub fn huge(table: &mut Table) {
    for family in [Family::Random, Family::Serpentine, Family::Walled] {
        let work = format!("{family:?}, 10000²");
        let (small, _) = time_route("1000²", &solvable(family, 1000, Cycle::default()).0);
        let (maze, seed) = solvable(family, 10_000, Cycle::default());
        // How much of a random maze is searched is a matter of luck.
        let target = Target::Within(3.0).only_if(family != Family::Random);
        table.compare(
            &work,
            time_route(&work, &maze).0,
            "100 × ours at 1000²",
            100.0 * small,
            target,
        );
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
        let (seconds, turns) = time_route(&work, &maze);
        assert_eq!(turns, oracle::fewest_turns(&maze));
        let work = format!("{work}{}", if turns.is_some() { "" } else { ", no route" });
        table.compare(&work, seconds, "no monsters", time_without_monsters(&maze), Target::None);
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
pub fn moving_ai(table: &mut Table, path: &str) -> Result<(), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let reading = reader::read(path, &bytes, &maze::ALPHABET, Header::Auto)
        .map_err(|report| report.to_string())?;
    let mut cells = maze::cells(reading.table.into_grid());
    let regions = cells.regions(FOUR, |&a, &b| a != Cell::Wall && b != Cell::Wall);
    let region = regions.iter().max_by_key(|region| region.len()).ok_or("the map is all walls")?;
    families::scatter_monsters(&mut cells, 2, 5, &mut Random::new(1));

    let maze =
        Maze::with_rules(cells, region[0], region[region.len() - 1], Cycle::default()).unwrap();
    table.begin(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
    let turns = fewest_turns(&maze).map_or("no route".into(), |turns| format!("{turns} turns"));
    compare_all(table, &format!("{}, {turns}", maze.cells().size()), &[maze], false);
    Ok(())
}
