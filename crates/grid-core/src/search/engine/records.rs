//! What a search knows about each state.

use alloc::vec::Vec;

use super::numbering::Index;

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
    records: Vec<Record>,
    /// The number of the current search, from 1.
    generation: u16,
}

impl Records {
    /// Blank records, or `None` if their memory cannot be had.
    pub fn new(count: Index) -> Option<Self> {
        let mut records = Vec::new();
        records.try_reserve_exact(count as usize).ok()?;
        records.resize(count as usize, Record::default());
        Some(Self { records, generation: 1 })
    }

    /// The number of states.
    pub fn len(&self) -> Index {
        self.records.len() as Index
    }

    /// Makes every record blank.
    pub fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.records.fill(Record::default());
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// Records a way to a state if it is the cheapest so far, and says whether it is.
    #[inline]
    pub fn improve(&mut self, index: Index, cost: u64, parent: Index) -> bool {
        let record = &mut self.records[index as usize];
        let is_known = record.generation == self.generation;
        if is_known && record.cost <= cost {
            return false;
        }
        let is_visited = is_known && record.is_visited;
        *record = Record { cost, parent, generation: self.generation, is_open: true, is_visited };
        true
    }

    /// Marks an improved state as visited, and returns its cost. A state is queued again
    /// each time that it improves, so this is `None` when a dearer copy comes out of the queue.
    #[inline]
    pub fn visit(&mut self, index: Index) -> Option<u64> {
        let record = &mut self.records[index as usize];
        if !record.is_open {
            return None;
        }
        record.is_open = false;
        record.is_visited = true;
        Some(record.cost)
    }

    /// Takes back a visit.
    pub fn forget_visit(&mut self, index: Index) {
        self.records[index as usize].is_visited = false;
    }

    /// The cost of a state that this search has visited.
    #[inline]
    pub fn visited_cost(&self, index: Index) -> Option<u64> {
        let record = &self.records[index as usize];
        (record.generation == self.generation && record.is_visited).then_some(record.cost)
    }

    /// The parent of a state that this search has visited, unless it is a start.
    #[inline]
    pub fn parent(&self, index: Index) -> Option<Index> {
        self.visited_cost(index)?;
        self.best_parent(index)
    }

    /// As `parent`, for any state that this search has improved.
    #[inline]
    pub fn best_parent(&self, index: Index) -> Option<Index> {
        Some(self.records[index as usize].parent).filter(|&parent| parent != NO_PARENT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_does_not_touch_the_records() {
        let mut records = Records::new(1).unwrap();
        records.improve(0, 7, NO_PARENT);
        records.visit(0);
        records.clear();
        assert_eq!((records.visited_cost(0), records.records[0].cost), (None, 7));
    }
}
