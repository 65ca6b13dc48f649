//! A search under way.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::numbering::{Index, Numbering};
use super::records::NO_PARENT;
use super::{Search, State};

/// The states that a search reaches, each with its cost. See [`Search::dijkstra`] and
/// [`Search::astar`], whose closures are `M` and `E`.
#[must_use = "a search does nothing until it is iterated"]
pub struct Visits<'a, S, M, E = fn(S) -> u64> {
    search: &'a mut Search<S>,
    moves: M,
    estimate: Option<E>,
    /// The state that was yielded last, with its index and cost. Its moves are yet to be made.
    latest: Option<(S, Index, u64)>,
}

impl<'a, S: State, M, E: FnMut(S) -> u64> Visits<'a, S, M, E> {
    #[track_caller]
    pub(super) fn begin(
        search: &'a mut Search<S>,
        starts: impl IntoIterator<Item = S>,
        moves: M,
        estimate: Option<E>,
    ) -> Self {
        search.records.clear();
        search.queue.clear();
        let mut from_nowhere = Moves::new(search, 0);
        for start in starts {
            from_nowhere.push(start, 0);
        }
        let mut visits = Self { search, moves, estimate, latest: None };
        visits.relax(NO_PARENT, 0);
        visits
    }

    /// Records and queues each pushed move that is the cheapest way to its state so far.
    #[inline(always)]
    fn relax(&mut self, from: Index, cost_so_far: u64) {
        let Search { numbering, records, queue, pushed } = &mut *self.search;
        for step in pushed.iter() {
            let cost = cost_so_far + u64::from(step.cost);
            if records.improve(step.to, cost, from) {
                let cost_left = match &mut self.estimate {
                    Some(estimate) => estimate(numbering.state_at(step.to)),
                    None => 0,
                };
                queue.push(cost.saturating_add(cost_left), step.to);
            }
        }
    }
}

impl<S, M, E> Iterator for Visits<'_, S, M, E>
where
    S: State,
    M: FnMut(S, &mut Moves<'_, S>),
    E: FnMut(S) -> u64,
{
    type Item = (S, u64);

    #[inline]
    fn next(&mut self) -> Option<(S, u64)> {
        if let Some((state, index, cost)) = self.latest.take() {
            (self.moves)(state, &mut Moves::new(self.search, cost));
            self.relax(index, cost);
        }
        loop {
            let index = self.search.queue.pop()?;
            if let Some(cost) = self.search.records.visit(index) {
                let state = self.search.numbering.state_at(index);
                self.latest = Some((state, index, cost));
                return Some((state, cost));
            }
        }
    }
}

impl<S, M, E> FusedIterator for Visits<'_, S, M, E> where Self: Iterator {}

impl<S, M, E> fmt::Debug for Visits<'_, S, M, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Visits").field("search", &self.search).finish_non_exhaustive()
    }
}

/// Takes the moves out of one state. A [`Search`] hands it to your closure.
///
/// A closure that you name before you pass it needs its types written out:
/// `let rule = |pos: Pos, moves: &mut Moves<'_, Pos>| …`.
pub struct Moves<'a, S> {
    numbering: Numbering<S>,
    pushed: &'a mut Vec<Move>,
    cost_so_far: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    to: Index,
    cost: u32,
}

impl<'a, S: State> Moves<'a, S> {
    #[inline]
    fn new(search: &'a mut Search<S>, cost_so_far: u64) -> Self {
        search.pushed.clear();
        Self { numbering: search.numbering, pushed: &mut search.pushed, cost_so_far }
    }

    /// The cost of the state that these moves leave, for rules that depend on the time of arrival.
    ///
    /// A state is left only at its least cost, so the answers are right if arriving later never
    /// helps, as with rising water. Where it can help, put the time in a [`Layer`](crate::Layer).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos, Search};
    ///
    /// // Each cell floods at the time shown.
    /// let floods_at = Grid::from_rows([[9, 9, 2, 9]])?;
    /// let mut search = Search::new(floods_at.size())?;
    /// let dry = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
    ///     for next in floods_at.neighbours(pos, FOUR) {
    ///         if moves.cost_so_far() + 1 < floods_at[next] {
    ///             moves.push(next, 1);
    ///         }
    ///     }
    /// });
    /// assert_eq!(dry.count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cost_so_far(&self) -> u64 {
        self.cost_so_far
    }

    /// Offers a move to the state `to`, which need not be near, for `cost`.
    ///
    /// # Panics
    ///
    /// If `to` is outside the search's grid or its layers. The message names the state.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, to: S, cost: u32) {
        let Some(to) = self.numbering.index_of(to) else { self.numbering.outside(to) };
        self.pushed.push(Move { to, cost });
    }
}

impl<S> fmt::Debug for Moves<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").field("cost_so_far", &self.cost_so_far).finish_non_exhaustive()
    }
}
