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
        if self.size().contains(eye) {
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

/// Whether both neighbours of an open cell towards the eye are walls. `away` has the steps from them
/// to it. Straight ahead of the eye, one of those is zero.
#[inline(always)]
fn is_sealed_off<T>(
    grid: View<'_, T>,
    pos: Pos,
    away: [Offset; 2],
    is_transparent: &mut impl FnMut(&T) -> bool,
) -> bool {
    !is_transparent(&grid[pos - away[0]]) & !is_transparent(&grid[pos - away[1]])
}

/// A cell that some light falls on.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Open,
    Wall,
    Sealed,
}

impl Tile {
    #[inline]
    fn is_hidden(self, middle_is_lit: bool) -> bool {
        (self == Self::Sealed) | (self == Self::Open) & !middle_is_lit
    }
}

/// Some cells that are seen, side by side in a row or a column.
#[derive(Clone)]
struct Stretch {
    first: Pos,
    step: Offset,
    len: isize,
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
            let line =
                Stretch { first: middle + aside * first, step: aside, len: last - first + 1 };
            let ends;
            (ends, next) = self.split(beam, &line, first, ahead);

            let (first_lit, last_lit) = beam.lit();
            first += isize::from(ends[0].is_hidden(first >= first_lit));
            last -= isize::from(ends[1].is_hidden(last <= last_lit));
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

    /// Makes a beam for each gap in `line`, which begins `first` cells across. Returns what its two
    /// ends are, and the beam through the last. The other beams are left waiting.
    #[inline(always)]
    fn split(&mut self, beam: Beam, line: &Stretch, first: isize, ahead: Offset) -> ([Tile; 2], Option<Beam>) {
        let (cells, stride) = self.grid.strided();
        let step = line.step.row as usize * stride + line.step.col as usize;
        let mut index = line.first.row * stride + line.first.col;
        let last = first + line.len - 1;
        // Light reaches a sealed cell only past a wall, so it is a gap of one cell at an end of its line.
        let is_sealed = |scan: &mut Self, across: isize| {
            let pos = line.first + line.step * (across - first);
            let away = [ahead, line.step * across.signum()];
            is_sealed_off(scan.grid, pos, away, &mut scan.is_transparent)
        };

        let mut was_open = (self.is_transparent)(&cells[index]);
        let mut first_tile = if was_open { Tile::Open } else { Tile::Wall };
        let mut start = beam.start;
        let mut run_start = first;
        for across in first + 1..last + 1 {
            index += step;
            if (self.is_transparent)(&cells[index]) != was_open {
                let boundary = Ray::before(across, beam.depth);
                if was_open && across == first + 1 && is_sealed(self, first) {
                    first_tile = Tile::Sealed;
                } else if was_open {
                    self.beams.push(Beam { start, end: boundary, ..beam });
                }
                start = boundary;
                run_start = across;
                was_open = !was_open;
            }
        }
        if !was_open {
            ([first_tile, Tile::Wall], None)
        } else if run_start == last && is_sealed(self, last) {
            ([first_tile, Tile::Sealed], None)
        } else {
            ([first_tile, Tile::Open], Some(Beam { start, ..beam }))
        }
    }

    /// How many cells from the eye in a direction are within both the grid and the radius.
    fn room_towards(&self, direction: Direction) -> isize {
        let room = match direction {
            Direction::Up => self.eye.row,
            Direction::Left => self.eye.col,
            Direction::Down => self.grid.height() - 1 - self.eye.row,
            Direction::Right => self.grid.width() - 1 - self.eye.col,
        };
        room.min(self.radius).try_into().unwrap_or(isize::MAX)
    }
}
