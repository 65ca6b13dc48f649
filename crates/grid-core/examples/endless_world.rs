//! An endless world of chunks. They are made when a search first looks at them, and saved as JSON.

use std::collections::HashMap;
use std::error::Error;

use grid_core::{FOUR, Grid, Pos, Rect, Size};

const CHUNK: Size = Size::new(8, 8);

/// How far from the player a search may look. Without a limit, it could go on for ever.
const RANGE: usize = 500;

#[derive(Default, PartialEq)]
struct World {
    chunks: HashMap<Pos, Grid<char>>,
}

impl World {
    /// The tile at any position, negative ones too.
    fn tile(&mut self, pos: Pos) -> &mut char {
        let chunk = pos.div_euclid(CHUNK);
        &mut self.chunks.entry(chunk).or_insert_with(|| generate(chunk))[pos.rem_euclid(CHUNK)]
    }

    /// The keys of a JSON object must be strings, so the chunks are saved as a list of pairs.
    fn save(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Vec::from_iter(&self.chunks))
    }

    fn load(json: &str) -> serde_json::Result<Self> {
        let pairs: Vec<(Pos, Grid<char>)> = serde_json::from_str(json)?;
        Ok(Self { chunks: HashMap::from_iter(pairs) })
    }
}

/// A quarter of the tiles are rocks. They depend only on their position, so chunks can be made in any order.
fn generate(chunk: Pos) -> Grid<char> {
    let corner = chunk * CHUNK;
    let tile = |pos: Pos| {
        let Pos { row, col } = corner + pos;
        let seed = (row as u32).wrapping_mul(0x9e37_79b1) ^ (col as u32).wrapping_mul(0x85eb_ca6b);
        let noise = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
        if noise > u32::MAX / 4 * 3 { '#' } else { '.' }
    };
    Grid::from_size(CHUNK, tile).expect("a chunk is small")
}

/// Walks across the origin, saves the world, and draws what is loaded again.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut world = World::default();
    let (player, home) = (Pos::new(-4, -18), Pos::new(4, 18));
    *world.tile(player) = '@';
    *world.tile(home) = 'H';

    let path = Rect::around(player, RANGE)
        .shortest_path(player, home, FOUR, |pos| *world.tile(pos) != '#');
    let path = path.ok_or("there is no way home")?;
    for &pos in &path[1..path.len() - 1] {
        *world.tile(pos) = 'o';
    }

    let mut loaded = World::load(&world.save()?)?;
    assert!(loaded == world);

    let camera = Rect::bounding(path.iter().copied()).ok_or("a path has a position")?.grown(1);
    let screen = Grid::from_size(camera.size(), |pos| *loaded.tile(camera.corner() + pos))?;
    let (steps, chunks) = (path.len() - 1, world.chunks.len());
    Ok(format!(
        "{steps} steps from {player} to {home}. {chunks} chunks were made and saved.\n{screen}"
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
