//! Rays in any direction, by the method of Amanatides and Woo.
//!
//! Each axis knows how many cells lie between the origin and its next border, and the ray crosses the border that
//! it reaches first. Distances are worked out afresh from those counts, so they do not drift, and exact ties stay ties.

mod axis;

use core::mem;

use crate::geometry::{Direction, Pos, Rect};
use axis::{Approach, Axis};

/// Beyond so many cells from its origin, rounding could move a slanting ray by a hundredth of a cell.
const FURTHEST: f64 = 1e13;

/// A shorter or longer direction could overflow, so it is first scaled by 2⁶⁰⁰. That is exact.
const SHORTEST: f64 = 1e-100;
const LONGEST: f64 = 1e100;
const SCALE: f64 = f64::from_bits((1023 + 600) << 52);

/// A cell that a ray comes into. See [`Rect::cast_ray`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    /// The cell.
    pub pos: Pos,
    /// The ray comes in at `origin + distance * direction`. If the direction has length 1, this is the distance in
    /// cell widths. It is 0 for the cell that holds the origin.
    pub distance: f64,
    /// The cell's side by which the ray comes in, so a ray that goes right comes in by `Left`. It is `None` for
    /// the cell that holds the origin.
    pub side: Option<Direction>,
}

impl Rect {
    /// The cells of this rectangle that a ray crosses, nearest first. `origin` and `direction` are (row, column)
    /// pairs of `f32` or `f64`. The iterator is lazy, so limit its range with `take_while` on the `distance`.
    ///
    /// ```
    /// use grid_core::{Direction, Pos, Size};
    ///
    /// let room = Size::new(2, 9).rect();
    /// let mut ray = room.cast_ray((0.5, 0.5), (0.5, 2.0));
    /// let hit = ray.find(|crossing| crossing.pos.row == 1).unwrap();
    /// assert_eq!((hit.pos, hit.distance, hit.side), (Pos::new(1, 2), 1.0, Some(Direction::Up)));
    /// ```
    ///
    /// If the origin is inside, the first cell is the one [`containing`](Pos::containing) it. A ray from outside
    /// begins with the cell and the side by which it enters. Each cell takes constant time, however far away the origin is.
    ///
    /// Each step is up, down, left or right, never diagonal. So where a ray goes exactly through a corner, it also visits
    /// one of the two cells that it only touches: the one with the greater row number. A ray that runs along a
    /// border visits the cells below that border, or to its right.
    ///
    /// A direction of zero gives only the origin's cell. A NaN or an infinity gives no cells. Nor does a slanting
    /// ray that starts over 10¹³ cells outside, because a float cannot aim so finely.
    #[doc(alias = "raycast", alias = "dda", alias = "lidar")]
    #[inline]
    pub fn cast_ray<O: Into<f64>, D: Into<f64>>(
        self,
        origin: (O, O),
        direction: (D, D),
    ) -> impl Iterator<Item = Crossing> + Clone + use<O, D> {
        let origin = (origin.0.into(), origin.1.into());
        let mut walk = Walk::new(self, origin, (direction.0.into(), direction.1.into()));
        core::iter::from_fn(move || walk.as_mut()?.next())
    }
}

#[derive(Clone)]
struct Walk {
    rows: Axis,
    cols: Axis,
    /// Whether a row's border is crossed before a column's at the same distance.
    rows_win_ties: bool,
    /// What the direction was multiplied by.
    scale: f64,
    /// How the ray came into the current cell.
    distance: f64,
    side: Option<Direction>,
    has_begun: bool,
}

impl Walk {
    /// `None` if the ray misses the bounds.
    #[inline(always)]
    fn new(bounds: Rect, origin: (f64, f64), direction: (f64, f64)) -> Option<Self> {
        let is_usual = origin.0.abs() + origin.1.abs() < isize::MAX as f64
            && (SHORTEST..LONGEST).contains(&(direction.0.abs() + direction.1.abs()));
        let pos = Pos::containing(origin.0, origin.1);
        if !is_usual || !bounds.contains(pos) {
            return Self::from_anywhere(bounds, origin, direction);
        }
        let offset = (origin.0 - pos.row as f64, origin.1 - pos.col as f64);
        Some(Self::from_cell(bounds, pos, offset, direction))
    }

