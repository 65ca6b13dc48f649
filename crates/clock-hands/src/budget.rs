//! What a search may spend, and what it tells of itself.

use std::time::Duration;

/// What the search for the fewest presses may spend, once one solution is known.
///
/// The default is 10 seconds and 1 GiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: usize,
}

impl Budget {
    /// This budget, with `time` to search.
    ///
    /// On `wasm32-unknown-unknown`, which has no clock, it limits the work instead: a second stands
    /// for 10⁹ simple steps, and may last a few. To keep to a real clock there, stop the search from
    /// [`Solver::solve_with_progress`](crate::Solver::solve_with_progress).
    pub const fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// This budget, with as long as it takes. Where a proof is [out of reach](Limit::Size), the
    /// search ends once it has stopped finding better plans.
    pub const fn without_time_limit(self) -> Self {
        Self { time: None, ..self }
    }

    /// This budget, with `bytes` for the search's tables. The board and the plan are not counted.
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { time: Some(Duration::from_secs(10)), memory: 1 << 30 }
    }
}

/// What ended a search before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The time ran out.
    Time,
    /// A proof needs more memory than the budget has, or more than 2⁴⁰ steps.
    Size,
    /// The progress callback said to stop.
    Cancelled,
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The presses of the cheapest plan so far. It never rises.
    pub presses: u64,
    /// No plan has fewer presses. It never falls.
    pub lower_bound: u64,
}
