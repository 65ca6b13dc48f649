//! `Search` and `shortest_path` beside `pathfinding` and loops written by hand.
//!
//! Both libraries take their moves from one function. Every contender builds the path.

use grid_core::{Direction, EIGHT, FOUR, Grid, Pos, Search, Size};
use grid_puzzles::random::Random;
use pathfinding::prelude::{astar, dijkstra};

use crate::maps::{Ends, Query, largest_region, queries, rooms, scattered_walls};
use crate::process::{helper, number};
use crate::search_peers::{Node, Outcome, binary_heap, buckets, outcome};
use crate::table::{Table, Target};
use crate::timing::race;

const PEER: &str = "`pathfinding`";
const ORIGIN: Pos = Pos { row: 0, col: 0 };

/// Octile costs in millionths.
const STRAIGHT: u32 = 1_000_000;
const DIAGONAL: u32 = 1_414_214;

/// Our seconds and `pathfinding`'s.
type Times = (f64, f64);

pub fn run(table: &mut Table) {
    let mut rows = vec![tolls(table, 140), tolls(table, 1000), walker(table, 500)];
    rows.extend(on_map(table, "512² of rooms", &rooms(512)));
    table.compare_means(&rows, PEER, Target::Faster(3.0));
    let heap = number(&mut helper("warm-search-heap"));
    table.limit("Allocated by a warm search", heap, "bytes", 0.0);
}

/// From corner to corner. Our time includes making the `Search`.
fn tolls(table: &mut Table, side: usize) -> Times {
    let tolls = Random::new(1).grid(Size::new(side, side), |random, _| random.within(1..=9) as u8);
    let goal = Pos::new(side - 1, side - 1);
    let steps = |pos| tolls.neighbours(pos, FOUR).map(|next| (next, u32::from(tolls[next])));

    let [ours, pathfinding, heap, buckets] = race([
        &mut || {
            let mut search = Search::new(tolls.size()).unwrap();
            let mut visits = search.dijkstra([ORIGIN], |pos, moves| {
                steps(pos).for_each(|(next, cost)| moves.push(next, cost));
            });
            let (_, cost) = visits.find(|&(pos, _)| pos == goal)?;
            outcome(search.path_to(goal)?, cost)
        },
        &mut || {
            let successors = |node: &Node| steps(node.pos()).map(|(to, cost)| (to.into(), cost));
            let (path, cost) = dijkstra(&ORIGIN.into(), successors, |node| node.pos() == goal)?;
            outcome(path, cost)
        },
        &mut || binary_heap(&tolls),
        &mut || buckets(&tolls),
    ]);
    let work = format!("Cell costs 1 to 9, {side}²");
    table.compare(&work, ours, PEER, pathfinding, Target::Faster(1.5));
    let target = Target::Faster(1.5).only_if(side == 1000);
    table.compare(&work, ours, "`BinaryHeap` by hand", heap, target);
    table.compare(&work, ours, "ten buckets by hand", buckets, Target::None);
    (ours, pathfinding)
}

/// A step costs 1 and a turn 1000, among 20% walls. Our time includes making the `Search`.
fn walker(table: &mut Table, side: usize) -> Times {
    let is_open = scattered_walls(side, 20);
    let region = largest_region(&is_open);
    let start = *region.iter().min().unwrap();
    let goal = *region.iter().max().unwrap();
    let steps = |pos: Pos, heading: Direction| {
        let ahead = is_open.step(pos, heading).filter(|&ahead| is_open[ahead]);
        let turns = [(pos, heading.turn_left(), 1000_u32), (pos, heading.turn_right(), 1000)];
        ahead.map(|ahead| (ahead, heading, 1)).into_iter().chain(turns)
    };

    let [ours, pathfinding] = race([
        &mut || {
            let mut search = Search::with_layers(is_open.size(), 4).unwrap();
            let mut visits =
                search.dijkstra([(start, Direction::Right)], |(pos, heading), moves| {
                    steps(pos, heading)
                        .for_each(|(to, heading, cost)| moves.push((to, heading), cost));
                });
            let (last, cost) = visits.find(|&((pos, _), _)| pos == goal)?;
            outcome(search.path_to(last)?, cost)
        },
        &mut || {
            let successors = |&(node, heading): &(Node, Direction)| {
                steps(node.pos(), heading).map(|(to, heading, cost)| ((to.into(), heading), cost))
            };
            let first = (start.into(), Direction::Right);
            let (path, cost) = dijkstra(&first, successors, |(node, _)| node.pos() == goal)?;
            outcome(path, cost)
        },
    ]);
    let work = format!("A walker with a heading, {side}²");
    table.compare(&work, ours, PEER, pathfinding, Target::Faster(1.5));
    (ours, pathfinding)
}

