//! The jump points that follow from one.

use super::lanes::Lanes;
use crate::geometry::{Direction, Offset, Pos};

/// After so many steps, a diagonal run waits in the queue for its turn. Otherwise one that leads away
/// from the goal would sweep all the open ground there is.
const LONGEST_DIAGONAL: usize = 32;

/// Finds the jumps out of one cell, and hands the end of each to `found`.
pub struct Jumps<'a, F> {
    /// In the order of `Direction::ALL`. The goal is a stop in each.
    pub lanes: &'a [Lanes; 4],
    pub from: Pos,
    pub goal: Pos,
    pub found: F,
}

impl<F: FnMut(Pos)> Jumps<'_, F> {
    /// Makes the runs that may follow the jump from `previous`, or all eight from a start.
    #[inline]
    pub fn after(mut self, previous: Option<Pos>) {
        let Some(previous) = previous else {
            for heading in Direction::ALL {
                self.straight(heading);
                self.diagonal(Offset::from(heading) + heading.turn_right().into());
            }
            return;
        };
        let jump = self.from - previous;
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
        let bit = lanes.bit_of(self.from);
        // The cells on that side, from one step behind.
        let beside = lanes.look(lanes.moved(bit, side.into()) - 1);
        if !beside.is_open(0) & beside.is_open(1) {
            self.straight(side);
            if beside.is_open(2) {
                self.diagonal(Offset::from(heading) + side.into());
            }
        }
    }

    #[inline(always)]
    fn straight(&mut self, heading: Direction) {
        let lanes = &self.lanes[heading as usize];
        if let Some(steps) = lanes.run(lanes.look(lanes.bit_of(self.from))) {
            (self.found)(self.from + Offset::from(heading) * steps);
        }
    }

    /// Repeats a diagonal `step`, and runs along both of its axes from each cell that it enters.
    #[inline(never)]
    fn diagonal(&mut self, step: Offset) {
        let cols = &self.lanes[vertical(step) as usize];
        let rows = &self.lanes[horizontal(step) as usize];
        let mut pos = self.from;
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
                return (self.found)(pos);
            }
            if let Some(steps) = cols.run(in_col) {
                (self.found)(pos + (step.row * steps, 0));
            }
            if let Some(steps) = rows.run(in_row) {
                (self.found)(pos + (0, step.col * steps));
            }
            cuts_no_corner = in_col.is_open(1) & in_row.is_open(1);
        }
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
