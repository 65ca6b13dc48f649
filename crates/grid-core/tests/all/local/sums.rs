//! Sums and counts of neighbours.

use grid_core::{Grid, Neighbourhood, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{edges, models, seeded};
use crate::oracles::edges::{converted, window};

fn naive<U>(grid: &Grid<u8>, cell: impl FnMut(Pos) -> U) -> Grid<U> {
    Grid::from_size(grid.size(), cell).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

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
