//! Searches by rules of their own. Each answer is worked out by another method.

use std::collections::BTreeSet;

use grid_core::{Direction, EIGHT, FIVE, FOUR, Grid, Moves, Pos, Search, Size};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::oracles::paths::cheapest;

const ORIGIN: Pos = Pos { row: 0, col: 0 };

fn random_grids(side: usize, cells: std::ops::RangeInclusive<u32>) -> Vec<Grid<u32>> {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut grid = || Grid::from_fn(side, side, |_| rng.random_range(cells.clone())).unwrap();
    (0..20).map(|_| grid()).collect()
}

fn far_corner<T>(grid: &Grid<T>) -> Pos {
    Pos::new(grid.height() - 1, grid.width() - 1)
}

fn find(map: &Grid<char>, symbol: char) -> Pos {
    map.position(|&cell| cell == symbol).unwrap()
}

fn is_orthogonal(from: Pos, to: Pos) -> bool {
    from.manhattan_distance(to) == 1
}

/// Makes one leg along the rows, transposes, and repeats.
fn cart_by_transposing(mut tolls: Grid<u32>) -> u64 {
    const UNREACHED: u64 = u64::MAX / 2;
    let mut best = UNREACHED;
    for _first_axis in 0..2 {
        let mut turned = tolls.clone();
        let mut costs = tolls.map(|_| UNREACHED);
        costs[ORIGIN] = 0;
        for _leg in 0..30 {
            let after_a_leg = |to: Pos| {
                let (row, to_col) = (turned.row(to.row as usize).unwrap(), to.col as usize);
                let from_cols =
                    (0..row.len()).filter(|col| (4..=10).contains(&col.abs_diff(to_col)));
                let ways = from_cols.map(|col| {
                    let entered = if col < to_col { col + 1..to_col + 1 } else { to_col..col };
                    costs[Pos::new(to.row, col)] + u64::from(row[entered].iter().sum::<u32>())
                });
                ways.min().unwrap()
            };
            costs = Grid::from_fn(turned.height(), turned.width(), after_a_leg).unwrap();
            best = best.min(costs[far_corner(&costs)]);
            costs.transpose();
            turned.transpose();
        }
        tolls.transpose();
    }
    best
}

#[test]
fn cells_with_tolls_from_one_to_nine_or_of_zero_and_one() {
    for tolls in [random_grids(12, 1..=9), random_grids(12, 0..=1)].concat() {
        let goal = far_corner(&tolls);
        let mut search = Search::new(tolls.size()).unwrap();
        let mut visits = search.dijkstra([ORIGIN], |pos, moves| {
            for next in tolls.neighbours(pos, FOUR) {
                moves.push(next, tolls[next]);
            }
        });
        let (_, cost) = visits.find(|&(pos, _)| pos == goal).unwrap();

        let expected = cheapest(tolls.size(), &[ORIGIN], EIGHT, |from, to| {
            is_orthogonal(from, to).then(|| tolls[to])
        });
        assert_eq!(Some(cost), expected[goal]);
        let path = search.path_to(goal).unwrap();
        assert_eq!(path[1..].iter().map(|&pos| u64::from(tolls[pos])).sum::<u64>(), cost);
    }
}

#[test]
fn climbing_by_at_most_one() {
    for heights in random_grids(12, 0..=3) {
        let mut search = Search::new(heights.size()).unwrap();
        let visits = search.dijkstra([ORIGIN], |pos, moves| {
            for next in heights.neighbours(pos, FOUR) {
                if heights[next] <= heights[pos] + 1 {
                    moves.push(next, 1);
                }
            }
        });
        visits.for_each(drop);

        let expected = cheapest(heights.size(), &[ORIGIN], EIGHT, |from, to| {
            (is_orthogonal(from, to) && heights[to].saturating_sub(heights[from]) < 2).then_some(1)
        });
        assert!(expected.cells().all(|(pos, &cost)| search.cost_to(pos) == cost));
    }
}

#[test]
fn diagonal_moves_that_cut_no_corner() {
    for walls in random_grids(12, 0..=4).iter().map(|grid| grid.map(|&roll| roll == 0)) {
        let goal = far_corner(&walls);
        let mut search = Search::new(walls.size()).unwrap();
        let rule = |pos: Pos, moves: &mut Moves<'_, Pos>| {
            for next in walls.neighbours(pos, EIGHT).filter(|&next| !walls[next]) {
                if next.row == pos.row || next.col == pos.col {
                    moves.push(next, 1000);
                } else if !walls[Pos::new(pos.row, next.col)] && !walls[Pos::new(next.row, pos.col)]
                {
                    moves.push(next, 1414);
                }
            }
        };
        let estimate = |pos: Pos| 707 * pos.manhattan_distance(goal) as u64;
        let found = search.astar([ORIGIN], rule, estimate).find(|&(pos, _)| pos == goal);

        let expected = cheapest(walls.size(), &[ORIGIN], EIGHT, |from, to| {
            let swept = [Pos::new(from.row, to.col), Pos::new(to.row, from.col), to];
            let length = 1000.0 * (from.manhattan_distance(to) as f64).sqrt();
            swept.iter().all(|&pos| pos == from || !walls[pos]).then_some(length as u32)
        });
        assert_eq!(found.map(|(_, cost)| cost), expected[goal]);
    }
}

