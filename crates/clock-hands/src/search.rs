//! Searching all the solutions for the one with the fewest presses.
//!
//! Two solutions differ by a *quiet* pattern: presses that change no clock. So the search picks one of those.
//!
//! `tile` folds the board down to the part in which quiet patterns differ. `walk` then tries every
//! sum of a set of generators, leaving those that only add half the modulus to the much faster
//! `split`. When the whole kernel is too large for that, `improve` spends the budget on parts of it.

mod bits;
mod improve;
mod split;
mod tile;
mod timer;
mod walk;
mod watch;

#[cfg(test)]
mod tests;

use crate::kernel::{Generator, Kernel};
use crate::{Limit, Plan, chase};
use improve::Rounds;
use tile::{Costs, Tile};
use watch::Stop;
pub use watch::Watch;

/// A walk of more steps would take days.
const MAX_WALK: u64 = 1 << 40;
/// A larger kernel may not be finished in time, so a good plan is looked for first.
const QUICK_KERNEL: u64 = 1 << 44;

/// A search under way.
struct Search<'a, 'w> {
    costs: Costs,
    /// The first row, on the tile, of the best quiet pattern so far.
    best: &'a mut Vec<u8>,
    watch: &'a mut Watch<'w>,
}

/// What a set of generators spans.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    WholeKernel,
    Part,
}

/// Makes `plan` as cheap as the budget allows. Returns what stopped it, unless it is proven.
pub fn minimise(plan: &mut Plan, kernel: &Kernel, watch: &mut Watch<'_>) -> Option<Limit> {
    let tile = Tile::new(kernel, plan.counts.size());
    let mut best = vec![0; tile.size.cols];
    let ended = search(plan, kernel, tile, &mut best, watch);
    if watch.presses() < plan.presses {
        tile.add_unfolded(&mut plan.counts, &chase::pattern(&best, tile.size.rows, kernel.modulus));
        plan.presses = watch.presses();
    }
    match ended {
        Err(Stop::Limit(limit)) if watch.lower_bound() < plan.presses => Some(limit),
        _ => None,
    }
}

fn search(
    plan: &Plan,
    kernel: &Kernel,
    tile: Tile,
    best: &mut Vec<u8>,
    watch: &mut Watch<'_>,
) -> Result<(), Stop> {
    watch.reserve(kernel.generator_count() * tile.size.cols)?;
    let mut search = Search { costs: Costs::new(&plan.counts, tile, watch)?, best, watch };
    let on_tile = |quiet: Generator| Generator {
        first_row: quiet.first_row[..tile.size.cols].to_vec(),
        ..quiet
    };
    let mut generators: Vec<_> = kernel.generators().map(on_tile).collect();

    if pattern_count(generators.iter().filter(|quiet| !quiet.is_flip())) <= MAX_WALK {
        if pattern_count(generators.iter()) > QUICK_KERNEL {
            search.improve(&mut generators, Rounds::UntilStalled(16))?;
        }
        match search.walk(&generators, Scope::WholeKernel) {
            Err(Stop::Limit(Limit::Size)) => {}
            ended => return ended,
        }
    }
    let rounds =
        if search.watch.has_deadline() { Rounds::UntilStopped } else { Rounds::UntilStalled(256) };
    search.improve(&mut generators, rounds)?;
    Err(Stop::Limit(Limit::Size))
}

/// How many patterns `generators` make, saturating.
fn pattern_count<'a>(generators: impl Iterator<Item = &'a Generator>) -> u64 {
    generators.fold(1, |count, quiet| count.saturating_mul(quiet.digit.prime.into()))
}
