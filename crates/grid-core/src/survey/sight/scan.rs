//! Field of view, by Albert Ford's symmetric shadowcasting.
//!
//! Each quarter of the view is scanned line by line, away from the eye. A *beam* is the light between
//! two rays. A wall is a diamond in its cell, and narrows or splits the beam for the next line:
//!
//! ```text
//! . . . ? ? . .      depth 3
//!   . . # . .        depth 2      Beyond the wall, two beams go on.
//!     . . .          depth 1
//!       @
//! ```
//!
//! An open cell is seen only if its very middle is lit. That is what makes sight mutual.
//!
//! Light would slip between the diamonds of two walls that touch at a corner. So the open cell behind
//! them is *sealed off*: it is not seen, and it stops the light.

use alloc::vec::Vec;

use super::beam::{Beam, Ray};
use crate::geometry::{Direction, Offset, Pos, Rect};

/// All that is seen from `eye`.
#[inline]
pub fn scan(
    bounds: Rect,
    eye: Pos,
    radius: usize,
    is_open: impl FnMut(Pos) -> bool,
) -> Vec<Stretch> {
    if !bounds.contains(eye) {
        return Vec::new();
    }
    let mut seen = Vec::with_capacity(4 * radius.min(64) + 16);
    seen.push(Stretch { first: eye, step: Offset::default(), len: 1 });
    let mut scan = Scan { bounds, eye, radius, is_open, beams: Vec::new(), seen };
    scan.quarter(Direction::Up);
    scan.quarter(Direction::Right);
    scan.quarter(Direction::Down);
    scan.quarter(Direction::Left);
    scan.seen
}

#[inline]
pub fn positions(seen: Vec<Stretch>) -> impl Iterator<Item = Pos> + Clone {
    seen.into_iter()
        .flat_map(|Stretch { first, step, len }| (0..len).map(move |index| first + step * index))
}

/// Some cells that are seen, side by side in a row or a column.
#[derive(Clone)]
pub struct Stretch {
    first: Pos,
    step: Offset,
    len: isize,
}

/// The cells at one depth.
#[derive(Clone, Copy)]
struct Line {
    /// The cell straight ahead of the eye.
    middle: Pos,
    /// A step along the line, and one away from the eye.
    aside: Offset,
    ahead: Offset,
}

impl Line {
    #[inline(always)]
    fn pos(self, across: isize) -> Pos {
        self.middle + self.aside * across
    }
}

struct Scan<F> {
    bounds: Rect,
    eye: Pos,
    radius: usize,
    is_open: F,
    /// The beams that are yet to be followed. No map can overflow this, as it could a call stack.
    beams: Vec<Beam>,
    seen: Vec<Stretch>,
}

impl<F: FnMut(Pos) -> bool> Scan<F> {
    // With a constant direction, most of the arithmetic on positions folds away.
    #[inline(always)]
    fn quarter(&mut self, facing: Direction) {
        let is_vertical = matches!(facing, Direction::Up | Direction::Down);
        let side = if is_vertical { Direction::Right } else { Direction::Down };
        let (ahead, aside) = (Offset::from(facing), Offset::from(side));
        let deepest = self.room_towards(facing);
        let (leftmost, rightmost) = (-self.room_towards(side.opposite()), self.room_towards(side));

        let mut next = Some(Beam::QUARTER);
        while let Some(mut beam) = next.take().or_else(|| self.beams.pop()) {
            if beam.depth == deepest {
                continue;
            }
            beam.advance(self.radius);
            let (first, last) = beam.touched();
            let (mut first, mut last) = (first.max(leftmost), last.min(rightmost));
            if first > last {
                continue;
            }
            let line = Line { middle: self.eye + ahead * beam.depth, aside, ahead };
            // Light reaches a sealed cell only past a wall, so it is the first or the last of its line.
            if first < 0 && self.is_sealed(line, first, 1) {
                first += 1;
            }
            if last > 0 && self.is_sealed(line, last, -1) {
                last -= 1;
            }
            if first > last {
                continue;
            }
            let first_is_open;
            (first_is_open, next) = self.split(beam, line, first, last);

            let (first_lit, last_lit) = beam.lit();
            first += isize::from(first_is_open & (first < first_lit));
            last -= isize::from(next.is_some() & (last > last_lit));
            // Two quarters share each diagonal, and agree about it. The vertical one reports it.
            if !is_vertical {
                first = first.max(1 - beam.depth);
                last = last.min(beam.depth - 1);
            }
            self.seen.push(Stretch { first: line.pos(first), step: aside, len: last - first + 1 });
        }
    }

    /// Whether a cell is open, and its two neighbours towards the eye are walls. One of those is a step
    /// `inwards` along the line.
    #[inline(always)]
    fn is_sealed(&mut self, line: Line, across: isize, inwards: isize) -> bool {
        let is_open = &mut self.is_open;
        let pos = line.pos(across);
        is_open(pos) & !is_open(pos - line.ahead) & !is_open(line.pos(across + inwards))
    }

    /// Makes a beam for each gap among the cells from `first` to `last`. Returns whether the first is
    /// open, and the beam through the last. The other beams are left waiting.
    #[inline(always)]
    fn split(&mut self, beam: Beam, line: Line, first: isize, last: isize) -> (bool, Option<Beam>) {
        let first_is_open = (self.is_open)(line.pos(first));
        let mut was_open = first_is_open;
        let mut start = beam.start;
        for across in first + 1..last + 1 {
            if (self.is_open)(line.pos(across)) != was_open {
                let boundary = Ray::before(across, beam.depth);
                if was_open {
                    self.beams.push(Beam { start, end: boundary, ..beam });
                }
                start = boundary;
                was_open = !was_open;
            }
        }
        (first_is_open, was_open.then_some(Beam { start, ..beam }))
    }

    /// How many cells from the eye in a direction are within both the bounds and the radius.
    #[inline]
    fn room_towards(&self, direction: Direction) -> isize {
        let (first, last) = (self.bounds.corner(), self.bounds.last());
        let room = match direction {
            Direction::Up => self.eye.row.abs_diff(first.row),
            Direction::Left => self.eye.col.abs_diff(first.col),
            Direction::Down => self.eye.row.abs_diff(last.row),
            Direction::Right => self.eye.col.abs_diff(last.col),
        };
        room.min(self.radius).try_into().unwrap_or(isize::MAX)
    }
}
