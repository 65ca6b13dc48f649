//! The game 2048. One rule for a line serves all four directions.

use std::error::Error;

use grid_core::{Direction, Grid};

const EMPTY: u32 = 0;

/// Slides the tiles to the end of the line, and merges equal pairs. Returns the points that this scores.
fn slide(line: &mut [u32]) -> u32 {
    let close_up = |line: &mut [u32]| line.sort_by_key(|&tile| tile != EMPTY);
    close_up(line);
    let mut points = 0;
    for index in (1..line.len()).rev() {
        if line[index] == line[index - 1] {
            line[index] *= 2;
            line[index - 1] = EMPTY;
            points += line[index];
        }
    }
    close_up(line);
    points
}

/// The board after a move, and its points. A move that changes nothing is not allowed.
fn moved(board: &Grid<u32>, direction: Direction) -> Option<(Grid<u32>, u32)> {
    let mut next = board.clone();
    let mut points = 0;
    next.update_lines(direction, |line| points += slide(line));
    (next != *board).then_some((next, points))
}

/// The turn's number stands in for chance, so that every run plays the same game.
fn add_tile(board: &mut Grid<u32>, turn: usize) {
    let free = Vec::from_iter(board.positions_where(|&tile| tile == EMPTY));
    board[free[turn * 7 % free.len()]] = if turn % 10 == 9 { 4 } else { 2 };
}

/// Plays towards the bottom left corner until no move is left, and draws the first turns and the last.
pub fn story() -> Result<String, Box<dyn Error>> {
    let preferred = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
    let mut board = Grid::from_rows([[2, 2, 4, 0], [2, 0, 4, 0], [2, 0, 4, 0], [2, 2, 0, 8]])?;
    let mut story = format!("Start\n{board:4}\n");
    let (mut turn, mut score) = (0, 0);
    while let Some((next, points)) = preferred.into_iter().find_map(|way| moved(&board, way)) {
        board = next;
        score += points;
        turn += 1;
        add_tile(&mut board, turn);
        if turn <= 2 {
            story += &format!("\nTurn {turn}: {points} points\n{board:4}\n");
        }
    }
    Ok(story + &format!("\nStuck after {turn} turns, with {score} points\n{board:4}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
