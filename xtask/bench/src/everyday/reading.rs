//! Calls that go over the cells.

use grid_core::{Grid, Pos, Rect, Size, View};

use super::rows::Rows;

/// All but the outermost cells.
pub fn inner(grid: &Grid<u8>) -> View<'_, u8> {
    grid.view(grid.rect().shrunk(1)).unwrap()
}

pub fn run(rows: &mut Rows<'_>) {
    with_positions(rows);
    views(rows);
    rows.compare(
        "The sums of `rows`",
        |grid| Vec::from_iter(grid.rows().map(sum)),
        |cells, side| cells.chunks(side).map(sum).collect(),
    );
    rows.compare(
        "The sums of `cols`",
        |grid| Vec::from_iter(grid.cols().map(sum)),
        |cells, side| {
            (0..side).map(|col| sum((0..side).map(|row| &cells[row * side + col]))).collect()
        },
    );
}

fn sum<'a>(cells: impl IntoIterator<Item = &'a u8>) -> u32 {
    cells.into_iter().map(|&cell| u32::from(cell)).sum()
}

fn with_positions(rows: &mut Rows<'_>) {
    let weight = |row: usize, col: usize, cell: u8| (100 * row + col) * usize::from(cell);
    let nested_loops = |cells: &[u8], side: usize| {
        let mut total = 0;
        for row in 0..side {
            for col in 0..side {
                total += weight(row, col, cells[row * side + col]);
            }
        }
        total
    };
    rows.compare(
        "`cells` with `sum`",
        |grid| {
            grid.cells().map(|(pos, &cell)| weight(pos.row as usize, pos.col as usize, cell)).sum()
        },
        nested_loops,
    );
    rows.compare(
        "`cells` in `for`",
        |grid| {
            let mut total = 0;
            for (pos, &cell) in grid.cells() {
                total += weight(pos.row as usize, pos.col as usize, cell);
            }
            total
        },
        nested_loops,
    );
    rows.compare(
        "`positions` in `for`, with indexing",
        |grid| {
            let mut total = 0;
            for pos in grid.positions() {
                total += weight(pos.row as usize, pos.col as usize, grid[pos]);
            }
            total
        },
        nested_loops,
    );
    rows.compare(
        "`positions_where`",
        |grid| Vec::from_iter(grid.positions_where(|&cell| cell == 0)),
        |cells, side| {
            let zeros = (0..cells.len()).filter(|&index| cells[index] == 0);
            zeros.map(|index| Pos::new(index / side, index % side)).collect()
        },
    );
}

fn views(rows: &mut Rows<'_>) {
    let by_rows = |cells: &[u8], side: usize| -> u32 {
        (1..side - 1).map(|row| sum(&cells[row * side + 1..][..side - 2])).sum()
    };
    rows.compare("A view's `iter` with `sum`", |grid| sum(inner(grid).iter()), by_rows);
    rows.compare(
        "A view in `for`",
        |grid| {
            let mut total = 0;
            for &cell in inner(grid) {
                total += u32::from(cell);
            }
            total
        },
        by_rows,
    );
    rows.compare(
        "Every 3×3 view with `sum`",
        |grid| {
            let views =
                grid.positions().filter_map(|corner| grid.view(Rect::new(corner, Size::new(3, 3))));
            views.map(sum).max()
        },
        |cells, side| {
            let mut greatest = None;
            for top in 0..side - 2 {
                for left in 0..side - 2 {
                    let rows = (top..top + 3).map(|row| sum(&cells[row * side + left..][..3]));
                    greatest = greatest.max(Some(rows.sum()));
                }
            }
            greatest
        },
    );
    let copy = rows.grid.clone();
    rows.compare(
        "`==` between views",
        |grid| inner(grid) == inner(&copy),
        |cells, side| {
            let mut spans = (1..side - 1).map(|row| row * side + 1..(row + 1) * side - 1);
            spans.all(|span| cells[span.clone()] == copy.as_slice()[span])
        },
    );
}
