//! Peers that run as whole processes, and measurements that need a process of their own.

#[allow(dead_code, unused_imports, reason = "the benchmark itself uses the rest")]
#[path = "../../../../crates/grid-puzzles/tests/families/mazes.rs"]
mod families;
#[path = "../../../../crates/night-maze/tests/oracle/mod.rs"]
mod maze_oracle;
#[path = "../../../../crates/mine-map/tests/oracle/mod.rs"]
mod mines_oracle;

use std::hint::black_box;
use std::io::Write;
use std::num::NonZeroU8;
use std::{env, fs};

use families::Family;
use grid_core::{EIGHT, Edge, FOUR, Grid, Pos, RouteFinder, Search, Size};
use grid_puzzles::puzzles::maze;
use grid_puzzles::random::Random;
use grid_puzzles::reader::{self, Options};
use night_maze::{Cycle, Maze};
use peak_alloc::PeakAlloc;

/// Costs a few instructions for each allocation, of which the peers here make few.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["usual-mines", path] => {
            let text = fs::read_to_string(path).unwrap();
            let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
            std::io::stdout().write_all(&mines_oracle::finished_map(&rows)).unwrap();
        }
        ["tuned-mines", path] => tuned_mines(&fs::read(path).unwrap()),
        ["flat-maze", path] => {
            let options = Options::new(maze::alphabet());
            let cells = reader::read(path, &fs::read(path).unwrap(), &options).unwrap().grid;
            let turns = maze_oracle::fewest_turns(&Maze::new(maze::cells(cells)).unwrap());
            println!("{}", turns.map_or(-1, |turns| turns as i64));
        }
        ["maze-heap", family, side, seed, call] => {
            let family = Family::ALL[family.parse::<usize>().unwrap()];
            let maze = family.maze(side.parse().unwrap(), seed.parse().unwrap(), Cycle::default());
            let bytes = peak_heap(|| match call {
                "solve" => night_maze::solve(&maze).map(|route| route.turns()),
                _ => night_maze::fewest_turns(&maze),
            });
            println!("{bytes}");
        }
        ["warm-search-heap"] => println!("{}", warm_search_heap()),
        ["small-fill-heap", side] => println!("{}", small_fill_heap(side.parse().unwrap())),
        ["warm-route-heap"] => println!("{}", warm_route_heap()),
        ["whole-map-heap", call, side] => {
            println!("{}", whole_map_heap(call, side.parse().unwrap()))
        }
        #[cfg(unix)]
        ["peak", program, ref args @ ..] => {
            use nix::sys::resource::{UsageWho, getrusage};
            use std::process::{Command, Stdio};

            Command::new(program)
                .args(args)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap();
            let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
            println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss() * unit);
        }
        _ => panic!("no such task on this system: {args:?}"),
    }
}

/// The most bytes that `work` has allocated at once, with its result.
fn peak_heap<T>(work: impl FnOnce() -> T) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    black_box(work());
    HEAP.peak_usage() - before
}

/// The bytes that a search allocates when it is made for the second time.
fn warm_search_heap() -> usize {
    let tolls = Grid::from_fn(300, 300, |pos| (pos.row * pos.col % 97) as u32).unwrap();
    let mut search = Search::new(tolls.size()).unwrap();
    let mut flood = || {
        let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
            tolls.neighbours(pos, FOUR).for_each(|next| moves.push(next, tolls[next]));
        });
        assert_eq!(visits.count(), tolls.len());
    };
    flood();
    peak_heap(flood)
}

/// The bytes that a route finder allocates, beside the route, when it is asked for the second time.
fn warm_route_heap() -> usize {
    let is_open = Grid::from_fn(300, 300, |pos| pos.row * pos.col % 7 != 3).unwrap();
    let mut finder = RouteFinder::new(&is_open, |&is_open| is_open).unwrap();
    let mut query = || finder.route(Pos::new(0, 0), Pos::new(299, 200)).unwrap();
    let route = query();
    peak_heap(query) - size_of_val(route.turning_points())
}

/// The bytes that a flood of 25 cells allocates, in the middle of a map.
fn small_fill_heap(side: usize) -> usize {
    let size = Size::new(side, side);
    let centre = size.rect().centre();
    peak_heap(|| size.flood([centre], FOUR, |_, to| to.chebyshev_distance(centre) <= 2).count())
}

fn whole_map_heap(call: &str, side: usize) -> usize {
    let noise = Random::new(1).grid(Size::new(side, side), |random, _| random.percent(50));
    match call {
        "labels" => peak_heap(|| noise.labels(EIGHT, |&cell| cell)),
        "distances" => peak_heap(|| noise.distances([Pos::new(0, 0)], FOUR, |_| true)),
        "weighted_distances" => peak_heap(|| {
            noise.weighted_distances([Pos::new(0, 0)], FOUR, |&cell| {
                NonZeroU8::new(1 + 8 * u8::from(cell))
            })
        }),
        "nearest" => peak_heap(|| noise.nearest(|&cell| cell)),
        _ => peak_heap(|| noise.reduce_windows(25, Edge::Clamp, bool::min)),
    }
}

/// The mine map as one writes it for speed: three padded rows at a time, vectorised, and nothing checked.
fn tuned_mines(text: &[u8]) {
    let first_row = text.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let side: usize = str::from_utf8(&text[..first_row]).unwrap().trim().parse().unwrap();
    let mut out = std::io::BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut rows = text[first_row..].chunks_exact(side + 1);
    let mut load = |padded: &mut Vec<u8>| match rows.next() {
        Some(row) => padded[1..=side]
            .iter_mut()
            .zip(row)
            .for_each(|(mines, byte)| *mines = byte.saturating_sub(b'0')),
        None => padded.fill(0),
    };
    let mut window = [0; 3].map(|_| vec![0_u8; side + 2]);
    let mut line = vec![b'\n'; side + 1];
    load(&mut window[2]);
    for _ in 0..side {
        window.rotate_left(1);
        load(&mut window[2]);
        let [above, own, below] =
            window.each_ref().map(|row| [&row[..side], &row[1..=side], &row[2..side + 2]]);
        for (col, symbol) in line[..side].iter_mut().enumerate() {
            let near: u8 = [above, own, below].as_flattened().iter().map(|row| row[col]).sum();
            let count = if near >= 10 { b'M' } else { b'0' + near };
            *symbol = if own[1][col] > 0 { b'*' } else { count };
        }
        out.write_all(&line).unwrap();
    }
    out.flush().unwrap();
}
