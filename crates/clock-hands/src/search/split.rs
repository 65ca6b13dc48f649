//! A meet-in-the-middle search for an even modulus, which finds the best of 2^d solutions in about
//! 2^(d/2) steps. We call it the *parity split*. Each solution is one choice of *flips*.
//!
//! A flip is a quiet pattern (presses that change no clock) of only 0 and half the modulus, and d is
//! their number. A term stands for cells that cost alike: see [`Costs`]. A flip moves a term's value
//! between the low and the high half, and changes nothing else. Call a choice of flips *heavier* the
//! more cells it leaves high.
//!
//! Sort the cells into four classes by the parity of their row and column. Modulo 2, a class of a quiet
//! pattern is itself a quiet pattern, of a board half as wide. So it depends on only about d/2 bits of
//! the choice. A Walsh–Hadamard transform tabulates its weight for every value of those bits.
//!
//! ```text
//! A b A b      A and B are the classes of one checkerboard colour, a and b of the other.
//! a B a B      In a flip each cell is the sum of its neighbours, so one colour fixes the other.
//! ```
//!
//! So go through the choices in the order of one colour's weight, by pairing light entries of its two
//! tables, and look up the other colour's weight. Do the same from the other colour. A colour's *level*
//! is the weight below which every choice has been visited. A choice not yet seen weighs at least the
//! sum of the two levels, so once that reaches the best weight, the best is proven.
//! This is the stopping rule of Fagin's threshold algorithm.
//!
//! # A small example
//!
//! Take four flips, and so 16 choices. Say that class A sees only the first two flips and class B only
//! the last two, and that their tables come out like this:
//!
//! ```text
//! flips    00  01  10  11
//! A        -3  -1   1   3        The first colour weighs at least -3 + -2 = -5.
//! B        -2   0   0   2        Say that the second, from its two tables, weighs at least -4.
//! ```
//!
//! 1. Raise the first colour's level to -3. Only the pair (00, 00) is lighter, at -5. Say that its
//!    second colour weighs 0: the best so far is -5. An unseen choice could still weigh -3 + -4 = -7.
//! 2. Raise the second colour's level to -2. Say that one choice is lighter: the pair (01, 00). It
//!    weighs -4 in the second colour and -3 in the first, so the best is now -7.
//! 3. An unseen choice weighs at least -3 + -2 = -5. So -7 is proven, after 2 of the 16 choices.

mod colour;
mod layout;

use super::Scope;
use super::tile::Costs;
use super::watch::{Stop, Watch};
use crate::Limit;
use crate::kernel::Generator;
use colour::Colour;
use layout::Layout;

pub struct Split {
    /// Where each term counts in `tables`, and what their indices mean.
    layout: Layout,
    /// The four classes' weights, end to end. A term adds its count if high, and subtracts it if low.
    tables: Vec<i32>,
    /// How far the choices have been gone through, in the order of each colour.
    colours: [Colour; 2],
    /// Bytes in use that the watch has not reserved.
    memory: usize,
    /// No choice weighs less than this: the weight if every term could choose for itself.
    least_weight: i64,
    /// The choice of the best plan, one bit for each flip, until it is taken.
    winner: Option<u64>,
}

