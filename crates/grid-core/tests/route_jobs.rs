//! Jobs on routes, written as their users would, and the pieces that they need against their definitions.

mod model;

use grid_core::{EIGHT, FOUR, Grid, Neighbourhood, Octile, Offset, Pos, Search, Size};
use model::{models, seeded};
use proptest::prelude::*;

fn near_positions(side: usize) -> impl Strategy<Value = Pos> {
    (0..side, 0..side).prop_map(Pos::from)
}

/// Whether the segment between the middles of two cells touches the square of `pos`.
fn touches(from: Pos, to: Pos, pos: Pos) -> bool {
    let between = |a: usize, b: usize, at: usize| (a.min(b)..=a.max(b)).contains(&at);
    let (line, point) = (to - from, pos - from);
    let cross = point.row * line.col - point.col * line.row;
    between(from.row, to.row, pos.row)
        && between(from.col, to.col, pos.col)
        && 2 * cross.unsigned_abs() <= line.manhattan_length()
}

fn keeps_near_the_line<const N: usize>(hood: Neighbourhood<N>, starts: &[Pos], goal: Pos) -> bool {
    let room = Grid::filled(30, 30, ()).unwrap();
    let path = room.distances(starts.to_vec(), hood, |_| true).path_to(goal).unwrap();
    let line = goal - path[0];
    path.iter().map(|&pos| pos - path[0]).all(|Offset { row, col }| {
        (row * line.col - col * line.row).pow(2) <= line.row.pow(2) + line.col.pow(2)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_supercover_is_every_cell_that_the_line_touches(from in near_positions(13), to in near_positions(13)) {
        let mut line = Vec::from_iter(from.supercover_to(to));
        assert_eq!((line[0], line[line.len() - 1]), (from, to));
        assert!(line.windows(2).all(|pair| pair[0].chebyshev_distance(pair[1]) == 1));
        line.sort();
        assert!(Size::new(13, 13).positions().filter(|&pos| touches(from, to, pos)).eq(line));
    }

    #[test]
    fn a_wrapping_offset_is_the_shortest_that_leads_there(
        (rows, cols) in (1..8_usize, 1..8_usize),
        [from, to] in [near_positions(12), near_positions(12)],
    ) {
        let size = Size::new(rows, cols);
        let leads_there = |&by: &Offset| size.wrapping_step(from, by) == size.wrapping_step(to, (0, 0));
        let all = (-8..=8).flat_map(|row| (-8..=8).map(move |col| Offset::new(row, col)));
        // Of equally short ones this takes the last, which goes down and right.
        let shortest = all.filter(leads_there).max_by_key(|by| std::cmp::Reverse(by.manhattan_length()));
        assert_eq!(Some(size.wrapping_offset(from, to)), shortest);
    }

    #[test]
    fn the_octile_length_is_the_cost_on_open_ground(start in near_positions(9), diagonal in 5..=10_u32) {
        let (size, lengths) = (Size::new(9, 9), Octile::new(5, diagonal));
        let mut search = Search::new(size).unwrap();
        let visits = search.dijkstra([start], |pos, moves| {
            lengths.steps(size, pos, |_| true).for_each(|(next, length)| moves.push(next, length));
        });
        assert_eq!(visits.filter(|&(pos, cost)| cost == lengths.length(pos - start)).count(), 81);
    }

    #[test]
    fn a_chase_over_open_ground_keeps_within_a_cell_of_the_line(
        starts in prop::collection::vec(near_positions(30), 1..6),
        goal in near_positions(30),
    ) {
        assert!(keeps_near_the_line(FOUR, &starts, goal));
        assert!(keeps_near_the_line(EIGHT, &starts, goal));
    }

    /// A start with a cost is the same as the best of separate searches.
    #[test]
    fn starts_with_costs_and_their_origins(
        model in models(6, 6),
        starts in prop::collection::vec((near_positions(6), 0..9_u64), 0..5),
        limit in 0..40_usize,
    ) {
        let tolls = model.grid();
        let starts = Vec::from_iter(starts.into_iter().filter(|&(pos, _)| tolls.contains(pos)));
        let rule = |pos: Pos, moves: &mut grid_core::Moves<'_, Pos>| {
            tolls.neighbours(pos, FOUR).for_each(|next| moves.push(next, tolls[next].into()));
        };
        let mut search = Search::new(tolls.size()).unwrap();
        let mut alone = |start: Pos, pos: Pos| search.dijkstra([start], rule).find(|visit| visit.0 == pos).unwrap().1;
        let least = Grid::from_size(tolls.size(), |pos| starts.iter().map(|&(start, cost)| cost + alone(start, pos)).min());
        let least = least.unwrap();

        let mut told = Vec::new();
        let telling = |pos: Pos, moves: &mut grid_core::Moves<'_, Pos>| {
            told.push((pos, moves.previous()));
            rule(pos, moves);
        };
        let mut yielded = Vec::from_iter(search.astar_from(starts.clone(), telling, |_| 0).take(limit));
        assert_eq!(yielded.len(), limit.min(least.iter().flatten().count()));
        assert!(yielded.iter().all(|&(pos, cost)| least[pos] == Some(cost)));
        assert!(told.iter().all(|&(pos, previous)| search.previous(pos) == previous));

        yielded.sort();
        assert!(search.origins().eq(yielded.iter().map(|&(pos, _)| (pos, search.path_to(pos).unwrap()[0]))));
    }
}

