//! `Search` on random graphs, against the Bellman-Ford algorithm.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use grid_core::{Direction, FOUR, Grid, Layer, Moves, Pos, Search, ShapeError, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{models, near_positions, seeded};

type State = (Pos, usize);

type Costs = BTreeMap<State, u64>;

const SIZE: Size = Size::new(3, 4);

const LAYERS: usize = 3;

#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<(State, State, u32)>,
    starts: Vec<State>,
    goal: State,
}

impl Graph {
    fn push_moves(&self, state: State, moves: &mut Moves<'_, State>) {
        for &(_, to, cost) in self.edges.iter().filter(|&&(from, ..)| from == state) {
            moves.push(to, cost);
        }
    }

    fn bellman_ford(&self) -> Costs {
        let mut costs: Costs = self.starts.iter().map(|&start| (start, 0)).collect();
        for _ in all_states() {
            for &(from, to, cost) in &self.edges {
                if let Some(total) = costs.get(&from).map(|so_far| so_far + u64::from(cost)) {
                    costs.entry(to).and_modify(|old| *old = total.min(*old)).or_insert(total);
                }
            }
        }
        costs
    }

    /// The true cost from each state to the goal. Where there is no way, it is beyond any path's.
    fn costs_left(&self) -> impl Fn(State) -> u64 {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        let costs = Self { edges, starts: vec![self.goal], goal: self.goal }.bellman_ford();
        move |state| costs.get(&state).copied().unwrap_or(1 << 50)
    }

    /// The cost of a path that must lead from a start to `end` along edges.
    fn cost_of(&self, path: &[State], end: State) -> u64 {
        assert!(self.starts.contains(&path[0]) && path.last() == Some(&end), "{path:?}");
        let cheapest_edge = |step: &[State]| {
            let edges = self.edges.iter().filter(|&&(from, to, _)| [from, to] == step);
            edges.map(|&(.., cost)| u64::from(cost)).min().expect("the step is an edge")
        };
        path.windows(2).map(cheapest_edge).sum()
    }

    /// Checks that each state came once, with its least cost, and is remembered so.
    fn check_exact(&self, search: &Search<State>, visits: &[(State, u64)]) {
        let expected = self.bellman_ford();
        assert_eq!(visits.len(), expected.len());
        assert_eq!(Costs::from_iter(visits.iter().copied()), expected);
        for state in all_states() {
            let cost = expected.get(&state).copied();
            assert_eq!(search.cost_to(state), cost);
            let path = search.path_to(state);
            assert_eq!(path.as_ref().map(|path| self.cost_of(path, state)), cost);
            assert_eq!(search.previous(state), path.and_then(|path| path.into_iter().nth_back(1)));
        }
    }
}

fn all_states() -> impl Iterator<Item = State> {
    SIZE.positions().flat_map(|pos| (0..LAYERS).map(move |layer| (pos, layer)))
}

fn states() -> impl Strategy<Value = State> {
    ((0..SIZE.rows, 0..SIZE.cols).prop_map(Pos::from), 0..LAYERS)
}

fn graphs() -> impl Strategy<Value = Graph> {
    let costs = prop_oneof![0..3_u32, 0..200_u32, any::<u32>(), Just(u32::MAX)];
    (vec((states(), states(), costs), 0..150), vec(states(), 0..4), states())
        .prop_map(|(edges, starts, goal)| Graph { edges, starts, goal })
}

fn new_search() -> Search<State> {
    Search::with_layers(SIZE, LAYERS).unwrap()
}

/// A number from 0 to 4 for each state.
fn quarters() -> impl Strategy<Value = Costs> {
    vec(0..=4_u64, all_states().count()).prop_map(|numbers| all_states().zip(numbers).collect())
}

fn dijkstra(search: &mut Search<State>, graph: &Graph) -> Vec<(State, u64)> {
    search.dijkstra(graph.starts.clone(), |state, moves| graph.push_moves(state, moves)).collect()
}

