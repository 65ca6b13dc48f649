//! A field of view beside three other crates. The times are for one view.
//!
//! Each marks what it sees in a map of flags that is never cleared, or returns a set that is not read.

use std::hint::black_box;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use grid_core::{Grid, Pos};
use grid_puzzles::random::Random;

use crate::maps::caves;
use crate::table::{Table, Target};
use crate::timing::in_turns;

const SIDE: usize = 2048;

pub fn run(table: &mut Table) {
    for (name, is_open) in
        [("caves", caves(SIDE)), ("the open", Grid::filled(SIDE, SIDE, true).unwrap())]
    {
        for radius in [8, 40] {
            compare(table, name, &is_open, radius);
        }
    }
}

fn compare(table: &mut Table, name: &str, is_open: &Grid<bool>, radius: usize) {
    let mut random = Random::new(3);
    let anywhere = std::iter::repeat_with(|| Pos::new(random.below(SIDE), random.below(SIDE)));
    let eyes = Vec::from_iter(anywhere.filter(|&pos| is_open[pos]).take(500));

    let mut ours = is_open.map(|_| false);
    let mut witness = ours.clone();
    let mut doryen = MapData::new(SIDE, SIDE);
    is_open
        .cells()
        .for_each(|(pos, &open)| doryen.set_transparent(pos.col as usize, pos.row as usize, open));
    let doryen = std::cell::RefCell::new(doryen);
    let by_doryen = |algorithm: &mut dyn FovAlgorithm| {
        let map = &mut doryen.borrow_mut();
        eyes.iter().for_each(|eye| {
            algorithm.compute_fov(map, eye.col as usize, eye.row as usize, radius, true)
        });
    };
    let by_bracket = |algorithm: FieldOfViewAlg| {
        for eye in &eyes {
            let eye = Point::new(eye.col, eye.row);
            black_box(algorithm.field_of_view_set(eye, radius as i32, &BracketMap(is_open)));
        }
    };
    let (mut recursive, mut restrictive) =
        (FovRecursiveShadowCasting::new(), FovRestrictive::new());

    let [our_time, symmetric, doryen_1, doryen_2, bracket_1, bracket_2] = in_turns([
        &mut || {
            for &eye in &eyes {
                is_open.field_of_view(eye, radius, |&open| open).for_each(|pos| ours[pos] = true);
            }
        },
        &mut || eyes.iter().for_each(|&eye| by_symmetric(is_open, eye, radius, &mut witness)),
        &mut || by_doryen(&mut recursive),
        &mut || by_doryen(&mut restrictive),
        &mut || by_bracket(FieldOfViewAlg::RecursiveShadowcasting),
        &mut || by_bracket(FieldOfViewAlg::SymmetricShadowcasting),
    ])
    .map(|seconds| seconds / eyes.len() as f64);
    // It has our rule, but also sees between two walls that touch. The others have rules of their own.
    let count = |seen: &Grid<bool>| seen.iter().filter(|&&is_seen| is_seen).count();
    assert!(ours.iter().zip(&witness).all(|(ours, theirs)| ours <= theirs));
    assert!(count(&ours) > count(&witness) / 100 * 97, "symmetric-shadowcasting sees other cells");

    let work = format!("Radius {radius} in {name}");
    for (peer, time) in [
        ("`symmetric-shadowcasting`", symmetric),
        ("`doryen-fov`", doryen_1.min(doryen_2)),
        ("`bracket-pathfinding`", bracket_1.min(bracket_2)),
    ] {
        table.compare(&work, our_time, peer, time, Target::Faster(1.0));
    }
}

/// It has no radius, so what lies beyond that counts as a wall and is not marked.
fn by_symmetric(is_open: &Grid<bool>, eye: Pos, radius: usize, seen: &mut Grid<bool>) {
    let within = |(x, y): (isize, isize)| {
        let pos = Pos::new(y, x);
        let offset = pos - eye;
        let is_near = offset.row.pow(2) + offset.col.pow(2) <= radius.pow(2) as isize;
        (is_near && is_open.contains(pos)).then_some(pos)
    };
    symmetric_shadowcasting::compute_fov(
        (eye.col, eye.row),
        &mut |point| within(point).is_none_or(|pos| !is_open[pos]),
        &mut |point| within(point).into_iter().for_each(|pos| seen[pos] = true),
    );
}

struct BracketMap<'a>(&'a Grid<bool>);

impl BaseMap for BracketMap<'_> {
    fn is_opaque(&self, index: usize) -> bool {
        self.0.as_slice().get(index) != Some(&true)
    }
}

impl Algorithm2D for BracketMap<'_> {
    fn dimensions(&self) -> Point {
        Point::new(SIDE, SIDE)
    }
}
