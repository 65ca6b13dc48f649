//! Dijkstra's algorithm and A\* over moves that the caller gives.
//!
//! Every state has a dense index, so what is known about it sits in one flat vector and nothing is
//! hashed. Each record carries the number of the search that wrote it, so the next search starts
//! without clearing them.

mod numbering;
mod origins;
mod queue;
mod records;
mod state;
mod visits;

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::geometry::{Pos, Size};
use crate::grid::ShapeError;
use numbering::{Index, Numbering};
use queue::Queue;
pub(super) use records::NO_PARENT;
use records::Records;
pub use state::{Layer, State};
use visits::Move;
pub use visits::{Moves, Visits};

/// A reusable search for the cheapest paths, by moves and costs of your own.
///
/// A [`State`] is a position, or a position with a [`Layer`] such as a heading. You give the starts
/// and a closure that pushes the moves out of a state. The search is then an iterator of states with
/// their costs, cheapest first: stop it at a goal with `find`, or at a range with
/// [`within`](Visits::within). Afterwards, [`cost_to`](Self::cost_to) and [`path_to`](Self::path_to)
/// answer for every state that it yielded.
///
/// ```
/// use grid_core::{FOUR, Grid, Pos, Search};
///
/// let tolls = Grid::from_rows([[0, 9, 1], [1, 1, 1]])?;
/// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
///
/// let mut search = Search::new(tolls.size())?;
/// let mut visits = search.dijkstra([start], |pos, moves| {
///     for next in tolls.neighbours(pos, FOUR) {
///         moves.push(next, tolls[next]);
///     }
/// });
/// assert_eq!(visits.find(|&(pos, _)| pos == goal), Some((goal, 4)));
/// assert_eq!(search.path_to(goal).map(|path| path.len()), Some(5));
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
///
/// A move costs a `u32`, which may be 0, and a total is a `u64`. For diagonal moves that do not
/// [cut corners](crate::EIGHT#cutting-corners), use [`Octile`](crate::Octile).
///
/// It takes 16 bytes a state, and a queue. Keep it for the next search on a grid of the same size,
/// whose cells may have changed. That search takes time only for the states that it touches, and
/// allocates only if its queue grows longer than any before. (One search in 65,535 also clears the
/// 16 bytes.) It does not matter if the last search was left unfinished, or if its closure panicked.
///
/// Where a move's cost depends only on the cell entered,
/// [`Grid::weighted_distances`](crate::Grid::weighted_distances) is shorter to write, and faster
/// unless the goal is near.
///
#[doc = include_str!("engine/recipes.md")]
#[doc(alias = "pathfinding", alias = "cheapest_path")]
#[derive(Clone)]
pub struct Search<S = Pos> {
    numbering: Numbering<S>,
    records: Records,
    queue: Queue<Index>,
    /// The moves out of the latest state, on their way to the records and the queue.
    pushed: Vec<Move>,
}

impl Search<Pos> {
    /// A search whose states are the positions of a grid of `size`. O(cells).
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooManyStates`] if there are 2³² or more, or their memory cannot be had.
    pub fn new(size: Size) -> Result<Self, ShapeError> {
        Self::allocate(size, 1)
    }
}

impl<L: Layer> Search<(Pos, L)> {
    /// A search whose states are pairs of a position and one of so many `layers`: 4 for a
    /// [`Direction`](crate::Direction), 2 for a `bool`, and `n` for a `usize` below `n`.
    /// O(cells × layers).
    ///
    /// ```
    /// use grid_core::{Direction, Pos, Search, Size};
    ///
    /// // A step costs 1, and a quarter turn 1000.
    /// let size = Size::new(3, 3);
    /// let mut search = Search::with_layers(size, 4)?;
    /// let start = (Pos::new(0, 0), Direction::Right);
    /// let mut visits = search.dijkstra([start], |(pos, heading), moves| {
    ///     if let Some(ahead) = size.step(pos, heading) {
    ///         moves.push((ahead, heading), 1);
    ///     }
    ///     moves.push((pos, heading.turn_left()), 1000);
    ///     moves.push((pos, heading.turn_right()), 1000);
    /// });
    /// let goal = Pos::new(2, 2);
    /// assert_eq!(visits.find(|&((pos, _), _)| pos == goal), Some(((goal, Direction::Down), 1004)));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooManyStates`] if there are 2³² or more, or their memory cannot be had.
    pub fn with_layers(size: Size, layers: usize) -> Result<Self, ShapeError> {
        Self::allocate(size, layers)
    }
}

impl<S: State> Search<S> {
    fn allocate(size: Size, layers: usize) -> Result<Self, ShapeError> {
        let numbering = Numbering::new(size, layers);
        let records = numbering.count().and_then(Records::new);
        let records = records.ok_or(ShapeError::TooManyStates { size, layers })?;
        Ok(Self { numbering, records, queue: Queue::new(), pushed: Vec::new() })
    }

