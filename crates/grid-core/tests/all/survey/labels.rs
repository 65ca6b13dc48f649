//! Labels against regions, and regions against merging.

use std::collections::BTreeSet;

use grid_core::{EIGHT, FIVE, FOUR, Grid, Neighbourhood, Pos, Rect};
use proptest::prelude::*;

use crate::inputs::{hoods, masks, models, seeded};
use crate::oracles::paths::steps;

fn check_labels<const N: usize>(mask: &Grid<bool>, hood: Neighbourhood<N>) {
    let regions = mask.regions(hood, |&a, &b| a && b);
    let mut expected = mask.map(|_| None);
    for (label, region) in regions.iter().enumerate() {
        region.iter().for_each(|&pos| expected[pos] = Some(label));
    }
    let labels = mask.labels(hood, |&cell| cell);
    assert_eq!(labels.to_grid(), expected);
    assert!(expected.cells().all(|(pos, &label)| labels.get(pos) == label));
    assert_eq!((labels.count(), labels.get(Pos::new(0, mask.width()))), (regions.len(), None));
    for (a, b) in mask.positions().zip(mask.positions().skip(2)) {
        assert_eq!(labels.are_connected(a, b), mask[a] && expected[a] == expected[b]);
    }
    assert!(regions.iter().map(Vec::len).eq(labels.areas()));
    assert!(regions.into_iter().flat_map(Rect::bounding).eq(labels.rects()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn labels_agree_with_regions(mask in masks(14, 200), offsets in prop::array::uniform2((-2..3_isize, -2..3_isize))) {
        check_labels(&mask, FOUR);
        check_labels(&mask, FIVE);
        check_labels(&mask, EIGHT);
        check_labels(&mask, Neighbourhood::new(offsets));
    }

    #[test]
    fn regions_are_what_merging_neighbours_leaves(model in models(6, 6), hood in hoods()) {
        let (grid, joined) = (model.grid(), |a: &u8, b: &u8| *a > 0 && *b > 0 && a % 2 == b % 2);
        let mut groups: Vec<BTreeSet<Pos>> = grid.positions().filter(|&pos| grid[pos] > 0).map(|pos| [pos].into()).collect();
        for pos in grid.positions() {
            for near in steps(grid.size(), pos, hood).into_iter().filter(|&near| joined(&grid[pos], &grid[near])) {
                let merged = groups.extract_if(.., |group| group.contains(&pos) || group.contains(&near)).flatten().collect();
                groups.push(merged);
            }
        }
        groups.sort();
        let mut regions = grid.regions(hood, joined);
        regions.iter_mut().for_each(|region| region[1..].sort());
        assert_eq!(regions, groups.into_iter().map(Vec::from_iter).collect::<Vec<_>>());
    }
}
