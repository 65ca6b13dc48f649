//! Conway's Game of Life on a torus: a glider leaves at one corner and returns at the other.

use grid_core::{EIGHT, Edge, Grid, ParseError};

const GLIDER: &str = "\
......
......
......
....#.
.....#
...###";

fn main() -> Result<(), ParseError> {
    let mut world = Grid::parse(GLIDER, |symbol| Some(u8::from(symbol == '#')))?;
    for generation in 0..=12 {
        if generation % 4 == 0 {
            println!(
                "generation {generation}\n{}\n",
                world.map(|&alive| ['.', '#'][alive as usize])
            );
        }
        world.stencil_in_place(EIGHT, Edge::Wrap, |&alive, around| {
            let living: u8 = around.into_iter().sum();
            u8::from(living == 3 || living + alive == 3)
        });
    }
    Ok(())
}