fn astar(
    search: &mut Search<State>,
    graph: &Graph,
    estimate: impl Fn(State) -> u64,
) -> Vec<(State, u64)> {
    let rule = |state, moves: &mut Moves<'_, State>| graph.push_moves(state, moves);
    search.astar(graph.starts.clone(), rule, estimate).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn states_come_once_and_cheapest_first(graph in graphs()) {
        let mut search = new_search();
        let visits = dijkstra(&mut search, &graph);
        assert!(visits.is_sorted_by_key(|&(_, cost)| cost));
        graph.check_exact(&search, &visits);
    }

    #[test]
    fn a_consistent_estimate_changes_only_the_order(graph in graphs(), divisor in 1..4_u64) {
        let costs_left = graph.costs_left();
        let estimate = |state| costs_left(state) / divisor;
        let mut search = new_search();
        let visits = astar(&mut search, &graph, estimate);
        assert!(visits.is_sorted_by_key(|&(state, cost)| cost + estimate(state)));
        graph.check_exact(&search, &visits);
    }

    #[test]
    fn an_admissible_estimate_reaches_the_goal_at_the_least_cost(
        graph in graphs(),
        quarters in quarters(),
    ) {
        let costs_left = graph.costs_left();
        let mut search = new_search();
        let mut visits = search.astar(
            graph.starts.clone(),
            |state, moves| graph.push_moves(state, moves),
            |state| costs_left(state) * quarters[&state] / 4,
        );
        let cost = visits.find(|&(state, _)| state == graph.goal).map(|(_, cost)| cost);
        assert_eq!(cost, graph.bellman_ford().get(&graph.goal).copied());
        assert_eq!(search.path_to(graph.goal).map(|path| graph.cost_of(&path, graph.goal)), cost);
    }

    #[test]
    fn any_estimate_leaves_the_least_costs_in_the_end(graph in graphs(), quarters in quarters()) {
        let mut search = new_search();
        let visits = astar(&mut search, &graph, |state| u64::MAX >> (15 * quarters[&state]));
        let last_visits = Vec::from_iter(Costs::from_iter(visits));
        graph.check_exact(&search, &last_visits);
    }

    #[test]
    fn a_stopped_search_knows_just_what_it_yielded(graph in graphs(), count in 0..20_usize) {
        let mut search = new_search();
        let visits = search.dijkstra(graph.starts.clone(), |state, moves| graph.push_moves(state, moves));
        let yielded: Costs = visits.take(count).collect();
        for state in all_states() {
            let cost = yielded.get(&state).copied();
            assert_eq!(search.cost_to(state), cost);
            assert_eq!(search.path_to(state).map(|path| graph.cost_of(&path, state)), cost);
        }
    }

    #[test]
    fn a_search_within_a_range_knows_nothing_beyond_it(graph in graphs(), quarters in quarters(), most in 0..300_u64, scale in 0..50_u64) {
        let mut in_range = graph.bellman_ford();
        in_range.retain(|_, cost| *cost <= most);
        let mut search = new_search();
        let rule = |state, moves: &mut Moves<'_, State>| {
            assert!(moves.cost_so_far() <= most);
            graph.push_moves(state, moves);
        };
        let visits = search.astar(graph.starts.clone(), rule, |state| scale * quarters[&state]);
        assert_eq!(Costs::from_iter(visits.within(most).within(most + 9)), in_range);
        for state in all_states() {
            let cost = in_range.get(&state).copied();
            assert_eq!(search.cost_to(state), cost);
            assert_eq!(search.path_to(state).map(|path| graph.cost_of(&path, state)), cost);
        }
        assert_eq!(search.origins().count(), in_range.len());
        assert_eq!(search.dijkstra_from([(graph.goal, most + 1)], rule).within(most).count(), 0);
    }

    #[test]
    fn an_abandoned_or_panicked_search_leaves_no_trace(
        first in graphs(),
        second in graphs(),
        quarters in quarters(),
        count in 0..20_usize,
        fatal_call in 0..20_usize,
    ) {
        let mut search = new_search();
        let mut calls = 0..fatal_call;
        let rule = |state, moves: &mut Moves<'_, State>| {
            first.push_moves(state, moves);
            if calls.next().is_none() {
                std::panic::resume_unwind(Box::new(()));
            }
        };
        let visits = search.astar(first.starts.clone(), rule, |state| quarters[&state] << 30);
        let _ = catch_unwind(AssertUnwindSafe(|| visits.take(count).count()));

        let visits = dijkstra(&mut search, &second);
        assert_eq!(visits, dijkstra(&mut new_search(), &second));
        second.check_exact(&search, &visits);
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
        let rule = |pos: Pos, moves: &mut Moves<'_, Pos>| {
            tolls.neighbours(pos, FOUR).for_each(|next| moves.push(next, tolls[next].into()));
        };
        let mut search = Search::new(tolls.size()).unwrap();
        let mut alone = |start: Pos, pos: Pos| search.dijkstra([start], rule).find(|visit| visit.0 == pos).unwrap().1;
        let least = Grid::from_size(tolls.size(), |pos| starts.iter().map(|&(start, cost)| cost + alone(start, pos)).min());
        let least = least.unwrap();

        let mut told = Vec::new();
        let telling = |pos: Pos, moves: &mut Moves<'_, Pos>| {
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
fn totals_go_beyond_the_costs_of_moves() {
    let mut search = Search::new(Size::new(1, 1001)).unwrap();
    let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
        moves.push(Pos::new(0, 1000.min(pos.col + 1)), u32::MAX);
    });
    assert_eq!(visits.last(), Some((Pos::new(0, 1000), 1000 * u64::from(u32::MAX))));
}