#[test]
fn a_walker_who_pays_to_turn_and_every_cell_on_a_best_path() {
    // Both ways round the pillar take six steps and four turns. The bottom row is a detour.
    let map: Grid<char> = "#...#\nS.#.E\n#...#\n#...#".parse().unwrap();
    let (start, end) = (find(&map, 'S'), find(&map, 'E'));
    let rule = |(pos, heading): (Pos, Direction), moves: &mut Moves<'_, _>| {
        if let Some(ahead) = map.step(pos, heading).filter(|&ahead| map[ahead] != '#') {
            moves.push((ahead, heading), 1);
        }
        moves.push((pos, heading.turn_left()), 1000);
        moves.push((pos, heading.turn_right()), 1000);
    };

    let mut forward = Search::with_layers(map.size(), 4).unwrap();
    let arrival =
        forward.dijkstra([(start, Direction::Right)], rule).find(|&((pos, _), _)| pos == end);
    let (_, best) = arrival.unwrap();
    let mut backward = Search::with_layers(map.size(), 4).unwrap();
    let mut marked = map.clone();
    for ((pos, heading), cost) in backward.dijkstra(Direction::ALL.map(|way| (end, way)), rule) {
        if forward.cost_to((pos, heading.opposite())).is_some_and(|there| there + cost == best) {
            marked[pos] = 'o';
        }
    }

    assert_eq!(best, 4006);
    assert_eq!(marked.to_string(), "#ooo#\noo#oo\n#ooo#\n#...#");
}

#[test]
fn a_cart_that_goes_four_to_ten_cells_and_then_turns() {
    for tolls in random_grids(14, 1..=9) {
        let goal = far_corner(&tolls);
        let mut search = Search::with_layers(tolls.size(), 4).unwrap();
        let starts = Direction::ALL.map(|heading| (ORIGIN, heading));
        let mut visits = search.dijkstra(starts, |(pos, heading), moves| {
            for turned in [heading.turn_left(), heading.turn_right()] {
                let mut cost = 0;
                for (length, next) in (1..=10).zip(tolls.ray(pos, turned)) {
                    cost += tolls[next];
                    if length >= 4 {
                        moves.push((next, turned), cost);
                    }
                }
            }
        });
        let (_, cost) = visits.find(|&((pos, _), _)| pos == goal).unwrap();
        assert_eq!(cost, cart_by_transposing(tolls));
    }
}

#[test]
fn ten_keys_and_their_doors() {
    // Each key lies behind the door of the one before, on the other side of the start.
    let map: Grid<char> = "jIhGfEdCbA@aBcDeFgHi".parse().unwrap();
    let bit = |letter: char| 1 << (letter.to_ascii_lowercase() as u8 - b'a');
    let mut search = Search::with_layers(map.size(), 1 << 10).unwrap();
    let mut visits = search.dijkstra([(find(&map, '@'), 0)], |(pos, keys), moves| {
        for next in map.neighbours(pos, FOUR) {
            match map[next] {
                door @ 'A'..='J' if keys & bit(door) == 0 => {}
                key @ 'a'..='j' => moves.push((next, keys | bit(key)), 1),
                _ => moves.push((next, keys), 1),
            }
        }
    });
    let (_, steps) = visits.find(|&((_, keys), _)| keys == 1023).unwrap();

    let stops: Vec<Pos> = "@abcdefghij".chars().map(|stop| find(&map, stop)).collect();
    let in_order: usize = stops.windows(2).map(|leg| leg[0].manhattan_distance(leg[1])).sum();
    assert_eq!(steps, in_order as u64);
}

#[test]
fn hazards_that_repeat_with_time() {
    const PERIOD: usize = 3;
    // A cell is safe at one hour only, or always.
    for safe_hours in random_grids(9, 0..=3) {
        let is_safe = |pos, hour: usize| [hour, PERIOD].contains(&(safe_hours[pos] as usize));
        let goal = far_corner(&safe_hours);
        let mut search = Search::with_layers(safe_hours.size(), PERIOD).unwrap();
        let mut visits = search.dijkstra([(ORIGIN, 0)], |(pos, hour), moves| {
            let later = (hour + 1) % PERIOD;
            for next in safe_hours.neighbours(pos, FIVE) {
                if is_safe(next, later) {
                    moves.push((next, later), 1);
                }
            }
        });
        let turns = visits.find(|&((pos, _), _)| pos == goal).map(|(_, turns)| turns as usize);

        let mut could_be_at = vec![ORIGIN];
        let expected = (1..=safe_hours.len() * PERIOD).find(|time| {
            let is_near = |pos: Pos| could_be_at.iter().any(|at| at.manhattan_distance(pos) <= 1);
            let places = safe_hours.positions().filter(|&pos| is_safe(pos, time % PERIOD));
            could_be_at = places.filter(|&pos| is_near(pos)).collect();
            could_be_at.contains(&goal)
        });
        assert_eq!(turns, expected);
    }
}

