//! A sparse bit set of positions, whose memory follows the part of the map that is touched.
//!
//! The bits lie in square tiles, which are made on demand. A search touches the same few tiles again
//! and again, so a small cache saves most lookups in the tree.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::geometry::{Pos, Size};

/// A tile has so many rows, and so many bits in each.
const SIDE: usize = u64::BITS as usize;

/// The cache has a slot for each tile of a square with so many tiles a side.
const CACHE_SIDE: usize = 4;

pub struct Visited {
    tiles: Vec<Tile>,
    /// The index in `tiles` of the tile at each corner.
    indices: BTreeMap<Pos, usize>,
    /// Recent entries of `indices`.
    cache: [[(Pos, usize); CACHE_SIDE]; CACHE_SIDE],
}

impl Visited {
    #[inline]
    pub fn new() -> Self {
        const NO_CORNER: Pos = Pos { row: 1, col: 1 };
        let cache = [[(NO_CORNER, 0); CACHE_SIDE]; CACHE_SIDE];
        Self { tiles: Vec::new(), indices: BTreeMap::new(), cache }
    }

    /// The tile that has the bit of `pos`.
    #[inline]
    pub fn tile(&mut self, pos: Pos) -> &mut Tile {
        let (row, col) = (pos.row as usize / SIDE, pos.col as usize / SIDE);
        let corner = Pos::new(row * SIDE, col * SIDE);
        let slot = &mut self.cache[row % CACHE_SIDE][col % CACHE_SIDE];
        if slot.0 != corner {
            *slot = (corner, look_up(&mut self.indices, &mut self.tiles, corner));
        }
        &mut self.tiles[slot.1]
    }
}

#[cold]
fn look_up(indices: &mut BTreeMap<Pos, usize>, tiles: &mut Vec<Tile>, corner: Pos) -> usize {
    *indices.entry(corner).or_insert_with(|| {
        tiles.push(Tile([0; SIDE]));
        tiles.len() - 1
    })
}

/// Whether all within `radius` of `pos` lies both inside `size` and in one tile. `pos` is inside.
#[inline]
pub fn is_in_one_tile(size: Size, pos: Pos, radius: usize) -> bool {
    let is_clear = |at: usize, len: usize| {
        let room = (at % SIDE).min(SIDE - 1 - at % SIDE).min(len - 1 - at);
        room >= radius
    };
    is_clear(pos.row as usize, size.rows) & is_clear(pos.col as usize, size.cols)
}

pub struct Tile([u64; SIDE]);

impl Tile {
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.0[pos.row as usize % SIDE] >> (pos.col as usize % SIDE) & 1 == 1
    }

    /// Adds `pos` if it is new and `is_wanted`, and says whether it did.
    #[inline]
    pub fn insert_if(&mut self, pos: Pos, is_wanted: impl FnOnce() -> bool) -> bool {
        let is_added = !self.contains(pos) && is_wanted();
        if is_added {
            self.0[pos.row as usize % SIDE] |= 1 << (pos.col as usize % SIDE);
        }
        is_added
    }
}
