//! Noticing that an end of a path is shut in, before a large window is read in vain.
//!
//! A small flood spreads from each end. If one runs dry without meeting the other end, there is no path.

use crate::geometry::{Neighbourhood, Pos, Size};
use crate::search::flood::Rings;

/// Each flood may reach one cell for so many that the windows read. That keeps its cost out of sight.
const CELLS_READ_FOR_EACH: usize = 256;

/// A smaller flood is not worth setting up.
const SMALLEST_FLOOD: usize = 16;

/// This keeps the floods from holding up the refusal of a window that is too large.
const LARGEST_FLOOD: usize = 1 << 18;

pub struct Ends<const N: usize> {
    size: Size,
    start: Pos,
    goal: Pos,
    hood: Neighbourhood<N>,
    /// The cells of all the windows so far.
    cells_read: usize,
}

impl<const N: usize> Ends<N> {
    #[inline]
    pub fn new(size: Size, start: Pos, goal: Pos, hood: Neighbourhood<N>) -> Self {
        Self { size, start, goal, hood, cells_read: 0 }
    }

    /// Whether a flood proves that there is no path. The next window would have `window_cells`.
    #[inline]
    pub fn is_one_shut_in(
        &mut self,
        window_cells: usize,
        passable: &mut impl FnMut(Pos) -> bool,
    ) -> bool {
        self.cells_read = self.cells_read.saturating_add(window_cells);
        let budget = (self.cells_read / CELLS_READ_FOR_EACH).min(LARGEST_FLOOD);
        budget >= SMALLEST_FLOOD && self.flood_both(budget, passable)
    }

    fn flood_both(&self, budget: usize, passable: &mut impl FnMut(Pos) -> bool) -> bool {
        let probe = |end: Pos, other_end: Pos, hood: Neighbourhood<N>| Probe {
            rings: Rings::new(self.size, [end], hood),
            reached: 1,
            other_end,
        };
        let forwards = &mut probe(self.start, self.goal, self.hood);
        let backwards = &mut probe(self.goal, self.start, self.hood.reversed());
        loop {
            // They take turns, so a small room costs little however large the budget is.
            let smaller = if forwards.reached <= backwards.reached {
                &mut *forwards
            } else {
                &mut *backwards
            };
            if smaller.reached > budget {
                return false;
            }
            smaller.rings.spread(&mut |_, to| passable(to));
            match smaller.rings.outermost().len() {
                0 => return !smaller.rings.has_reached(smaller.other_end),
                found => smaller.reached += found,
            }
        }
    }
}

/// The flood from one end.
struct Probe<const N: usize> {
    rings: Rings<N>,
    reached: usize,
    other_end: Pos,
}