#[test]
fn fleeing_from_rising_water() {
    // Each cell holds the turn at which it floods.
    let floods_at = Grid::from_rows([[9, 1, 4], [9, 9, 9], [2, 4, 9]]).unwrap();
    let mut search = Search::new(floods_at.size()).unwrap();
    let visits = search.dijkstra([ORIGIN], |pos, moves| {
        for next in floods_at.neighbours(pos, FOUR) {
            if moves.cost_so_far() + 1 < floods_at[next] {
                moves.push(next, 1);
            }
        }
    });
    let mut turns = floods_at.map(|_| "~".to_string());
    visits.for_each(|(pos, turn)| turns[pos] = turn.to_string());
    assert_eq!(turns.to_string(), "0~~\n123\n~34");
}

#[test]
fn many_short_queries_touch_only_the_cells_around_them() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let room = Grid::filled(512, 512, ()).unwrap();
    let mut search = Search::new(room.size()).unwrap();
    for _ in 0..10_000 {
        let start = Pos::new(rng.random_range(0..500), rng.random_range(10..512));
        let goal = start + Pos::new(rng.random_range(0..10), -rng.random_range(0..10));
        let visits = search.astar(
            [start],
            |pos, moves| room.neighbours(pos, FOUR).for_each(|next| moves.push(next, 1)),
            |pos| pos.manhattan_distance(goal) as u64,
        );
        let passed = visits.take_while(|&(pos, _)| pos != goal).count();

        assert_eq!(passed, start.manhattan_distance(goal));
        assert_eq!(search.path_to(goal).unwrap().len(), passed + 1);
    }
}

#[test]
fn every_cell_within_eight_steps() {
    for open in random_grids(21, 0..=3).iter().map(|grid| grid.map(|&roll| roll > 0)) {
        let unit = open.positions().skip(220).find(|&pos| open[pos]).unwrap();
        let mut search = Search::new(open.size()).unwrap();
        let visits = search.dijkstra([unit], |pos, moves| {
            for next in open.neighbours(pos, FOUR).filter(|&next| open[next]) {
                moves.push(next, 1);
            }
        });
        let in_range: BTreeSet<Pos> = visits.within(8).map(|(pos, _)| pos).collect();

        let distances = open.distances([unit], FOUR, |&is_open| is_open);
        let expected = open.positions().filter(|&pos| distances.get(pos).is_some_and(|d| d <= 8));
        assert_eq!(in_range, expected.collect());
    }
}

#[test]
fn revealing_an_empty_patch_in_minesweeper() {
    let counts: Grid<char> = "001*10\n001110\n110000\n*21011\n2*101*".parse().unwrap();
    let mut shown = counts.map(|_| '?');
    let mut search = Search::new(counts.size()).unwrap();
    let visits = search.dijkstra([ORIGIN], |pos, moves| {
        if counts[pos] == '0' {
            counts.neighbours(pos, EIGHT).for_each(|next| moves.push(next, 0));
        }
    });
    visits.for_each(|(pos, _)| shown[pos] = counts[pos]);
    assert_eq!(shown.to_string(), "001?10\n001110\n110000\n?21011\n??101?");
}

#[test]
fn four_or_eight_neighbours_by_a_setting() {
    let room = Grid::filled(4, 7, ()).unwrap();
    let mut search = Search::new(room.size()).unwrap();
    for (allows_diagonals, expected) in [(false, 3 + 6), (true, 6)] {
        let offsets: &[_] = if allows_diagonals { &EIGHT.offsets() } else { &FOUR.offsets() };
        let visits = search.dijkstra([ORIGIN], |pos, moves| {
            for next in offsets.iter().filter_map(|&by| room.step(pos, by)) {
                moves.push(next, 1);
            }
        });
        visits.for_each(drop);
        assert_eq!(search.cost_to(far_corner(&room)), Some(expected));
    }
}

#[test]
fn a_straight_walk_across_an_open_room() {
    let room = Grid::filled(9, 11, ()).unwrap();
    let path = room.shortest_path(Pos::new(5, 0), Pos::new(5, 10), EIGHT, |_| true);
    assert_eq!(path, Some((0..=10).map(|col| Pos::new(5, col)).collect()));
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
fn a_search_runs_over_cells_that_are_kept_elsewhere() {
    let size = Size::new(2, 3);
    let tolls = [0, 9, 1, 1, 2, 3];
    let mut search = Search::new(size).unwrap();
    let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
        for next in size.neighbours(pos, FOUR) {
            moves.push(next, tolls[size.index_of(next).unwrap()]);
        }
    });
    assert_eq!(visits.last(), Some((size.pos_of(1).unwrap(), 9)));
}
