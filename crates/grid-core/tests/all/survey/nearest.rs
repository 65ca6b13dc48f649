//! The nearest source, against a look at every source.

use grid_core::{Grid, Pos};
use proptest::prelude::*;

use crate::inputs::{masks, seeded};

fn squared(a: Pos, b: Pos) -> u64 {
    (a.row.abs_diff(b.row) as u64).pow(2) + (a.col.abs_diff(b.col) as u64).pow(2)
}

pub fn check_nearest(mask: &Grid<bool>) {
    let sources = Vec::from_iter(mask.positions_where(|&cell| cell));
    let nearest = mask.nearest(|&cell| cell);
    for pos in mask.positions() {
        let least = sources.iter().map(|&source| squared(pos, source)).min();
        assert_eq!(nearest.squared_distance(pos), least, "{pos}");
        assert_eq!(
            nearest.get(pos).filter(|&source| mask[source]).map(|source| squared(pos, source)),
            least
        );
    }
    assert_eq!(Ok(nearest.to_grid()), Grid::from_size(mask.size(), |pos| nearest.get(pos)));
    assert_eq!(nearest.get(Pos::new(0, mask.width())), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_nearest_source_is_the_nearest_of_all(mut mask in masks(14, 70), is_tall: bool) {
        if is_tall {
            mask.transpose();
        }
        check_nearest(&mask);
    }
}
