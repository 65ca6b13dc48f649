//! The bucket fill, against a flood.

use std::fmt::Debug;

use grid_core::{EIGHT, FIVE, FOUR, Grid, NINE, Neighbourhood, Pos};
use proptest::prelude::*;

use crate::inputs::{hoods, masks, models, positions, seeded};

fn check<T: Clone + PartialEq + Debug, const N: usize>(
    grid: &Grid<T>,
    start: Pos,
    hood: Neighbourhood<N>,
    value: T,
) {
    let mut expected = grid.clone();
    for (pos, _) in grid.flood([start], hood, |from, to| grid[from] == grid[to]) {
        expected[pos] = value.clone();
    }
    let changed = grid.iter().zip(&expected).filter(|(old, new)| old != new).count();
    let mut filled = grid.clone();
    assert_eq!(filled.flood_fill(start, hood, value), changed);
    assert_eq!(filled, expected);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn runs_of_any_length(mask in masks(14, 70), index in 0..1000_usize) {
        let start = mask.size().pos_of(index % mask.len().max(1)).unwrap_or_default();
        let bytes = mask.map(|&is_set| u8::from(is_set));
        check(&bytes, start, FOUR, 7);
        check(&bytes, start, EIGHT, 1);
        // Such cells are compared one at a time.
        let words = mask.map(|is_set| is_set.to_string());
        check(&words, start, FIVE, "true".into());
        check(&words, start, NINE, "paint".into());
    }

    #[test]
    fn any_start_and_any_steps(model in models(7, 7), start in positions(), hood in hoods(), value in 0..5_u8) {
        check(&model.grid().map(|cell| cell / 3), start, hood, value);
    }
}

#[test]
fn a_nan_is_equal_to_nothing() {
    let mut heights = Grid::from_rows([[f32::NAN, 1.0, 1.0]]).unwrap();
    assert_eq!(heights.flood_fill(Pos::new(0, 0), FOUR, 2.0), 0);
    assert_eq!(heights.flood_fill(Pos::new(0, 2), FOUR, f32::NAN), 2);
    assert!(heights.iter().all(|height| height.is_nan()));
}
