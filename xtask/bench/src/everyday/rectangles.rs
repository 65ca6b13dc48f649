//! Calls on rectangles, and on memory that someone else owns.

use std::hint::black_box;

use grid_core::{EIGHT, Edge, Grid, Pos, Size, View};

use super::rows::Rows;
use crate::table::Target;
use crate::timing::in_turns;

pub fn run(rows: &mut Rows<'_>) {
    writing(rows);
    for side in [2, 8] {
        blocks(rows, side);
    }
    borrowed_stencil(rows);
}

fn writing(rows: &mut Rows<'_>) {
    rows.compare_writes(
        "Filling a rectangle",
        |canvas, _| canvas.clipped_mut(canvas.rect().shrunk(1)).fill(7),
        |canvas, _, side| {
            (1..side - 1).for_each(|row| canvas[row * side + 1..][..side - 2].fill(7))
        },
    );
    rows.compare_writes(
        "`paste_with`",
        |canvas, grid| canvas.paste_with(Pos::new(1, 1), grid, |cell, &new| *cell = new.max(*cell)),
        |canvas, cells, side| {
            for row in 1..side {
                let new = &cells[(row - 1) * side..][..side - 1];
                for (cell, &new) in canvas[row * side + 1..][..side - 1].iter_mut().zip(new) {
                    *cell = new.max(*cell);
                }
            }
        },
    );
}

fn blocks(rows: &mut Rows<'_>, block: usize) {
    rows.compare(
        &format!("The sums of {block}×{block} blocks"),
        |grid| {
            let sum = |view: View<'_, u8>| view.iter().map(|&cell| u32::from(cell)).sum::<u32>();
            grid.map_blocks(Size::new(block, block), sum).into_vec()
        },
        |cells, side| {
            let mut sums = Vec::with_capacity(side.div_ceil(block).pow(2));
            for top in (0..side).step_by(block) {
                for left in (0..side).step_by(block) {
                    let mut sum = 0;
                    for row in top..side.min(top + block) {
                        for col in left..side.min(left + block) {
                            sum += u32::from(cells[row * side + col]);
                        }
                    }
                    sums.push(sum);
                }
            }
            sums
        },
    );
}

fn borrowed_stencil(rows: &mut Rows<'_>) {
    let grid = &rows.grid;
    let stride = grid.width() + 24;
    let mut memory = Grid::filled(grid.height(), stride, 0).unwrap();
    memory.paste(Pos::new(0, 0), grid);
    let frame = View::from_slice(memory.as_slice(), grid.size(), stride).unwrap();

    let sum = |_: &u8, around: [&u8; 8]| around.into_iter().sum::<u8>();
    let mut of_frame = grid.clone();
    let mut of_grid = grid.clone();
    let [ours, owned] = in_turns([
        &mut || black_box(frame).stencil_into(&mut of_frame, EIGHT, Edge::Fill(0), sum),
        &mut || black_box(grid).stencil_into(&mut of_grid, EIGHT, Edge::Fill(0), sum),
    ]);
    assert!(of_frame == of_grid);
    let work = format!("A stencil on a borrowed frame, {}²", grid.width());
    rows.table.compare(&work, ours, "on a `Grid`", owned, Target::Within(1.1));
}
