//! The tools of a tile editor: a brush, walls that join up, a nudge, and resizing about an anchor.

use std::error::Error;

use grid_core::{Direction, Edge, FIVE, Grid, Pos, Rect, ShapeError, Size};

/// A wall's tile, by which of its neighbours are walls: 1 for up, 2 right, 4 down and 8 left.
const TILES: [char; 16] =
    ['■', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const FLOOR: char = '·';

struct Editor {
    is_wall: Grid<bool>,
    tiles: Grid<char>,
}

impl Editor {
    fn new(is_wall: Grid<bool>) -> Self {
        let mut editor = Self { tiles: is_wall.map(|_| FLOOR), is_wall };
        editor.retile(editor.tiles.positions());
        editor
    }

    /// The map wraps, so walls join up across its edges.
    fn retile(&mut self, positions: impl Iterator<Item = Pos>) {
        for pos in positions {
            let joins = |side: &Direction| *self.is_wall.sample(pos + *side, &Edge::Wrap);
            let sides = Direction::ALL.into_iter().filter(joins);
            let mask: usize = sides.map(|side| 1 << side as usize).sum();
            self.tiles[pos] = if self.is_wall[pos] { TILES[mask] } else { FLOOR };
        }
    }

    /// Drags a brush in a straight line. Either end may be off the canvas.
    fn drag(&mut self, brush: Size, from: Pos, to: Pos) {
        for mouse in from.line_to(to) {
            let dab = brush.rect() + (mouse - brush.rect().centre());
            for pos in dab.intersection(self.tiles.rect()).into_iter().flat_map(Rect::positions) {
                self.set(pos, true);
            }
        }
    }

    fn set(&mut self, pos: Pos, is_wall: bool) {
        self.is_wall[pos] = is_wall;
        self.retile(self.tiles.wrapping_neighbours(pos, FIVE));
    }

    fn nudge(&mut self, direction: Direction) {
        self.is_wall.shift(direction, Edge::Wrap);
        self.tiles.shift(direction, Edge::Wrap);
    }

    /// `anchor` picks the point of a canvas that stays where it is.
    fn resize(&mut self, size: Size, anchor: fn(Rect) -> Pos) -> Result<(), ShapeError> {
        let kept = size.rect() + (anchor(self.is_wall.rect()) - anchor(size.rect()));
        *self = Self::new(self.is_wall.cropped(kept, Edge::Fill(false))?);
        Ok(())
    }
}

/// Uses each tool, and draws the canvas after it.
pub fn demo() -> Result<String, Box<dyn Error>> {
    let mut editor = Editor::new(Grid::filled(5, 10, false)?);
    let mut pictures = Vec::new();
    let mut draw = |title, editor: &Editor| pictures.push(format!("{title}\n{}", editor.tiles));

    let start = Pos::new(2, 3);
    editor.drag(Size::new(1, 1), start, start + (0, -9));
    editor.drag(Size::new(2, 3), start + (0, 2), start + (-7, 2));
    draw("Two strokes, off the left and the top", &editor);

    editor.set(Pos::new(1, 5), false);
    draw("One cell erased", &editor);

    editor.nudge(Direction::Left);
    editor.nudge(Direction::Up);
    draw("Nudged left and up", &editor);

    editor.resize(Size::new(7, 14), Rect::centre)?;
    draw("Enlarged about the centre", &editor);
    Ok(pictures.join("\n\n"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", demo()?);
    Ok(())
}
