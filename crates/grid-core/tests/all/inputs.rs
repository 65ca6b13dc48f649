//! Seeded random inputs.

use grid_core::{Edge, FOUR, Grid, Neighbourhood, Offset, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::oracles::nested::Model;

pub const FILL: u8 = 5;
pub const EDGES: [Edge<u8>; 5] =
    [Edge::Fill(FILL), Edge::Wrap, Edge::Clamp, Edge::Reflect, Edge::Mirror];

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    }
}

pub fn chars(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

/// The most cells that can be counted, in no memory.
pub fn widest_grid() -> Grid<()> {
    const MOST: usize = isize::MAX as usize;
    Grid::from_vec(1, MOST, Vec::from([(); MOST])).unwrap()
}

/// Grids from 0×0 up, of cells from 0 to 3.
pub fn models(max_rows: usize, max_cols: usize) -> impl Strategy<Value = Model> {
    (0..=max_rows, 0..=max_cols).prop_flat_map(|(height, width)| {
        vec(vec(0..4_u8, width), height).prop_map(move |rows| Model { rows, width })
    })
}

/// Masks of every density, from none to all. They may be empty, thin, or a few words wide.
pub fn masks(most_rows: usize, most_cols: usize) -> impl Strategy<Value = Grid<bool>> {
    let cols = prop_oneof![
        0..4_usize,
        0..=most_cols,
        (62..67_usize).prop_map(move |cols| cols.min(most_cols))
    ];
    let percent =
        prop_oneof![1 => Just(0), 1 => Just(100), 2 => 0..5_u32, 2 => 90..100_u32, 6 => 0..100_u32];
    (0..=most_rows, cols, percent).prop_perturb(|(rows, cols, percent), mut rng| {
        Grid::from_fn(rows, cols, |_| rng.random_ratio(percent, 100)).unwrap()
    })
}

/// Positions inside the models and beyond each of their edges, and a few at the ends of the plane.
pub fn positions() -> impl Strategy<Value = Pos> {
    let axis = || prop_oneof![30 => 0..7_isize, 6 => -4..0_isize, 1 => ends()];
    (axis(), axis()).prop_map(|(row, col)| Pos::new(row, col))
}

/// Positions in a square at the top left.
pub fn near_positions(side: usize) -> impl Strategy<Value = Pos> {
    (0..side, 0..side).prop_map(Pos::from)
}

/// Positions around (0, 0), and as many at the ends of the plane.
pub fn extreme_positions() -> impl Strategy<Value = Pos> {
    let axis = || prop_oneof![2 => -6..6_isize, 1 => ends()];
    (axis(), axis()).prop_map(|(row, col)| Pos::new(row, col))
}

/// Short lengths, and those that span half of the plane or all of it.
pub fn lengths() -> impl Strategy<Value = usize> {
    let half = usize::MAX / 2;
    prop_oneof![5 => 0..6_usize, 1 => half - 2..=half + 2, 1 => usize::MAX - 5..=usize::MAX]
}

pub fn extreme_sizes() -> impl Strategy<Value = Size> {
    (lengths(), lengths()).prop_map(|(rows, cols)| Size::new(rows, cols))
}

pub fn offsets() -> impl Strategy<Value = Offset> {
    (moves(), moves()).prop_map(Offset::from)
}

pub fn hoods() -> impl Strategy<Value = Neighbourhood<4>> {
    let random = prop::array::uniform4((moves(), moves())).prop_map(Neighbourhood::new);
    prop_oneof![1 => Just(FOUR), 3 => random]
}

pub fn edges() -> impl Strategy<Value = Edge<u8>> {
    prop::sample::select(&EDGES[..])
}

fn moves() -> impl Strategy<Value = isize> {
    prop_oneof![26 => -1..=1_isize, 12 => -9..=9_isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX)]
}

fn ends() -> impl Strategy<Value = isize> {
    prop_oneof![isize::MIN..isize::MIN + 3, isize::MAX - 2..=isize::MAX]
}
