//! Spreads heat over a plate on every core, and checks the result against one thread.

use std::error::Error;
use std::thread;

use grid_core::{Edge, FIVE, Grid, Pos};

fn diffuse(_: &f32, around: [&f32; 5]) -> f32 {
    around.into_iter().sum::<f32>() / 5.0
}

/// How warm the middle is after 20 steps.
pub fn story() -> Result<String, Box<dyn Error>> {
    let centre = Pos::new(200, 200);
    let mut plate = Grid::filled(400, 400, 0.0)?;
    plate.diamond(centre, 5).for_each(|pos| plate[pos] = 100.0);
    let mut by_one_thread = plate.clone();
    let mut next = plate.clone();

    let threads = thread::available_parallelism()?.get();
    let rows_each = plate.height().div_ceil(threads);
    for _ in 0..20 {
        thread::scope(|scope| {
            let plate = &plate;
            let chunks = next.as_mut_slice().chunks_mut(rows_each * plate.width());
            for (index, chunk) in chunks.enumerate() {
                let first_row = index * rows_each;
                scope.spawn(move || {
                    plate.stencil_rows_into(first_row, chunk, FIVE, Edge::Clamp, diffuse)
                });
            }
        });
        std::mem::swap(&mut plate, &mut next);
        by_one_thread.stencil_in_place(FIVE, Edge::Clamp, diffuse);
    }

    assert!(plate == by_one_thread);
    Ok(format!("the centre has cooled to {:.1}, on all threads as on one", plate[centre]))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
