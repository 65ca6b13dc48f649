//! Finds the cheapest way across a map on which each cell has a toll from 1 to 9, and draws it.

use std::error::Error;
use std::num::NonZeroU8;

use grid_core::{FOUR, Grid, Pos};

const TOLLS: &str = "\
1199911111
9119919991
9919919911
9911119919
9999999911";

/// The cost, and the path.
pub fn story() -> Result<String, Box<dyn Error>> {
    let tolls = Grid::parse(TOLLS, |symbol| symbol.to_digit(10))?;
    let start = Pos::new(0, 0);
    let goal = Pos::new(tolls.height() - 1, tolls.width() - 1);

    let totals = tolls.weighted_distances([start], FOUR, |&toll| NonZeroU8::new(toll as u8));
    let cost = totals.get(goal).ok_or("no way through")?;

    let mut picture = tolls.map(|_| '.');
    for pos in totals.path_to(goal).into_iter().flatten() {
        picture[pos] = 'o';
    }
    Ok(format!("cost {cost}\n{picture}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
