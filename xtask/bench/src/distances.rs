//! A distance map among 25% walls.

use grid_core::{FOUR, Grid, Pos};
use night_maze::{Cell, Cycle};
use pathfinding::prelude::bfs_reach;

use crate::families::Family;
use crate::mazes::solvable;
use crate::search_peers::Node;
use crate::stencil::SIDES;
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept, time_agreeing};

const UNSEEN: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

pub fn run(table: &mut Table) {
    for side in SIDES {
        let (maze, _) = solvable(Family::Random, side, Cycle::default());
        let cells = maze.cells();
        let start = maze.start();
        let work = format!("Distance map, {side}²");
        let by_us = || cells.distances([start], FOUR, |&cell| cell != Cell::Wall);
        let by_queue = || padded_queue(cells, start, None);
        let [ours, seconds] = in_turns([&mut kept(by_us), &mut kept(by_queue)]);

        let distances = by_us();
        let padded = by_queue();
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

        // Its fastest flood only lists the cells, with no distances.
        let successors = |node: &Node| {
            let open = cells.neighbours(node.pos(), FOUR).filter(|&next| cells[next] != Cell::Wall);
            open.map(Node::from)
        };
        let flood = || bfs_reach(Node::from(start), successors).count();
        let seconds = time_agreeing(&distances.iter().count(), flood);
        table.compare(&work, ours, "`pathfinding::bfs_reach`", seconds, Target::Faster(1.0));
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
    let start = padded_index(cells, start);
    let goal = goal.map_or(0, |goal| padded_index(cells, goal));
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
