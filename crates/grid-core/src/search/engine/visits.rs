//! A search under way.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::numbering::{Index, Numbering};
use super::records::{NO_PARENT, Records};
use super::{Search, State, Visit};

/// The states that a search reaches, each with its cost. See [`Search::dijkstra`] and
/// [`Search::astar`], whose closures are `M` and `E`.
#[must_use = "a search does nothing until it is iterated"]
pub struct Visits<'a, S, M, E = fn(S) -> u64> {
    search: &'a mut Search<S>,
    moves: M,
    estimate: Option<E>,
    /// The state that was yielded last. Its moves are yet to be made.
    latest: Option<Visit<S>>,
    /// No dearer state is yielded.
    most: u64,
}

impl<S, M, E> Visits<'_, S, M, E> {
    /// Limits the search to the states that cost at most `most`. A state that costs more is not yielded, gets
    /// no cost or path, and is never passed to your closure.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos, Search};
    ///
    /// // Where can a unit with four points of movement go?
    /// let terrain = Grid::from_rows([[1, 1, 3, 1, 1]])?;
    /// let mut search = Search::new(terrain.size())?;
    /// let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
    ///     terrain.neighbours(pos, FOUR).for_each(|next| moves.push(next, terrain[next]));
    /// });
    /// assert_eq!(visits.within(4).count(), 3);
    /// assert_eq!(search.cost_to(Pos::new(0, 2)), Some(4));
    /// assert_eq!(search.path_to(Pos::new(0, 3)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "range", alias = "max_cost", alias = "limit")]
    pub fn within(self, most: u64) -> Self {
        Self { most: most.min(self.most), ..self }
    }

    /// The search so far. It answers for each state that has been yielded, while this one goes on.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Search, Size};
    ///
    /// let hall = Size::new(1, 9);
    /// let mut search = Search::new(hall)?;
    /// let mut visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
    ///     hall.neighbours(pos, FOUR).for_each(|next| moves.push(next, 1));
    /// });
    /// let (third, _) = visits.nth(2).unwrap();
    /// assert_eq!(visits.search().previous(third), Some(Pos::new(0, 1)));
    /// assert_eq!(visits.count(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "previous")]
    #[must_use]
    pub fn search(&self) -> &Search<S> {
        self.search
    }
}

impl<'a, S: State, M, E: FnMut(S) -> u64> Visits<'a, S, M, E> {
    #[track_caller]
    pub(super) fn begin(
        search: &'a mut Search<S>,
        starts: impl IntoIterator<Item = (S, u64)>,
        moves: M,
        mut estimate: Option<E>,
    ) -> Self {
        search.clear();
        for (start, cost) in starts {
            let cost_left = || estimate.as_mut().map_or(0, |estimate| estimate(start));
            search.offer(search.index_of(start), cost, NO_PARENT, cost_left);
        }
        Self { search, moves, estimate, latest: None, most: u64::MAX }
    }

    /// `Search::offer` for each pushed move. Borrowing the fields apart makes the loop a twentieth faster.
    #[inline(always)]
    fn relax(&mut self, from: Visit<S>) {
        let Search { numbering, records, queue, pushed } = &mut *self.search;
        for step in pushed.iter() {
            let cost = from.cost.saturating_add(step.cost.into());
            if records.improve(step.to, cost, from.index) {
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
        if let Some(from) = self.latest.take() {
            (self.moves)(from.state, &mut Moves::new(self.search, from));
            self.relax(from);
        }
        // A* takes states in another order than that of their costs, so a cheap one may still follow.
        let visit = loop {
            let visit = self.search.visit_next()?;
            if visit.cost <= self.most {
                break visit;
            }
            self.search.records.forget_visit(visit.index);
        };
        self.latest = Some(visit);
        Some((visit.state, visit.cost))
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
    records: &'a Records,
    /// The state that the moves leave.
    from: Index,
    cost_so_far: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    to: Index,
    cost: u32,
}

impl<'a, S: State> Moves<'a, S> {
    #[inline]
    fn new(search: &'a mut Search<S>, from: Visit<S>) -> Self {
        search.pushed.clear();
        Self {
            numbering: search.numbering,
            pushed: &mut search.pushed,
            records: &search.records,
            from: from.index,
            cost_so_far: from.cost,
        }
    }

    /// The cost of the state that these moves leave, for rules that depend on the time of arrival.
    ///
    /// Your closure gets each state only at its least cost. That gives the right answers if arriving later
    /// never helps, as with rising water. If it can help, put the time in a [`Layer`](crate::Layer).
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

    /// The state before the one that these moves leave, or `None` if that is a start.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Search, Size};
    ///
    /// // There is no need to offer the way back.
    /// let hall = Size::new(1, 4);
    /// let mut search = Search::new(hall)?;
    /// let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
    ///     let back = moves.previous();
    ///     for next in hall.neighbours(pos, FOUR).filter(|&next| Some(next) != back) {
    ///         moves.push(next, 1);
    ///     }
    /// });
    /// assert_eq!(visits.count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// There may be several ways to a state, and your closure sees only one of them. So do not use this for
    /// a cost that depends on the way in, such as that of a turn. Put the heading in a [`Layer`](crate::Layer).
    #[doc(alias = "parent")]
    #[inline]
    #[must_use]
    pub fn previous(&self) -> Option<S> {
        Some(self.numbering.state_at(self.records.parent(self.from)?))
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
