//! Conway's Game of Life on a torus: a glider leaves at one corner and returns at the other.

use std::error::Error;

use grid_core::{EIGHT, Edge, Grid};

const GLIDER: &str = "\
......
......
......
....#.
.....#
...###";

/// Every fourth generation.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut world = Grid::parse(GLIDER, |symbol| Some(symbol == '#'))?;
    let mut frames = Vec::new();
    for generation in 0..=12 {
        if generation % 4 == 0 {
            let picture = world.map(|&alive| if alive { '#' } else { '.' });
            frames.push(format!("generation {generation}\n{picture}"));
        }
        let living = world.count_neighbours(EIGHT, Edge::Wrap, |&alive| alive);
        world = world.zip_map(&living, |&alive, &living| living == 3 || alive && living == 2);
    }
    Ok(frames.join("\n\n"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
