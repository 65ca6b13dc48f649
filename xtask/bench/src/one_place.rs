//! Questions about one place: small floods, paths over several layers, and ends that are shut in.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;

use grid_core::{FOUR, Grid, Pos, Rect, Size};
use grid_puzzles::random::Random;
use pathfinding::prelude::astar;

use crate::maps::{Query, largest_region, scattered_walls};
use crate::process::{helper, number};
use crate::search_peers::Node;
use crate::table::{Table, Target};
use crate::timing::race;

const STEPS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

pub fn run(table: &mut Table) {
    small_fills(table);
    whole_fill(table, "no walls", &scattered_walls(1000, 0));
    whole_fill(table, "25% walls", &scattered_walls(1000, 25));
    layers(table);
    closed_room(table);
}

/// What a fill is for: the number of its cells, and the sum of their steps.
fn tally(is_open: &Grid<bool>, start: Pos) -> (usize, usize) {
    let flood = is_open.flood([start], FOUR, |_, to| is_open[to]);
    flood.fold((0, 0), |(cells, total), (_, steps)| (cells + 1, total + steps))
}

/// Rooms of 5×5 cells, at the same hundred places on both maps. The times are for one room.
fn small_fills(table: &mut Table) {
    let centres =
        Vec::from_iter((0..100).map(|index| Pos::new(10 * index + 5, index * 370 % 1000 + 5)));
    let [small, large] = [1024, 8192].map(|side| {
        let mut is_open = Grid::filled(side, side, false).unwrap();
        centres.iter().for_each(|&centre| is_open.clipped_mut(Rect::around(centre, 2)).fill(true));
        is_open
    });
    let all = |fill: fn(&Grid<bool>, Pos) -> (usize, usize), is_open: &Grid<bool>| {
        Vec::from_iter(centres.iter().map(|&centre| fill(black_box(is_open), centre)))
    };
    let [ours, on_large, by_hand] =
        race([&mut || all(tally, &small), &mut || all(tally, &large), &mut || {
            all(tally_with_a_set, &small)
        }])
        .map(|seconds| seconds / centres.len() as f64);
    let work = "`flood`, 25 cells of 1024²";
    table.compare(work, ours, "a `HashSet` by hand", by_hand, Target::Within(1.0));
    table.compare("The same of 8192²", on_large, "1024²", ours, Target::Within(1.1));
    let [small, large] = ["1024", "8192"].map(|side| number(helper("small-fill-heap").arg(side)));
    table.limit("Its peak heap on 8192², beside that on 1024²", large, "bytes", small);
}

fn tally_with_a_set(is_open: &Grid<bool>, start: Pos) -> (usize, usize) {
    let (cells, side) = (is_open.as_slice(), is_open.width());
    let mut seen = HashSet::with_capacity(32);
    let mut queue = VecDeque::with_capacity(32);
    seen.insert(start.row as usize * side + start.col as usize);
    queue.push_back((start.row as usize, start.col as usize, 0));
    let mut total = 0;
    while let Some((row, col, steps)) = queue.pop_front() {
        total += steps;
        for (down, right) in STEPS {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < side && col < side && cells[row * side + col] && seen.insert(row * side + col)
            {
                queue.push_back((row, col, steps + 1));
            }
        }
    }
    (seen.len(), total)
}

fn whole_fill(table: &mut Table, name: &str, is_open: &Grid<bool>) {
    let start = largest_region(is_open)[0];
    let [ours, by_hand] = race([&mut || tally(black_box(is_open), start), &mut || {
        tally_with_flags(black_box(is_open), start)
    }]);
    let work = format!("`flood`, all of 1000² with {name}");
    table.compare(&work, ours, "a queue and flags by hand", by_hand, Target::Within(1.25));
}

