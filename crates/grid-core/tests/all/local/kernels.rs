//! Kernels of any size, against a loop over `sample`.

use grid_core::{Edge, Grid, Neighbourhood, Size};
use proptest::prelude::*;

use crate::inputs::{edges, models, seeded};
use crate::oracles::edges::converted;

fn folded_by_sampling<T, W, U: Copy>(
    grid: &Grid<T>,
    kernel: &Grid<W>,
    edge: &Edge<T>,
    init: U,
    combine: impl Fn(U, &W, &T) -> U,
) -> Grid<U> {
    let to_corner = (-(kernel.height() as isize / 2), -(kernel.width() as isize / 2));
    let folded = Grid::from_size(grid.size(), |pos| {
        kernel.cells().fold(init, |so_far, (at, weight)| {
            combine(so_far, weight, grid.sample(pos + to_corner + at, edge))
        })
    });
    folded.unwrap()
}

/// Floats that round differently in any other order of operations.
fn uneven(size: Size) -> Grid<f32> {
    Grid::from_size(size, |pos| (pos.row * 37 + pos.col * pos.col % 101) as f32 / 7.0 - 20.0)
        .unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_cell_meets_each_weight_once_and_in_order(
        model in prop_oneof![models(4, 4), models(90, 3), models(5, 80)],
        (rows, cols) in prop_oneof![(0..6_usize, 0..6_usize), (0..14_usize, 0..14_usize)],
        edge in edges(),
    ) {
        let grid = model.grid();
        let kernel = Grid::from_fn(rows, cols, |pos| (pos.row * 100 + pos.col) as u32).unwrap();
        let mix = |all: u32, weight: &u32, &cell: &u8| all.wrapping_mul(1009) ^ (weight * 8 + u32::from(cell));
        let expected = folded_by_sampling(&grid, &kernel, &edge, 7, mix);
        assert_eq!(grid.fold_kernel(&kernel, edge, 7, mix), expected);

        let framed = kernel.padded(1, Edge::Fill(0)).unwrap();
        let view = framed.view(kernel.rect() + (1, 1)).unwrap();
        assert_eq!(grid.fold_kernel(view, edge, 7, mix), expected);
    }

    #[test]
    fn a_separable_kernel_is_two_kernels_on_a_padded_grid(
        model in prop_oneof![models(4, 4), models(90, 3), models(5, 80)],
        [down, across] in prop::array::uniform2(prop::collection::vec(0..100_u32, 0..12)),
        edge in edges(),
    ) {
        let (grid, edge) = (model.grid().into_map(u32::from), converted(edge, u32::from));
        let mix = |all: u32, weight: &u32, cell: &u32| all.wrapping_mul(1009) ^ weight.wrapping_add(*cell);
        let folded = grid.fold_separable(&down, &across, edge, 7, mix);
        let expected = grid.padded(6, edge).map_or(grid.clone(), |padded| {
            let column = Grid::from_vec(down.len(), 1, down).unwrap();
            let halfway = folded_by_sampling(&padded, &column, &edge, 7, mix);
            let both = folded_by_sampling(&halfway, &Grid::from_rows([across]).unwrap(), &edge, 7, mix);
            both.cropped(grid.rect() + (6, 6), edge).unwrap()
        });
        assert_eq!(folded, expected);
    }

    #[test]
    fn floats_are_rounded_as_in_a_plain_loop((rows, cols) in (1..4_usize, 1..90_usize), edge in edges()) {
        let (grid, kernel) = (uneven(Size::new(rows, cols)), uneven(Size::new(7, 7)));
        let edge = converted(edge, f32::from);
        let add = |sum: f32, weight: &f32, cell: &f32| sum + weight * cell;
        let expected = folded_by_sampling(&grid, &kernel, &edge, 0.0, add);
        assert_eq!(grid.fold_kernel(&kernel, edge, 0.0, add), expected);
        let add = |sum, index: usize, cell: &f32| add(sum, &kernel.as_slice()[index], cell);
        assert_eq!(grid.fold_neighbours(Neighbourhood::<49>::square(), edge, 0.0, add), expected);
    }
}

#[test]
fn a_kernel_is_carried_from_band_to_band() {
    let add = |sum: f32, weight: &f32, cell: &f32| sum + weight * cell;
    for size in [Size::new(41, 3000), Size::new(4100, 2)] {
        let (grid, kernel) = (uneven(size), uneven(Size::new(4, 3)));
        let expected = folded_by_sampling(&grid, &kernel, &Edge::Wrap, 0.0, add);
        assert!(grid.fold_kernel(&kernel, Edge::Wrap, 0.0, add) == expected);

        let (down, across) = (uneven(Size::new(4, 1)), uneven(Size::new(1, 3)));
        let halfway = folded_by_sampling(&grid, &down, &Edge::Wrap, 0.0, add);
        let expected = folded_by_sampling(&halfway, &across, &Edge::Wrap, 0.0, add);
        assert!(
            grid.fold_separable(down.as_slice(), across.as_slice(), Edge::Wrap, 0.0, add)
                == expected
        );
    }
}

#[test]
fn the_closure_is_called_once_for_each_cell_and_weight() {
    for size in [Size::new(5, 70), Size::new(70, 5)] {
        let mut calls = 0;
        let _ = uneven(size).fold_kernel(
            &uneven(Size::new(3, 3)),
            Edge::Mirror,
            0.0_f32,
            |sum, _, _| {
                calls += 1;
                sum
            },
        );
        assert_eq!(calls, 5 * 70 * 9);
    }
}

#[test]
fn a_separable_kernel_takes_cells_that_are_not_copy() {
    let letters = Grid::from_rows([["a", "b"], ["c", "d"]]).unwrap().into_map(String::from);
    let join = |all: String, (): &(), cell: &String| all + cell;
    let joined =
        letters.fold_separable(&[(); 2], &[(); 2], Edge::Fill(".".into()), String::new(), join);
    assert_eq!(joined.as_slice(), ["...a", ".a.b", "..ac", "acbd"]);
}

#[test]
fn an_empty_kernel_takes_no_time_however_long() {
    let grid = Grid::filled(2, 3, 'x').unwrap();
    for size in [Size::new(usize::MAX, 0), Size::new(0, usize::MAX)] {
        let kernel = Grid::from_size(size, |_| 1).unwrap();
        let folded =
            grid.fold_kernel(&kernel, Edge::Wrap, String::from("init"), |_, _, _| unreachable!());
        assert_eq!(folded, grid.map(|_| String::from("init")));
    }
}

/// The tests run with the `avx2` feature and without it, and both must match this.
#[test]
fn window_sums_of_floats_have_the_same_bits_in_every_build() {
    let sums = uneven(Size::new(70, 90)).reduce_windows(12, Edge::Mirror, |a, b| a + b);
    let digest = sums.iter().fold(0_u32, |all, sum| all.wrapping_mul(1009) ^ sum.to_bits());
    insta::assert_snapshot!(format!("{digest:08x}"));
}
