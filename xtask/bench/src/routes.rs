//! `RouteFinder` beside our own plain A\* and `grid_pathfinding`. The times are for one query.

use std::hint::black_box;

use grid_core::{Grid, Octile, Pos, RouteFinder, Search, Size};
use grid_pathfinding::PathingGrid;
use grid_puzzles::random::Random;
use grid_util::{Point, ValueGrid};

use crate::maps::{Ends, Query, caves, largest_region, queries, rooms, scattered_walls, town};
use crate::process::{helper, number};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept};

const STRAIGHT: u32 = 1_000_000;
const LENGTHS: Octile = Octile::new(STRAIGHT, 1_414_214);
const PLAIN: &str = "our plain A\\*";

pub fn run(table: &mut Table) {
    let maps =
        [("512² of rooms", rooms(512)), ("512² of caves", caves(512)), ("512² of town", town(512))];
    let times = maps.map(|(name, is_open)| on_map(table, name, &is_open));
    table.compare_means(&times, PLAIN, Target::Faster(12.0));

    let worst = scattered_walls(256, 25);
    compare(table, "256² of 25% walls", &worst, Ends::Random, Target::Faster(1.0));
    compare(table, "256² of 25% walls", &worst, Ends::Near, Target::Faster(1.0));

    let extra = number(&mut helper("warm-route-heap"));
    table.limit("Allocated by a warm query, beside its answer", extra, "bytes", 0.0);
}

/// The searches that cover most of a large map.
pub fn large(table: &mut Table) {
    let [small, large] = [1000, 3163].map(detour);
    let [small, large] = in_turns([&mut kept(small), &mut kept(large)]);
    table.compare(
        "A detour on nearly open ground, 3163²",
        large,
        "1000²",
        small,
        Target::Within(15.0),
    );

    let mut is_open = scattered_walls(1000, 25);
    let goal = Pos::new(900, 900);
    is_open.clipped_mut(is_open.square(goal, 6)).fill(false);
    is_open.clipped_mut(is_open.square(goal, 5)).fill(true);
    let start = largest_region(&is_open)[0];
    let mut finder = RouteFinder::new(&is_open, |&is_open| is_open).unwrap();
    assert_eq!(finder.route(start, goal), None);
    let [ours, flood] = in_turns([
        &mut kept(|| finder.route(start, goal)),
        &mut kept(|| {
            is_open.labels(grid_core::FOUR, |&is_open| is_open).are_connected(start, goal)
        }),
    ]);
    table.compare(
        "A walled-in goal, 1000² of 25% walls",
        ours,
        "our `labels`",
        flood,
        Target::Faster(1.0),
    );
}

/// One cell in 2,000 is a wall. So is the last row but one, up to a door at its far end.
fn detour(side: usize) -> impl FnMut() -> f64 {
    let (start, goal) = (Pos::new(0, 0), Pos::new(side - 1, 0));
    let is_open =
        Random::new(1).grid(Size::new(side, side), |random, pos| match side - pos.row as usize {
            2 => pos.col as usize == side - 1,
            1 | 3 => true,
            _ => pos == start || random.below(2000) > 0,
        });
    let mut finder = RouteFinder::new(&is_open, |&is_open| is_open).unwrap();
    let mut length = move || finder.route(start, goal).unwrap().length();
    let mut search = Search::new(is_open.size()).unwrap();
    assert!((length() - plain_astar(&mut search, &is_open, (start, goal))).abs() < 0.01);
    length
}

/// Returns our seconds and those of plain A\*, for random ends.
pub fn on_map(table: &mut Table, name: &str, is_open: &Grid<bool>) -> (f64, f64) {
    let times = compare(table, name, is_open, Ends::Random, Target::Faster(3.0));
    compare(table, name, is_open, Ends::Near, Target::Faster(1.0));
    let [finder, search] = in_turns([
        &mut kept(|| RouteFinder::new(is_open, |&is_open| is_open)),
        &mut kept(|| Search::new(is_open.size())),
    ]);
    let per_cell = (finder - search) * 1e9 / is_open.len() as f64;
    table.limit("Building it, beside making the `Search`", per_cell, "ns a cell", 3.0);
    times
}

fn compare(
    table: &mut Table,
    name: &str,
    is_open: &Grid<bool>,
    ends: Ends,
    target: Target,
) -> (f64, f64) {
    let queries = queries(is_open, ends);
    let mut finder = RouteFinder::new(is_open, |&is_open| is_open).unwrap();
    let mut search = Search::new(is_open.size()).unwrap();
    let peer = pathing_grid(is_open);

    let mut ours = |&(start, goal): &Query| finder.route(start, goal).unwrap();
    let mut plain = |query: &Query| plain_astar(&mut search, is_open, *query);
    let theirs = |&(start, goal): &Query| {
        peer.get_waypoints_single_goal(point(start), point(goal), false).unwrap()
    };
    for query in &queries {
        assert!((ours(query).length() - plain(query)).abs() < 0.01);
        // It cuts corners, so its lengths are no witness for ours.
        assert_eq!(theirs(query).last(), Some(&point(query.1)));
    }

    let [ours, plain, theirs] = in_turns([
        &mut || queries.iter().map(&mut ours).for_each(|route| drop(black_box(route))),
        &mut kept(|| queries.iter().map(&mut plain).sum::<f64>()),
        &mut || queries.iter().map(theirs).for_each(|route| drop(black_box(route))),
    ])
    .map(|seconds| seconds / queries.len() as f64);
    let work = format!("A route on {name}, {}", ends.describe());
    table.compare(&work, ours, PLAIN, plain, target);
    table.compare(&work, ours, "`grid_pathfinding`", theirs, Target::Faster(1.0));
    (ours, plain)
}

fn plain_astar(search: &mut Search, is_open: &Grid<bool>, (start, goal): Query) -> f64 {
    let mut visits = search.astar(
        [start],
        |pos, moves| {
            let steps = LENGTHS.steps(is_open.size(), pos, |at| is_open[at]);
            steps.for_each(|(next, length)| moves.push(next, length));
        },
        |pos| LENGTHS.length(goal - pos),
    );
    let (_, cost) = visits.find(|&(pos, _)| pos == goal).unwrap();
    black_box(search.path_to(goal));
    cost as f64 / f64::from(STRAIGHT)
}

fn pathing_grid(is_open: &Grid<bool>) -> PathingGrid {
    let mut peer = PathingGrid::new(is_open.width(), is_open.height(), false);
    for wall in is_open.positions_where(|&is_open| !is_open) {
        peer.set_point(point(wall), true);
    }
    peer.generate_components();
    peer
}

fn point(pos: Pos) -> Point {
    Point::new(pos.col as i32, pos.row as i32)
}
