//! An arrival at a cell, in one word so that it moves in one instruction.
//!
//! | Bits | Hold |
//! |---|---|
//! | 0 to 31 | the index of the cell |
//! | 32 to 40 | the hour; the time follows from the level at which the visit is queued |
//! | 41 and 42 | the direction of the step |
//! | 43 to 62 | the rows and the columns from its [`Origin`], each plus `BIAS` |
//! | 63 | whether the step began on a threatened cell |

use grid_core::{Direction, Offset};

const HOUR_SHIFT: u32 = 32;
const DIRECTION_SHIFT: u32 = 41;
const COL_SHIFT: u32 = 43;
const ROW_SHIFT: u32 = 53;
const FROM_THREATENED: u64 = 1 << 63;

/// More than the steps of the longest day, and half of what ten bits hold.
const BIAS: u64 = 512;

/// The offset from the last safe cell, or from the start if there was none. It holds bits 43 to 63.
#[derive(Clone, Copy)]
pub struct Origin(u64);

impl Origin {
    /// That of a safe cell, which is its own.
    pub const HERE: Self = Self(BIAS << ROW_SHIFT | BIAS << COL_SHIFT);

    #[inline(always)]
    pub fn after_step(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Up => self.0 - (1 << ROW_SHIFT),
            Direction::Down => self.0 + (1 << ROW_SHIFT),
            Direction::Left => self.0 - (1 << COL_SHIFT),
            Direction::Right => self.0 + (1 << COL_SHIFT),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Visit(u64);

impl Visit {
    #[inline(always)]
    pub fn new(cell: usize, hour: u16, direction: Direction, origin: Origin) -> Self {
        Self(
            cell as u64
                | u64::from(hour) << HOUR_SHIFT
                | (direction as u64) << DIRECTION_SHIFT
                | origin.0,
        )
    }

    pub fn cell(self) -> usize {
        self.0 as u32 as usize
    }

    pub fn hour(self) -> u16 {
        (self.0 >> HOUR_SHIFT) as u16 % 512
    }

    pub fn direction(self) -> Direction {
        match (self.0 >> DIRECTION_SHIFT) % 4 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }

    pub fn is_from_threatened(self) -> bool {
        self.0 & FROM_THREATENED != 0
    }

    /// The origin for the steps that leave this cell, which is threatened.
    pub fn origin_onward(self) -> Origin {
        Origin(self.0 >> COL_SHIFT << COL_SHIFT | FROM_THREATENED)
    }

    /// The move from its cell to its origin.
    pub fn offset_to_origin(self) -> Offset {
        let back = |shift: u32| BIAS as isize - ((self.0 >> shift) % (2 * BIAS)) as isize;
        Offset::new(back(ROW_SHIFT), back(COL_SHIFT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_keep_apart_over_the_longest_crossing() {
        for direction in Direction::ALL {
            let step = |origin: Origin| {
                Visit::new(u32::MAX as usize, 499, direction, origin.after_step(direction))
            };
            let mut visit = step(Origin::HERE);
            for steps in 1..=251 {
                assert_eq!(
                    (visit.cell(), visit.hour(), visit.direction()),
                    (u32::MAX as usize, 499, direction)
                );
                assert_eq!(visit.offset_to_origin(), Offset::from(direction) * -steps);
                assert_eq!(visit.is_from_threatened(), steps > 1);
                visit = step(visit.origin_onward());
            }
        }
    }
}