impl Split {
    /// Prepares for independent `flips`, while the caller uses `memory` bytes of the budget.
    pub fn new(
        costs: &Costs,
        flips: &[&Generator],
        memory: usize,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Stop> {
        let layout = Layout::new(costs, flips, watch)?.ok_or(Stop::Limit(Limit::Size))?;
        let memory = memory.saturating_add(layout.slot_count().saturating_mul(size_of::<i32>()));
        watch.afford(memory)?;
        Ok(Self {
            tables: vec![0; layout.slot_count()],
            colours: Default::default(),
            least_weight: -costs.counts.iter().map(|&count| i64::from(count).abs()).sum::<i64>(),
            winner: None,
            layout,
            memory,
        })
    }

    /// The flips, one bit each, if the last search found a better plan, even one that was cut short.
    pub fn take_winner(&mut self) -> Option<u64> {
        self.winner.take()
    }

    /// Offers `watch` the cheapest plan that flips can make of these term `values`.
    pub fn search(
        &mut self,
        costs: &Costs,
        values: &[u8],
        scope: Scope,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stop> {
        let scale = Scale::new(costs, values);
        let mut to_beat = scale.weight(watch.presses());
        if self.least_weight >= to_beat {
            return Ok(());
        }
        self.tabulate(costs, values, watch)?;
        let bytes_to_start: usize = self.layout.colours.iter().map(Colour::bytes_to_start).sum();
        watch.afford(self.memory + bytes_to_start)?;
        for (colour, axes) in self.colours.iter_mut().zip(&self.layout.colours) {
            colour.start(axes, &self.tables);
        }

        // The number of pairs grows fast with the level. So with large tables the levels rise in small
        // steps, and each better plan lowers the level that is needed. Small tables take one step each.
        let bands = 2 * i64::from(self.tables.len().ilog2()).saturating_sub(9).max(1);
        let band = (to_beat - self.colours[0].level - self.colours[1].level) / bands + 1;
        for turn in [0, 1].into_iter().cycle() {
            let reached = self.colours[0].level + self.colours[1].level;
            if scope == Scope::WholeKernel {
                watch.raise_bound(scale.presses(reached));
            }
            if reached >= to_beat {
                break;
            }
            let in_use = self.memory + self.colours[1 - turn].bytes();
            let colour = &mut self.colours[turn];
            let other = &self.layout.colours[1 - turn];
            let level = colour.level + band.min(to_beat - reached);
            let last_level = level.max(colour.level + (to_beat - reached) / 2 + 1);
            colour.gather(
                &self.layout.colours[turn],
                &self.tables,
                level..=last_level,
                in_use,
                watch,
            )?;
            let [first, second] = other.tables(&self.tables);
            colour.rise_to(level, watch, |weight, [a, b], watch| {
                let weight = i64::from(weight + first[a] + second[b]);
                if weight < to_beat {
                    to_beat = weight;
                    watch.offer(scale.presses(weight));
                    self.winner = Some(other.choice([a, b]));
                }
            })?;
        }
        Ok(())
    }

    fn tabulate(
        &mut self,
        costs: &Costs,
        values: &[u8],
        watch: &mut Watch<'_>,
    ) -> Result<(), Stop> {
        let half = costs.tile.modulus.get() / 2;
        self.tables.fill(0);
        for ((&slot, &count), &value) in self.layout.slots.iter().zip(&costs.counts).zip(values) {
            self.tables[slot as usize] += if value >= half { count } else { -count };
        }
        let mut classes = self.layout.colours.iter().flat_map(|axes| axes.ranges.clone());
        classes.try_for_each(|range| walsh_hadamard(&mut self.tables[range], watch))
    }
}

/// Converts between weights and presses: `2 × presses = base + half × weight`.
struct Scale {
    /// Twice the presses of a choice of weight 0.
    base: i64,
    /// Half the modulus.
    half: i64,
}

impl Scale {
    fn new(costs: &Costs, values: &[u8]) -> Self {
        let half = costs.tile.modulus.get() / 2;
        // Twice the midpoint of a value's low and high forms.
        let middle =
            |value: u8| 2 * i64::from(value.min(value.wrapping_sub(half))) + i64::from(half);
        let terms = costs
            .counts
            .iter()
            .zip(values)
            .map(|(&count, &value)| i64::from(count) * middle(value));
        Self { base: 2 * costs.constant + terms.sum::<i64>(), half: half.into() }
    }

    fn presses(&self, weight: i64) -> i64 {
        (self.base + self.half * weight).div_euclid(2)
    }

    /// The least weight that costs at least `presses`.
    fn weight(&self, presses: u64) -> i64 {
        (2 * presses as i64 - self.base + self.half - 1).div_euclid(self.half)
    }
}

/// Replaces entry i by the sum of all entries j, negated where i and j share an odd number of bits.
fn walsh_hadamard(table: &mut [i32], watch: &mut Watch<'_>) -> Result<(), Stop> {
    fn butterflies(block: &mut [i32]) {
        let (low, high) = block.split_at_mut(block.len() / 2);
        low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
    }
    const FITS_CACHE: usize = 1 << 12;

    if table.len() > FITS_CACHE {
        let middle = table.len() / 2;
        table.chunks_exact_mut(middle).try_for_each(|half| walsh_hadamard(half, watch))?;
        butterflies(table);
    } else {
        let mut block = 2;
        // A fixed length lets the compiler unroll the passes that are too short to loop over.
        if let (sixteens @ [_, ..], _) = table.as_chunks_mut::<16>() {
            for sixteen in sixteens {
                sixteen.chunks_exact_mut(2).for_each(butterflies);
                sixteen.chunks_exact_mut(4).for_each(butterflies);
                sixteen.chunks_exact_mut(8).for_each(butterflies);
                butterflies(sixteen);
            }
            block = 32;
        }
        while block <= table.len() {
            table.chunks_exact_mut(block).for_each(butterflies);
            block *= 2;
        }
    }
    watch.tick(table.len())
}
