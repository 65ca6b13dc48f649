//! A sparse bit set of positions, whose memory follows the part of the map that is touched.
//!
//! The bits lie in square tiles, which are made on demand. A search touches the same few tiles again
//! and again, so a small cache saves most lookups in the tree.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::geometry::Pos;

/// A tile has so many rows, and so many bits in each.
const SIDE: usize = u64::BITS as usize;

/// The cache has a slot for each tile of a square with so many tiles a side.
const CACHE_SIDE: usize = 16;

pub struct Visited {
    tiles: Vec<Tile>,
    /// The index in `tiles` of the tile at each corner.
    indices: BTreeMap<Pos, usize>,
    /// A guess at that index, which is right if the tile there has the corner.
    cache: [[u32; CACHE_SIDE]; CACHE_SIDE],
}

impl Visited {
    #[inline]
    pub fn new() -> Self {
        Self { tiles: Vec::new(), indices: BTreeMap::new(), cache: [[0; CACHE_SIDE]; CACHE_SIDE] }
    }

    /// The tile that has the bit of `pos`.
    #[inline]
    pub fn tile(&mut self, pos: Pos) -> &mut Tile {
        let (row, col) = (pos.row as usize / SIDE, pos.col as usize / SIDE);
        let corner = Pos::new(row * SIDE, col * SIDE);
        let slot = &mut self.cache[row % CACHE_SIDE][col % CACHE_SIDE];
        let mut index = *slot as usize;
        if self.tiles.get(index).is_none_or(|tile| tile.corner != corner) {
            index = look_up(&mut self.indices, &mut self.tiles, corner);
            *slot = index as u32;
        }
        &mut self.tiles[index]
    }
}

#[cold]
fn look_up(indices: &mut BTreeMap<Pos, usize>, tiles: &mut Vec<Tile>, corner: Pos) -> usize {
    *indices.entry(corner).or_insert_with(|| {
        tiles.push(Tile { corner, rows: [0; SIDE] });
        tiles.len() - 1
    })
}

/// Whether all within `radius` of `pos` lies in its own tile.
#[inline]
pub fn is_in_one_tile(pos: Pos, radius: usize) -> bool {
    let inner_side = SIDE.saturating_sub(radius.saturating_mul(2));
    let is_clear = |at: isize| (at as usize % SIDE).wrapping_sub(radius) < inner_side;
    is_clear(pos.row) && is_clear(pos.col)
}

pub struct Tile {
    corner: Pos,
    rows: [u64; SIDE],
}

impl Tile {
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.rows[pos.row as usize % SIDE] >> (pos.col as usize % SIDE) & 1 == 1
    }

    /// Adds `pos` if it is new and `is_wanted`, and says whether it did.
    #[inline]
    pub fn insert_if(&mut self, pos: Pos, is_wanted: impl FnOnce() -> bool) -> bool {
        let is_added = !self.contains(pos) && is_wanted();
        if is_added {
            self.rows[pos.row as usize % SIDE] |= 1 << (pos.col as usize % SIDE);
        }
        is_added
    }
}
