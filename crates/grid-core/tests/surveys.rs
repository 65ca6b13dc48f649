//! Labels, nearest sources and fields of view, against their naive twins.

mod model;

use std::collections::BTreeSet;

use grid_core::{Direction, EIGHT, FIVE, FOUR, Grid, Neighbourhood, Offset, Pos, Rect, Size};
use model::seeded;
use proptest::prelude::*;

/// Masks of every density, from none to all. They may be empty, thin, or a few words wide.
fn masks(most_rows: usize, most_cols: usize) -> impl Strategy<Value = Grid<bool>> {
    let cols = prop_oneof![
        0..4_usize,
        0..=most_cols,
        (62..67_usize).prop_map(move |cols| cols.min(most_cols))
    ];
    let percent =
        prop_oneof![1 => Just(0), 1 => Just(100), 2 => 0..5_u32, 2 => 90..100_u32, 6 => 0..100_u32];
    (0..=most_rows, cols, percent).prop_perturb(|(rows, cols, percent), mut rng| {
        Grid::from_fn(rows, cols, |_| rng.random_ratio(percent, 100)).unwrap()
    })
}

fn check_labels<const N: usize>(mask: &Grid<bool>, hood: Neighbourhood<N>) {
    let regions = mask.regions(hood, |&a, &b| a && b);
    let mut expected = mask.map(|_| None);
    for (label, region) in regions.iter().enumerate() {
        region.iter().for_each(|&pos| expected[pos] = Some(label));
    }
    let labels = mask.labels(hood, |&cell| cell);
    assert!(expected.cells().all(|(pos, &label)| labels.get(pos) == label), "{labels:?}");
    assert_eq!((labels.count(), labels.get(Pos::new(0, mask.width()))), (regions.len(), None));
    for (a, b) in mask.positions().zip(mask.positions().skip(2)) {
        assert_eq!(labels.are_connected(a, b), mask[a] && expected[a] == expected[b]);
    }
    assert!(regions.iter().map(Vec::len).eq(labels.areas()));
    assert!(regions.into_iter().flat_map(Rect::bounding).eq(labels.rects()));
}

fn squared(a: Pos, b: Pos) -> u64 {
    (a.row.abs_diff(b.row) as u64).pow(2) + (a.col.abs_diff(b.col) as u64).pow(2)
}

fn check_nearest(mask: &Grid<bool>) {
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
    assert_eq!(nearest.get(Pos::new(0, mask.width())), None);
}

/// Shadowcasting as it is taught: by recursion, with walls beyond the grid and no radius. A slope is a
/// fraction.
fn cast(
    open: &Grid<bool>,
    eye: Pos,
    facing: Direction,
    depth: isize,
    slopes: [(isize, isize); 2],
    seen: &mut BTreeSet<Pos>,
) {
    let [mut start, end] = slopes;
    let is_before = |a: (isize, isize), b: (isize, isize)| a.0 * b.1 < b.0 * a.1;
    let mut was_open = false;
    for across in -depth..=depth {
        let (near_side, far_side) = ((2 * across - 1, 2 * depth), (2 * across + 1, 2 * depth));
        if !is_before(start, far_side) || !is_before(near_side, end) {
            continue;
        }
        let pos = eye + Offset::from(facing) * depth + Offset::from(facing.turn_right()) * across;
        let is_open = open.get(pos) == Some(&true);
        let middle = (across, depth);
        if !is_open || !(is_before(middle, start) || is_before(end, middle)) {
            seen.insert(pos);
        }
        if was_open && !is_open {
            cast(open, eye, facing, depth + 1, [start, near_side], seen);
        }
        if !is_open {
            start = far_side;
        }
        was_open = is_open;
    }
    if was_open {
        cast(open, eye, facing, depth + 1, [start, end], seen);
    }
}

fn sorted_view(open: &Grid<bool>, eye: Pos, radius: usize) -> Vec<Pos> {
    let mut seen = Vec::from_iter(open.field_of_view(eye, radius, |&open| open));
    seen.sort();
    seen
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
    fn the_nearest_source_is_the_nearest_of_all(mut mask in masks(14, 70), is_tall: bool) {
        if is_tall {
            mask.transpose();
        }
        check_nearest(&mask);
    }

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

#[test]
fn a_very_long_grid_overflows_neither_a_number_nor_the_stack() {
    let mut mask = Grid::filled(1, 3_000_000, false).unwrap();
    for col in [5, 1_400_000, 2_999_000] {
        mask[Pos::new(0, col)] = true;
    }
    for _ in 0..2 {
        check_nearest(&mask);
        assert_eq!(mask.labels(EIGHT, |&cell| !cell).areas(), [5, 1_399_994, 1_598_999, 999]);
        let eye = mask.size().pos_of(6).unwrap();
        assert_eq!(mask.field_of_view(eye, usize::MAX, |&cell| !cell).count(), 1_399_996);
        mask.transpose();
    }
}

#[test]
fn a_grid_with_no_cell_takes_no_time_however_long() {
    for size in [Size::new(usize::MAX, 0), Size::new(0, usize::MAX)] {
        let mask = Grid::from_size(size, |_| true).unwrap();
        assert_eq!(mask.labels(FOUR, |&cell| cell).rects(), []);
        assert_eq!(mask.nearest(|&cell| cell).get(Pos::new(0, 0)), None);
    }
}

#[test]
fn a_grid_past_a_limit_is_refused_before_it_is_read() {
    let grid = Grid::from_vec(1, usize::MAX, Vec::from([(); usize::MAX])).unwrap();
    let message = |work: &(dyn Fn() + std::panic::RefUnwindSafe)| {
        *std::panic::catch_unwind(work).unwrap_err().downcast::<String>().unwrap()
    };
    assert!(message(&|| drop(grid.labels(FOUR, |_| true))).ends_with("too large to label"));
    assert!(message(&|| drop(grid.nearest(|_| true))).ends_with("too large for `nearest`"));
}
