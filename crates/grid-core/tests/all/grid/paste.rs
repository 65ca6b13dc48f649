//! Pasting, cell by cell.

use grid_core::{Offset, Pos};
use proptest::prelude::*;

use crate::inputs::{models, positions, seeded};
use crate::oracles::frame::frames;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pasting_stops_at_the_edge_of_the_view(frame in frames(), framed in models(7, 7), corner in positions()) {
        let framed = framed.grid().map(|&cell| 1000 * usize::from(cell + 1));
        let source = framed.clipped(framed.rect().shrunk(1));
        let new = |pos: Pos| source.get((pos - corner).into()).copied();
        let Offset { row, col } = corner.into();
        frame.check_write(|mut view| view.paste(corner, source), |pos, old| new(pos).unwrap_or(old));
        frame.check_write(
            |mut view| view.paste_with((row, col), source, |cell, new| *cell += new),
            |pos, old| old + new(pos).unwrap_or(0),
        );
    }
}
