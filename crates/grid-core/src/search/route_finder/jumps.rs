//! The successors of a cell in jump point search: where each straight or diagonal run from it stops.
//!
//! On large, open maps, each obstacle starts a diagonal sweep over ground that others have covered. So
//! a long search *prunes*: a diagonal stops where an earlier run has crossed it as cheaply.

use core::ops::ControlFlow;

use super::LENGTHS;
use super::lanes::{Lanes, Stop};
use crate::geometry::{Direction, Offset, Pos};
use crate::search::engine::{Search, Visit};

/// After so many steps, a diagonal run waits in the queue for its turn. Otherwise one that leads away
/// from the goal would sweep all the open ground there is.
const LONGEST_DIAGONAL: usize = 32;

/// Finds the jumps out of one cell, and offers the end of each to the search.
pub struct Jumps<'a, const PRUNES: bool> {
    /// In the order of `Direction::ALL`. The goal is a stop in each.
    pub lanes: &'a [Lanes; 4],
    pub search: &'a mut Search,
    pub from: Visit<Pos>,
    pub goal: Pos,
    /// While pruning, a longer run that meets a wall leaves a record there, for later runs to find.
    pub long_run: isize,
}

impl<const PRUNES: bool> Jumps<'_, PRUNES> {
    /// Makes the runs that may follow the jump that led here, or all eight from a start.
    #[inline]
    pub fn make(mut self) {
        let Some(previous) = self.search.offered_from(self.from.index) else {
            for heading in Direction::ALL {
                self.straight(heading);
                self.diagonal(Offset::from(heading) + heading.turn_right());
            }
            return;
        };
        let jump = self.from.state - previous;
        if jump.row.abs() == jump.col.abs() {
            let step = jump.signum();
            self.straight(vertical(step));
            self.straight(horizontal(step));
            self.diagonal(step);
        } else if jump.row.abs() > jump.col.abs() {
            // A jump ends with its straight steps, so the longer axis is the heading on arrival.
            self.round_corners(vertical(jump), [Direction::Left, Direction::Right]);
        } else {
            self.round_corners(horizontal(jump), [Direction::Up, Direction::Down]);
        }
    }

    /// Goes straight on, and turns towards each side where a wall has just ended.
    #[inline(always)]
    fn round_corners(&mut self, heading: Direction, [left, right]: [Direction; 2]) {
        self.straight(heading);
        self.round_corner(heading, left);
        self.round_corner(heading, right);
    }

    #[inline(always)]
    fn round_corner(&mut self, heading: Direction, side: Direction) {
        let lanes = &self.lanes[heading as usize];
        let bit = lanes.bit_of(self.from.state);
        // The cells on that side, from one step behind.
        let beside = lanes.look(lanes.moved(bit, side.into()) - 1);
        if !beside.is_open(0) & beside.is_open(1) {
            self.straight(side);
            if beside.is_open(2) {
                self.diagonal(Offset::from(heading) + side);
            }
        }
    }

    #[inline(always)]
    fn straight(&mut self, heading: Direction) {
        let lanes = &self.lanes[heading as usize];
        let stop = lanes.run(lanes.look(lanes.bit_of(self.from.state)));
        if stop.is_jump_point {
            self.offer(self.from.state + Offset::from(heading) * stop.steps);
        }
    }

    /// Repeats a diagonal `step`, and runs along both of its axes from each cell that it enters.
    #[inline(never)]
    fn diagonal(&mut self, step: Offset) {
        let cols = &self.lanes[vertical(step) as usize];
        let rows = &self.lanes[horizontal(step) as usize];
        let mut pos = self.from.state;
        let mut col_bit = cols.bit_of(pos);
        let mut row_bit = rows.bit_of(pos);
        let mut cuts_no_corner = cols.is_open(col_bit + 1) & rows.is_open(row_bit + 1);
        let mut steps = 0;
        while cuts_no_corner {
            pos += step;
            col_bit = cols.moved(col_bit, step);
            row_bit = rows.moved(row_bit, step);
            steps += 1;
            let in_col = cols.look(col_bit);
            let in_row = rows.look(row_bit);
            if !in_row.is_open(0) {
                return;
            }
            if pos == self.goal || steps == LONGEST_DIAGONAL {
                self.offer(pos);
                return;
            }
            if self.branch(pos, Offset::new(step.row, 0), cols.run(in_col)).is_break()
                || self.branch(pos, Offset::new(0, step.col), rows.run(in_row)).is_break()
            {
                return;
            }
            cuts_no_corner = in_col.is_open(1) & in_row.is_open(1);
        }
    }

    /// Offers the end of a straight run from `pos`, which is on a diagonal, and says whether that goes on.
    #[inline(always)]
    fn branch(&mut self, pos: Pos, step: Offset, stop: Stop) -> ControlFlow<()> {
        let steps = match stop {
            Stop { steps, is_jump_point: true } => steps,
            Stop { steps, .. } if PRUNES && steps > self.long_run => steps - 1,
            _ => return ControlFlow::Continue(()),
        };
        let end = pos + step * steps;
        let is_cheapest = self.offer(end);
        if PRUNES && !is_cheapest && self.straight_steps_to(end, step) > steps {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// With how many of this `step` the cheapest jump to `end` finishes. If none, it is not positive.
    #[inline]
    fn straight_steps_to(&self, end: Pos, step: Offset) -> isize {
        let jump = end - self.search.offered_from(self.search.index_of(end)).unwrap_or(end);
        let along = jump.row * step.row + jump.col * step.col;
        let across = jump.row * step.col + jump.col * step.row;
        along - across.abs()
    }

    /// Says whether this is the cheapest way to `to` so far.
    #[inline]
    fn offer(&mut self, to: Pos) -> bool {
        let Self { from, goal, .. } = *self;
        let cost = from.cost + LENGTHS.length(to - from.state);
        self.search.offer(self.search.index_of(to), cost, from.index, || LENGTHS.length(goal - to))
    }
}

#[inline]
fn vertical(offset: Offset) -> Direction {
    if offset.row < 0 { Direction::Up } else { Direction::Down }
}

#[inline]
fn horizontal(offset: Offset) -> Direction {
    if offset.col < 0 { Direction::Left } else { Direction::Right }
}
