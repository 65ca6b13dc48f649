//! Measures this project beside its peers. See README.md in this folder.

mod clocks;
mod clocks_peer;
mod distances;
mod everyday;
#[path = "../../../crates/grid-puzzles/tests/families/mazes.rs"]
mod families;
mod floats;
mod maps;
mod maze;
mod maze_peers;
mod mazes;
mod mines;
mod neighbours;
mod one_place;
mod opencv;
mod process;
mod reader;
mod routes;
mod search;
mod search_peers;
mod sight;
mod stencil;
mod sums;
mod table;
mod timing;
mod views;
mod whole_maps;

use std::path::Path;

use night_maze::Cell;
use table::Table;

/// A name for FILTER to match, and the measurements.
type Group = (&'static str, fn(&mut Table));

const GROUPS: [Group; 27] = [
    ("grid/stencil", stencil::run),
    ("grid/neighbours", neighbours::run),
    ("grid/distances", distances::run),
    ("grid/everyday", everyday::run),
    ("grid/one_place", one_place::run),
    ("grid/search", search::run),
    ("grid/search/shortest_path", search::shortest_paths),
    ("grid/routes", routes::run),
    ("grid/routes/large", routes::large),
    ("grid/whole_maps", whole_maps::run),
    ("grid/growth", whole_maps::growth),
    ("grid/windows", whole_maps::window_sizes),
    ("grid/opencv", opencv::run),
    ("grid/floats", floats::run),
    ("grid/views", views::run),
    ("grid/sums", sums::run),
    ("grid/sight", sight::run),
    ("mines", mines::run),
    ("clocks/small", clocks::small),
    ("clocks/proofs", clocks::proofs),
    ("clocks/huge", clocks::huge),
    ("maze/families", maze::families),
    ("maze/process", maze::whole_process),
    ("maze/huge", maze::huge),
    ("maze/lengths", maze::lengths),
    ("reader", reader::run),
    ("judge", process::judge_limits),
];

fn main() -> Result<(), String> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let mut table = Table::default();
    if args.first().is_some_and(|arg| arg.ends_with(".map")) {
        for path in &args {
            let cells = mazes::read_map(path)?;
            table.begin(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
            let is_open = cells.map(|&cell| cell != Cell::Wall);
            routes::on_map(&mut table, "this map", &is_open);
            search::on_map(&mut table, "this map", &is_open);
            maze::on_map(&mut table, cells);
        }
    } else {
        let is_chosen =
            |name: &str| args.is_empty() || args.iter().any(|filter| name.contains(filter));
        if !GROUPS.iter().any(|(name, _)| is_chosen(name)) {
            return Err(format!(
                "no group matches; there are {}",
                GROUPS.map(|(name, _)| name).join(", ")
            ));
        }
        for (name, run) in GROUPS.into_iter().filter(|(name, _)| is_chosen(name)) {
            eprintln!("measuring {name}");
            table.begin(name);
            run(&mut table);
        }
    }
    println!("{table}");
    #[cfg(target_arch = "x86_64")]
    println!("The processor has AVX2: {}.", is_x86_feature_detected!("avx2"));
    Ok(())
}
