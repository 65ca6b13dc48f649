//! What a search knows about each state.

use alloc::vec::Vec;

use super::State;
use crate::{Pos, ShapeError, Size};

/// A state's place among the records. There are fewer than 2³² states, so a path has fewer than 2³²
/// moves, and the sum of their `u32` costs fits a `u64`.
pub type Index = u32;

/// The parent of a start. No state has this index.
pub const NO_PARENT: Index = Index::MAX;

#[derive(Clone, Copy, Default)]
struct Record {
    /// The least cost found so far.
    cost: u64,
    /// The state that this cost came from.
    parent: Index,
    /// The search that wrote this record. To any other search it is blank.
    generation: u16,
    /// Whether the state has yet to be visited at this cost.
    is_open: bool,
    /// Whether the state has been visited at any cost.
    is_visited: bool,
}

#[derive(Clone)]
pub struct Records {
    size: Size,
    layers: usize,
    /// The cells in reading order, each with its layers side by side.
    records: Vec<Record>,
    /// The number of the current search, from 1.
    generation: u16,
}

impl Records {
    pub fn new(size: Size, layers: usize) -> Result<Self, ShapeError> {
        let too_many = || ShapeError::TooManyStates { size, layers };
        let count = size.area().and_then(|area| area.checked_mul(layers)).ok_or_else(too_many)?;
        let mut records = Vec::new();
        if Index::try_from(count).is_err() || records.try_reserve_exact(count).is_err() {
            return Err(too_many());
        }
        records.resize(count, Record::default());
        Ok(Self { size, layers, records, generation: 1 })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn layers(&self) -> usize {
        self.layers
    }

    /// Makes every record blank.
    pub fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.records.fill(Record::default());
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// Records a way to `state` if it is the cheapest so far, and says whether it is.
    #[inline]
    #[track_caller]
    pub fn improve<S: State>(&mut self, state: S, cost: u64, parent: Index) -> bool {
        let Some(index) = self.index_of(state) else { self.outside(state) };
        let record = &mut self.records[index];
        let is_known = record.generation == self.generation;
        if is_known && record.cost <= cost {
            return false;
        }
        let is_visited = is_known && record.is_visited;
        *record = Record { cost, parent, generation: self.generation, is_open: true, is_visited };
        true
    }

    /// Marks an improved `state` as visited, and returns its index and cost. A state is queued again
    /// each time that it improves, so this is `None` when a dearer copy comes out of the queue.
    #[inline]
    pub fn visit<S: State>(&mut self, state: S) -> Option<(Index, u64)> {
        let index = self.index_of(state)?;
        let record = &mut self.records[index];
        if !record.is_open {
            return None;
        }
        record.is_open = false;
        record.is_visited = true;
        Some((index as Index, record.cost))
    }

    #[inline]
    pub fn cost_to<S: State>(&self, state: S) -> Option<u64> {
        self.visited(state).map(|record| record.cost)
    }

    pub fn path_to<S: State>(&self, state: S) -> Option<Vec<S>> {
        let mut parent = self.visited(state)?.parent;
        let mut path = alloc::vec![state];
        while parent != NO_PARENT {
            path.push(self.state_at(parent as usize));
            parent = self.records[parent as usize].parent;
        }
        path.reverse();
        Some(path)
    }

    pub fn previous<S: State>(&self, state: S) -> Option<S> {
        let parent = self.visited(state)?.parent;
        (parent != NO_PARENT).then(|| self.state_at(parent as usize))
    }

    #[inline]
    fn visited<S: State>(&self, state: S) -> Option<&Record> {
        let record = &self.records[self.index_of(state)?];
        (record.generation == self.generation && record.is_visited).then_some(record)
    }

    #[inline]
    fn index_of<S: State>(&self, state: S) -> Option<usize> {
        let (pos, layer) = state.split();
        let is_inside = self.size.contains(pos) && layer < self.layers;
        is_inside.then(|| (pos.row * self.size.cols + pos.col) * self.layers + layer)
    }

    fn state_at<S: State>(&self, index: usize) -> S {
        let cell = index / self.layers;
        S::join(Pos::new(cell / self.size.cols, cell % self.size.cols), index % self.layers)
    }

    #[cold]
    #[track_caller]
    fn outside<S: State>(&self, state: S) -> ! {
        let (pos, layer) = state.split();
        if self.size.contains(pos) {
            panic!("state {state:?} is in layer {layer}, but the search has {}", self.layers)
        }
        panic!("state {state:?} is outside a {} grid", self.size)
    }
}
