//! A first-person view of a level, drawn as text. The player has a position in pixels, and slides along walls.

use std::error::Error;

use grid_core::{Direction, Grid, Pos, Rect, Size};

const LEVEL: &str = "\
############
#@.....#...#
#..##......#
#......#.#.#
############";

/// The side of a tile, and half of the player's, in pixels.
const TILE: f64 = 16.0;
const HALF_PLAYER: f64 = 5.0;

const SCREEN: Size = Size::new(12, 60);

struct Player {
    x: f64,
    y: f64,
    /// The way that the player looks, as (x, y) of length 1.
    facing: (f64, f64),
}

impl Player {
    /// Moves a pixel at a time, and along each axis apart, so that a wall stops only one of them.
    fn walk(&mut self, level: &Grid<char>, pixels: usize) {
        for _ in 0..pixels {
            if is_free(level, self.x + self.facing.0, self.y) {
                self.x += self.facing.0;
            }
            if is_free(level, self.x, self.y + self.facing.1) {
                self.y += self.facing.1;
            }
        }
    }

    /// Casts a ray for each column of the screen. The nearer its wall is, the taller that is drawn.
    fn view(&self, level: &Grid<char>) -> Result<Grid<char>, Box<dyn Error>> {
        let mut screen =
            Grid::from_size(
                SCREEN,
                |pos| if pos.row < SCREEN.rect().centre().row { ' ' } else { '.' },
            )?;
        let (x, y) = self.facing;
        for col in 0..SCREEN.cols {
            let sideways = (col as f64 + 0.5) / SCREEN.cols as f64 - 0.5;
            // Rows come first, so y goes before x.
            let mut ray = level
                .cast_ray((self.y / TILE, self.x / TILE), (y + x * sideways, x - y * sideways));
            let hit = ray.find(|crossing| level[crossing.pos] == '#').ok_or("a wall has a gap")?;

            // Each direction reaches 1 forwards, so `distance` is the depth, and walls do not bulge.
            let (middle, half_height) =
                (SCREEN.rows as f64 / 2.0, SCREEN.rows as f64 / 2.0 / hit.distance);
            let slice = Rect::covering(
                middle - half_height..middle + half_height,
                col as f64..col as f64 + 1.0,
            );
            let is_lit = matches!(hit.side, Some(Direction::Left | Direction::Right));
            screen.clipped_mut(slice).fill(if is_lit { '#' } else { '+' });
        }
        Ok(screen)
    }
}

/// Whether the player's box would touch no wall.
fn is_free(level: &Grid<char>, x: f64, y: f64) -> bool {
    let in_tiles = |middle: f64| (middle - HALF_PLAYER) / TILE..(middle + HALF_PLAYER) / TILE;
    level.clipped(Rect::covering(in_tiles(y), in_tiles(x))).iter().all(|&tile| tile != '#')
}

/// Takes two walks, and draws what the player sees after each.
pub fn story() -> Result<String, Box<dyn Error>> {
    let level: Grid<char> = LEVEL.parse()?;
    let start = level.position(|&tile| tile == '@').ok_or("the level has no @")?;
    let centre = |index: isize| (index as f64 + 0.5) * TILE;
    let mut player = Player { x: centre(start.col), y: centre(start.row), facing: (1.0, 0.0) };

    let mut story = String::new();
    for (facing, pixels) in [((1.0, 0.0), 4), ((0.96, -0.28), 60)] {
        player.facing = facing;
        player.walk(&level, pixels);
        let Player { x, y, .. } = player;
        let tile = Pos::containing(y / TILE, x / TILE);
        story += &format!("At x {x:.1} and y {y:.1}, on tile {tile}\n{}\n\n", player.view(&level)?);
    }
    Ok(story)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", story()?);
    Ok(())
}
