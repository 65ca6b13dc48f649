//! Cheapest paths, by relaxing every step until nothing changes.

use grid_core::{Edge, Grid, Neighbourhood, Pos, Size};

use crate::oracles::edges::target;

pub fn steps<const N: usize>(size: Size, from: Pos, hood: Neighbourhood<N>) -> Vec<Pos> {
    hood.into_iter().filter_map(|by| target(size, from, by, Edge::Fill(0))).collect()
}

/// The least cost of each cell, from `starts` that are inside. `cost` is that of a step, if it is legal.
pub fn cheapest<const N: usize>(
    size: Size,
    starts: &[Pos],
    hood: Neighbourhood<N>,
    cost: impl Fn(Pos, Pos) -> Option<u32>,
) -> Grid<Option<u64>> {
    let mut totals = Grid::from_size(size, |pos| starts.contains(&pos).then_some(0)).unwrap();
    let all_steps = Grid::from_size(size, |from| steps(size, from, hood)).unwrap();
    loop {
        let before = totals.clone();
        for (from, ends) in all_steps.cells() {
            for &to in ends {
                let total = totals[from].and_then(|total| Some(total + u64::from(cost(from, to)?)));
                totals[to] = total.into_iter().chain(totals[to]).min();
            }
        }
        if totals == before {
            return totals;
        }
    }
}