#[test]
fn an_old_search_is_not_remembered_when_the_count_of_searches_wraps() {
    let [old, new] = [Pos::new(0, 0), Pos::new(0, 1)];
    let mut search = Search::new(Size::new(1, 2)).unwrap();
    assert_eq!(search.cost_to(old), None);
    search.dijkstra([old], |_, _| {}).for_each(drop);
    for _ in 0..140_000 {
        assert_eq!(search.dijkstra([new], |_, _| {}).count(), 1);
        assert_eq!((search.cost_to(old), search.cost_to(new)), (None, Some(0)));
    }
}

#[test]
fn too_many_states_are_an_error() {
    let size = Size::new(1 << 16, 1 << 16);
    assert_eq!(Search::new(size).unwrap_err(), ShapeError::TooManyStates { size, layers: 1 });
    let error = Search::<State>::with_layers(SIZE, usize::MAX).unwrap_err();
    assert_eq!(error, ShapeError::TooManyStates { size: SIZE, layers: usize::MAX });
}

#[test]
fn a_state_outside_has_no_cost_and_no_path() {
    let mut search = new_search();
    search.dijkstra(all_states(), |_, _| {}).for_each(drop);
    for outside in [(Pos::new(0, 4), 0), (Pos::new(3, 0), 0), (Pos::new(0, 0), 3)] {
        assert_eq!((search.cost_to(outside), search.path_to(outside)), (None, None));
    }
}

#[test]
#[should_panic(expected = "state Pos { row: 0, col: 4 } is outside a 3×4 grid")]
fn a_move_outside_the_grid_panics() {
    let mut search = Search::new(SIZE).unwrap();
    search.dijkstra([Pos::new(0, 0)], |_, moves| moves.push(Pos::new(0, 4), 1)).for_each(drop);
}

#[test]
#[should_panic(expected = "(Pos { row: 0, col: 0 }, Left) is in layer 3, but the search has 3")]
fn a_start_outside_the_layers_panics() {
    let mut search = Search::with_layers(SIZE, 3).unwrap();
    let _ = search.dijkstra([(Pos::new(0, 0), Direction::Left)], |_, _| {});
}

#[test]
fn layers_come_back_from_their_numbers() {
    assert_eq!(Direction::ALL.map(|way| Direction::from_index(way.to_index())), Direction::ALL);
    assert_eq!([false, true].map(|flag| bool::from_index(flag.to_index())), [false, true]);
    let pairs = (0..12).map(<(Direction, usize)>::from_index);
    assert!(pairs.map(Layer::to_index).eq(0..12));
    assert_eq!((Direction::Left, usize::MAX / 2).to_index(), usize::MAX);
}

#[test]
fn debug_forms_leave_out_the_records() {
    let mut search = new_search();
    let mut shown = String::new();
    let visits = search.dijkstra([(Pos::new(0, 0), 0)], |_, moves| shown = format!("{moves:?}"));
    let expected =
        "Visits { search: Search { size: Size { rows: 3, cols: 4 }, layers: 3, .. }, .. }";
    assert_eq!(format!("{visits:?}"), expected);
    visits.for_each(drop);
    assert_eq!(shown, "Moves { cost_so_far: 0, .. }");
}

#[test]
fn numbers_at_the_end_of_their_range_do_not_overflow() {
    let size = Size::new(1, 2);
    let mut search = Search::new(size).unwrap();
    let visits = search.dijkstra_from([(Pos::new(0, 0), u64::MAX - 1)], |pos, moves| {
        size.neighbours(pos, FOUR).for_each(|next| moves.push(next, 5));
    });
    assert!(visits.map(|(_, cost)| cost).eq([u64::MAX - 1, u64::MAX]));
}
