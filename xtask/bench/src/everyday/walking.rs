//! Calls that move from cell to cell.

use grid_core::{EIGHT, FOUR, Pos};

use super::rows::Rows;

pub fn run(rows: &mut Rows<'_>) {
    word_search(rows);
    diamonds(rows);
    discs(rows);
    offsets(rows);
    lines(rows);
    rows.compare("`regions`", |grid| grid.regions(FOUR, |a, b| a / 5 == b / 5), regions_by_hand);
}

fn word_search(rows: &mut Rows<'_>) {
    const REST: [u8; 3] = [1, 2, 3];
    let by_hand = |cells: &[u8], side: usize| {
        let mut count = 0;
        for first in (0..cells.len()).filter(|&index| cells[index] == 0) {
            for by in EIGHT.offsets() {
                count += usize::from((1..).zip(REST).all(|(steps, letter)| {
                    let row = (first / side).wrapping_add_signed(steps * by.row);
                    let col = (first % side).wrapping_add_signed(steps * by.col);
                    row < side && col < side && cells[row * side + col] == letter
                }));
            }
        }
        count
    };
    rows.compare(
        "A word search by `ray`, with `all`",
        |grid| {
            let mut count = 0;
            for first in grid.positions_where(|&cell| cell == 0) {
                for by in EIGHT {
                    let mut ray = grid.ray(first, by);
                    let is_next = |letter| ray.next().is_some_and(|pos| grid[pos] == letter);
                    count += usize::from(REST.into_iter().all(is_next));
                }
            }
            count
        },
        by_hand,
    );
    rows.compare(
        "A word search by `ray`, with `eq`",
        |grid| {
            let mut count = 0;
            for first in grid.positions_where(|&cell| cell == 0) {
                for by in EIGHT {
                    count += usize::from(grid.ray(first, by).take(3).map(|pos| grid[pos]).eq(REST));
                }
            }
            count
        },
        by_hand,
    );
}

fn diamonds(rows: &mut Rows<'_>) {
    const RADIUS: usize = 20;
    rows.compare(
        "`diamond`",
        |grid| {
            let around =
                |at| grid.diamond(Pos::new(at, at), RADIUS).filter(|&pos| grid[pos] == 0).count();
            (0..grid.width()).map(around).sum()
        },
        |cells, side| {
            let mut count = 0;
            for at in 0..side {
                for row in at.saturating_sub(RADIUS)..side.min(at + RADIUS + 1) {
                    let reach = RADIUS - row.abs_diff(at);
                    for col in at.saturating_sub(reach)..side.min(at + reach + 1) {
                        count += usize::from(cells[row * side + col] == 0);
                    }
                }
            }
            count
        },
    );
}

fn discs(rows: &mut Rows<'_>) {
    const RADIUS: usize = 20;
    rows.compare(
        "`disc`",
        |grid| {
            let around =
                |at| grid.disc(Pos::new(at, at), RADIUS).filter(|&pos| grid[pos] == 0).count();
            (0..grid.width()).map(around).sum()
        },
        |cells, side| {
            let mut count = 0;
            for at in 0..side {
                let span = at.saturating_sub(RADIUS)..side.min(at + RADIUS + 1);
                for row in span.clone() {
                    for col in span.clone() {
                        if row.abs_diff(at).pow(2) + col.abs_diff(at).pow(2) <= RADIUS * RADIUS {
                            count += usize::from(cells[row * side + col] == 0);
                        }
                    }
                }
            }
            count
        },
    );
}

/// The sum of what lies a knight's move from each cell.
fn offsets(rows: &mut Rows<'_>) {
    const LEAPS: [(isize, isize); 4] = [(-2, -1), (-1, 2), (1, -2), (2, 1)];
    rows.compare(
        "`get(pos + offset)`",
        |grid| {
            let mut total = 0;
            for pos in grid.positions() {
                for by in LEAPS {
                    total += grid.get(pos + by).map_or(0, |&cell| u32::from(cell));
                }
            }
            total
        },
        |cells, side| {
            let mut total = 0;
            for row in 0..side {
                for col in 0..side {
                    for (down, right) in LEAPS {
                        let row = row.wrapping_add_signed(down);
                        let col = col.wrapping_add_signed(right);
                        if row < side && col < side {
                            total += u32::from(cells[row * side + col]);
                        }
                    }
                }
            }
            total
        },
    );
}

/// From the top left to each cell of the right edge.
fn lines(rows: &mut Rows<'_>) {
    rows.compare(
        "`line_to`",
        |grid| {
            let ends = (0..grid.height()).map(|row| Pos::new(row, grid.width() - 1));
            ends.flat_map(|end| Pos::new(0, 0).line_to(end)).map(|pos| u32::from(grid[pos])).sum()
        },
        |cells, side| {
            let mut total = 0;
            let steps = side - 1;
            for last_row in 0..side {
                let mut row = 0;
                let mut error = steps / 2;
                for col in 0..side {
                    total += u32::from(cells[row * side + col]);
                    error += last_row;
                    if error >= steps {
                        error -= steps;
                        row += 1;
                    }
                }
            }
            total
        },
    );
}

fn regions_by_hand(cells: &[u8], side: usize) -> Vec<Vec<Pos>> {
    let mut is_seen = vec![false; cells.len()];
    let mut regions = Vec::new();
    for first in 0..cells.len() {
        if std::mem::replace(&mut is_seen[first], true) {
            continue;
        }
        let mut region = vec![Pos::new(first / side, first % side)];
        let mut explored = 0;
        while let Some(&pos) = region.get(explored) {
            explored += 1;
            for (down, right) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
                let row = (pos.row + down) as usize;
                let col = (pos.col + right) as usize;
                if row >= side || col >= side {
                    continue;
                }
                let index = row * side + col;
                if !is_seen[index] && cells[index] / 5 == cells[first] / 5 {
                    is_seen[index] = true;
                    region.push(Pos::new(row, col));
                }
            }
        }
        regions.push(region);
    }
    regions
}
