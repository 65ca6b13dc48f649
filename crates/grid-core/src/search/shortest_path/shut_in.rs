//! Noticing that an end of a path is shut in, before many cells are read in vain.
//!
//! A small flood spreads from each end. If one runs dry without meeting the other end, there is no path.

use super::Query;
use super::map::Map;
use crate::geometry::{Neighbourhood, Pos};
use crate::search::flood::Rings;

/// A search that reads fewer cells than this is over so soon that floods would not pay.
const FEW_CELLS: usize = 9000;

/// Each flood may reach this many cells, and one more for each `CELLS_READ_FOR_ONE` that the search
/// reads. That keeps it to a few percent of the time.
const SMALLEST_FLOOD: usize = 25;
const CELLS_READ_FOR_ONE: usize = 1024;

/// This keeps the floods from holding up the refusal of a window that is too large.
const LARGEST_FLOOD: usize = 1 << 18;

/// Decides when floods are worth making.
pub struct Lookout {
    cells_read: usize,
    /// The next floods are made once so many cells are read.
    next_look: usize,
}

impl Lookout {
    #[inline]
    pub fn new() -> Self {
        Self { cells_read: 0, next_look: FEW_CELLS }
    }

    /// Whether there is proof that no path exists. The search is about to read up to `cells` more.
    #[inline]
    pub fn finds_an_end_shut_in<const N: usize>(
        &mut self,
        query: &Query<N>,
        cells: usize,
        map: &mut impl Map,
    ) -> bool {
        self.cells_read = self.cells_read.saturating_add(cells);
        if self.cells_read < self.next_look {
            return false;
        }
        self.next_look = self.cells_read.saturating_mul(3);
        let budget = LARGEST_FLOOD.min(SMALLEST_FLOOD + self.cells_read / CELLS_READ_FOR_ONE);
        is_an_end_shut_in(query, budget, map)
    }
}

/// The flood from one end.
struct Probe<const N: usize> {
    rings: Rings<N>,
    reached: usize,
    other_end: Pos,
}

#[inline(never)]
fn is_an_end_shut_in<const N: usize>(query: &Query<N>, budget: usize, map: &mut impl Map) -> bool {
    let probe = |end: Pos, other_end: Pos, hood: Neighbourhood<N>| Probe {
        rings: Rings::new(query.size, [end], hood),
        reached: 1,
        other_end,
    };
    let mut forwards = probe(query.start, query.goal, query.hood);
    let mut backwards = probe(query.goal, query.start, query.hood.reversed());
    loop {
        // They take turns, so a small room costs little however large the budget is.
        let smaller =
            if forwards.reached <= backwards.reached { &mut forwards } else { &mut backwards };
        if smaller.reached > budget {
            return false;
        }
        smaller.rings.spread(&mut |_, to| map.is_passable(to));
        match smaller.rings.outermost().len() {
            0 => return !smaller.rings.has_reached(smaller.other_end),
            found => smaller.reached += found,
        }
    }
}
