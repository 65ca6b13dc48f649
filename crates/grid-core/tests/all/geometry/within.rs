//! Diamonds and discs.

use grid_core::{Grid, Offset, Pos};
use proptest::prelude::*;

use crate::inputs::{extreme_positions, lengths, models, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_shape_is_the_cells_within_its_radius(model in models(8, 8), centre in extreme_positions(), radius in prop_oneof![0..12_usize, lengths()]) {
        let grid = model.grid();
        let apart = |pos: &Pos| {
            let centre = Offset::from(centre);
            [(pos.row, centre.row), (pos.col, centre.col)].map(|(a, b)| (a as i128).abs_diff(b as i128))
        };
        let in_diamond = |pos: &Pos| apart(pos).iter().sum::<u128>() <= radius as u128;
        assert!(grid.diamond(centre, radius).eq(grid.positions().filter(in_diamond)));
        let in_disc = |pos: &Pos| apart(pos).iter().map(|side| side * side).sum::<u128>() <= (radius as u128).pow(2);
        assert!(grid.disc(centre, radius).eq(grid.positions().filter(in_disc)));
    }
}

#[test]
fn a_shape_that_barely_reaches_a_huge_grid_skips_its_empty_rows() {
    let side = usize::MAX / 2;
    let grid = Grid::from_vec(side, 1, Vec::from([(); usize::MAX / 2])).unwrap();
    let centre = Pos::new(side / 2, side);
    assert!(grid.diamond(centre, side).eq([Pos::new(side / 2, 0)]));
    assert!(grid.disc(centre, side).eq([Pos::new(side / 2, 0)]));
    assert_eq!(grid.diamond(centre, side - 1).next(), None);
}
