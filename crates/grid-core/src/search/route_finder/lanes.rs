//! The map as a bit set, so that a straight run can test many cells at once.
//!
//! There is one copy for each heading, in which that heading runs towards higher bits. A *lane* is one row or
//! column of such a copy.
//!
//! The lanes lie end to end, with at least one wall between them, and two lanes of walls on each side of
//! the map. So no run and no look to the side needs a test for the edge.

use alloc::vec::Vec;
use core::iter::repeat_n;

use crate::geometry::{Offset, Pos, Size};
use crate::grid::{View, to_bits};

/// A run reads eight bytes at a time. It can use seven, as it starts anywhere in the first.
const BITS_IN_A_READ: usize = 56;

/// The bytes beyond each outer lane, so that such a read stays inside.
const SLACK: usize = 8;

/// The index of a cell's bit.
pub type Bit = usize;

/// One read of a lane: a cell in bit 0, and those ahead of it in the bits above.
#[derive(Clone, Copy)]
pub struct Ahead {
    from: Bit,
    open: u64,
    stops: u64,
}

impl Ahead {
    #[inline]
    pub fn is_open(self, steps: usize) -> bool {
        self.open >> steps & 1 == 1
    }
}

/// Where a straight run stops.
#[derive(Clone, Copy)]
pub struct Stop {
    pub steps: isize,
    /// If not, it is a wall.
    pub is_jump_point: bool,
}

#[derive(Clone)]
pub struct Lanes {
    /// Set where a cell is open.
    open: Vec<u8>,
    /// Set where a run must stop: at a wall, and at a jump point.
    stops: Vec<u8>,
    /// How many bytes apart the lanes start.
    stride: usize,
    /// The bit of position (0, 0).
    origin: Bit,
    /// What a step down, and a step right, add to a bit.
    steps: Offset,
}

impl Lanes {
    /// The lanes that head up, right, down and left, or `None` if their memory cannot be had.
    pub fn all<T>(map: View<'_, T>, mut passable: impl FnMut(&T) -> bool) -> Option<[Self; 4]> {
        let size = if map.is_empty() { Size::default() } else { map.size() };
        let mut right = Self::walls(size.rows, size.cols, |across| Offset::new(across, 1))?;
        let mut down = Self::walls(size.cols, size.rows, |across| Offset::new(1, across))?;

        // Eight rows make one byte of each column.
        let mut row_flags = try_collect(repeat_n(0, size.cols.next_multiple_of(8)))?;
        let mut col_bytes = try_collect(repeat_n(0, size.cols))?;
        for (row, cells) in map.nonempty_rows().enumerate() {
            for ((flag, byte), cell) in row_flags.iter_mut().zip(&mut col_bytes).zip(cells) {
                *flag = u8::from(passable(cell));
                *byte |= *flag << (row % 8);
            }
            let first = right.bit_of(Pos::new(row, 0)) / 8;
            for (byte, &flags) in right.open[first..].iter_mut().zip(row_flags.as_chunks().0) {
                *byte = to_bits(flags);
            }
            if row % 8 == 7 || row + 1 == size.rows {
                let first = down.bit_of(Pos::new(row, 0)) / 8;
                for (col, byte) in col_bytes.iter_mut().enumerate() {
                    down.open[first + col * down.stride] = core::mem::take(byte);
                }
            }
        }

        let (up, left) = (down.reversed()?, right.reversed()?);
        let mut all = [up, right, down, left];
        for lanes in &mut all {
            lanes.stops = lanes.all_stops()?;
        }
        Some(all)
    }

    /// `steps` is told how many bits apart the lanes are. The stops are left for later.
    fn walls(count: usize, length: usize, steps: fn(isize) -> Offset) -> Option<Self> {
        let stride = length / 8 + 1;
        let margin = 2 * stride + SLACK;
        Some(Self {
            open: try_collect(repeat_n(0, count * stride + 2 * margin))?,
            stops: Vec::new(),
            stride,
            origin: 8 * margin,
            steps: steps(8 * stride as isize),
        })
    }

