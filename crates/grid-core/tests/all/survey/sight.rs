//! Sight, against exact geometry.

use std::collections::BTreeSet;

use grid_core::{Direction, Grid, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{masks, seeded};
use crate::oracles::sight::cast;

fn sorted_view(open: &Grid<bool>, eye: Pos, radius: usize) -> Vec<Pos> {
    let mut seen = Vec::from_iter(open.field_of_view(eye, radius, |&open| open));
    seen.sort();
    seen
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_view_is_the_textbook_one_cut_to_a_disc(
        open in masks(30, 30),
        index in 0..900_usize,
        radius in prop_oneof![0..25_usize, Just(usize::MAX)],
    ) {
        let eye = open.size().pos_of(index % open.len().max(1)).unwrap_or_default();
        let mut seen = BTreeSet::from([eye]);
        for facing in Direction::ALL {
            cast(&open, eye, facing, 1, [(-1, 1), (1, 1)], &mut seen);
        }
        let expected = Vec::from_iter(open.disc(eye, radius).filter(|pos| seen.contains(pos)));
        assert_eq!(sorted_view(&open, eye, radius), expected);
    }

    #[test]
    fn sight_is_mutual(open in masks(9, 11), radius in 0..14_usize) {
        let views = Grid::from_size(open.size(), |eye| sorted_view(&open, eye, radius)).unwrap();
        for eye in open.positions_where(|&open| open) {
            assert!(views[eye].iter().all(|&pos| !open[pos] || views[pos].contains(&eye)));
        }
    }
}

#[test]
fn the_whole_of_a_plain_room_is_seen_from_anywhere_in_it() {
    let floor = Size::new(5, 19).rect().shrunk(1);
    let room = Grid::from_fn(5, 19, |pos| floor.contains(pos)).unwrap();
    for eye in floor.positions() {
        assert!(room.positions().eq(sorted_view(&room, eye, usize::MAX)));
    }
    assert_eq!(sorted_view(&room, Pos::new(5, 0), 9), []);
}

#[test]
fn a_view_reads_only_the_cells_within_its_radius() {
    let field = Grid::filled(500, 500, ()).unwrap();
    let mut cells_read = 0;
    let seen = field.field_of_view(Pos::new(250, 250), 8, |_| {
        cells_read += 1;
        true
    });
    assert_eq!(seen.count(), 197);
    // All but the eye, and the five cells of each diagonal twice.
    assert_eq!(cells_read, 196 + 4 * 5);
}
