//! Finds the shortest way from `S` to `E` on a text map, and draws it.

use std::error::Error;

use grid_core::{FOUR, Grid};

const MAP: &str = "\
S..#......
.#.#.####.
.#...#..#.
.#####.##.
.......#E.";

/// The steps, and the map with the path on it.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut map: Grid<char> = MAP.parse()?;
    let start = map.position(|&cell| cell == 'S').ok_or("the map has no S")?;
    let end = map.position(|&cell| cell == 'E').ok_or("the map has no E")?;
    let path = map.shortest_path(start, end, FOUR, |&cell| cell != '#').ok_or("no way through")?;
    for &pos in &path[1..path.len() - 1] {
        map[pos] = 'o';
    }
    Ok(format!("{} steps\n{map}", path.len() - 1))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
