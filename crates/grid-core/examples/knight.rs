//! How many moves a knight needs from a corner to each square of a chessboard.

use grid_core::{Grid, Neighbourhood, Pos, ShapeError};

const KNIGHT: Neighbourhood<8> =
    Neighbourhood::new([(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);

fn main() -> Result<(), ShapeError> {
    let board = Grid::filled(8, 8, ())?;
    let moves = board.distances([Pos::new(0, 0)], KNIGHT, |_| true);
    println!("{:2}", moves.to_grid().map(|count| count.map_or("-".into(), |n| n.to_string())));
    Ok(())
}
