//! A ray's progress through the rows, or through the columns.

use core::hint::select_unpredictable;

use crate::geometry::interval::Interval;
use crate::geometry::{Direction, floor};

#[derive(Clone)]
pub struct Axis {
    pub cell: isize,
    /// 1 or −1.
    step: isize,
    /// The side by which the ray comes into each cell.
    pub side: Direction,
    /// How many more cells lie inside.
    cells_left: usize,
    /// The cells that it moves for each length of the direction.
    pub speed: f64,
    /// The cells from the origin to the next border.
    pub ahead: f64,
}

impl Axis {
    /// Begins in `cell`. The origin lies `offset` past that cell's border on its `low_side`.
    #[inline(always)]
    pub fn new(
        range: Interval,
        cell: isize,
        offset: f64,
        velocity: f64,
        low_side: Direction,
    ) -> Self {
        // Rays go every way, so a branch on the sign would often be mispredicted.
        let (step, side, cells_left) = select_unpredictable(
            velocity >= 0.0,
            (1, low_side, range.last().wrapping_sub(cell) as usize),
            (-1, low_side.opposite(), cell.wrapping_sub(range.start) as usize),
        );
        let next_border = 0.5 + 0.5_f64.copysign(velocity);
        let (speed, ahead) = (velocity.abs(), (next_border - offset).abs());
        // An axis that stands still never reaches a border, even one that it stands on.
        let (cells_left, ahead) = if speed > 0.0 { (cells_left, ahead) } else { (0, 1.0) };
        Self { cell, step, side, cells_left, speed, ahead }
    }

    /// Crosses the next border, and returns its distance and the side. `None` if that leads outside.
    #[inline(always)]
    pub fn cross(&mut self) -> Option<(f64, Direction)> {
        let distance = self.ahead / self.speed;
        self.advance(1)?;
        Some((distance, self.side))
    }

    /// Crosses so many borders. `None` if that leads outside.
    #[inline(always)]
    pub fn advance(&mut self, cells: usize) -> Option<()> {
        self.cells_left = self.cells_left.checked_sub(cells)?;
        self.cell = self.cell.wrapping_add(self.step.wrapping_mul(cells as isize));
        self.ahead += cells as f64;
        Some(())
    }
}

/// How a ray comes within a range of rows, or of columns.
pub struct Approach {
    /// The first cell of the range that it is in.
    pub cell: isize,
    /// Where the origin lies, counted from the low border of that cell.
    pub offset: f64,
    /// The cells from the origin to the range, or `None` if it is within the range already.
    pub gap: Option<f64>,
}

impl Approach {
    /// `None` if it never does.
    pub fn new(range: Interval, origin: f64, velocity: f64) -> Option<Self> {
        let own_cell = floor(origin);
        let cell = range.clamp(own_cell);
        let offset = origin - own_cell as f64 + (own_cell as i128 - cell as i128) as f64;
        let gap = if cell == own_cell && (0.0..=1.0).contains(&offset) {
            None
        } else if velocity > 0.0 && offset <= 0.0 {
            Some(offset.abs())
        } else if velocity < 0.0 && offset >= 1.0 {
            Some(offset - 1.0)
        } else {
            return None;
        };
        Some(Self { cell, offset, gap })
    }
}
