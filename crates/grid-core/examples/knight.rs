//! How many moves a knight needs from a corner to each square of a chessboard.

use std::error::Error;

use grid_core::{Grid, Neighbourhood, Pos};

const KNIGHT: Neighbourhood<8> =
    Neighbourhood::new([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);

/// The board, with the number of moves on each square.
pub fn story() -> Result<String, Box<dyn Error>> {
    let board = Grid::filled(8, 8, ())?;
    let moves = board.distances([Pos::new(0, 0)], KNIGHT, |_| true);
    Ok(format!("{:2}", moves.to_grid().map(|count| count.map_or("-".into(), |n| n.to_string()))))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
