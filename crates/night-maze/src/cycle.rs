//! Day and night.

use crate::Error;

/// Whether the monsters are asleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Every cell but a wall is safe.
    Day,
    /// Each monster threatens its own cell and the four beside it.
    Night,
}

/// The lengths of day and night, in turns. Time 0 is the first turn of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    day: u8,
    night: u8,
}

impl Cycle {
    /// The most turns in a day, and in a night.
    pub const LONGEST: u8 = 250;

    /// `day` turns of day, then `night` turns of night, for ever.
    ///
    /// # Errors
    ///
    /// If `day` is 0, or either is above [`LONGEST`](Self::LONGEST).
    pub const fn new(day: u8, night: u8) -> Result<Self, Error> {
        if day == 0 || day > Self::LONGEST || night > Self::LONGEST {
            return Err(Error::Lengths { day, night });
        }
        Ok(Self { day, night })
    }

    /// The turns in a day.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The turns in a night.
    pub const fn night(self) -> u8 {
        self.night
    }

    /// The turns from one dawn to the next.
    pub const fn period(self) -> u16 {
        self.day as u16 + self.night as u16
    }

    /// Night when `time % period >= day`.
    pub const fn phase(self, time: u64) -> Phase {
        if time % self.period() as u64 >= self.day as u64 { Phase::Night } else { Phase::Day }
    }
}

impl Default for Cycle {
    /// Five turns of each, as in the original puzzle.
    fn default() -> Self {
        Self { day: 5, night: 5 }
    }
}
