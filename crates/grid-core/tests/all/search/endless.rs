//! Searches in a rectangle that lies anywhere, and in a world too large for any grid.

use grid_core::{EIGHT, FOUR, Neighbourhood, Offset, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{hoods, masks, near_positions, seeded};

const ORIGIN: Pos = Pos { row: 0, col: 0 };

fn plane() -> Rect {
    Rect::around(ORIGIN, usize::MAX)
}

/// The steps of a path in the whole plane, and the number of questions that it took.
fn counted<const N: usize>(
    (start, goal): (Pos, Pos),
    hood: Neighbourhood<N>,
    is_open: impl Fn(Pos) -> bool,
) -> (Option<usize>, usize) {
    let mut questions = 0;
    let path = plane().shortest_path(start, goal, hood, |pos| {
        questions += 1;
        pos == start || pos == goal || is_open(pos)
    });
    (path.map(|path| path.len() - 1), questions)
}

/// True for a fifth of all positions.
fn is_rock(pos: Pos) -> bool {
    let seed = (pos.row as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(pos.col as u64);
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mix(mix(seed)) < u64::MAX / 5
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_rectangle_anywhere_gives_what_a_grid_gives(
        open in masks(12, 12),
        [row, col] in prop::array::uniform2(prop_oneof![-70..5_isize, Just(isize::MIN), Just(isize::MAX - 11)]),
        [a, b] in [near_positions(9), near_positions(9)],
        hood in hoods(),
    ) {
        let far = Offset::new(row, col);
        let rect = open.rect() + far;
        // Indexing panics if a position outside is asked about.
        let is_open = |pos: Pos| open[pos - far];
        let back = |pos: Pos| pos - far;

        let path = rect.shortest_path(a + far, b + far, hood, is_open);
        let steps = open.distances([a], hood, |&open| open).get(b);
        assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), steps);
        assert!(path.into_iter().flatten().all(is_open));

        let flood = rect.flood([a + far], hood, |_, to| is_open(to)).map(|(pos, steps)| (back(pos), steps));
        assert!(flood.eq(open.flood([a], hood, |_, to| open[to])));
        let seen = rect.field_of_view(a + far, usize::MAX, is_open).map(back);
        assert!(seen.eq(open.field_of_view(a, usize::MAX, |&open| open)));
        let shot = rect.line_of_sight(a + far, b + far, is_open).map(|shot| shot.map(back).collect());
        assert_eq!(shot, open.line_of_sight(a, b, |&open| open).map(Vec::from_iter));
    }
}

#[test]
fn nothing_wraps_round_the_ends_of_the_plane() {
    let (top, bottom) = (Pos::new(isize::MIN, 0), Pos::new(isize::MAX - 1, 0));
    let leaps = Neighbourhood::new([(2, 0), (-2, 0)]);
    for end in [top, bottom] {
        assert_eq!(plane().flood([end], leaps, |_, _| true).within(1).count(), 2);
    }
    assert_eq!(plane().shortest_path(bottom, top, leaps, |pos| pos == top || pos == bottom), None);

    let overhang = Rect::new(bottom, Size::new(90, 1));
    assert_eq!(overhang.flood([bottom], FOUR, |_, _| true).count(), 2);
    assert_eq!(overhang.field_of_view(bottom, 9, |_| true).count(), 2);
}

#[test]
fn a_winding_way_above_the_origin_is_handed_over_to_windows() {
    let door = |row: isize| if row.rem_euclid(4) == 1 { -1 } else { -100 };
    let is_open = |pos: Pos| pos.row % 2 == 0 || pos.col == door(pos.row);
    let (start, goal) = (Pos::new(-100, -100), Pos::new(0, -100));
    let path = Rect::new(start, Size::new(101, 100)).shortest_path(start, goal, FOUR, is_open);
    assert_eq!(path.map(|path| path.len() - 1), Some(50 * 101));
}

#[test]
fn an_island_costs_a_few_questions_for_each_of_its_cells() {
    let island = Size::new(900, 900).rect() - (450, 450);
    let is_land = |pos: Pos| island.contains(pos) || !island.grown(1).contains(pos);
    let inside = Pos::new(0, 445);
    for outside in [inside + (0, 10), Pos::new(-50_000, 50_000), Pos::new(isize::MAX / 2, 0)] {
        for ends in [(inside, outside), (outside, inside)] {
            let (steps, questions) = counted(ends, FOUR, is_land);
            assert!(steps.is_none() && questions <= 15 * 900 * 900, "{questions} for {ends:?}");
        }
    }
}

#[test]
fn a_rocky_island_costs_little_more() {
    let island = Rect::around(ORIGIN, 100);
    let is_land = |pos: Pos| pos.chebyshev_distance(ORIGIN) != 101 && !is_rock(pos);
    let (steps, questions) = counted((Pos::new(0, 110), ORIGIN), EIGHT, is_land);
    assert!(steps.is_none() && questions <= 20 * island.size().area().unwrap(), "{questions}");
}

/// The longest of these tries over four million cells.
#[test]
fn a_path_twice_as_long_asks_at_most_six_times_as_many_questions() {
    let questions = [1000, 2000, 4000, 8000].map(|side| {
        let ends = (Pos::new(-side / 2, -side / 2), Pos::new(side / 2, side / 2));
        let (steps, questions) = counted(ends, EIGHT, |pos| !is_rock(pos));
        assert!(steps.is_some_and(|steps| steps < side as usize * 5 / 4));
        questions
    });
    assert!(questions.is_sorted_by(|shorter, longer| *longer <= 6 * shorter), "{questions:?}");
    assert!(questions[3] > 1 << 22, "{questions:?}");
}