    /// Begins in the cell at `pos`. The origin lies `offset` from its top left corner.
    #[inline(always)]
    fn from_cell(bounds: Rect, pos: Pos, offset: (f64, f64), (down, right): (f64, f64)) -> Self {
        Self {
            rows: Axis::new(bounds.rows(), pos.row, offset.0, down, Direction::Up),
            cols: Axis::new(bounds.cols(), pos.col, offset.1, right, Direction::Left),
            rows_win_ties: down > 0.0,
            scale: 1.0,
            distance: 0.0,
            side: None,
            has_begun: false,
        }
    }

    #[inline(never)]
    fn from_anywhere(bounds: Rect, origin: (f64, f64), (down, right): (f64, f64)) -> Option<Self> {
        if bounds.is_empty()
            || ![origin.0, origin.1, down, right].iter().all(|part| part.is_finite())
        {
            return None;
        }
        let scale = match down.abs() + right.abs() {
            ..SHORTEST => SCALE,
            LONGEST.. => 1.0 / SCALE,
            _ => 1.0,
        };
        let (down, right) = (down * scale, right * scale);
        let rows = Approach::new(bounds.rows(), origin.0, down)?;
        let cols = Approach::new(bounds.cols(), origin.1, right)?;
        let (pos, offset) = (Pos::new(rows.cell, cols.cell), (rows.offset, cols.offset));
        let mut walk = Self { scale, ..Self::from_cell(bounds, pos, offset, (down, right)) };

        // The ray enters by the border that it reaches last, and the other axis has moved on by then.
        match (rows.gap, cols.gap) {
            (None, None) => {}
            (Some(row_gap), Some(gap)) if walk.is_row_first(row_gap, gap) => {
                walk.enter_by_a_column(gap)?
            }
            (None, Some(gap)) => walk.enter_by_a_column(gap)?,
            (Some(gap), _) => {
                walk.transpose();
                walk.enter_by_a_column(gap)?;
                walk.transpose();
            }
        }
        Some(walk)
    }

    /// Moves through the rows to where the ray meets the first column, which is `gap` cells from the origin.
    fn enter_by_a_column(&mut self, gap: f64) -> Option<()> {
        let distance = gap / self.cols.speed;
        if self.rows.speed > 0.0 {
            let rows_moved = distance * self.rows.speed;
            if gap.max(rows_moved) > FURTHEST {
                return None;
            }
            // Rounding may put this leap a cell out, so it stops short and the last steps are compared.
            self.rows.advance((rows_moved - self.rows.ahead - 1.0) as usize)?;
            while self.is_row_first(self.rows.ahead, gap) {
                self.rows.advance(1)?;
            }
        }
        (self.distance, self.side) = (distance, Some(self.cols.side));
        Some(())
    }

    fn transpose(&mut self) {
        mem::swap(&mut self.rows, &mut self.cols);
        self.rows_win_ties = !self.rows_win_ties;
    }

    /// Whether the ray has moved by so many rows before it has by so many columns. A division would be slower.
    #[inline(always)]
    fn is_row_first(&self, rows: f64, cols: f64) -> bool {
        let (row_time, col_time) = (rows * self.cols.speed, cols * self.rows.speed);
        row_time < col_time || row_time == col_time && self.rows_win_ties
    }

    #[inline(always)]
    fn next(&mut self) -> Option<Crossing> {
        if mem::replace(&mut self.has_begun, true) {
            let (distance, side) = if self.is_row_first(self.rows.ahead, self.cols.ahead) {
                self.rows.cross()?
            } else {
                self.cols.cross()?
            };
            // Rounding could put two nearly equal distances out of order.
            self.distance = if distance > self.distance { distance } else { self.distance };
            self.side = Some(side);
        }
        let pos = Pos::new(self.rows.cell, self.cols.cell);
        Some(Crossing { pos, distance: self.distance * self.scale, side: self.side })
    }
}
