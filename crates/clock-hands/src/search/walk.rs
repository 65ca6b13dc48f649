//! Trying every sum of a set of generators, in a Gray code: each step adds or takes away just one.

use super::split::Split;
use super::watch::Stop;
use super::{Scope, Search};
use crate::kernel::Generator;

impl Search<'_, '_> {
    /// Finds the cheapest plan that differs from the best so far by a sum of `generators`.
    pub(super) fn walk(&mut self, generators: &[Generator], scope: Scope) -> Result<(), Stop> {
        let costs = &self.costs;
        let modulus = self.costs.tile.modulus;
        let (flips, walked): (Vec<_>, Vec<_>) =
            generators.iter().partition(|quiet| quiet.is_flip());
        // The split bounds only the sums of flips. That is the whole kernel only if nothing else is walked.
        let scope = if walked.is_empty() { scope } else { Scope::Part };

        let step_bytes = walked.len().saturating_mul(costs.len());
        self.watch.afford(step_bytes)?;
        let mut split = match flips[..] {
            [] => None,
            _ => Some(Split::new(costs, &flips, step_bytes, self.watch)?),
        };
        let mut steps = Vec::new();
        for quiet in &walked {
            steps.push(costs.steps(&quiet.first_row));
            self.watch.tick(costs.len())?;
        }

        let mut first_row = self.best.clone();
        let mut values = costs.values(&first_row);
        let mut code = GrayCode::new(walked.iter().map(|quiet| quiet.digit.prime));
        loop {
            if let Some(split) = &mut split {
                let ended = split.search(costs, &values, scope, self.watch);
                if let Some(chosen) = split.take_winner() {
                    self.best.clone_from(&first_row);
                    for (bit, flip) in flips.iter().enumerate() {
                        modulus.add_multiple(self.best, (chosen >> bit & 1) as u8, &flip.first_row);
                    }
                }
                ended?;
            } else if self.watch.offer(costs.presses(&values)) {
                self.best.clone_from(&first_row);
            }
            self.watch.tick(costs.len())?;

            let Some((place, rising)) = code.next() else { return Ok(()) };
            let times = if rising { 1 } else { modulus.neg(1) };
            modulus.add_multiple(&mut values, times, &steps[place]);
            modulus.add_multiple(&mut first_row, times, &walked[place].first_row);
        }
    }
}

/// The reflected mixed-radix Gray code. Each item is the place that changes, and whether it rises.
struct GrayCode {
    places: Vec<Place>,
}

struct Place {
    radix: u8,
    /// Steps until this place turns round.
    left: u8,
    rising: bool,
}

impl GrayCode {
    fn new(radices: impl Iterator<Item = u8>) -> Self {
        Self {
            places: radices.map(|radix| Place { radix, left: radix - 1, rising: true }).collect(),
        }
    }
}

impl Iterator for GrayCode {
    type Item = (usize, bool);

    fn next(&mut self) -> Option<Self::Item> {
        let moving = self.places.iter().position(|place| place.left > 0)?;
        for place in &mut self.places[..moving] {
            place.left = place.radix - 1;
            place.rising = !place.rising;
        }
        self.places[moving].left -= 1;
        Some((moving, self.places[moving].rising))
    }
}
