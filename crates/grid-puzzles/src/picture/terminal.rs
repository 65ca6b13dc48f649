//! Drawing a picture with characters.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{RgbColor, Style};
use grid_core::Size;
use terminal_size::{Width, terminal_size_of};

use super::model::{Colour, Figure, Picture, Tile};
use crate::output::Output;

/// The width assumed for a file or a pipe.
const PIPE_COLUMNS: usize = 200;
/// A terminal scrolls, but more rows than this are no longer a picture.
const MAX_ROWS: usize = 200;
/// The legend's keys fill lines of up to this length.
const LEGEND_COLUMNS: usize = 79;
/// A route's cells still read when they are cut to two characters, without the lengths of waits.
const SHORT_LABEL: usize = 2;
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
const NIGHT_ARROWS: [char; 4] = ['⇑', '⇒', '⇓', '⇐'];

/// `picture` is called only if a grid of `size` could fit.
pub fn write_terminal(
    headline: &str,
    size: Size,
    picture: impl FnOnce() -> Picture,
    out: &mut Output,
) -> io::Result<()> {
    let columns =
        terminal_size_of(io::stdout()).map_or(PIPE_COLUMNS, |(Width(columns), _)| columns.into());
    writeln!(out, "{headline}\n")?;
    if size.rows <= MAX_ROWS && size.cols <= columns {
        let picture = picture();
        if let Some(pen) = Pen::fitting(&picture, columns) {
            pen.write_grid(&picture, out)?;
            pen.write_legend(&picture, columns.min(LEGEND_COLUMNS), out)?;
            return picture.notes.iter().try_for_each(|note| writeln!(out, "{note}"));
        }
    }
    writeln!(out, "The {size} grid is too large for the terminal; draw it with --format svg.")
}

struct Pen {
    /// The width of the row numbers.
    gutter: usize,
    /// The most characters of a label. A cell has a space before them.
    label_width: usize,
    is_coloured: bool,
}

impl Pen {
    fn fitting(picture: &Picture, columns: usize) -> Option<Self> {
        let gutter = (picture.tiles.height() - 1).to_string().len();
        let longest = picture.tiles.iter().map(|tile| label(tile).chars().count()).max()?;
        let shortest = if picture.route.is_empty() { longest } else { SHORT_LABEL };
        let fits =
            |label_width: &usize| gutter + 1 + picture.tiles.width() * (1 + label_width) < columns;
        let label_width = [longest, shortest].into_iter().find(fits)?;
        // Making the stream is what turns on escape sequences in a Windows console.
        let is_coloured =
            AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Some(Self { gutter, label_width, is_coloured })
    }

    fn write_grid(&self, picture: &Picture, out: &mut Output) -> io::Result<()> {
        let gutter = self.gutter;
        let cols = picture.tiles.width();
        let step = if (cols - 1).to_string().len() <= self.label_width { 1 } else { 5 };
        let span = step * (1 + self.label_width);
        let numbers = String::from_iter((0..cols).step_by(step).map(|col| format!("{col:<span$}")));
        let faint = if self.is_coloured { Style::new().dimmed() } else { Style::new() };
        writeln!(out, "{:gutter$}  {faint}{}{faint:#}", "", numbers.trim_end())?;

        for (row, tiles) in picture.tiles.rows().enumerate() {
            let cells =
                String::from_iter(tiles.iter().map(|tile| self.cell(tile, self.label_width)));
            writeln!(out, "{faint}{row:gutter$}{faint:#} {}", cells.trim_end())?;
        }
        writeln!(out)
    }

    fn write_legend(&self, picture: &Picture, columns: usize, out: &mut Output) -> io::Result<()> {
        if picture.legend.is_empty() {
            return Ok(());
        }
        let mut used = 0;
        for (tile, meaning) in &picture.legend {
            let label_width = label(tile).chars().count();
            let length = 2 + label_width + meaning.chars().count();
            if used > 0 {
                let fits = used + 2 + length <= columns;
                write!(out, "{}", if fits { "  " } else { "\n" })?;
                used = if fits { used + 2 } else { 0 };
            }
            write!(out, "{} {meaning}", self.cell(tile, label_width))?;
            used += length;
        }
        writeln!(out)
    }

    fn cell(&self, tile: &Tile, label_width: usize) -> String {
        let text = if tile.figure == Figure::Solid && tile.flag.is_none() {
            "#".repeat(1 + label_width)
        } else {
            format!(" {:label_width$.label_width$}", label(tile))
        };
        let style = if self.is_coloured { style(tile) } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

fn label(tile: &Tile) -> String {
    let mut label = match tile.figure {
        Figure::Floor => String::new(),
        Figure::Solid => "#".into(),
        Figure::Hatching => "!".into(),
        Figure::Monster => "M".into(),
        Figure::Mines(count) => format!("*{count}"),
        Figure::Letter(letter) => letter.into(),
        Figure::Dial { hand, places: 4 } => ARROWS[usize::from(hand)].into(),
        Figure::Dial { hand, .. } => hand.to_string(),
        Figure::Lamp { is_lit } => if is_lit { "●" } else { "·" }.into(),
    };
    label.extend(tile.flag);
    if let Some(arrow) = tile.arrow {
        let arrows = if arrow.is_night { NIGHT_ARROWS } else { ARROWS };
        label.push(arrows[arrow.direction as usize]);
    }
    label.extend(tile.badge.map(|badge| badge.to_string()));
    if label.is_empty() { ".".into() } else { label }
}

/// In the 256 colours that nearly every terminal has.
fn style(tile: &Tile) -> Style {
    let colour = |colour: Colour| {
        let [red, green, blue] = colour.rgb();
        Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into())
    };
    let is_on_route = tile.arrow.is_some() || tile.flag.is_some();
    let is_floor = tile.figure == Figure::Floor;
    let ground = if tile.badge.is_some() && is_floor { Colour::BADGE } else { tile.paint.ground };
    let ink = if is_on_route && is_floor {
        Colour::route(tile.arrow.is_some_and(|arrow| arrow.is_night))
    } else {
        tile.paint.ink
    };
    let style = Style::new().bg_color(colour(ground)).fg_color(colour(ink));
    if is_on_route { style.bold() } else { style }
}

#[cfg(test)]
mod tests {
    use grid_core::{Direction, Grid, Pos};

    use super::*;
    use crate::output::captured;
    use crate::picture::model::{Arrow, Badge, Paint, Stop};

    #[test]
    fn a_route_through_twenty_columns_fits_a_terminal_of_eighty() {
        let tile = Tile {
            badge: Some(Badge('w', 250)),
            arrow: Some(Arrow { direction: Direction::Down, is_night: false }),
            ..Tile::new(Paint::new(0, 0), Figure::Floor)
        };
        let picture = Picture {
            tiles: Grid::filled(20, 20, tile).unwrap(),
            route: vec![Stop { pos: Pos::new(0, 0), is_night: false }],
            legend: Vec::new(),
            notes: Vec::new(),
        };
        let pen = Pen { is_coloured: false, ..Pen::fitting(&picture, 80).unwrap() };
        let drawn = captured(|out| pen.write_grid(&picture, out)).unwrap();
        assert_eq!(drawn.lines().nth(20), Some(format!("19 {}", " ↓w".repeat(20)).as_str()));
    }
}
