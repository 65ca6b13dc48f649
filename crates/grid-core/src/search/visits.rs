//! A search under way.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::records::{Index, NO_PARENT, Records};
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
        search.improved.clear();
        let mut from_nowhere = Moves::out_of(search, NO_PARENT, 0);
        for start in starts {
            from_nowhere.push(start, 0);
        }
        Self { search, moves, estimate, latest: None }
    }

    #[inline]
    fn queue_improved(&mut self) {
        for &(state, cost) in &self.search.improved {
            let cost_left = self.estimate.as_mut().map_or(0, |estimate| estimate(state));
            self.search.queue.push(cost.saturating_add(cost_left), state);
        }
        self.search.improved.clear();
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
            (self.moves)(state, &mut Moves::out_of(self.search, index, cost));
        }
        self.queue_improved();
        loop {
            let state = self.search.queue.pop()?;
            if let Some((index, cost)) = self.search.records.visit(state) {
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
    records: &'a mut Records,
    improved: &'a mut Vec<(S, u64)>,
    from: Index,
    cost_so_far: u64,
}

impl<'a, S: State> Moves<'a, S> {
    #[inline]
    fn out_of(search: &'a mut Search<S>, from: Index, cost_so_far: u64) -> Self {
        Self { records: &mut search.records, improved: &mut search.improved, from, cost_so_far }
    }

    /// The cost of the state that these moves leave, for rules that depend on the time of arrival.
    ///
    /// A state is left only at its least cost, so the answers are right if arriving later never
    /// helps, as with rising water. Where it can help, put the time in a [`Layer`](crate::Layer).
    #[inline]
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
        let total = self.cost_so_far + u64::from(cost);
        if self.records.improve(to, total, self.from) {
            self.improved.push((to, total));
        }
    }
}

impl<S> fmt::Debug for Moves<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").field("cost_so_far", &self.cost_so_far).finish_non_exhaustive()
    }
}
