//! Whole-grid calls keep within the scratch space that their docs state.
//!
//! This is the only test in its file, because it counts what the whole process allocates.

use grid_core::{Edge, FOUR, Grid, Pos, Size};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The most cells of four bytes that `call` holds at once, besides what it returns.
fn scratch_cells<R>(call: impl FnOnce() -> R) -> usize {
    HEAP.reset_peak_usage();
    let _result = call();
    (HEAP.peak_usage() - HEAP.current_usage()) / 4
}

#[test]
fn scratch_space() {
    const SIDE: usize = 500;
    let mut square = Grid::filled(SIDE, SIDE, 1_u32).unwrap();
    let kernel = Grid::filled(7, 7, 1).unwrap();
    let weigh = |sum: u32, weight: &u32, cell: &u32| sum + weight * cell;
    for (name, cells, most_rows) in [
        ("rotated", scratch_cells(|| square.rotated(3)), 5),
        ("scaled", scratch_cells(|| square.scaled(Size::new(700, SIDE))), 4),
        ("sum_windows", scratch_cells(|| square.sum_windows::<u32>(25, Edge::Fill(0))), 5),
        (
            "reduce_windows",
            scratch_cells(|| square.reduce_windows(25, Edge::Wrap, u32::min)),
            51 + 5,
        ),
        ("fold_kernel", scratch_cells(|| square.fold_kernel(&kernel, Edge::Wrap, 0, weigh)), 30),
        (
            "fold_separable",
            scratch_cells(|| square.fold_separable(&[1; 19], &[1; 19], Edge::Wrap, 0, weigh)),
            12,
        ),
        ("flood_fill", scratch_cells(|| square.flood_fill(Pos::new(9, 9), FOUR, 2)), 1),
    ] {
        assert!(cells <= most_rows * SIDE, "{name} took {cells} cells");
    }

    const LONG: usize = 200_000;
    for (rows, cols) in [(LONG, 1), (1, LONG), (LONG, 3), (3, LONG), (9, LONG / 4)] {
        let thin = Grid::filled(rows, cols, 1_u32).unwrap();
        for radius in [2049, LONG / 32, LONG / 3, 3 * LONG] {
            let cells = scratch_cells(|| thin.reduce_windows(radius, Edge::Mirror, u32::min));
            assert!(
                cells <= thin.len() * 21 / 10,
                "radius {radius} on {rows}×{cols} took {cells} cells"
            );
        }
    }
}