fn tally_with_flags(is_open: &Grid<bool>, start: Pos) -> (usize, usize) {
    let (cells, side) = (is_open.as_slice(), is_open.width());
    let mut is_seen = vec![false; cells.len()];
    is_seen[start.row as usize * side + start.col as usize] = true;
    let mut queue = VecDeque::from([(start.row as usize, start.col as usize, 0)]);
    let (mut count, mut total) = (0, 0);
    while let Some((row, col, steps)) = queue.pop_front() {
        count += 1;
        total += steps;
        for (down, right) in STEPS {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < side && col < side && !is_seen[row * side + col] && cells[row * side + col] {
                is_seen[row * side + col] = true;
                queue.push_back((row, col, steps + 1));
            }
        }
    }
    (count, total)
}

/// Paths of ten steps on 1024², among 15% walls and 2% monsters. The times are for one path.
fn layers(table: &mut Table) {
    let mut random = Random::new(4);
    let terrain = scattered_walls(1024, 15);
    let has_monster = random.grid(terrain.size(), |random, _| random.percent(2));
    let monsters = HashSet::<Pos>::from_iter(has_monster.positions_where(|&has| has));
    let merged = terrain.zip_map(&has_monster, |&is_open, &has_monster| is_open && !has_monster);
    let region = largest_region(&merged);
    let queries = Vec::from_iter((0..1000).map(|_| {
        let start = random.pick(&region);
        let flood = merged.flood([start], FOUR, |_, to| merged[to]);
        let ring = flood.skip_while(|&(_, steps)| steps < 10).take_while(|&(_, steps)| steps == 10);
        (start, random.pick(&Vec::from_iter(ring)).0)
    }));

    let size = terrain.size();
    let is_free = |pos| terrain[pos] && !monsters.contains(&pos);
    let lengths = |path: &dyn Fn(Query) -> Option<Vec<Pos>>| {
        Vec::from_iter(queries.iter().map(|&query| path(query).map(|path| path.len())))
    };
    let [one, two, with_set, by_pathfinding] = race([
        &mut || lengths(&|(start, goal)| merged.shortest_path(start, goal, FOUR, |&open| open)),
        &mut || {
            let is_free = |pos| terrain[pos] && !has_monster[pos];
            lengths(&|(start, goal)| size.shortest_path(start, goal, FOUR, is_free))
        },
        &mut || lengths(&|(start, goal)| size.shortest_path(start, goal, FOUR, is_free)),
        &mut || lengths(&|query| astar_path(size, query, is_free)),
    ])
    .map(|seconds| seconds / queries.len() as f64);
    table.compare("A path of 10 steps over two grids", two, "one grid", one, Target::Within(1.3));
    let work = "The same over a grid and a `HashSet`";
    table.compare(work, with_set, "one grid", one, Target::Within(1.3));
    table.compare(work, with_set, "`pathfinding` A\\*", by_pathfinding, Target::Faster(1.0));
}

fn astar_path(size: Size, (start, goal): Query, is_free: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
    let successors = |node: &Node| {
        size.neighbours(node.pos(), FOUR).filter(|&next| is_free(next)).map(|next| (next.into(), 1))
    };
    let estimate = |node: &Node| node.pos().manhattan_distance(goal) as u32;
    let (path, _) = astar(&start.into(), successors, estimate, |node| node.pos() == goal)?;
    Some(path.into_iter().map(Node::pos).collect())
}

/// The most over both ways, and over ends from 4 to 1000 cells away.
fn closed_room(table: &mut Table) {
    let inside = Pos::new(1000, 1000);
    let is_open = Grid::from_fn(2048, 2048, |pos| pos.chebyshev_distance(inside) != 3).unwrap();
    let cells_asked = |(start, goal): Query| {
        let mut count = 0;
        let path = is_open.shortest_path(start, goal, FOUR, |&is_open| {
            count += 1;
            is_open
        });
        assert_eq!(path, None);
        count
    };
    let outside = (4..=1000).flat_map(|far| [inside + (0, far), inside + (far, far)]);
    let queries = outside.flat_map(|outside| [(inside, outside), (outside, inside)]);
    let most = queries.map(cells_asked).max().unwrap();
    let work = "`shortest_path` from or to a closed room of 25 cells, 2048²";
    table.limit(work, f64::from(most), "cells asked", 9999.0);
}
