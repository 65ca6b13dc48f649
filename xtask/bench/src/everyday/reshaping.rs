//! Calls that move cells. They work in place, so our times include a copy of the grid.

use grid_core::{Direction, Grid, Size};

use super::rows::Rows;

fn changed(grid: &Grid<u8>, change: impl FnOnce(&mut Grid<u8>)) -> Vec<u8> {
    let mut copy = grid.clone();
    change(&mut copy);
    copy.into_vec()
}

/// Copies each cell to the index that `target` gives for its row and column.
fn scattered(cells: &[u8], width: usize, target: impl Fn(usize, usize) -> usize) -> Vec<u8> {
    let mut result = vec![0; cells.len()];
    for row in 0..cells.len() / width {
        for col in 0..width {
            result[target(row, col)] = cells[row * width + col];
        }
    }
    result
}

pub fn run(rows: &mut Rows<'_>) {
    rows.compare(
        "`transpose`",
        |grid| changed(grid, Grid::transpose),
        |cells, side| scattered(cells, side, |row, col| col * side + row),
    );
    rows.compare(
        "`transpose`, not square",
        |grid| {
            let cells = grid.as_slice().to_vec();
            let mut wide = Grid::from_vec(grid.height() / 2, grid.width() * 2, cells).unwrap();
            wide.transpose();
            wide.into_vec()
        },
        |cells, side| scattered(cells, side * 2, |row, col| col * (side / 2) + row),
    );
    rows.compare(
        "`rotate_clockwise`",
        |grid| changed(grid, Grid::rotate_clockwise),
        |cells, side| scattered(cells, side, |row, col| col * side + side - 1 - row),
    );
    rows.compare(
        "`flip_left_right`",
        |grid| changed(grid, Grid::flip_left_right),
        |cells, side| {
            let mut copy = cells.to_vec();
            copy.chunks_mut(side).for_each(<[u8]>::reverse);
            copy
        },
    );
    rows.compare(
        "`flip_up_down`",
        |grid| changed(grid, Grid::flip_up_down),
        |cells, side| {
            let mut copy = cells.to_vec();
            for row in 0..side / 2 {
                let (above, below) = copy.split_at_mut((side - 1 - row) * side);
                above[row * side..][..side].swap_with_slice(&mut below[..side]);
            }
            copy
        },
    );
    columns(rows);
    lines_and_zoom(rows);
}

fn lines_and_zoom(rows: &mut Rows<'_>) {
    let slide = |line: &mut [u8]| line.rotate_left(1);
    rows.compare_writes(
        "`update_lines`, upwards",
        |canvas, _| canvas.update_lines(Direction::Up, slide),
        |canvas, _, side| {
            let mut line = vec![0; side];
            for col in 0..side {
                (0..side).for_each(|row| line[row] = canvas[(side - 1 - row) * side + col]);
                slide(&mut line);
                (0..side).for_each(|row| canvas[(side - 1 - row) * side + col] = line[row]);
            }
        },
    );
    rows.compare(
        "`scaled`, three times",
        |grid| grid.scaled(Size::new(3 * grid.height(), 3 * grid.width())).unwrap().into_vec(),
        |cells, side| {
            let mut zoomed = Vec::with_capacity(9 * cells.len());
            for row in 0..3 * side {
                zoomed.extend((0..3 * side).map(|col| cells[row / 3 * side + col / 3]));
            }
            zoomed
        },
    );
}

fn columns(rows: &mut Rows<'_>) {
    rows.compare(
        "`insert_col`",
        |grid| changed(grid, |grid| grid.insert_col(5, vec![7; grid.height()]).unwrap()),
        |cells, side| {
            let copy = std::hint::black_box(cells.to_vec());
            let mut wider = Vec::with_capacity(cells.len() + side);
            for row in copy.chunks(side) {
                wider.extend_from_slice(&row[..5]);
                wider.push(7);
                wider.extend_from_slice(&row[5..]);
            }
            wider
        },
    );
    rows.compare(
        "`remove_col`",
        |grid| changed(grid, |grid| drop(grid.remove_col(5))),
        |cells, side| {
            let copy = std::hint::black_box(cells.to_vec());
            let mut narrower = Vec::with_capacity(cells.len());
            for row in copy.chunks(side) {
                narrower.extend_from_slice(&row[..5]);
                narrower.extend_from_slice(&row[6..]);
            }
            narrower
        },
    );
}