    /// The lanes of the opposite heading are the same bits, backwards.
    fn reversed(&self) -> Option<Self> {
        Some(Self {
            open: try_collect(self.open.iter().rev().map(|byte| byte.reverse_bits()))?,
            stops: Vec::new(),
            stride: self.stride,
            origin: 8 * self.open.len() - 1 - self.origin,
            steps: -self.steps,
        })
    }

    #[inline]
    pub fn bit_of(&self, pos: Pos) -> Bit {
        self.moved(self.origin, pos.into())
    }

    /// The bit of the cell that lies `by` from the cell of `bit`.
    #[inline]
    pub fn moved(&self, bit: Bit, by: Offset) -> Bit {
        bit.wrapping_add_signed(by.row * self.steps.row + by.col * self.steps.col)
    }

    #[inline]
    pub fn is_open(&self, bit: Bit) -> bool {
        self.open[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// What lies ahead of a cell.
    #[inline(always)]
    pub fn look(&self, from: Bit) -> Ahead {
        let read = |bytes: &[u8]| {
            let eight = bytes[from / 8..from / 8 + 8].try_into().expect("it has eight bytes");
            u64::from_le_bytes(eight) >> (from % 8)
        };
        Ahead { from, open: read(&self.open), stops: read(&self.stops) }
    }

    /// The next jump point or wall ahead.
    #[inline(always)]
    pub fn run(&self, mut ahead: Ahead) -> Stop {
        let from = ahead.from;
        // The run does not stop where it starts.
        ahead.stops &= !1;
        while ahead.stops == 0 {
            ahead = self.look(ahead.from + BITS_IN_A_READ);
        }
        let steps = ahead.stops.trailing_zeros() as usize;
        Stop { steps: (ahead.from + steps - from) as isize, is_jump_point: ahead.is_open(steps) }
    }

    pub fn set_open(&mut self, pos: Pos, is_open: bool) {
        let bit = self.bit_of(pos);
        self.open[bit / 8] &= !(1 << (bit % 8));
        self.open[bit / 8] |= u8::from(is_open) << (bit % 8);
        for byte in [bit / 8 - self.stride, bit / 8, bit / 8 + self.stride] {
            self.stops[byte] = self.stops_in(byte);
            self.stops[byte + 1] = self.stops_in(byte + 1);
        }
    }

    /// Makes runs stop at `pos` as they do at a jump point.
    #[inline]
    pub fn add_stop(&mut self, pos: Pos) {
        let bit = self.bit_of(pos);
        self.stops[bit / 8] |= 1 << (bit % 8);
    }

    /// Undoes `add_stop`.
    #[inline]
    pub fn remove_stop(&mut self, pos: Pos) {
        let byte = self.bit_of(pos) / 8;
        self.stops[byte] = self.stops_in(byte);
    }

    /// What `stops_in` gives for every byte, in loops that vectorise.
    fn all_stops(&self) -> Option<Vec<u8>> {
        let ends = try_collect(self.open.windows(2).map(|pair| wall_ends(pair[0], pair[1])))?;
        let mut stops = try_collect(self.open.iter().map(|open| !open))?;
        let sides = ends.iter().zip(&ends[2 * self.stride..]);
        for (stops, (one_side, other_side)) in stops[self.stride + 1..].iter_mut().zip(sides) {
            *stops |= one_side | other_side;
        }
        Some(stops)
    }

    /// The walls and the jump points among the eight cells of a byte.
    #[inline]
    fn stops_in(&self, byte: usize) -> u8 {
        let ends_at = |side: usize| wall_ends(self.open[side - 1], self.open[side]);
        !self.open[byte] | ends_at(byte - self.stride) | ends_at(byte + self.stride)
    }
}

/// The cells of the byte `open` that follow a wall. `before` is the byte before it.
#[inline]
fn wall_ends(before: u8, open: u8) -> u8 {
    open & !(open << 1 | before >> 7)
}

/// `None` if the memory cannot be had.
fn try_collect(bytes: impl ExactSizeIterator<Item = u8>) -> Option<Vec<u8>> {
    let mut all = Vec::new();
    all.try_reserve_exact(bytes.len()).ok()?;
    all.extend(bytes);
    Some(all)
}
