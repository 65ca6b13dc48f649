//! Telling when a search's time has run out, even where there is no clock.

use std::time::{Duration, Instant};

/// In WebAssembly without an operating system, `Instant::now` panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// A limit of more than a century, such as `Duration::MAX`, is no limit.
const MAX_LIMIT: Duration = Duration::from_secs(1 << 32);

pub struct Timer {
    limit: Duration,
    /// When it was first asked. A search that ends before then never reads the clock.
    started: Option<Instant>,
    /// Without a clock, each step of work counts as a nanosecond.
    steps: u64,
}

impl Timer {
    pub fn new(limit: Duration) -> Option<Self> {
        (limit < MAX_LIMIT).then_some(Self { limit, started: None, steps: 0 })
    }

    /// Whether the time is up, now that so many more `steps` of work are done.
    pub fn runs_out_after(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        let elapsed = if HAS_CLOCK {
            self.started.get_or_insert_with(Instant::now).elapsed()
        } else {
            Duration::from_nanos(self.steps)
        };
        elapsed >= self.limit
    }
}
