//! Noticing that an end of a path is shut in, before many cells are read in vain.
//!
//! A flood spreads from an end, a little further as the search goes on. If it runs dry without meeting
//! the other end, there is no path.

use alloc::vec::Vec;

use super::Query;
use super::map::Map;
use crate::geometry::{Neighbourhood, Pos};
use crate::search::flood::Rings;

/// Each flood may reach this many cells to begin with.
const SMALLEST_FLOOD: usize = 25;

/// The floods go on whenever the cells read have grown by one part in so many.
const LOOK_AGAIN: usize = 8;

/// Keeps the floods to a few percent of the search's time.
pub struct Lookout<const N: usize> {
    watches_the_start: bool,
    /// For so many cells that the search reads, each flood may reach one more.
    cells_read_for_one: usize,
    cells_read: usize,
    /// The floods go on once so many cells are read. Most searches are over before the first look.
    next_look: usize,
    probes: Vec<Probe<N>>,
}

/// The flood from one end.
struct Probe<const N: usize> {
    rings: Rings<N>,
    reached: usize,
    other_end: Pos,
}

impl<const N: usize> Lookout<N> {
    /// For windows, whose cells are read far faster than a flood reaches them.
    #[inline]
    pub fn at_both_ends() -> Self {
        Self {
            watches_the_start: true,
            cells_read_for_one: 1024,
            cells_read: 0,
            next_look: 9000,
            probes: Vec::new(),
        }
    }

    /// For A\*, which takes longer over a cell than a flood does.
    #[inline]
    pub fn at_the_goal() -> Self {
        Self {
            watches_the_start: false,
            cells_read_for_one: 12,
            next_look: 500,
            ..Self::at_both_ends()
        }
    }

    /// Whether there is proof that no path exists. The search is about to read up to `cells` more.
    #[inline]
    pub fn finds_an_end_shut_in(
        &mut self,
        query: &Query<N>,
        cells: usize,
        map: &mut impl Map,
    ) -> bool {
        self.cells_read = self.cells_read.saturating_add(cells);
        if self.cells_read < self.next_look {
            return false;
        }
        self.next_look = self.cells_read.saturating_add(self.cells_read / LOOK_AGAIN);
        self.look(query, SMALLEST_FLOOD + self.cells_read / self.cells_read_for_one, map)
    }

    /// Whether a flood runs dry, apart from the other end, by the time that it has `most_cells`.
    #[inline(never)]
    pub fn look(&mut self, query: &Query<N>, most_cells: usize, map: &mut impl Map) -> bool {
        if self.probes.is_empty() {
            let probe = |end: Pos, other_end: Pos, hood: Neighbourhood<N>| Probe {
                rings: Rings::new(query.bounds, [end], hood),
                reached: 1,
                other_end,
            };
            self.probes.push(probe(query.goal, query.start, query.hood.reversed()));
            if self.watches_the_start {
                self.probes.push(probe(query.start, query.goal, query.hood));
            }
        }
        // They take turns, so a small room costs little however many cells are allowed.
        while let Some(smaller) = self.probes.iter_mut().min_by_key(|probe| probe.reached)
            && smaller.reached <= most_cells
        {
            smaller.rings.spread(&mut |_, to| map.is_passable(to));
            match smaller.rings.outermost().len() {
                0 => return !smaller.rings.has_reached(smaller.other_end),
                found => smaller.reached += found,
            }
        }
        false
    }
}
