//! Keeping a search within its budget, and holding what it has established.

use std::ops::ControlFlow;

use super::timer::Timer;
use crate::{Budget, Limit, Progress};

/// Steps of about a nanosecond between looks at the clock. Tests look at every chance.
const STEPS_PER_LOOK: usize = if cfg!(test) { 1 } else { 1 << 18 };

/// Why a search ends early.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Limit(Limit),
    /// The best plan has met the lower bound.
    Proven,
}

/// The budget that is left, and the bounds that are known.
pub struct Watch<'a> {
    known: Progress,
    /// `None` if there is no time limit.
    timer: Option<Timer>,
    memory_left: usize,
    /// The work done since the last look at the clock.
    steps: usize,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Watch<'a> {
    pub fn new(
        known: Progress,
        budget: Budget,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let timer = budget.time.and_then(Timer::new);
        Self { known, timer, memory_left: budget.memory, steps: 0, report }
    }

    pub fn presses(&self) -> u64 {
        self.known.presses
    }

    pub fn lower_bound(&self) -> u64 {
        self.known.lower_bound
    }

    pub fn has_deadline(&self) -> bool {
        self.timer.is_some()
    }

    /// Notes a plan of so many presses, and says whether it is the best so far.
    pub fn offer(&mut self, presses: i64) -> bool {
        let is_best = (presses as u64) < self.known.presses;
        self.known.presses = self.known.presses.min(presses as u64);
        is_best
    }

    /// Notes that every plan not yet offered has at least so many presses.
    pub fn raise_bound(&mut self, presses: i64) {
        let bound = (presses.max(0) as u64).min(self.known.presses);
        self.known.lower_bound = self.known.lower_bound.max(bound);
    }

    /// Fails unless `bytes` more may be used for a while.
    pub fn afford(&self, bytes: usize) -> Result<(), Stop> {
        if bytes <= self.memory_left { Ok(()) } else { Err(Stop::Limit(Limit::Size)) }
    }

    /// Takes `bytes` out of the budget for the rest of the search.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Stop> {
        self.afford(bytes)?;
        self.memory_left -= bytes;
        Ok(())
    }

    /// Counts work done, and now and then reports and looks at the clock.
    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps;
        if self.steps < STEPS_PER_LOOK { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stop> {
        let steps = std::mem::take(&mut self.steps);
        if self.known.presses == self.known.lower_bound {
            Err(Stop::Proven)
        } else if (self.report)(self.known).is_break() {
            Err(Stop::Limit(Limit::Cancelled))
        } else if self.timer.as_mut().is_some_and(|timer| timer.runs_out_after(steps)) {
            Err(Stop::Limit(Limit::Time))
        } else {
            Ok(())
        }
    }
}
