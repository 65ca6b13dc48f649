//! Lengths in eight directions. The steps are checked with the route finder.

use grid_core::{Octile, Search, Size};
use proptest::prelude::*;

use crate::inputs::{near_positions, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_octile_length_is_the_cost_on_open_ground(start in near_positions(9), diagonal in 5..=10_u32) {
        let (size, lengths) = (Size::new(9, 9), Octile::new(5, diagonal));
        let mut search = Search::new(size).unwrap();
        let visits = search.dijkstra([start], |pos, moves| {
            lengths.steps(size, pos, |_| true).for_each(|(next, length)| moves.push(next, length));
        });
        assert_eq!(visits.filter(|&(pos, cost)| cost == lengths.length(pos - start)).count(), 81);
    }
}

#[test]
#[should_panic(expected = "from one to two times")]
fn swapped_octile_lengths_are_refused() {
    let _ = Octile::new(14, 10);
}
