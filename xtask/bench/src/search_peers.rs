//! Other ways to find a cheapest path, each in its fastest form.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

use grid_core::{Grid, Pos};

/// The cost of a path, if there is one.
pub type Outcome = Option<u64>;

/// Equally cheap paths may differ, so only the cost is compared. The path must still be built.
pub fn outcome<T>(path: Vec<T>, cost: impl Into<u64>) -> Outcome {
    black_box(path);
    Some(cost.into())
}

/// A position in one word, which `pathfinding` hashes and stores fastest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(u32);

impl Node {
    pub fn pos(self) -> Pos {
        Pos::new(self.0 as usize >> 16, self.0 as usize & 0xffff)
    }
}

impl From<Pos> for Node {
    fn from(pos: Pos) -> Self {
        Self((pos.row << 16 | pos.col) as u32)
    }
}

/// What Dijkstra's algorithm knows of a grid of tolls, on flat indices. The cells of the border cost
/// 0 from the outset, so they never improve and no step tests for the edge.
struct Padded {
    stride: usize,
    tolls: Vec<u8>,
    costs: Vec<u32>,
    parents: Vec<u32>,
    start: usize,
    goal: usize,
}

impl Padded {
    fn new(grid: &Grid<u8>) -> Self {
        let stride = grid.width() + 2;
        let len = stride * (grid.height() + 2);
        let start = stride + 1;
        let mut tolls = vec![0; len];
        let mut costs = vec![0; len];
        for (row, cells) in grid.rows().enumerate() {
            let inside = start + row * stride..start + row * stride + cells.len();
            tolls[inside.clone()].copy_from_slice(cells);
            costs[inside].fill(u32::MAX);
        }
        costs[start] = 0;
        Self { stride, tolls, costs, parents: vec![0; len], start, goal: len - stride - 2 }
    }

    #[inline]
    fn relax(&mut self, at: usize, cost: u32, mut queue: impl FnMut(usize, u32)) {
        for next in [at - self.stride, at - 1, at + 1, at + self.stride] {
            let total = cost + u32::from(self.tolls[next]);
            if total < self.costs[next] {
                self.costs[next] = total;
                self.parents[next] = at as u32;
                queue(next, total);
            }
        }
    }

    fn finish(&self) -> Outcome {
        let parent = |&at: &usize| (at != self.start).then(|| self.parents[at] as usize);
        let mut path = Vec::from_iter(std::iter::successors(Some(self.goal), parent));
        path.reverse();
        outcome(path, self.costs[self.goal])
    }
}

/// From corner to corner, with the cost and the index packed into one key.
pub fn binary_heap(tolls: &Grid<u8>) -> Outcome {
    let mut map = Padded::new(tolls);
    let mut heap = BinaryHeap::from([Reverse(map.start as u64)]);
    loop {
        let Reverse(key) = heap.pop()?;
        let cost = (key >> 32) as u32;
        let at = key as u32 as usize;
        if at == map.goal {
            return map.finish();
        }
        if cost == map.costs[at] {
            map.relax(at, cost, |next, total| {
                heap.push(Reverse(u64::from(total) << 32 | next as u64));
            });
        }
    }
}

/// From corner to corner by Dial's algorithm, which works only for tolls below ten.
pub fn buckets(tolls: &Grid<u8>) -> Outcome {
    let mut map = Padded::new(tolls);
    let mut buckets: [Vec<u32>; 10] = Default::default();
    buckets[0].push(map.start as u32);
    for cost in 0.. {
        while let Some(at) = buckets[cost as usize % 10].pop() {
            if at as usize == map.goal {
                return map.finish();
            }
            map.relax(at as usize, cost, |next, total| {
                buckets[total as usize % 10].push(next as u32);
            });
        }
    }
    None
}
