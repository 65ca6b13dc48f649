//! Every edge, wherever one is taken, against a line that is unrolled cell by cell.

mod model;

use grid_core::{Edge, Grid, Neighbourhood, Offset, Pos};
use model::{models, seeded};
use proptest::prelude::*;

const FILL: u8 = 5;
const EDGES: [Edge<u8>; 5] =
    [Edge::Fill(FILL), Edge::Wrap, Edge::Clamp, Edge::Reflect, Edge::Mirror];

fn edges() -> impl Strategy<Value = Edge<u8>> {
    prop::sample::select(&EDGES[..])
}

/// Folds an index back, once at a time, until it is inside.
fn folded(mut index: isize, len: usize, edge: Edge<u8>) -> Option<usize> {
    let last = len as isize - 1;
    while index < 0 || index > last {
        index = match edge {
            Edge::Fill(_) => return None,
            Edge::Wrap => index - index.signum() * len as isize,
            Edge::Reflect if index < 0 => -1 - index,
            Edge::Reflect => 2 * last + 1 - index,
            Edge::Mirror if len > 1 && index < 0 => -index,
            Edge::Mirror if len > 1 => 2 * last - index,
            _ => index.clamp(0, last),
        };
    }
    Some(index as usize)
}

fn seen(grid: &Grid<u8>, pos: Pos, by: Offset, edge: Edge<u8>) -> u8 {
    let row = folded(pos.row as isize + by.row, grid.height(), edge);
    let col = folded(pos.col as isize + by.col, grid.width(), edge);
    row.zip(col).map_or(FILL, |pos| grid[pos.into()])
}

fn window(grid: &Grid<u8>, pos: Pos, radius: isize, edge: Edge<u8>) -> impl Iterator<Item = u8> {
    let offsets =
        (-radius..=radius).flat_map(move |row| (-radius..=radius).map(move |col| (row, col)));
    offsets.map(move |by| seen(grid, pos, by.into(), edge))
}

fn converted<U>(edge: Edge<u8>, convert: impl Fn(u8) -> U) -> Edge<U> {
    match edge {
        Edge::Fill(value) => Edge::Fill(convert(value)),
        Edge::Wrap => Edge::Wrap,
        Edge::Reflect => Edge::Reflect,
        Edge::Mirror => Edge::Mirror,
        _ => Edge::Clamp,
    }
}

fn naive<U>(grid: &Grid<u8>, cell: impl FnMut(Pos) -> U) -> Grid<U> {
    Grid::from_size(grid.size(), cell).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn windows_of_any_radius(
        model in prop_oneof![models(4, 4), models(30, 3), models(2, 40)],
        radius in prop_oneof![0..4_isize, 0..20_isize],
        edge in edges(),
    ) {
        let grid = model.grid();
        // A count of each value in bits of its own shows any cell that is missed or taken twice.
        let tally = |cell: u8| 1_u128 << (16 * cell);
        let tallies = grid.map(|&cell| tally(cell)).reduce_windows(radius as usize, converted(edge, tally), |a, b| a + b);
        assert_eq!(tallies, naive(&grid, |pos| window(&grid, pos, radius, edge).map(tally).sum()));
    }

    #[test]
    fn stencils_and_padding(
        model in prop_oneof![models(3, 3), models(40, 3)],
        offsets in prop::array::uniform3((-9..10_isize, -9..10_isize)),
        margin in 0..9_usize,
        edge in edges(),
    ) {
        let grid = model.grid();
        let hood = Neighbourhood::new(offsets);
        let digest = |around: [u8; 3]| around.into_iter().fold(0, |all, cell| all * 6 + cell);
        let expected = naive(&grid, |pos| digest(hood.offsets().map(|by| seen(&grid, pos, by, edge))));
        assert_eq!(grid.stencil(hood, edge, |_, around| digest(around.map(|&cell| cell))), expected);

        // Cells so large that a stencil copies only a few rows at a time.
        let large = |cell: u8| [cell; 2048];
        let mut cells = grid.map(|&cell| large(cell));
        cells.stencil_in_place(hood, converted(edge, large), |_, around| large(digest(around.map(|cell| cell[0]))));
        assert_eq!(cells.map(|cell| cell[0]), expected);

        if !grid.is_empty() {
            let padded = grid.padded(margin, edge).unwrap();
            let back = Offset::new(-1, -1) * margin as isize;
            assert_eq!(padded, naive(&padded, |pos| seen(&grid, pos, back, edge)));
        }
    }

    #[test]
    fn sums_of_many_offsets_round_as_one_long_sum(model in models(12, 20), edge in edges()) {
        let grid = model.grid();
        let hood = Neighbourhood::<49>::square();
        let uneven = |cell: u8| 0.1_f32 * 37_f32.powi(cell.into());
        let sums: Grid<f32> = grid.map(|&cell| uneven(cell)).sum_neighbours(hood, converted(edge, uneven));
        assert_eq!(sums, naive(&grid, |pos| window(&grid, pos, 3, edge).map(uneven).sum()));

        let odd = naive(&grid, |pos| window(&grid, pos, 3, edge).map(|cell| cell % 2).sum());
        assert_eq!(grid.count_neighbours(hood, edge, |cell| cell % 2 == 1), odd);
    }
}

#[test]
fn the_patterns_are_those_of_the_manual() {
    let line = Grid::from_rows([[1, 2, 3]]).unwrap();
    let patterns = EDGES.map(|edge| line.padded(2, edge).unwrap().to_string()[16..23].to_owned());
    assert_eq!(patterns, ["5512355", "2312312", "1112333", "2112332", "3212321"]);
}

#[test]
fn the_largest_radius_takes_no_time_and_counts_every_cell() {
    let ones = Grid::filled(3, 4, 1_u128).unwrap();
    for radius in [1_000_000, usize::MAX / 2, usize::MAX] {
        let side = 2 * radius as u128 + 1;
        for edge in EDGES {
            let counts = ones.reduce_windows(radius, converted(edge, |_| 1), u128::wrapping_add);
            assert_eq!(counts, ones.map(|_| side.wrapping_mul(side)));
        }
        assert_eq!(ones.reduce_windows(radius, Edge::Fill(0), |a, b| a + b), ones.map(|_| 12));
    }
}

#[test]
fn nothing_wider_than_a_window_is_combined() {
    // Each window holds one 200, and two would overflow.
    let spaced =
        Grid::from_fn(21, 21, |pos| if pos.row % 7 == 3 && pos.col % 7 == 3 { 200_u8 } else { 0 });
    let spaced = spaced.unwrap();
    assert_eq!(spaced.reduce_windows(3, Edge::Wrap, |a, b| a + b), spaced.map(|_| 200));

    let mut heights = Grid::filled(20, 20, 1.0).unwrap();
    heights[Pos::new(8, 9)] = f32::NAN;
    let sums = heights.reduce_windows(2, Edge::Clamp, |a, b| a + b);
    assert!(
        sums.positions_where(|sum| sum.is_nan()).eq(sums.square(Pos::new(8, 9), 2).positions())
    );
}

#[test]
#[should_panic(expected = "too large for windows")]
fn windows_name_a_size_that_they_cannot_index() {
    let grid = Grid::from_vec(1, usize::MAX, Vec::from([(); usize::MAX])).unwrap();
    let _ = grid.reduce_windows(1, Edge::Wrap, |(), ()| ());
}
