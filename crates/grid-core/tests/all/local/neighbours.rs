//! One cell's neighbours.

use grid_core::{EIGHT, Edge, FIVE, FOUR, Grid, Neighbourhood, Offset, Pos};
use proptest::prelude::*;

use crate::inputs::{hoods, models, positions, seeded};
use crate::oracles::edges::target;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn neighbours_in_every_form(model in models(9, 9), centre in positions(), hood in hoods(), wraps: bool, skipped in 0..3_usize) {
        let grid = model.grid();
        let edge = if wraps { Edge::Wrap } else { Edge::Fill(0) };
        // A plain step wraps at the end of the plane, as `+` does.
        let lands = |by| if wraps { target(grid.size(), centre, by, edge) } else { target(grid.size(), centre + by, Offset::default(), edge) };
        let all: Vec<_> = hood.offsets().into_iter().filter_map(|by| Some((by, lands(by)?))).collect();
        let (mut updated, mut expected) = (grid.clone(), grid.clone());
        let (mut near, mut values) = if wraps {
            updated.update_wrapping_neighbours(centre, hood, |cell| *cell += 1);
            (grid.wrapping_neighbours(centre, hood), grid.wrapping_neighbour_values(centre, hood))
        } else {
            updated.update_neighbours(centre, hood, |cell| *cell += 1);
            (grid.neighbours(centre, hood), grid.neighbour_values(centre, hood))
        };
        all.iter().for_each(|&(_, pos)| expected[pos] += 1);
        assert_eq!(updated, expected);

        let mut all = all.into_iter();
        for _ in 0..skipped {
            let pos = all.next().map(|(_, pos)| pos);
            assert_eq!((near.next(), values.next()), (pos, pos.map(|pos| &grid[pos])));
        }
        for (least, most) in [near.size_hint(), values.size_hint()] {
            assert!((least..=most.unwrap()).contains(&all.len()));
        }
        assert!(near.clone().eq(all.clone().map(|(_, pos)| pos)));
        assert!(near.clone().with_offsets().eq(all.clone()));
        assert!(values.clone().with_offsets().eq(all.clone().map(|(by, pos)| (by, &grid[pos]))));
        let digits = |number: u32, &cell: &u8| number * 5 + u32::from(cell) + 1;
        assert_eq!(values.fold(0, digits), all.map(|(_, pos)| &grid[pos]).fold(0, digits));
    }
}

/// Each neighbour shows its place in the order, and a centre that is not one of them is an `o`.
#[test]
fn four_five_and_eight_at_a_corner_at_an_edge_and_in_the_middle() {
    fn drawn<const N: usize>(name: &str, hood: Neighbourhood<N>) -> String {
        let mut sheet = Grid::filled(5, 21, ' ').unwrap();
        for (index, centre) in [(0, 0), (2, 4), (2, 2)].map(Pos::from).into_iter().enumerate() {
            let mut grid = Grid::filled(5, 5, '.').unwrap();
            grid[centre] = 'o';
            for (pos, digit) in grid.neighbours(centre, hood).zip('1'..) {
                grid[pos] = digit;
            }
            sheet.paste(Pos::new(0, 8 * index), &grid);
        }
        format!("{name}\ncorner  edge    middle\n{sheet}\n")
    }
    insta::assert_snapshot!(
        [drawn("FOUR", FOUR), drawn("FIVE", FIVE), drawn("EIGHT", EIGHT)].join("\n")
    );
}