#[test]
fn a_monster_flees_past_the_player_rather_than_into_a_dead_end() {
    let map: Grid<char> = "#..M@.......".parse().unwrap();
    let is_open = |&cell: &char| cell != '#';
    let danger = map.distances([Pos::new(0, 4)], FOUR, is_open);
    let refuges = danger.iter().map(|(pos, steps)| (pos, 1000 - 20 * u64::from(steps)));
    let mut search = Search::new(map.size()).unwrap();
    let visits = search.dijkstra_from(refuges, |pos, moves| {
        for next in map.neighbours(pos, FOUR).filter(|&next| is_open(&map[next])) {
            moves.push(next, 10);
        }
    });
    visits.for_each(drop);
    // The near end is worth 940 + 20, and the far one 860 + 80.
    assert_eq!(search.previous(Pos::new(0, 3)), Some(Pos::new(0, 4)));
}

#[test]
fn rain_fills_a_terrain_from_its_rim() {
    let heights = Grid::parse("143132\n321324\n233231", |digit| digit.to_digit(10)).unwrap();
    let rim = heights.rect().border().map(|pos| (pos, heights[pos].into()));
    let mut search = Search::new(heights.size()).unwrap();
    let levels = search.dijkstra_from(rim, |pos, moves| {
        for next in heights.neighbours(pos, FOUR) {
            moves.push(next, heights[next].saturating_sub(moves.cost_so_far() as u32));
        }
    });
    assert_eq!(levels.map(|(pos, level)| level - u64::from(heights[pos])).sum::<u64>(), 4);
}

#[test]
fn astar_takes_the_short_way_round_a_torus() {
    let size = Size::new(9, 9);
    let goal = Pos::new(7, 7);
    let mut search = Search::new(size).unwrap();
    let mut visits = search.astar(
        [Pos::new(1, 1)],
        |pos, moves| size.wrapping_neighbours(pos, FOUR).for_each(|next| moves.push(next, 1)),
        |pos| size.wrapping_offset(pos, goal).manhattan_length() as u64,
    );
    assert_eq!(visits.find(|&(pos, _)| pos == goal), Some((goal, 6)));
}

#[test]
fn numbers_at_the_end_of_their_range_do_not_overflow() {
    let size = Size::new(1, 2);
    let mut search = Search::new(size).unwrap();
    let visits = search.dijkstra_from([(Pos::new(0, 0), u64::MAX - 1)], |pos, moves| {
        size.neighbours(pos, FOUR).for_each(|next| moves.push(next, 5));
    });
    assert!(visits.map(|(_, cost)| cost).eq([u64::MAX - 1, u64::MAX]));

    let far = Pos::new(usize::MAX, usize::MAX - 1);
    assert!(Pos::new(0, 0).supercover_to(far).take(3).eq([(0, 0), (1, 0), (1, 1)].map(Pos::from)));
    let widest = Size::new(usize::MAX, 0);
    assert_eq!(widest.wrapping_offset(Pos::new(0, 3), Pos::new(usize::MAX - 1, 9)), (-1, 0).into());
}

#[test]
#[should_panic(expected = "from one to two times")]
fn swapped_octile_lengths_are_refused() {
    let _ = Octile::new(14, 10);
}
