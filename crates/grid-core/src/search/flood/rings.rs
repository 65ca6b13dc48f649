//! Breadth-first search, one level at a time. A *ring* is a level: all the cells at one distance.

use alloc::vec::Vec;
use core::mem;

use super::visited::{self, Visited};
use crate::geometry::{Neighbourhood, Pos, Rect};

/// Enough for the rings of a small fill, so that their vectors need not grow.
const SMALL_RING: usize = 32;

pub struct Rings<const N: usize> {
    bounds: Rect,
    hood: Neighbourhood<N>,
    visited: Visited,
    outermost: Vec<Pos>,
    /// The ring before, kept for its memory.
    inner: Vec<Pos>,
}

impl<const N: usize> Rings<N> {
    /// The first ring is the starts that are inside.
    #[inline]
    pub fn new(
        bounds: Rect,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
    ) -> Self {
        let mut visited = Visited::new();
        let mut outermost = Vec::with_capacity(SMALL_RING);
        for start in starts {
            if bounds.contains(start) && visited.tile(start).insert_if(start, || true) {
                outermost.push(start);
            }
        }
        Self { bounds, hood, visited, outermost, inner: Vec::with_capacity(SMALL_RING) }
    }

    /// It is empty once the search has reached all that it can.
    #[inline]
    pub fn outermost(&self) -> &[Pos] {
        &self.outermost
    }

    pub fn has_reached(&mut self, pos: Pos) -> bool {
        self.visited.tile(pos).contains(pos)
    }

    /// Finds the next ring.
    // Kept apart from its caller, so that its loop has the registers to itself.
    #[inline(never)]
    pub fn spread(&mut self, can_step: &mut impl FnMut(Pos, Pos) -> bool) {
        // Copies of the fields can stay in registers.
        let (bounds, hood) = (self.bounds, self.hood);
        let mut next = mem::take(&mut self.inner);
        next.clear();
        for &from in &self.outermost {
            if visited::is_in_one_tile(from, hood.radius()) {
                let tile = self.visited.tile(from);
                for by in hood.offsets {
                    let to = from + by;
                    if tile.insert_if(to, || bounds.contains(to) && can_step(from, to)) {
                        next.push(to);
                    }
                }
            } else {
                for to in hood.offsets.iter().filter_map(|&by| bounds.step(from, by)) {
                    if self.visited.tile(to).insert_if(to, || can_step(from, to)) {
                        next.push(to);
                    }
                }
            }
        }
        self.inner = mem::replace(&mut self.outermost, next);
    }
}
