//! Finding which of several starts a path came from.

use alloc::vec;

use super::numbering::Index;
use super::{Search, State};

/// No state has this index.
const UNKNOWN: Index = Index::MAX;

impl<S: State> Search<S> {
    /// Each state that the latest search has yielded, with the start that its
    /// [path](Self::path_to) leads from, in reading order. O(states) in all, with four bytes for each.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Search};
    ///
    /// let map: Grid<char> = "a....b\n......".parse()?;
    /// let mut search = Search::new(map.size())?;
    /// let visits = search.dijkstra(map.positions_where(|&cell| cell != '.'), |pos, moves| {
    ///     map.neighbours(pos, FOUR).for_each(|next| moves.push(next, 1));
    /// });
    /// visits.for_each(drop);
    ///
    /// let mut realms = map.clone();
    /// for (pos, capital) in search.origins() {
    ///     realms[pos] = map[capital];
    /// }
    /// assert_eq!(realms.to_string(), "aaabbb\naaabbb");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "start_of", alias = "owner", alias = "voronoi")]
    pub fn origins(&self) -> impl Iterator<Item = (S, S)> {
        let mut origins = vec![UNKNOWN; self.records.len() as usize];
        let yielded =
            (0..self.records.len()).filter(|&index| self.records.visited_cost(index).is_some());
        yielded.map(move |index| {
            let origin = self.origin_of(index, &mut origins);
            (self.numbering.state_at(index), self.numbering.state_at(origin))
        })
    }

    /// Walks back until the origin is known, and notes it for each state on the way. So no state is
    /// walked over by more than one call.
    fn origin_of(&self, index: Index, origins: &mut [Index]) -> Index {
        let mut last = index;
        while origins[last as usize] == UNKNOWN {
            match self.records.parent(last) {
                Some(parent) => last = parent,
                None => origins[last as usize] = last,
            }
        }
        let origin = origins[last as usize];
        let path = core::iter::successors(Some(index), |&at| self.records.parent(at));
        for at in path.take_while(|&at| at != last) {
            origins[at as usize] = origin;
        }
        origin
    }
}
