//! Distance maps, of steps and of costs.

use std::num::NonZeroU8;

use grid_core::{FOUR, Grid, Pos, Size};
use grid_puzzles::random::Random;
use pathfinding::prelude::bfs_reach;

use crate::maps::{largest_region, rooms, scattered_walls, serpentine, town};
use crate::process::{helper, number};
use crate::search_peers::{Node, buckets, outcome};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept, race, time_agreeing};

const QUEUE: &str = "padded queue by hand";
const UNSEEN: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

pub fn run(table: &mut Table) {
    let maps = [
        ("25% walls", scattered_walls(1000, 25)),
        ("rooms", rooms(1000)),
        ("a town", town(1000)),
        ("no walls", scattered_walls(1000, 0)),
        ("a serpentine", serpentine(1000)),
    ];
    let times = maps.map(|(name, is_open)| steps(table, name, &[is_open], Target::Within(1.2)));
    table.compare_means(&times, QUEUE, Target::Within(0.9));

    // One small map would let the processor learn its branches.
    let mut random = Random::new(1);
    let small = [(); 200].map(|()| random.grid(Size::new(32, 32), |random, _| !random.percent(25)));
    steps(table, "25% walls", &small, Target::None);
    steps(table, "25% walls", &[scattered_walls(4000, 25)], Target::None);

    costs(table, 140, 20);
    costs(table, 1000, 1);
    for call in ["distances", "weighted_distances"] {
        let heap = number(helper("whole-map-heap").args([call, "1000"]));
        table.limit(&format!("The peak heap of `{call}`"), heap / 1e6, "bytes a cell", 6.0);
    }
}

/// Floods the largest region of each map from its first cell. The times are for one map.
fn steps(table: &mut Table, name: &str, maps: &[Grid<bool>], target: Target) -> (f64, f64) {
    let floods = Vec::from_iter(maps.iter().map(|is_open| (is_open, largest_region(is_open)[0])));
    let by_us =
        |&(is_open, start): &(&Grid<bool>, Pos)| is_open.distances([start], FOUR, |&open| open);
    let by_queue =
        |&(is_open, start): &(&Grid<bool>, Pos)| padded_queue(is_open, start, None, |&open| open);
    for flood @ &(is_open, _) in &floods {
        let (distances, padded) = (by_us(flood), by_queue(flood));
        let by_hand = |pos| Some(padded[padded_index(is_open, pos)]).filter(|&steps| steps < WALL);
        assert!(is_open.positions().all(|pos| distances.get(pos) == by_hand(pos)));
    }
    let [ours, queue] =
        in_turns([&mut || floods.iter().for_each(|flood| kept(|| by_us(flood))()), &mut || {
            floods.iter().for_each(|flood| kept(|| by_queue(flood))())
        }])
        .map(|seconds| seconds / maps.len() as f64);
    let work = format!("Distance map, {}² of {name}", maps[0].width());
    table.compare(&work, ours, QUEUE, queue, target);

    // Its fastest flood only lists the cells, with no distances.
    let reached = |&(is_open, start): &(&Grid<bool>, Pos)| {
        let successors = |node: &Node| {
            is_open.neighbours(node.pos(), FOUR).filter(|&next| is_open[next]).map(Node::from)
        };
        bfs_reach(Node::from(start), successors).count()
    };
    let expected: usize = floods.iter().map(|flood| by_us(flood).iter().count()).sum();
    let seconds = time_agreeing(&expected, || floods.iter().map(reached).sum()) / maps.len() as f64;
    table.compare(&work, ours, "`pathfinding::bfs_reach`", seconds, Target::Faster(1.0));
    (ours, queue)
}

/// From corner to corner, with the path. The times are for one of `count` maps.
fn costs(table: &mut Table, side: usize, count: usize) {
    let mut random = Random::new(1);
    let map = |_| random.grid(Size::new(side, side), |random, _| random.within(1..=9) as u8);
    let maps = Vec::from_iter((0..count).map(map));
    let goal = Pos::new(side - 1, side - 1);
    let by_us = |tolls: &Grid<u8>| {
        let totals = tolls.weighted_distances([Pos::new(0, 0)], FOUR, |&toll| NonZeroU8::new(toll));
        outcome(totals.path_to(goal)?, totals.get(goal)?)
    };
    let [ours, by_hand] = race([&mut || Vec::from_iter(maps.iter().map(by_us)), &mut || {
        Vec::from_iter(maps.iter().map(buckets))
    }])
    .map(|seconds| seconds / count as f64);
    let work = format!("`weighted_distances`, costs 1 to 9, {side}²");
    table.compare(&work, ours, "ten buckets by hand", by_hand, Target::Within(0.8));
}

fn padded_index<T>(cells: &Grid<T>, pos: Pos) -> usize {
    (pos.row as usize + 1) * (cells.width() + 2) + pos.col as usize + 1
}

/// Breadth-first search as one writes it for speed: a border of walls, flat indices, a plain vector.
pub fn padded_queue<T>(
    cells: &Grid<T>,
    start: Pos,
    goal: Option<Pos>,
    is_open: impl Fn(&T) -> bool,
) -> Vec<u32> {
    let stride = cells.width() + 2;
    let mut distances = vec![WALL; stride * (cells.height() + 2)];
    for (padded, row) in distances.chunks_exact_mut(stride).skip(1).zip(cells.rows()) {
        for (distance, cell) in padded[1..].iter_mut().zip(row) {
            *distance = if is_open(cell) { UNSEEN } else { WALL };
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
