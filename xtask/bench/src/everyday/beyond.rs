//! Calls that read beyond the edge, or bring cells in from there.

use grid_core::{Edge, Grid, Pos, Size};

use super::rows::Rows;

pub fn run(rows: &mut Rows<'_>) {
    sampling(rows, "`Wrap`", Edge::Wrap, |index, side| Some(index.rem_euclid(side)));
    sampling(rows, "`Clamp`", Edge::Clamp, |index, side| Some(index.clamp(0, side - 1)));
    sampling(rows, "`Fill`", Edge::Fill(0), |index, side| {
        (0..side).contains(&index).then_some(index)
    });
    rows.compare(
        "`cropped`, to tile a pattern",
        |grid| {
            let rect = Size::new(2 * grid.height(), 2 * grid.width()).rect();
            grid.cropped(rect, Edge::Wrap).unwrap().into_vec()
        },
        |cells, side| {
            let mut tiled = Vec::with_capacity(4 * cells.len());
            for row in cells.chunks(side).cycle().take(2 * side) {
                tiled.extend_from_slice(row);
                tiled.extend_from_slice(row);
            }
            tiled
        },
    );
    shifting(rows);
}

/// Reads a rectangle as large as the grid, of which a fifth lies outside.
fn sampling(
    rows: &mut Rows<'_>,
    name: &str,
    edge: Edge<u8>,
    inside: impl Fn(isize, isize) -> Option<isize>,
) {
    rows.compare(
        &format!("`sample` by {name}"),
        |grid| {
            let overhang = grid.width() as isize / 10;
            let sample = |pos: Pos| *grid.sample(pos + (-overhang, overhang), &edge);
            Grid::from_size(grid.size(), sample).unwrap().into_vec()
        },
        |cells, side| {
            let side = side as isize;
            let mut samples = Vec::with_capacity(cells.len());
            for row in 0..side {
                samples.extend((0..side).map(|col| {
                    match (inside(row - side / 10, side), inside(col + side / 10, side)) {
                        (Some(row), Some(col)) => cells[(row * side + col) as usize],
                        _ => 0,
                    }
                }));
            }
            samples
        },
    );
}

fn shifting(rows: &mut Rows<'_>) {
    compare_shifts(rows, "up, by `Fill`", (-1, 0), Edge::Fill(7), |cells, side| {
        cells.copy_within(side.., 0);
        cells[side * (side - 1)..].fill(7);
    });
    compare_shifts(rows, "right, by `Fill`", (0, 3), Edge::Fill(7), |cells, side| {
        for row in cells.chunks_mut(side) {
            row.copy_within(..side - 3, 3);
            row[..3].fill(7);
        }
    });
    compare_shifts(rows, "down and left, by `Wrap`", (2, -3), Edge::Wrap, |cells, side| {
        cells.rotate_right(2 * side);
        cells.chunks_mut(side).for_each(|row| row.rotate_left(3));
    });
}

fn compare_shifts(
    rows: &mut Rows<'_>,
    name: &str,
    by: (isize, isize),
    edge: Edge<u8>,
    by_hand: impl Fn(&mut [u8], usize),
) {
    rows.compare_writes(
        &format!("`shift` {name}"),
        |canvas, _| canvas.shift(by, edge),
        |canvas, _, side| by_hand(canvas, side),
    );
}
