//! Finds the shortest way from `S` to `E` on a text map, and draws it.

use grid_core::{FOUR, Grid};

const MAP: &str = "\
S..#......
.#.#.####.
.#...#..#.
.#####.##.
.......#E.";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut map: Grid<char> = MAP.parse()?;
    let start = map.position(|&cell| cell == 'S').ok_or("the map has no S")?;
    let end = map.position(|&cell| cell == 'E').ok_or("the map has no E")?;
    let path = map.shortest_path(start, end, FOUR, |&cell| cell != '#').ok_or("no way through")?;
    for &pos in &path[1..path.len() - 1] {
        map[pos] = 'o';
    }
    println!("{} steps\n{map}", path.len() - 1);
    Ok(())
}
