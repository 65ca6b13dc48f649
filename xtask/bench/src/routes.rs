//! `RouteFinder` beside our own plain A\* and `grid_pathfinding`. The times are for one query.

use std::hint::black_box;

use grid_core::{Grid, Octile, Pos, RouteFinder, Search};
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};

use crate::maps::{Ends, Query, caves, queries, rooms, scattered_walls, town};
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
