//! The picture that each puzzle fills in, and that both renderers draw.
//!
//! Where figures are drawn, colour only repeats what a figure, a badge or a shade of grey says.

use grid_core::{Direction, Grid, Pos, Size};

#[derive(Debug)]
pub struct Picture {
    pub tiles: Grid<Tile>,
    /// A route through neighbouring cells, from its start.
    pub route: Vec<Stop>,
    /// Only what occurs in the picture.
    pub legend: Vec<(Tile, String)>,
    /// Sentences to go below. They are ours, never the user's.
    pub notes: Vec<String>,
}

/// How much of each cell an SVG shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Figures,
    /// One pixel, in the colour of its background, badge or arrow.
    Colours,
}

impl Detail {
    pub fn for_svg(size: Size) -> Self {
        if size.rows * size.cols <= 80 * 80 { Self::Figures } else { Self::Colours }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub pos: Pos,
    /// Whether the step to it was taken at night.
    pub is_night: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub paint: Paint,
    pub figure: Figure,
    pub badge: Option<Badge>,
    /// The step by which the route last leaves this cell.
    pub arrow: Option<Arrow>,
    /// A letter that marks an end of the route.
    pub flag: Option<char>,
}

impl Tile {
    pub const fn new(paint: Paint, figure: Figure) -> Self {
        Self { paint, figure, badge: None, arrow: None, flag: None }
    }
}

/// A sign and a number, such as +2.
#[derive(Clone, Copy, Debug)]
pub struct Badge(pub char, pub u16);

impl std::fmt::Display for Badge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub direction: Direction,
    pub is_night: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Floor,
    Solid,
    Hatching,
    Monster,
    Mines(u8),
    Letter(char),
    Dial { hand: u8, places: u8 },
    Lamp { is_lit: bool },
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
    pub const BADGE: Self = Self(0xffc857);
    pub const TEXT: Self = Self(0x212529);
    pub const WHITE: Self = Self(0xffffff);

    pub const fn route(is_night: bool) -> Self {
        if is_night { Self(0x3b0a6b) } else { Self(0x1c7ed6) }
    }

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
