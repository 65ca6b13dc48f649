//! Breadth-first search over (cell, hour), in flat arrays. The benchmarks use it too.

use std::collections::VecDeque;

use grid_core::FIVE;
use night_maze::{Cell, Maze};

pub fn fewest_turns(maze: &Maze) -> Option<u64> {
    let (cells, size) = (maze.cells(), maze.cells().size());
    let (day, period) = (usize::from(maze.cycle().day()), usize::from(maze.cycle().period()));
    let mut threatened = cells.map(|_| false);
    for (pos, _) in cells.cells().filter(|&(_, &cell)| cell == Cell::Monster) {
        threatened.update_neighbours(pos, FIVE, |near| *near = true);
    }
    let (cells, threatened) = (cells.as_slice(), threatened.as_slice());

    let mut seen = vec![false; cells.len() * period];
    let mut queue = VecDeque::from([maze.start()]);
    let mut time = 0;
    while !queue.is_empty() {
        let hour = ((time + 1) % period as u64) as usize;
        for _ in 0..queue.len() {
            let pos = queue.pop_front()?;
            if pos == maze.goal() {
                return Some(time);
            }
            for by in FIVE.offsets() {
                let Some(to) = size.step(pos, by) else { continue };
                let cell = size.index_of(to).unwrap();
                let survives = cells[cell] != Cell::Wall && (hour < day || !threatened[cell]);
                if survives && !seen[cell * period + hour] {
                    seen[cell * period + hour] = true;
                    queue.push_back(to);
                }
            }
        }
        time += 1;
    }
    None
}
