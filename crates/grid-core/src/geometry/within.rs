//! The positions within a radius of a centre.

use crate::geometry::{Pos, Size};

impl Size {
    #[inline]
    pub(crate) fn diamond(self, centre: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone {
        let clipped = |middle: usize, reach: usize, len: usize| {
            middle.saturating_sub(reach)..len.min(middle.saturating_add(reach).saturating_add(1))
        };
        let height = if self.cols == 0 { 0 } else { self.rows };
        clipped(centre.row, radius, height).flat_map(move |row| {
            let reach = radius - row.abs_diff(centre.row);
            clipped(centre.col, reach, self.cols).map(move |col| Pos::new(row, col))
        })
    }
}
