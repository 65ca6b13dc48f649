//! The picture that each puzzle fills in, and that both renderers draw.
//!
//! Colour only repeats what a figure, badge or shade of grey already says.

use grid_core::{Direction, Grid, Pos};

#[derive(Debug)]
pub struct Picture {
    pub tiles: Grid<Tile>,
    /// A route through neighbouring cells.
    pub line: Vec<Pos>,
    pub legend: Vec<(Tile, &'static str)>,
    /// Sentences to go below. They are ours, never the user's.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub paint: Paint,
    pub figure: Figure,
    /// A sign and a number, such as +2.
    pub badge: Option<(char, u16)>,
    /// Which way the route last leaves this cell.
    pub arrow: Option<Direction>,
    /// A letter that marks an end of the route.
    pub flag: Option<char>,
}

impl Tile {
    pub const fn new(paint: Paint, figure: Figure) -> Self {
        Self { paint, figure, badge: None, arrow: None, flag: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Floor,
    Solid,
    Hatching,
    Monster,
    Mine,
    Letter(char),
    Dial { hand: u8, places: u8 },
}

/// A background, and the ink that shows on it.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub ground: Colour,
    pub ink: Colour,
}

impl Paint {
    /// Both as `0xRRGGBB`.
    pub const fn new(ground: u32, ink: u32) -> Self {
        Self { ground: Colour(ground), ink: Colour(ink) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const ROUTE: Self = Self(0x1864d8);
    pub const BADGE: Self = Self(0xffc857);
    pub const TEXT: Self = Self(0x212529);

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
