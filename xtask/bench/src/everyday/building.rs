//! Calls that make a grid.

use grid_core::{Edge, Grid, Pos, Size};

use super::rows::Rows;

pub fn run(rows: &mut Rows<'_>) {
    rows.compare(
        "`filled`",
        |grid| Grid::filled(grid.height(), grid.width(), 7_u8).unwrap().into_vec(),
        |_, side| vec![7; side * side],
    );
    rows.compare(
        "`from_fn`",
        |grid| {
            let cell = |pos: Pos| (pos.row ^ pos.col) as u8;
            Grid::from_fn(grid.height(), grid.width(), cell).unwrap().into_vec()
        },
        |_, side| {
            let mut cells = Vec::with_capacity(side * side);
            for row in 0..side {
                cells.extend((0..side).map(|col| (row ^ col) as u8));
            }
            cells
        },
    );
    rows.compare(
        "`from_rows`",
        |grid| Grid::from_rows(grid.rows().map(|row| row.iter().copied())).unwrap().into_vec(),
        |cells, side| {
            let mut copy = Vec::new();
            cells.chunks(side).for_each(|row| copy.extend(row.iter().copied()));
            copy
        },
    );
    rows.compare(
        "`map`",
        |grid| grid.map(|cell| cell + 1).into_vec(),
        |cells, _| cells.iter().map(|cell| cell + 1).collect(),
    );
    let other = rows.grid.clone();
    rows.compare(
        "`zip_map`",
        |grid| grid.zip_map(&other, |a, b| a * b).into_vec(),
        |cells, _| cells.iter().zip(other.as_slice()).map(|(a, b)| a * b).collect(),
    );
    rows.compare(
        "A view's `to_grid`",
        |grid| super::reading::inner(grid).to_grid().into_vec(),
        |cells, side| {
            let mut copy = Vec::with_capacity((side - 2) * (side - 2));
            for row in 1..side - 1 {
                copy.extend_from_slice(&cells[row * side + 1..][..side - 2]);
            }
            copy
        },
    );
    let framed = |cells: &[u8], side: usize| {
        let mut framed = vec![7; (side + 2) * (side + 2)];
        for (row, cells) in cells.chunks(side).enumerate() {
            framed[(row + 1) * (side + 2) + 1..][..side].copy_from_slice(cells);
        }
        framed
    };
    rows.compare("`padded`", |grid| grid.padded(1, Edge::Fill(7)).unwrap().into_vec(), framed);
    rows.compare(
        "`paste`",
        |grid| {
            let size = Size::new(grid.height() + 2, grid.width() + 2);
            let mut framed = Grid::filled(size.rows, size.cols, 7).unwrap();
            framed.paste(Pos::new(1, 1), grid);
            framed.into_vec()
        },
        framed,
    );
}