/// Octile A\*. The times are for one query, and we keep one `Search` for all of them.
pub fn on_map(table: &mut Table, name: &str, is_open: &Grid<bool>) -> [Times; 2] {
    let mut search = Search::new(is_open.size()).unwrap();
    [Ends::Far, Ends::Near].map(|ends| {
        let queries = queries(is_open, ends);
        let mut by_search = |&(start, goal): &Query| {
            let mut visits = search.astar(
                [start],
                |pos, moves| octile_steps(is_open, pos).for_each(|(to, cost)| moves.push(to, cost)),
                |pos| octile_distance(pos, goal),
            );
            let (_, cost) = visits.find(|&(pos, _)| pos == goal)?;
            outcome(search.path_to(goal)?, cost)
        };
        let by_pathfinding = |&(start, goal): &Query| {
            let (path, cost) = astar(
                &Node::from(start),
                |node| octile_steps(is_open, node.pos()).map(|(to, cost)| (to.into(), cost.into())),
                |node| octile_distance(node.pos(), goal),
                |node| node.pos() == goal,
            )?;
            outcome(path, cost)
        };
        let [ours, pathfinding] =
            race([&mut || Vec::from_iter(queries.iter().map(&mut by_search)), &mut || {
                Vec::from_iter(queries.iter().map(by_pathfinding))
            }])
            .map(|seconds| seconds / queries.len() as f64);
        let work = format!("Octile A\\* on {name}, {}", ends.describe());
        table.compare(&work, ours, PEER, pathfinding, Target::Faster(1.5));
        (ours, pathfinding)
    })
}

/// `shortest_path` by `FOUR`, among 20% walls. The times are for one query.
pub fn shortest_paths(table: &mut Table) {
    for (side, ends) in [(512, Ends::Near), (2048, Ends::Near), (512, Ends::Far)] {
        let is_open = scattered_walls(side, 20);
        let queries = queries(&is_open, ends);
        let by_flood = |&(start, goal): &Query| -> Outcome {
            let path = is_open.shortest_path(start, goal, FOUR, |&is_open| is_open)?;
            let steps = path.len() as u64 - 1;
            outcome(path, steps)
        };
        let by_pathfinding = |&(start, goal): &Query| {
            let successors = |node: &Node| {
                let open = is_open.neighbours(node.pos(), FOUR).filter(|&next| is_open[next]);
                open.map(|next| (next.into(), 1))
            };
            let estimate = |node: &Node| node.pos().manhattan_distance(goal) as u32;
            let (path, steps) =
                astar(&start.into(), successors, estimate, |node| node.pos() == goal)?;
            outcome(path, steps)
        };
        let [ours, pathfinding] =
            race([&mut || Vec::from_iter(queries.iter().map(by_flood)), &mut || {
                Vec::from_iter(queries.iter().map(by_pathfinding))
            }])
            .map(|seconds| seconds / queries.len() as f64);
        let work = format!("`shortest_path`, {side}², {}", ends.describe());
        let target = Target::Faster(1.0).only_if(matches!(ends, Ends::Near));
        table.compare(&work, ours, "`pathfinding` A\\*", pathfinding, target);
    }
}

fn octile_steps(is_open: &Grid<bool>, pos: Pos) -> impl Iterator<Item = (Pos, u32)> {
    is_open.neighbours(pos, EIGHT).filter(|&next| is_open[next]).filter_map(move |next| {
        if next.row == pos.row || next.col == pos.col {
            return Some((next, STRAIGHT));
        }
        let is_clear = is_open[Pos::new(pos.row, next.col)] && is_open[Pos::new(next.row, pos.col)];
        is_clear.then_some((next, DIAGONAL))
    })
}

fn octile_distance(from: Pos, to: Pos) -> u64 {
    let rows = from.row.abs_diff(to.row) as u64;
    let cols = from.col.abs_diff(to.col) as u64;
    rows.min(cols) * u64::from(DIAGONAL) + rows.abs_diff(cols) * u64::from(STRAIGHT)
}
