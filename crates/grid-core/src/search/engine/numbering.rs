//! A dense index for every state.

use core::marker::PhantomData;

use super::State;
use crate::geometry::{Pos, Size};

/// A state's number. There are fewer than 2³² states, so a path has fewer than 2³² moves, and the sum
/// of their `u32` costs fits a `u64`.
pub type Index = u32;

/// Numbers the cells in reading order, each with its layers side by side.
#[derive(Clone, Copy)]
pub struct Numbering<S> {
    pub size: Size,
    pub layers: usize,
    state: PhantomData<fn(S) -> S>,
}

impl<S: State> Numbering<S> {
    pub fn new(size: Size, layers: usize) -> Self {
        Self { size, layers, state: PhantomData }
    }

    /// The number of states, or `None` if there are too many to have an index each.
    pub fn count(self) -> Option<Index> {
        self.size.area()?.checked_mul(self.layers)?.try_into().ok()
    }

    #[inline]
    pub fn index_of(self, state: S) -> Option<Index> {
        let (pos, layer) = state.split();
        if layer >= self.layers() {
            return None;
        }
        let cell = self.size.strided_index(pos, self.size.cols)?;
        Some((cell * self.layers() + layer) as Index)
    }

    #[inline]
    pub fn state_at(self, index: Index) -> S {
        let layers = self.layers() as Index;
        let cols = self.size.cols as Index;
        let cell = index / layers;
        let pos = Pos::new(cell / cols, cell % cols);
        S::join(pos, (index % layers) as usize)
    }

    /// Panics for a state that has no index.
    #[cold]
    #[track_caller]
    pub fn outside(self, state: S) -> ! {
        let (pos, layer) = state.split();
        if self.size.contains(pos) {
            panic!("state {state:?} is in layer {layer}, but the search has {}", self.layers)
        }
        panic!("state {state:?} is outside a {} grid", self.size)
    }

    /// A constant for plain positions, so that they pay nothing for layers.
    #[inline]
    fn layers(self) -> usize {
        if S::HAS_LAYER { self.layers } else { 1 }
    }
}
