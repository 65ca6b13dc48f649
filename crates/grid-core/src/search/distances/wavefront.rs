//! Breadth-first search and Dial's algorithm over a whole rectangle, which robotics calls a wavefront.
//! Both kinds of distance map run on it.
//!
//! A step costs what the cell that it enters does. So the first step to touch a cell is the cheapest
//! way in, and *claims* it: no cell waits in the queue twice, and no total is ever lowered.
//!
//! The costs are a copy with a margin of walls, so a step is one addition and needs no test for the edge.
//! Where walls are scattered, a branch on them would be mispredicted. So each neighbour is written to
//! the end of a list, and the list grows only if it was open.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;
use core::cmp::Reverse;
use core::mem;
use core::ops::Range;

use super::Distances;
use crate::geometry::{Neighbourhood, Offset, Pos, Size, reach};

/// The cost of a wall, and of a cell that is claimed.
const CLOSED: u8 = 0;

/// Where fewer than one in so many cells differ from the one before, branches on walls are predicted.
const SMOOTH: usize = 20;

/// So many cells of a bucket make their steps before their finds are filed.
const BATCH: usize = 64;

pub struct Wavefront<const N: usize> {
    map: Distances,
    /// Laid out as the marks are, with `margin` more before and after.
    costs: Vec<u8>,
    margin: usize,
    /// What each offset adds to an index.
    steps: [isize; N],
    /// The indices of the starts.
    starts: Vec<u32>,
}

impl<const N: usize> Wavefront<N> {
    /// `read_row` gets a row's number, and writes the cost of each of its cells: 0 for a wall.
    #[inline]
    pub fn new(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        mut read_row: impl FnMut(usize, &mut [u8]),
    ) -> Self {
        // An offset longer than the grid leads nowhere, and must not widen the margins.
        let fits =
            |by: Offset| by.row.unsigned_abs() < size.rows && by.col.unsigned_abs() < size.cols;
        let offsets = hood.offsets.map(|by| if fits(by) { by } else { Offset::default() });
        let (row_margin, col_margin) = reach(&offsets);
        // The gap after a row is also the margin before the next.
        let stride = size.cols.saturating_add(col_margin);
        let margin = row_margin.saturating_mul(stride).saturating_add(col_margin);
        let len = size.rows.saturating_mul(stride);
        let padded_len = len.saturating_add(margin.saturating_mul(2));
        assert!(padded_len < u32::MAX as usize, "a {size} grid is too large to search");

        let mut costs = vec![CLOSED; padded_len];
        if size.cols > 0 {
            for row in 0..size.rows {
                read_row(row, &mut costs[margin + row * stride..][..size.cols]);
            }
        }
        let map = Distances { size, marks: vec![0; len], stride, offsets: offsets.to_vec() };
        let starts = starts
            .into_iter()
            .filter_map(|start| map.index_of(start))
            .filter(|&index| mem::replace(&mut costs[margin + index], CLOSED) != CLOSED)
            .map(|index| index as u32)
            .collect();
        let steps = offsets.map(|by| by.row * stride as isize + by.col);
        Self { map, costs, margin, steps, starts }
    }

    /// Counts 1 for each step, until all is reached or `goal` is, which must be open.
    pub fn by_steps(self, goal: Option<Pos>) -> Distances {
        let goal = goal.and_then(|goal| self.map.index_of(goal));
        if self.is_smooth() {
            self.breadth_first::<true>(goal)
        } else {
            self.breadth_first::<false>(goal)
        }
    }

    fn is_smooth(&self) -> bool {
        // Counting in bytes vectorises.
        const CHUNK: usize = 224;
        let changes_in = |(own, next): (&[u8], &[u8])| -> u8 {
            own.iter().zip(next).map(|(a, b)| u8::from(a != b)).sum()
        };
        let next = self.costs.get(1..).unwrap_or_default();
        let changes = self.costs.chunks(CHUNK).zip(next.chunks(CHUNK)).map(changes_in);
        changes.map(usize::from).sum::<usize>() * SMOOTH < self.costs.len()
    }

