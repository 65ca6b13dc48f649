//! Sight, against exact geometry.

use grid_core::{Edge, FOUR, Grid, Offset, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{chars, masks, near_positions, seeded};
use crate::oracles::sight::is_seen;

fn sorted_view(open: &Grid<bool>, eye: Pos, radius: usize) -> Vec<Pos> {
    let mut seen = Vec::from_iter(open.field_of_view(eye, radius, |&open| open));
    seen.sort();
    seen
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_view_is_what_single_rays_reach_within_a_disc(
        open in masks(30, 30),
        index in 0..900_usize,
        radius in prop_oneof![0..25_usize, Just(usize::MAX)],
    ) {
        let eye = open.size().pos_of(index % open.len().max(1)).unwrap_or_default();
        let expected = Vec::from_iter(open.disc(eye, radius).filter(|&pos| is_seen(&open, eye, pos)));
        assert_eq!(sorted_view(&open, eye, radius), expected);
    }

    #[test]
    fn sight_by_positions_is_the_same_anywhere_in_an_endless_world(
        open in masks(9, 9),
        [eye, target] in [near_positions(9), near_positions(9)],
        far in prop_oneof![Just(0), Just(isize::MAX - 10)],
    ) {
        let is_open = |pos: Pos| open[pos];
        assert!(open.size().field_of_view(eye, 6, is_open).eq(open.field_of_view(eye, 6, |&open| open)));
        let shot = open.line_of_sight(eye, target, |&open| open).map(Vec::from_iter);
        assert_eq!(open.size().line_of_sight(eye, target, is_open).map(Vec::from_iter), shot);

        // A wall all round keeps the light in.
        let walled = open.padded(1, Edge::Fill(false)).unwrap();
        let (world, far) = (Size::new(usize::MAX, usize::MAX), Offset::new(far, far));
        let is_open = |pos: Pos| walled[pos - far];
        if open.contains(eye) {
            let eye = eye + (1, 1);
            let seen = world.field_of_view(eye + far, usize::MAX, is_open).map(|pos| pos - far);
            assert!(seen.eq(walled.field_of_view(eye, usize::MAX, |&open| open)));
            if open.contains(target) {
                let moved = world.line_of_sight(eye + far, target + far + (1, 1), is_open);
                assert_eq!(moved.map(|shot| shot.map(|pos| pos - far - (1, 1)).collect()), shot);
            }
        }
    }

    #[test]
    fn sight_is_mutual(open in masks(9, 11), radius in 0..14_usize) {
        let views = Grid::from_size(open.size(), |eye| sorted_view(&open, eye, radius)).unwrap();
        for eye in open.positions_where(|&open| open) {
            assert!(views[eye].iter().all(|&pos| !open[pos] || views[pos].contains(&eye)));
        }
    }

    #[test]
    fn whatever_is_seen_can_be_walked_to(open in masks(12, 12)) {
        let regions = open.labels(FOUR, |&open| open);
        for eye in open.positions_where(|&open| open) {
            let mut seen = open.field_of_view(eye, usize::MAX, |&open| open);
            assert!(seen.all(|pos| !open[pos] || regions.are_connected(eye, pos)));
        }
    }

    #[test]
    fn a_shot_hits_what_is_seen_unless_it_must_pass_between_two_walls(open in masks(25, 25), index in 0..625_usize) {
        let eye = open.size().pos_of(index % open.len().max(1)).unwrap_or_default();
        let seen = sorted_view(&open, eye, usize::MAX);
        for target in open.rect().grown(1).positions() {
            let shot = open.line_of_sight(eye, target, |&open| open).map(Vec::from_iter);
            let back = (eye - target).signum();
            let is_cornered = || back.row != 0 && back.col != 0 && !open[target + (back.row, 0)] && !open[target + (0, back.col)];
            assert_eq!(shot.is_some(), seen.binary_search(&target).is_ok() && !is_cornered(), "{target}");
            let Some(shot) = shot else { continue };
            assert_eq!((shot[0], shot.last(), shot.len()), (eye, Some(&target), eye.chebyshev_distance(target) + 1));
            for step in shot.windows(2) {
                let beside = [Pos::new(step[0].row, step[1].col), Pos::new(step[1].row, step[0].col)];
                assert!(step[0].chebyshev_distance(step[1]) == 1 && (open[step[1]] || step[1] == target));
                assert!(beside.contains(&step[0]) || beside.iter().any(|&pos| open[pos]));
            }
            assert!(open.line_of_sight(eye, target, |_| true).unwrap().eq(eye.line_to(target)));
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
fn a_diagonal_wall_hides_all_the_floor_behind_it() {
    let seen = |map: &Grid<char>| {
        let open = map.map(|&cell| cell == '.');
        sorted_view(&open, Pos::new(0, 0), usize::MAX)
    };
    assert_eq!(seen(&chars(".#\n#.")), [(0, 0), (0, 1), (1, 0)].map(Pos::from));

    let map = Grid::from_fn(12, 12, |pos| if pos.row + pos.col == 11 { '#' } else { '.' }).unwrap();
    assert!(map.positions().filter(|pos| pos.row + pos.col <= 11).eq(seen(&map)));
}

#[test]
fn a_monster_behind_two_walls_that_touch_is_safe_although_it_blocks_sight() {
    let (archer, monster) = (Pos::new(0, 0), Pos::new(1, 1));
    let is_floor = |&cell: &char| cell == '.';
    assert!(chars("@#\n#M").line_of_sight(archer, monster, is_floor).is_none());
    assert!(chars("@#\n#M").line_of_sight(monster, archer, is_floor).is_none());
    assert!(chars("@.\n#M").line_of_sight(archer, monster, is_floor).is_some());
}

#[test]
fn sight_reads_only_the_cells_near_it() {
    let field = Grid::from_fn(500, 500, |pos| pos).unwrap();
    let eye = Pos::new(250, 250);
    let mut reads = 0;
    let seen = field.field_of_view(eye, 8, |&pos| {
        reads += 1;
        assert!(field.disc(eye, 8).any(|near| near == pos));
        true
    });
    assert_eq!(seen.count(), 197);
    assert!(reads < 3 * 197, "{reads}");

    reads = 0;
    let shot = field.line_of_sight(eye, Pos::new(50, 170), |_| {
        reads += 1;
        true
    });
    assert_eq!(shot.map(Iterator::count), Some(201));
    assert!(reads <= 8 * 201, "{reads}");
}
