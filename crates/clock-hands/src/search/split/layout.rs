//! Indexing the lookup tables of the meet-in-the-middle search.
//!
//! A solution is a set of bits, and each table depends on only some of them. This finds which.

use std::ops::Range;

use grid_core::Size;

use crate::kernel::Generator;
use crate::search::bits::{Span, combine, dots};
use crate::search::tile::Costs;
use crate::search::watch::{Stop, Watch};

/// Four tables of this many bits can still be indexed by a `u32`.
const MAX_TABLE_BITS: usize = 29;

pub struct Layout {
    /// For each checkerboard colour, how its two tables are indexed.
    pub colours: [Axes; 2],
    /// For each term, its index in its class's table. The bits of that index say which choices change it.
    pub slots: Vec<u32>,
}

/// Coordinates for the choices of flips that suit one colour. Each of its two classes has bits of
/// its own, which the other cannot see, and a few are shared. A table's index is the class's own
/// bits, then the shared ones.
pub struct Axes {
    /// For each class, how many bits of a choice it alone sees.
    pub own_bits: [usize; 2],
    /// How many bits both classes see.
    pub shared_bits: usize,
    /// Where the two tables lie among all four.
    pub ranges: [Range<usize>; 2],
    /// For each bit of each class's index, the flips that it stands for.
    flips: [Vec<u64>; 2],
    /// The same bits, as the other colour's two indices packed in 32 bits each.
    across: [Vec<u64>; 2],
}

impl Layout {
    /// `None` if the tables would be too large to index.
    pub fn new(
        costs: &Costs,
        flips: &[&Generator],
        watch: &mut Watch<'_>,
    ) -> Result<Option<Self>, Stop> {
        let size = costs.tile.size;
        let bits = flips.len();
        if bits > 2 * MAX_TABLE_BITS {
            return Ok(None);
        }
        // A cell's signature has a bit for each flip that changes it.
        let signature = |col: usize| {
            flips.iter().rev().fold(0, |all, flip| all << 1 | u64::from(flip.first_row[col] != 0))
        };
        let first_row: Vec<u64> = (0..size.cols).map(signature).collect();

        // What a class can see of a choice is the span of its cells' signatures.
        let mut seen = [[Span::new(), Span::new()], [Span::new(), Span::new()]];
        chase_bits(first_row.clone(), size, watch, |_, (colour, class), signature| {
            if seen[colour][class].rank() < bits {
                seen[colour][class].insert(signature, 0);
            }
        })?;
        if seen.iter().flatten().any(|span| span.rank() > MAX_TABLE_BITS) {
            return Ok(None);
        }
        let first = Axes::new(&seen[0], bits, 0);
        let second = Axes::new(&seen[1], bits, first.ranges[1].end);
        let mut colours = [first, second];
        for colour in 0..2 {
            colours[colour].across = colours[1 - colour].indices_of(&colours[colour].flips);
        }

        let mut slots = vec![0; size.rows * size.cols];
        for (colour, axes) in colours.iter().enumerate() {
            let in_axes = |&signature: &u64| {
                pack(axes.flips.each_ref().map(|flips| dots(signature, flips.iter().copied())))
            };
            chase_bits(
                first_row.iter().map(in_axes).collect(),
                size,
                watch,
                |cell, (of, class), packed| {
                    if of == colour {
                        slots[cell] = (axes.ranges[class].start + unpack(packed)[class]) as u32;
                    }
                },
            )?;
        }
        Ok(Some(Self {
            colours,
            slots: costs.cells.iter().map(|&cell| slots[cell as usize]).collect(),
        }))
    }

    pub fn slot_count(&self) -> usize {
        self.colours[1].ranges[1].end
    }
}

impl Axes {
    fn new(seen: &[Span; 2], bits: usize, start: usize) -> Self {
        // A class's own choices are those that the other class cannot see.
        let own = [seen[1].orthogonal(bits), seen[0].orthogonal(bits)];
        let mut all = Span::new();
        for &flips in own.iter().flatten() {
            all.insert(flips, 0);
        }
        let shared: Vec<u64> =
            (0..bits).map(|bit| 1 << bit).filter(|&flip| all.insert(flip, 0).is_none()).collect();
        let flips = own.each_ref().map(|own| [&own[..], &shared].concat());
        let middle = start + (1 << flips[0].len());
        Self {
            own_bits: own.map(|own| own.len()),
            shared_bits: shared.len(),
            ranges: [start..middle, middle..middle + (1 << flips[1].len())],
            flips,
            across: Default::default(),
        }
    }

    /// The packed indices of each of `choices` in this colour's tables.
    fn indices_of(&self, choices: &[Vec<u64>; 2]) -> [Vec<u64>; 2] {
        let [first, second] = self.own_bits;
        let mut axes = Span::new();
        for (bit, &flips) in self.flips[0].iter().enumerate() {
            let in_second = bit.checked_sub(first).map_or(0, |shared| 1 << (second + shared));
            axes.insert(flips, pack([1 << bit, in_second]));
        }
        for (bit, &flips) in self.flips[1][..second].iter().enumerate() {
            axes.insert(flips, pack([0, 1 << bit]));
        }
        let mut indices =
            |&choice: &u64| axes.insert(choice, 0).expect("a colour fixes the whole choice");
        choices.each_ref().map(|choices| choices.iter().map(&mut indices).collect())
    }

    pub fn tables<'a>(&self, all: &'a [i32]) -> [&'a [i32]; 2] {
        self.ranges.clone().map(|range| &all[range])
    }

    /// The flips of the choice with these indices.
    pub fn choice(&self, indices: [usize; 2]) -> u64 {
        self.share(0, indices[0], &self.flips) ^ self.share(1, indices[1], &self.flips)
    }

    /// What one class's `index` contributes, by exclusive or, to the other colour's packed indices.
    pub fn across(&self, class: usize, index: usize) -> u64 {
        self.share(class, index, &self.across)
    }

    /// The shared bits are in both indices, and count once: in the first.
    fn share(&self, class: usize, index: usize, meanings: &[Vec<u64>; 2]) -> u64 {
        let counted = if class == 0 { index } else { index % (1 << self.own_bits[1]) };
        combine(counted as u64, &meanings[class])
    }
}

fn pack([first, second]: [u64; 2]) -> u64 {
    first | second << 32
}

pub fn unpack(packed: u64) -> [usize; 2] {
    [packed as u32 as usize, (packed >> 32) as usize]
}

/// Chases 64 patterns modulo 2 at once, and shows `visit` each cell, its (colour, class) and its bits.
fn chase_bits(
    first_row: Vec<u64>,
    size: Size,
    watch: &mut Watch<'_>,
    mut visit: impl FnMut(usize, (usize, usize), u64),
) -> Result<(), Stop> {
    let mut above = vec![0; size.cols + 2];
    let mut current = [vec![0], first_row, vec![0]].concat();
    for row in 0..size.rows {
        for (col, near) in current.windows(3).enumerate() {
            visit(row * size.cols + col, ((row + col) % 2, row % 2), near[1]);
            above[col + 1] ^= near[0] ^ near[1] ^ near[2];
        }
        std::mem::swap(&mut above, &mut current);
        watch.tick(size.cols)?;
    }
    Ok(())
}
