//! The lazy flood, against relaxing every step.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{EIGHT, FOUR, Grid, Neighbourhood, Offset, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{hoods, masks, models, positions, seeded};
use crate::oracles::paths::cheapest;

/// The steps to each cell, from a flood whose promises are checked on the way.
fn checked_flood<const N: usize>(
    size: Size,
    starts: &[Pos],
    hood: Neighbourhood<N>,
    can_step: impl Fn(Pos, Pos) -> bool,
) -> BTreeMap<Pos, usize> {
    let mut reached = BTreeSet::from_iter(starts.iter().copied().filter(|&pos| size.contains(pos)));
    let flood = size.flood(starts.to_vec(), hood, |from, to| {
        assert!(size.contains(to) && reached.contains(&from) && !reached.contains(&to));
        assert!(hood.offsets().contains(&(to - from)));
        can_step(from, to) && reached.insert(to)
    });
    let found = Vec::from_iter(flood);
    assert!(found.is_sorted_by_key(|&(_, steps)| steps));
    assert_eq!(found.len(), reached.len());
    found.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn water_runs_only_downhill(model in models(7, 7), starts in vec(positions(), 0..4), hood in hoods()) {
        let heights = model.grid();
        let is_downhill = |from: Pos, to: Pos| heights[to] <= heights[from];
        let expected = cheapest(heights.size(), &starts, hood, |from, to| is_downhill(from, to).then_some(1));
        let expected = expected.cells().filter_map(|(pos, &steps)| Some((pos, steps? as usize)));
        assert!(checked_flood(heights.size(), &starts, hood, is_downhill).into_iter().eq(expected));

        let on_size = Vec::from_iter(heights.size().flood(starts.clone(), hood, is_downhill));
        assert!(heights.flood(starts.clone(), hood, is_downhill).eq(on_size.clone()));
        assert!(heights.as_view().flood(starts, hood, is_downhill).eq(on_size));
    }

    #[test]
    fn a_flood_is_the_same_anywhere_in_an_endless_world(
        open in masks(12, 12),
        [row, col] in prop::array::uniform2(prop_oneof![50..70_isize, 245..260_isize, Just(isize::MAX - 11)]),
        hood in hoods(),
    ) {
        let (centre, far) = (open.rect().centre(), Offset::new(row, col));
        prop_assume!(!open.is_empty());
        let near = checked_flood(open.size(), &[centre], hood, |_, to| open[to]);
        let world = Size::new(usize::MAX, usize::MAX);
        let moved = checked_flood(world, &[centre + far], hood, |_, to| open.get(to - far) == Some(&true));
        assert!(moved.into_iter().eq(near.into_iter().map(|(pos, steps)| (pos + far, steps))));
    }
}

#[test]
fn a_flood_over_more_tiles_than_are_cached_agrees_with_a_distance_map() {
    let open =
        Grid::from_fn(330, 400, |pos| (pos.row * pos.row + pos.row * pos.col) % 7 != 3).unwrap();
    let starts = [Pos::new(0, 0), Pos::new(329, 256)];
    let flood = checked_flood(open.size(), &starts, EIGHT, |_, to| open[to]);
    let distances = open.distances(starts, EIGHT, |&open| open);
    assert!(flood.len() > 100_000);
    assert!(flood.into_iter().eq(distances.iter().map(|(pos, steps)| (pos, steps as usize))));
}

#[test]
fn a_flood_asks_nothing_beyond_the_ring_that_is_read() {
    let start = Pos::new(1 << 20, 1 << 20);
    let flood = Size::new(usize::MAX, usize::MAX).flood([start], FOUR, |_, to| {
        assert!(to.manhattan_distance(start) <= 3);
        true
    });
    assert_eq!(flood.take(25).last().map(|(_, steps)| steps), Some(3));
}

#[test]
fn a_flood_within_a_range_asks_about_no_cell_beyond_it() {
    let (room, start) = (Size::new(9, 9), Pos::new(4, 4));
    for range in 0..4 {
        let mut asked = vec![start];
        let flood = room.flood([start], FOUR, |_, to| {
            asked.push(to);
            true
        });
        let found = Vec::from_iter(flood.within(range).within(9).map(|(pos, _)| pos));
        assert_eq!(found, asked);
        assert_eq!(BTreeSet::from_iter(found), room.diamond(start, range).collect());
    }

    let mut begun = room.flood([start], FOUR, |_, _| true);
    assert_eq!(begun.nth(5).map(|(_, steps)| steps), Some(2));
    assert_eq!(begun.within(1).next(), None);
}
