//! The night maze as one would solve it with the `pathfinding` crate.

use std::time::Instant;

use grid_core::{FIVE, Grid, Pos};
use night_maze::{Cell, Maze};
use pathfinding::prelude::{astar, bfs};

use crate::timing::time_agreeing;

/// Row, column and hour in one word, which is the fastest to hash.
type State = u64;

fn state(pos: Pos, hour: u16) -> State {
    (pos.row as u64) << 40 | (pos.col as u64) << 16 | u64::from(hour)
}

fn pos(&state: &State) -> Pos {
    Pos::new((state >> 40) as usize, (state >> 16) as usize & 0xff_ffff)
}

fn successors<'a>(
    maze: &'a Maze,
    threatened: &'a Grid<bool>,
    from: State,
) -> impl Iterator<Item = State> + 'a {
    let hour = (from as u16 + 1) % maze.cycle().period();
    let is_day = hour < maze.cycle().day().into();
    let near = maze.cells().neighbours(pos(&from), FIVE);
    near.filter(move |&to| maze.cells()[to] != Cell::Wall && (is_day || !threatened[to]))
        .map(move |to| state(to, hour))
}

/// The seconds of the faster of `bfs` and `astar`.
pub fn time_pathfinding(maze: &Maze, expected: Option<u64>) -> f64 {
    let threatened = maze.threatened();
    let start = state(maze.start(), 0);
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
