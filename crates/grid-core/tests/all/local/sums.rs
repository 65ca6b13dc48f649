//! Sums and counts of neighbours.

use std::panic::catch_unwind;

use grid_core::{EIGHT, Edge, Grid, Neighbourhood, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{edges, hoods, models, seeded};
use crate::oracles::edges::{converted, seen, window};

fn naive<U>(grid: &Grid<u8>, cell: impl FnMut(Pos) -> U) -> Grid<U> {
    Grid::from_size(grid.size(), cell).unwrap()
}

/// Checks sums of cells near the limits of a type against those in a wider one.
macro_rules! check_limits {
    ($($Sum:ty),+; $grid:expr, $hood:expr, $edge:expr, $divisor:expr) => {$({
        let (least, most) = (<$Sum>::MIN / $divisor as $Sum, <$Sum>::MAX / $divisor as $Sum);
        let value = |cell: u8| [0, most, least, 1, 0, least + 1][usize::from(cell)];
        let wide = naive(&$grid, |pos| -> i128 {
            $hood.into_iter().map(|by| value(seen(&$grid, pos, by, $edge)) as i128).sum()
        });
        let cells = $grid.map(|&cell| value(cell));
        let sums = catch_unwind(|| -> Grid<$Sum> { cells.sum_neighbours($hood, converted($edge, value)) });
        match wide.position(|&sum| <$Sum>::try_from(sum).is_err()) {
            None => assert_eq!(sums.unwrap().map(|&sum| sum as i128), wide),
            Some(pos) => {
                let name = stringify!($Sum);
                let message = format!("the sum around {pos} does not fit in `{name}`: pick a wider type");
                assert_eq!(sums.unwrap_err().downcast_ref(), Some(&message));
            }
        }
    })+};
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sum_is_right_or_a_panic(model in models(3, 4), hood in hoods(), edge in edges(), divisor in 1..6_u8) {
        let grid = model.grid();
        check_limits!(u8, i8, i16, u64, i64; grid, hood, edge, divisor);
        check_limits!(u8, i8; grid, Neighbourhood::<49>::square(), edge, divisor * divisor);
    }

    #[test]
    fn a_fold_meets_each_neighbour_in_order(
        model in prop_oneof![models(4, 4), models(9, 70)],
        offsets in prop::array::uniform19((-5..6_isize, -5..6_isize)),
        edge in edges(),
    ) {
        let (grid, hood) = (model.grid(), Neighbourhood::new(offsets));
        let mix = |all: usize, index: usize, &cell: &u8| all.wrapping_mul(1009).wrapping_add(7 * index + usize::from(cell));
        let fold = |pos| hood.into_iter().enumerate().fold(1, |all, (index, by)| mix(all, index, &seen(&grid, pos, by, edge)));
        assert_eq!(grid.fold_neighbours(hood, edge, 1, mix), naive(&grid, fold));
    }

    #[test]
    fn sums_of_many_offsets_round_as_one_long_sum(model in models(12, 20), edge in edges()) {
        let grid = model.grid();
        let hood = Neighbourhood::<49>::square();
        let square = Size::new(1, 1).rect().grown(3);
        let uneven = |cell: u8| 0.1_f32 * 37_f32.powi(cell.into());
        let sums: Grid<f32> = grid.map(|&cell| uneven(cell)).sum_neighbours(hood, converted(edge, uneven));
        assert_eq!(sums, naive(&grid, |pos| window(&grid, pos, square, edge).map(uneven).sum()));

        let odd = naive(&grid, |pos| window(&grid, pos, square, edge).map(|cell| cell % 2).sum());
        assert_eq!(grid.count_neighbours(hood, edge, |cell| cell % 2 == 1), odd);
    }
}

#[test]
#[should_panic(expected = "the sum around (151, 1) does not fit in `u8`: pick a wider type")]
fn eight_forties_do_not_make_sixty_four() {
    let grid = Grid::from_fn(200, 1000, |pos| if pos.row < 150 { 0 } else { 40_u8 }).unwrap();
    let _: Grid<u8> = grid.sum_neighbours(EIGHT, Edge::Fill(0));
}

#[test]
fn a_sum_that_fits_is_returned_though_a_part_of_it_does_not() {
    let row = Neighbourhood::new([(0, 0), (0, 1), (0, 2)]);
    let grid = Grid::from_rows([[i128::MAX, i128::MAX, i128::MIN]]).unwrap();
    let sums: Grid<i128> = grid.sum_neighbours(row, Edge::Wrap);
    assert_eq!(sums.as_slice(), [i128::MAX - 1; 3]);

    let grid = Grid::from_rows([[f32::MAX, f32::MAX, -0.0]]).unwrap();
    let sums: Grid<f32> = grid.sum_neighbours(row, Edge::Fill(-0.0));
    assert!(
        sums.into_iter().map(f32::to_bits).eq([f32::INFINITY, f32::MAX, -0.0].map(f32::to_bits))
    );
}

#[test]
#[should_panic(expected = "does not fit in `u8`")]
fn a_sum_that_wraps_256_times_is_no_sum_that_fits() {
    let hood = Neighbourhood::new([(0, 0); 258]);
    let _: Grid<u8> = Grid::filled(1, 1, 255_u8).unwrap().sum_neighbours(hood, Edge::Wrap);
}
