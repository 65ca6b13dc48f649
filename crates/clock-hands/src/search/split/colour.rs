//! One half of the meet-in-the-middle search: the cells of one checkerboard colour.
//!
//! It lists solutions in order of what those cells cost. The parent module explains the words used here.

use std::ops::RangeInclusive;

use super::layout::{Axes, unpack};
use crate::search::watch::{Stop, Watch};

/// One checkerboard colour: two classes, whose weights add up to its own.
#[derive(Default)]
pub struct Colour {
    /// Every choice in which this colour weighs less has been visited.
    pub level: i64,
    /// The least weight that this colour can have.
    floor: i64,
    /// `entries` covers every pair that is lighter than this.
    gathered: i64,
    /// For each value of the shared bits, each class's least weight.
    minima: Vec<[i32; 2]>,
    /// Each class's light entries, in blocks of the same shared bits, each block sorted by weight.
    entries: [Vec<Entry>; 2],
    /// Where each block ends in `entries`.
    block_ends: Vec<[u32; 2]>,
}

/// One entry of a class's table.
#[derive(Clone, Copy)]
struct Entry {
    /// The class's weight.
    weight: i32,
    /// Its share of the choice's indices in the other colour's tables. See [`Axes::across`].
    across: u64,
}

impl Colour {
    pub fn bytes_to_start(axes: &Axes) -> usize {
        size_of::<[i32; 2]>() << axes.shared_bits
    }

    pub fn bytes(&self) -> usize {
        let entries = self.entries[0].len() + self.entries[1].len();
        entries * size_of::<Entry>()
            + size_of_val(&self.minima[..])
            + size_of_val(&self.block_ends[..])
    }

    /// Begins again, with new tables.
    pub fn start(&mut self, axes: &Axes, tables: &[i32]) {
        let [first, second] = axes.tables(tables);
        let least = |block: &[i32]| block.iter().copied().fold(i32::MAX, i32::min);
        let blocks = first
            .chunks_exact(1 << axes.own_bits[0])
            .zip(second.chunks_exact(1 << axes.own_bits[1]));
        self.minima.clear();
        self.minima.extend(blocks.map(|(first, second)| [least(first), least(second)]));
        self.floor = self.minima.iter().map(|&[a, b]| a + b).fold(i32::MAX, i32::min).into();
        self.level = self.floor;
        self.gathered = self.floor;
    }

    /// Collects the entries that the first of the `levels` needs. It takes some more, though none
    /// beyond the last, so that the next call need not scan the tables again.
    pub fn gather(
        &mut self,
        axes: &Axes,
        tables: &[i32],
        levels: RangeInclusive<i64>,
        in_use: usize,
        watch: &mut Watch<'_>,
    ) -> Result<(), Stop> {
        let (needed, last) = levels.into_inner();
        if needed <= self.gathered {
            return Ok(());
        }
        self.gathered = last.min(needed + (needed - self.floor) / 2);
        self.entries.iter_mut().for_each(Vec::clear);
        self.block_ends.clear();
        for shared in 0..self.minima.len() {
            let minima = self.minima[shared].map(i64::from);
            if minima[0] + minima[1] >= self.gathered {
                continue;
            }
            for (class, table) in axes.tables(tables).into_iter().enumerate() {
                let len = 1 << axes.own_bits[class];
                let before = self.entries[class].len();
                let is_light = |weight: i32| i64::from(weight) < self.gathered - minima[1 - class];
                let block = &table[shared * len..][..len];
                let light = block.iter().filter(|&&weight| is_light(weight)).count();
                watch.afford(in_use + self.bytes() + light * size_of::<Entry>())?;
                let entries = &mut self.entries[class];
                for (index, &weight) in
                    (shared * len..).zip(block).filter(|&(_, &weight)| is_light(weight))
                {
                    entries.push(Entry { weight, across: axes.across(class, index) });
                }
                entries[before..].sort_unstable_by_key(|entry| entry.weight);
                watch.tick(len)?;
            }
            self.block_ends.push(self.entries.each_ref().map(|entries| entries.len() as u32));
        }
        Ok(())
    }

    /// Shows `visit` each choice from the current level to below `level`: its weight in this colour,
    /// and its indices in the other's tables.
    pub fn rise_to(
        &mut self,
        level: i64,
        watch: &mut Watch<'_>,
        mut visit: impl FnMut(i32, [usize; 2], &mut Watch<'_>),
    ) -> Result<(), Stop> {
        let mut starts = [0, 0];
        for &ends in &self.block_ends {
            let [firsts, seconds] = [0, 1]
                .map(|class| &self.entries[class][starts[class] as usize..ends[class] as usize]);
            for first in firsts {
                let below = |level: i64| {
                    seconds
                        .partition_point(|second| i64::from(first.weight + second.weight) < level)
                };
                let partners = below(self.level)..below(level);
                if partners.end == 0 {
                    break;
                }
                watch.tick(1 + partners.len())?;
                for second in &seconds[partners] {
                    visit(
                        first.weight + second.weight,
                        unpack(first.across ^ second.across),
                        watch,
                    );
                }
            }
            starts = ends;
        }
        self.level = level;
        Ok(())
    }
}
