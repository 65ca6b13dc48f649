//! The night maze as one would solve it with the `pathfinding` crate.

use std::time::Instant;

use grid_core::{FIVE, Grid, Pos};
use night_maze::{Cell, Maze};
use pathfinding::prelude::{astar, bfs};

use crate::timing::time_agreeing;

/// Row, column and hour, as small as they can be hashed.
type State = (u16, u16, u16);

fn pos(&(row, col, _): &State) -> Pos {
    Pos::new(row.into(), col.into())
}

fn successors<'a>(
    maze: &'a Maze,
    threatened: &'a Grid<bool>,
    state: State,
) -> impl Iterator<Item = State> + 'a {
    let hour = (state.2 + 1) % maze.cycle().period();
    let is_day = hour < maze.cycle().day().into();
    let near = maze.cells().neighbours(pos(&state), FIVE);
    near.filter(move |&to| maze.cells()[to] != Cell::Wall && (is_day || !threatened[to]))
        .map(move |to| (to.row as u16, to.col as u16, hour))
}

/// The seconds of the faster of `bfs` and `astar`.
pub fn time_pathfinding(maze: &Maze, expected: Option<u64>) -> f64 {
    let (threatened, start) =
        (maze.threatened(), (maze.start().row as u16, maze.start().col as u16, 0));
    let is_goal = |state: &State| pos(state) == maze.goal();
    let by_bfs = || {
        bfs(&start, |&state| successors(maze, &threatened, state), is_goal)
            .map(|path| path.len() as u64 - 1)
    };
    let by_astar = || {
        let steps = |&state: &State| successors(maze, &threatened, state).map(|next| (next, 1_u32));
        let estimate = |state: &State| pos(state).manhattan_distance(maze.goal()) as u32;
        astar(&start, steps, estimate, is_goal).map(|(_, turns)| turns.into())
    };
    let mut peers: [&dyn Fn() -> Option<u64>; 2] = [&by_bfs, &by_astar];
    peers.sort_by_cached_key(|search| {
        let started = Instant::now();
        assert_eq!(search(), expected);
        started.elapsed()
    });
    time_agreeing(&expected, peers[0])
}
