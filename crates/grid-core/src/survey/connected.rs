//! Flood fill from one cell, for the calls that find every region of a map.

use alloc::vec::Vec;

use crate::geometry::{Offset, Pos, Size};

/// Makes `region` the list of all the cells that are connected to `first`, which comes first.
/// `claim(from, to)` says whether `to` joins the region, and must say so only once for each cell.
#[inline(always)]
pub fn fill_region(
    region: &mut Vec<Pos>,
    first: Pos,
    size: Size,
    offsets: &[Offset],
    mut claim: impl FnMut(Pos, Pos) -> bool,
) {
    region.clear();
    region.push(first);
    let mut explored = 0;
    while let Some(&from) = region.get(explored) {
        explored += 1;
        for to in offsets.iter().filter_map(|&by| size.step(from, by)) {
            if claim(from, to) {
                region.push(to);
            }
        }
    }
}