    /// Begins a search from `starts`, each at cost 0, and forgets the last one.
    ///
    /// The iterator yields each state that can be reached, once, with its least cost, and the
    /// cheapest first. The order of equally cheap states is not promised. `moves` is called for a
    /// state after it was yielded, when the next one is asked for, so a search that stops at a goal
    /// never moves on from it. O(moves pushed).
    ///
    /// # Panics
    ///
    /// If a start is outside the grid or the layers. So does [`Moves::push`].
    #[track_caller]
    pub fn dijkstra<M>(&mut self, starts: impl IntoIterator<Item = S>, moves: M) -> Visits<'_, S, M>
    where
        M: FnMut(S, &mut Moves<'_, S>),
    {
        self.dijkstra_from(starts.into_iter().map(|start| (start, 0)), moves)
    }

    /// As [`dijkstra`](Self::dijkstra), where each start has a cost of its own. Use it to search from goals
    /// that are not equally good.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Search, Size};
    ///
    /// // The exit on the left has a queue of three turns.
    /// let hall = Size::new(1, 6);
    /// let exits = [(Pos::new(0, 0), 3), (Pos::new(0, 5), 0)];
    /// let mut search = Search::new(hall)?;
    /// let visits = search.dijkstra_from(exits, |pos, moves| {
    ///     hall.neighbours(pos, FOUR).for_each(|next| moves.push(next, 1));
    /// });
    /// visits.for_each(drop);
    /// assert!(hall.positions().flat_map(|pos| search.cost_to(pos)).eq([3, 4, 3, 2, 1, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Where your costs are negative, as in a map for fleeing, add one number to all of them.
    /// A start that can be reached more cheaply from another is an ordinary state. Totals saturate at
    /// `u64::MAX`, which can happen only if a start's cost is huge.
    ///
    /// # Panics
    ///
    /// As [`dijkstra`](Self::dijkstra).
    #[doc(alias = "dijkstra_map", alias = "flee", alias = "start_costs")]
    #[track_caller]
    pub fn dijkstra_from<M>(
        &mut self,
        starts: impl IntoIterator<Item = (S, u64)>,
        moves: M,
    ) -> Visits<'_, S, M>
    where
        M: FnMut(S, &mut Moves<'_, S>),
    {
        Visits::begin(self, starts, moves, None)
    }

    /// As [`dijkstra`](Self::dijkstra), in order of cost plus `estimate`, which guesses the cost
    /// that is left from a state to the goal. A good estimate reaches the goal after far fewer
    /// states. The costs that are yielded do not include it.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos, Search};
    ///
    /// let room = Grid::filled(100, 100, ())?;
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(99, 99));
    /// let mut search = Search::new(room.size())?;
    /// let visits = search.astar(
    ///     [start],
    ///     |pos, moves| room.neighbours(pos, FOUR).for_each(|next| moves.push(next, 1)),
    ///     |pos| pos.manhattan_distance(goal) as u64,
    /// );
    /// // It walks straight there: 198 of the 10,000 cells come before the goal.
    /// assert_eq!(visits.take_while(|&(pos, _)| pos != goal).count(), 198);
    /// assert_eq!(search.cost_to(goal), Some(198));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// What you get depends on the estimate, which must give the same number for a state each time:
    ///
    /// | The estimate | The result |
    /// |---|---|
    /// | is 0 at a goal, and no move lowers it by more than the move costs (*consistent*) | Each state comes once, with its least cost |
    /// | never exceeds the true cost to the nearest goal (*admissible*) | The first goal comes with the least cost. Another state may come with too high a cost, and then again when a cheaper way is found. At worst it comes exponentially often |
    /// | is sometimes too high | The same, but the first goal may have too high a cost as well. Every state that can be reached still comes, by a real path |
    ///
    /// The distance on an empty map, times the least cost of a step, is consistent. The sum of cost
    /// and estimate saturates at `u64::MAX`.
    ///
    /// *Weighted A\** multiplies the estimate by a weight, to hurry the search. Here that can make it slower,
    /// because a state is yielded again for each cheaper way to it. A weight of 5 may take hundreds of times
    /// as long. To avoid that, mark each state when your closure gets it, and push no move to a marked state.
    /// The path then costs at most the weight times the cost of the best path.
    ///
    /// # Panics
    ///
    /// As [`dijkstra`](Self::dijkstra).
    #[doc(alias = "a_star", alias = "heuristic")]
    #[track_caller]
    pub fn astar<M, E>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        moves: M,
        estimate: E,
    ) -> Visits<'_, S, M, E>
    where
        M: FnMut(S, &mut Moves<'_, S>),
        E: FnMut(S) -> u64,
    {
        self.astar_from(starts.into_iter().map(|start| (start, 0)), moves, estimate)
    }

    /// As [`astar`](Self::astar), where each start has a cost of its own, as in
    /// [`dijkstra_from`](Self::dijkstra_from).
    ///
    /// # Panics
    ///
    /// As [`dijkstra`](Self::dijkstra).
    #[track_caller]
    pub fn astar_from<M, E>(
        &mut self,
        starts: impl IntoIterator<Item = (S, u64)>,
        moves: M,
        estimate: E,
    ) -> Visits<'_, S, M, E>
    where
        M: FnMut(S, &mut Moves<'_, S>),
        E: FnMut(S) -> u64,
    {
        Visits::begin(self, starts, moves, Some(estimate))
    }

    /// The cost of `state`, or `None` if the latest search has not yielded it: it is outside,
    /// cannot be reached, or lies beyond where the search was stopped. To know every state, first
    /// run the iterator to its end, as with `.for_each(drop)`.
    #[inline]
    #[must_use]
    pub fn cost_to(&self, state: S) -> Option<u64> {
        self.records.visited_cost(self.numbering.index_of(state)?)
    }

    /// A path from a start to `state`, including both, or `None` where [`cost_to`](Self::cost_to) is.
    /// O(its length).
    ///
    /// Its moves add up to what `cost_to` says. After A\* with an estimate that is not consistent,
    /// they may add up to less.
    #[must_use]
    pub fn path_to(&self, state: S) -> Option<Vec<S>> {
        self.cost_to(state)?;
        let indices =
            iter::successors(self.numbering.index_of(state), |&at| self.records.parent(at));
        let mut path = Vec::from_iter(indices.map(|index| self.numbering.state_at(index)));
        path.reverse();
        Some(path)
    }

    /// The state before `state` on its [path](Self::path_to), or `None` if it is a start or has no
    /// path. After a search from a goal, this is the way there from every cell: a flow field.
    ///
    /// ```
    /// use grid_core::{Direction, Pos, Search, Size};
    ///
    /// let size = Size::new(1, 5);
    /// let exit = Pos::new(0, 2);
    /// let mut search = Search::new(size)?;
    /// let visits = search.dijkstra([exit], |pos, moves| {
    ///     for next in Direction::ALL.into_iter().filter_map(|by| size.step(pos, by)) {
    ///         moves.push(next, 1);
    ///     }
    /// });
    /// visits.for_each(drop);
    /// assert_eq!(search.previous(Pos::new(0, 0)), Some(Pos::new(0, 1)));
    /// assert_eq!(search.previous(Pos::new(0, 4)), Some(Pos::new(0, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "parent", alias = "predecessor", alias = "came_from")]
    #[must_use]
    pub fn previous(&self, state: S) -> Option<S> {
        let parent = self.records.parent(self.numbering.index_of(state)?)?;
        Some(self.numbering.state_at(parent))
    }
}

/// The steps of which every search is made.
impl<S: State> Search<S> {
    /// Forgets the last search.
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.queue.clear();
    }

    /// Panics for a state that is outside.
    #[inline]
    #[track_caller]
    pub(super) fn index_of(&self, state: S) -> Index {
        let Some(index) = self.numbering.index_of(state) else { self.numbering.outside(state) };
        index
    }

    /// Records and queues a way to a state, if it is the cheapest so far, and says whether it is.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        to: Index,
        cost: u64,
        from: Index,
        estimate: impl FnOnce() -> u64,
    ) -> bool {
        let is_cheapest = self.records.improve(to, cost, from);
        if is_cheapest {
            self.queue.push(cost.saturating_add(estimate()), to);
        }
        is_cheapest
    }

    /// Where the cheapest offer of a state came from, unless it is a start. It must have had one.
    #[inline]
    pub(super) fn offered_from(&self, index: Index) -> Option<S> {
        Some(self.numbering.state_at(self.records.best_parent(index)?))
    }

    /// Takes the next state from the queue.
    #[inline(always)]
    pub(super) fn visit_next(&mut self) -> Option<Visit<S>> {
        loop {
            let index = self.queue.pop()?;
            if let Some(cost) = self.records.visit(index) {
                return Some(Visit { state: self.numbering.state_at(index), index, cost });
            }
        }
    }
}

/// A state whose turn it is to make its moves.
#[derive(Clone, Copy)]
pub(super) struct Visit<S> {
    pub state: S,
    pub index: Index,
    pub cost: u64,
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("size", &self.numbering.size)
            .field("layers", &self.numbering.layers)
            .finish_non_exhaustive()
    }
}
