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

mod beam;
mod shot;

use alloc::vec::Vec;

use crate::geometry::{Direction, Offset, Pos};
use crate::grid::{Grid, View};
use beam::{Beam, Ray};

/// # Field of view
impl<T> Grid<T> {
    /// The positions that can be seen from `eye`, each once, in an order that is not promised. Those
    /// are `eye` itself, and the open cells and the walls in sight within its [`disc`](Self::disc)
    /// of `radius`, which leaves out the diagonals at a radius of 1. From outside the grid, nothing
    /// is seen.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = ".......\n@.#....\n.......".parse()?;
    /// let mut screen = Grid::from_size(map.size(), |_| '?')?;
    /// for pos in map.field_of_view(Pos::new(1, 0), 5, |&cell| cell != '#') {
    ///     screen[pos] = map[pos];
    /// }
    /// assert_eq!(screen.to_string(), ".....??\n@.#????\n.....??");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// It is symmetric shadowcasting: an open cell is seen if its middle is lit, and a wall if any of
    /// it is. So whoever the player sees can see the player, and every wall of a plain room is seen.
    /// No open cell is seen between two walls that touch at a corner. To shoot at what is seen, use
    /// [`line_of_sight`](Self::line_of_sight).
    ///
    /// It takes time only for the cells that it sees, and their edges. For no limit, pass
    /// `usize::MAX`. All the work is done in this call, and the iterator does not borrow the grid.
    #[doc(alias = "fov", alias = "shadowcasting", alias = "visible", alias = "fog_of_war")]
    pub fn field_of_view<F: FnMut(&T) -> bool>(
        &self,
        eye: Pos,
        radius: usize,
        is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, F> {
        self.as_view().field_of_view(eye, radius, is_transparent)
    }
}

/// # Field of view
impl<T> View<'_, T> {
    /// As [`Grid::field_of_view`].
    pub fn field_of_view<F: FnMut(&T) -> bool>(
        self,
        eye: Pos,
        radius: usize,
        is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, F> {
        let mut scan =
            Scan { grid: self, eye, radius, is_transparent, beams: Vec::new(), seen: Vec::new() };
        if self.contains(eye) {
            scan.seen.reserve(4 * radius.min(64) + 16);
            scan.seen.push(Stretch { first: eye, step: Offset::default(), len: 1 });
            scan.quarter(Direction::Up);
            scan.quarter(Direction::Right);
            scan.quarter(Direction::Down);
            scan.quarter(Direction::Left);
        }
        scan.seen.into_iter().flat_map(|Stretch { first, step, len }| {
            (0..len).map(move |index| first + step * index)
        })
    }
}

/// Some cells that are seen, side by side in a row or a column.
#[derive(Clone)]
struct Stretch {
    first: Pos,
    step: Offset,
    len: isize,
}

/// Where a line lies in the view's slice.
#[derive(Clone, Copy)]
struct Line {
    /// The index of the cell straight ahead of the eye.
    middle: isize,
    /// What a step along the line adds to an index, and what one away from the eye does.
    aside: isize,
    ahead: isize,
}

impl Line {
    #[inline]
    fn index(self, across: isize) -> isize {
        self.middle + across * self.aside
    }
}

struct Scan<'a, T, F> {
    grid: View<'a, T>,
    eye: Pos,
    radius: usize,
    is_transparent: F,
    /// The beams that are yet to be followed. No map can overflow this, as it could a call stack.
    beams: Vec<Beam>,
    seen: Vec<Stretch>,
}

impl<T, F: FnMut(&T) -> bool> Scan<'_, T, F> {
    // With a constant direction, most of the arithmetic on positions folds away.
    #[inline(always)]
    fn quarter(&mut self, facing: Direction) {
        let is_vertical = matches!(facing, Direction::Up | Direction::Down);
        let side = if is_vertical { Direction::Right } else { Direction::Down };
        let (ahead, aside) = (Offset::from(facing), Offset::from(side));
        let (_, stride) = self.grid.strided();
        let index_of = |by: Offset| by.row.wrapping_mul(stride as isize).wrapping_add(by.col);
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
            let middle = self.eye + ahead * beam.depth;
            let line = Line {
                middle: index_of(middle.into()),
                aside: index_of(aside),
                ahead: index_of(ahead),
            };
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
            self.seen.push(Stretch {
                first: middle + aside * first,
                step: aside,
                len: last - first + 1,
            });
        }
    }

    /// Whether a cell is open, and its two neighbours towards the eye are walls. One of those is a step
    /// `inwards` along the line.
    #[inline(always)]
    fn is_sealed(&mut self, line: Line, across: isize, inwards: isize) -> bool {
        let index = line.index(across);
        let beside = line.index(across + inwards);
        self.is_open(index) & !self.is_open(index - line.ahead) & !self.is_open(beside)
    }

    /// Makes a beam for each gap among the cells from `first` to `last`. Returns whether the first is
    /// open, and the beam through the last. The other beams are left waiting.
    #[inline(always)]
    fn split(&mut self, beam: Beam, line: Line, first: isize, last: isize) -> (bool, Option<Beam>) {
        let mut index = line.index(first);
        let first_is_open = self.is_open(index);
        let mut was_open = first_is_open;
        let mut start = beam.start;
        for across in first + 1..last + 1 {
            index += line.aside;
            if self.is_open(index) != was_open {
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

    #[inline(always)]
    fn is_open(&mut self, index: isize) -> bool {
        let (cells, _) = self.grid.strided();
        (self.is_transparent)(&cells[index as usize])
    }

    /// How many cells from the eye in a direction are within both the grid and the radius.
    fn room_towards(&self, direction: Direction) -> isize {
        let room = match direction {
            Direction::Up => self.eye.row,
            Direction::Left => self.eye.col,
            Direction::Down => self.grid.height() as isize - 1 - self.eye.row,
            Direction::Right => self.grid.width() as isize - 1 - self.eye.col,
        };
        room.min(self.radius.try_into().unwrap_or(isize::MAX))
    }
}
