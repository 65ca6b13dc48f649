//! What lies beyond an edge, by folding a wide index back until it is inside.

use grid_core::{Edge, Grid, Offset, Pos, Rect, Size};

use crate::inputs::FILL;

/// The cell that a move lands on, or `None` where the fill value stands or there is no cell.
pub fn target(size: Size, from: Pos, by: Offset, edge: Edge<u8>) -> Option<Pos> {
    let row = folded(from.row as i128 + by.row as i128, size.rows as i128, edge)?;
    let col = folded(from.col as i128 + by.col as i128, size.cols as i128, edge)?;
    Some(Pos::new(row, col))
}

pub fn seen(grid: &Grid<u8>, from: Pos, by: Offset, edge: Edge<u8>) -> u8 {
    target(grid.size(), from, by, edge).map_or(FILL, |pos| grid[pos])
}

/// What is seen in `rect`, counted from `pos`.
pub fn window(grid: &Grid<u8>, pos: Pos, rect: Rect, edge: Edge<u8>) -> impl Iterator<Item = u8> {
    rect.positions().map(move |by| seen(grid, pos, by.into(), edge))
}

pub fn converted<U>(edge: Edge<u8>, convert: impl Fn(u8) -> U) -> Edge<U> {
    match edge {
        Edge::Fill(value) => Edge::Fill(convert(value)),
        Edge::Wrap => Edge::Wrap,
        Edge::Reflect => Edge::Reflect,
        Edge::Mirror => Edge::Mirror,
        _ => Edge::Clamp,
    }
}

fn folded(mut index: i128, len: i128, edge: Edge<u8>) -> Option<usize> {
    let last = len - 1;
    if matches!(edge, Edge::Wrap | Edge::Reflect | Edge::Mirror) {
        // Each of their patterns repeats within this length, which keeps the loop short.
        index %= (2 * len * last).max(2);
    }
    while index < 0 || index > last {
        index = match edge {
            _ if len == 0 => return None,
            Edge::Fill(_) => return None,
            Edge::Wrap => index - index.signum() * len,
            Edge::Reflect if index < 0 => -1 - index,
            Edge::Reflect => 2 * last + 1 - index,
            Edge::Mirror if len > 1 && index < 0 => -index,
            Edge::Mirror if len > 1 => 2 * last - index,
            _ => index.clamp(0, last),
        };
    }
    Some(index as usize)
}
