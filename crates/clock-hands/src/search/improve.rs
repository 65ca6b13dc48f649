//! A randomised search for cheaper plans, where there are too many solutions to try them all.
//!
//! Two kinds of round take turns. One searches a small random part of the kernel exactly. The other
//! uses each generator to make one random clock need no presses, which soon finds the plan of a
//! board that was scrambled by a few. The seed is fixed, so the rounds are the same on every run.

use fastrand::Rng;

use super::watch::Stop;
use super::{Scope, Search};
use crate::kernel::Generator;

/// How many flips a part may have. Within this range it gets about as many choices as there are terms,
/// so that going through them costs about as much as tabulating.
const FLIPS_PER_PART: std::ops::RangeInclusive<u32> = 12..=18;
/// The most steps in a part's walk. With flips, each step is a whole parity split.
const MAX_STEPS_WITH_FLIPS: u32 = 4;
const MAX_STEPS_WITHOUT_FLIPS: u32 = 256;
/// Clearing clocks takes generators² × terms steps, and is left out above this many.
const MAX_CLEARING_STEPS: usize = 1 << 31;

#[derive(Clone, Copy)]
pub enum Rounds {
    UntilStopped,
    /// Until so many in a row have found nothing.
    UntilStalled(usize),
}

impl Search<'_, '_> {
    /// `generators` are mixed, and still generate the same kernel afterwards.
    pub(super) fn improve(
        &mut self,
        generators: &mut [Generator],
        rounds: Rounds,
    ) -> Result<(), Stop> {
        let mut rng = Rng::with_seed(0);
        let clearing_bytes = generators.len().saturating_mul(self.costs.len() + self.best.len());
        let may_clear = clearing_bytes.saturating_mul(generators.len()) <= MAX_CLEARING_STEPS
            && self.watch.afford(clearing_bytes).is_ok();
        let mut stalled = 0;
        while !matches!(rounds, Rounds::UntilStalled(most) if stalled == most) {
            let before = self.watch.presses();
            rng.shuffle(generators);
            self.walk(&self.part(generators), Scope::Part)?;
            if may_clear {
                self.clear_clocks(generators, &mut rng)?;
            }
            stalled = if self.watch.presses() < before { 0 } else { stalled + 1 };

            // Add one generator to another, so that later parts span new sets of plans.
            if let [first, others @ ..] = generators
                && let Some(alike) =
                    others.iter().find(|other| other.digit.unit == first.digit.unit)
            {
                self.costs.tile.modulus.add_multiple(&mut first.first_row, 1, &alike.first_row);
            }
        }
        Ok(())
    }

    /// As many of the first `generators` as are quick to search.
    fn part(&self, generators: &[Generator]) -> Vec<Generator> {
        let flips =
            (self.costs.len() + 1).ilog2().clamp(*FLIPS_PER_PART.start(), *FLIPS_PER_PART.end());
        let mut part: Vec<_> = generators
            .iter()
            .filter(|quiet| quiet.is_flip())
            .take(flips as usize)
            .cloned()
            .collect();
        let max_steps =
            if part.is_empty() { MAX_STEPS_WITHOUT_FLIPS } else { MAX_STEPS_WITH_FLIPS };
        let mut steps = 1;
        for quiet in generators.iter().filter(|quiet| !quiet.is_flip()) {
            if steps >= max_steps {
                break;
            }
            steps *= u32::from(quiet.digit.prime);
            part.push(quiet.clone());
        }
        part
    }

    /// Gaussian elimination on random terms, as in Prange's information set decoding. Each generator in
    /// turn makes one term as cheap as it can, and that term is then cleared from the other generators.
    fn clear_clocks(&mut self, generators: &[Generator], rng: &mut Rng) -> Result<(), Stop> {
        let costs = &self.costs;
        let modulus = self.costs.tile.modulus;
        let mut unspent = Vec::new();
        for quiet in generators {
            unspent.push([&costs.steps(&quiet.first_row), &quiet.first_row[..]].concat());
            self.watch.tick(costs.len())?;
        }
        let mut plan = [&costs.values(self.best), &self.best[..]].concat();
        let after = |value: u8, times: u8, step: u8| modulus.add(value, modulus.mul(times, step));
        let order = |step: u8| (1..=modulus.get()).find(|&times| modulus.mul(times, step) == 0);

        for _ in 0..costs.len().min(4 * generators.len()) {
            let term = rng.usize(..costs.len());
            let widest = (0..unspent.len())
                .filter(|&row| unspent[row][term] != 0)
                .max_by_key(|&row| order(unspent[row][term]));
            let Some(pivot) = widest.map(|row| unspent.swap_remove(row)) else { continue };
            let lessen = |row: &mut Vec<u8>, sign: i32| {
                let times = (0..modulus.get())
                    .min_by_key(|&times| sign * i32::from(after(row[term], times, pivot[term])));
                modulus.add_multiple(row, times.unwrap_or(0), &pivot);
            };
            lessen(&mut plan, costs.counts[term].signum());
            unspent.iter_mut().for_each(|row| lessen(row, 1));
            self.watch.tick(unspent.len() * costs.len() / 8)?;
        }
        let (values, first_row) = plan.split_at(costs.len());
        if self.watch.offer(costs.presses(values)) {
            self.best.copy_from_slice(first_row);
        }
        Ok(())
    }
}
