//! A distance map among 25% walls.

use std::collections::BTreeSet;

use grid_core::{FOUR, Grid, Pos};
use night_maze::{Cell, Cycle};
use pathfinding::matrix::Matrix;

use crate::families::Family;
use crate::mazes::solvable;
use crate::stencil::SIDES;
use crate::table::{Table, Target};
use crate::timing::{time, time_agreeing};

const UNSEEN: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

pub fn run(table: &mut Table) {
    for side in SIDES {
        let (maze, _) = solvable(Family::Random, side, Cycle::default());
        let (cells, start, work) = (maze.cells(), maze.start(), format!("Distance map, {side}²"));
        let (ours, distances) = time(|| cells.distances([start], FOUR, |&cell| cell != Cell::Wall));

        let (seconds, padded) = time(|| padded_queue(cells, start, None));
        let by_hand =
            |pos| Some(padded[padded_index(cells, pos)]).filter(|&distance| distance < WALL);
        assert!(cells.positions().all(|pos| distances.get(pos) == by_hand(pos)));
        table.compare(
            &work,
            ours,
            "padded queue by hand",
            seconds,
            Target::Within(1.0).only_if(side == 1000),
        );

        let reached: BTreeSet<_> = cells
            .positions()
            .filter(|&pos| by_hand(pos).is_some())
            .map(|pos| (pos.row, pos.col))
            .collect();
        let matrix = Matrix::from_vec(side, side, cells.as_slice().to_vec()).unwrap();
        let flood =
            || matrix.bfs_reachable((start.row, start.col), false, |pos| matrix[pos] != Cell::Wall);
        let seconds = time_agreeing(&reached, flood);
        table.compare(
            &work,
            ours,
            "`pathfinding` flood fill",
            seconds,
            Target::Faster(20.0).only_if(side == 1000),
        );
    }
}

fn padded_index(cells: &Grid<Cell>, pos: Pos) -> usize {
    (pos.row + 1) * (cells.width() + 2) + pos.col + 1
}

/// Breadth-first search as one writes it for speed: a border of walls, flat indices, a plain vector.
pub fn padded_queue(cells: &Grid<Cell>, start: Pos, goal: Option<Pos>) -> Vec<u32> {
    let stride = cells.width() + 2;
    let mut distances = vec![WALL; stride * (cells.height() + 2)];
    for (padded, row) in distances.chunks_exact_mut(stride).skip(1).zip(cells.rows()) {
        for (distance, &cell) in padded[1..].iter_mut().zip(row) {
            *distance = if cell == Cell::Wall { WALL } else { UNSEEN };
        }
    }
    let (start, goal) =
        (padded_index(cells, start), goal.map_or(0, |goal| padded_index(cells, goal)));
    let mut queue = Vec::with_capacity(cells.len());
    queue.push(start as u32);
    distances[start] = 0;
    let mut head = 0;
    while let Some(at) = queue.get(head).map(|&at| at as usize).filter(|&at| at != goal) {
        head += 1;
        let next = distances[at] + 1;
        for near in [at - stride, at - 1, at + 1, at + stride] {
            if distances[near] == UNSEEN {
                distances[near] = next;
                queue.push(near as u32);
            }
        }
    }
    distances
}
