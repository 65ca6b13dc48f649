//! `solve` keeps within the memory that the README states, on the worst mazes that we know.
//!
//! This is the only test in its file, because it counts what the whole process allocates.

mod comb;

use grid_core::{Grid, NINE, Pos};
use night_maze::{Cell, Cycle, Maze, replay, solve};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: usize = 400;

/// Monsters in a repeating pattern, so that very many visits wait for the same dawn.
fn lattice(side: usize, tile: &str, start: Pos, around_goal: Cell, cycle: Cycle) -> Maze {
    let tile = tile.parse::<Maze>().unwrap().cells().clone();
    let cell = |pos: Pos| tile[pos.rem_euclid(tile.size())];
    let mut cells = Grid::from_fn(side, side, cell).unwrap();
    let goal = Pos::new(side - 1, side - 1);
    cells.update_neighbours(start, NINE, |cell| *cell = Cell::Open);
    cells.update_neighbours(goal, NINE, |cell| *cell = around_goal);
    cells[goal] = Cell::Open;
    Maze::with_rules(cells, start, goal, cycle).unwrap()
}

/// The peak of the heap while `maze` is solved. Any route is replayed.
fn bytes_to_solve(maze: &Maze) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let route = solve(maze);
    let bytes = HEAP.peak_usage() - before;
    if let Some(route) = route {
        assert_eq!(replay(maze, route.moves()), Ok(route.turns()));
    }
    bytes
}

#[test]
fn combs_and_lattices() {
    let mut mazes = Vec::new();
    for (day, night) in [(5, 5), (100, 250), (250, 1), (250, 250)] {
        let cycle = Cycle::new(day, night).unwrap();
        let comb = comb::comb(SIDE, cycle);
        let last_pocket = Pos::new(SIDE - 2, 1);
        mazes.push(
            Maze::with_rules(comb.cells().clone(), comb.start(), last_pocket, cycle).unwrap(),
        );
        mazes.push(comb);
        for tile in ["00\n20", "000\n200", "20\n02\n00\n00", "2"] {
            for start in [Pos::new(0, 0), Pos::new(SIDE / 2, SIDE / 2)] {
                mazes.extend(
                    [Cell::Open, Cell::Wall]
                        .map(|around| lattice(SIDE, tile, start, around, cycle)),
                );
            }
        }
    }
    for (index, maze) in mazes.iter().enumerate() {
        let bytes = bytes_to_solve(maze);
        assert!(bytes <= 16 * SIDE * SIDE, "maze {index} took {bytes} bytes");
    }

    // The most for each cell, where a day just reaches the far corners.
    for night in [5, 51] {
        let cycle = Cycle::new(250, night).unwrap();
        let maze = lattice(250, "00\n02", Pos::new(125, 125), Cell::Wall, cycle);
        let bytes = bytes_to_solve(&maze);
        assert!(bytes <= 24 * maze.cells().len(), "a night of {night} took {bytes} bytes");
    }
}