    /// A level at a time. The cells of `queue` from `head` up to `tail` are waiting.
    // Kept apart from its caller, so that its loop has the registers to itself.
    #[inline(never)]
    fn breadth_first<const BRANCHES: bool>(self, goal: Option<usize>) -> Distances {
        let Self { mut map, mut costs, margin, steps, starts: mut queue } = self;
        let marks = &mut map.marks[..];
        let costs = Cell::from_mut(&mut costs[..]).as_slice_of_cells();
        let around = shifted(costs, margin, steps, marks.len());
        let never_claimed = Cell::new(1);
        let goal_cost = goal.map_or(&never_claimed, |goal| &costs[margin + goal]);

        let (mut head, mut tail) = (0, queue.len());
        let mut mark = 1;
        while head < tail && goal_cost.get() != CLOSED {
            let level_len = tail - head;
            for _ in 0..level_len {
                if tail + N > queue.len() {
                    queue = with_room(queue, head..tail, N);
                    (head, tail) = (0, tail - head);
                }
                let at = queue[head] as usize;
                head += 1;
                marks[at] = mark;
                if BRANCHES {
                    for (step, costs) in steps.into_iter().zip(around) {
                        if costs[at].get() != CLOSED {
                            costs[at].set(CLOSED);
                            queue[tail] = at.wrapping_add_signed(step) as u32;
                            tail += 1;
                        }
                    }
                } else {
                    let finds = &mut queue[tail..tail + N];
                    let mut found = 0;
                    for (step, cost) in steps.into_iter().zip(claim(around, at)) {
                        finds[found] = at.wrapping_add_signed(step) as u32;
                        found += usize::from(cost != CLOSED);
                    }
                    tail += found;
                }
            }
            mark += 1;
        }
        if let Some(goal) = goal.filter(|_| goal_cost.get() == CLOSED) {
            marks[goal] = mark;
        }
        map
    }

    /// Adds up the costs of the cells that are entered.
    #[track_caller]
    pub fn by_costs(self) -> Distances {
        let Self { mut map, mut costs, margin, steps, starts } = self;
        // No waiting cell is dearer than the current ones by more than a step, so a ring serves.
        let dearest = costs.iter().copied().max().unwrap_or(CLOSED);
        let mut buckets = vec![Vec::new(); (usize::from(dearest) + 1).next_power_of_two()];
        let last_bucket = buckets.len() - 1;
        buckets[0] = starts;
        // The totals whose buckets are not empty.
        let mut totals = BinaryHeap::from([Reverse(0_u64)]);
        let finds = &mut vec![(0, CLOSED); BATCH * N][..];
        let marks = &mut map.marks[..];
        let costs = Cell::from_mut(&mut costs[..]).as_slice_of_cells();
        let around = shifted(costs, margin, steps, marks.len());

        while let Some(Reverse(total)) = totals.pop() {
            let Ok(mark) = u32::try_from(total + 1) else {
                panic!("a total of {total} is too large for a distance map: use a `Search`");
            };
            let mut bucket = mem::take(&mut buckets[total as usize & last_bucket]);
            for batch in bucket.chunks(BATCH) {
                let mut found = 0;
                for &at in batch {
                    let at = at as usize;
                    marks[at] = mark;
                    for (step, cost) in steps.into_iter().zip(claim(around, at)) {
                        finds[found] = (at.wrapping_add_signed(step) as u32, cost);
                        found += usize::from(cost != CLOSED);
                    }
                }
                for &(index, cost) in &finds[..found] {
                    let total = total + u64::from(cost);
                    let bucket = &mut buckets[total as usize & last_bucket];
                    if bucket.is_empty() {
                        totals.push(Reverse(total));
                    }
                    bucket.push(index);
                }
            }
            bucket.clear();
            buckets[total as usize & last_bucket] = bucket;
        }
        map
    }
}

/// Moves the waiting cells to the front, and leaves room behind them for many more than `needed`.
#[cold]
fn with_room(mut queue: Vec<u32>, waiting: Range<usize>, needed: usize) -> Vec<u32> {
    let len = 4 * (waiting.len() + needed).max(64);
    queue.copy_within(waiting, 0);
    queue.resize(len.max(queue.len()), 0);
    queue
}

/// For each step, the costs of the cells that it leads to. With their lengths seen to be equal, one
/// bounds check serves them all.
#[inline(always)]
fn shifted<const N: usize>(
    costs: &[Cell<u8>],
    margin: usize,
    steps: [isize; N],
    len: usize,
) -> [&[Cell<u8>]; N] {
    let mut around = [costs; N];
    for (costs, step) in around.iter_mut().zip(steps) {
        *costs = &costs[margin.wrapping_add_signed(step)..][..len];
    }
    around
}

/// Closes the neighbours of a cell, and returns what they cost. Reading them all before any is filed
/// lets the reads overlap.
#[inline(always)]
fn claim<const N: usize>(around: [&[Cell<u8>]; N], at: usize) -> [u8; N] {
    let mut claimed = [CLOSED; N];
    for (cost, costs) in claimed.iter_mut().zip(around) {
        *cost = costs[at].replace(CLOSED);
    }
    claimed
}
