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
const MOST_ROWS: usize = 200;
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

pub fn write_terminal(
    headline: &str,
    size: Size,
    picture: impl FnOnce() -> Picture,
    out: &mut Output,
) -> io::Result<()> {
    let columns =
        terminal_size_of(io::stdout()).map_or(PIPE_COLUMNS, |(Width(columns), _)| columns.into());
    let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    writeln!(out, "{headline}\n")?;

    let picture = (size.rows <= MOST_ROWS && size.cols <= columns).then(picture);
    let tiles = picture.iter().flat_map(|picture| &picture.tiles);
    let width = 1 + tiles.map(|tile| label(tile).chars().count()).max().unwrap_or(0);
    let Some(picture) = picture.filter(|_| size.cols * width < columns) else {
        return writeln!(
            out,
            "The {size} grid is too large for the terminal; draw it with --format svg."
        );
    };
    let cell = |tile: &Tile, width: usize| {
        let label = if tile.figure == Figure::Solid && tile.flag.is_none() {
            "#".repeat(width)
        } else {
            format!(" {}", label(tile))
        };
        let style = if is_coloured { style(tile) } else { Style::new() };
        format!("{style}{label:width$}{style:#}")
    };
    for row in picture.tiles.rows() {
        writeln!(
            out,
            "{}",
            row.iter().map(|tile| cell(tile, width)).collect::<String>().trim_end()
        )?;
    }
    writeln!(out)?;
    let key_width =
        1 + picture.legend.iter().map(|(tile, _)| label(tile).chars().count()).max().unwrap_or(0);
    for (tile, meaning) in &picture.legend {
        writeln!(out, "{}  {meaning}", cell(tile, key_width))?;
    }
    writeln!(out)?;
    picture.notes.iter().try_for_each(|note| writeln!(out, "{note}"))
}

fn label(tile: &Tile) -> String {
    let mut label = match tile.figure {
        Figure::Floor => String::new(),
        Figure::Solid => "#".into(),
        Figure::Hatching => "!".into(),
        Figure::Monster => "M".into(),
        Figure::Mine => "*".into(),
        Figure::Letter(letter) => letter.into(),
        Figure::Dial { hand, places: 4 } => ARROWS[usize::from(hand)].into(),
        Figure::Dial { hand, .. } => hand.to_string(),
    };
    label.extend(tile.flag);
    label.extend(tile.arrow.map(|direction| ARROWS[direction as usize]));
    label.extend(tile.badge.map(|(sign, number)| format!("{sign}{number}")));
    if label.is_empty() { ".".into() } else { label }
}

/// In the 256 colours that nearly every terminal has.
fn style(tile: &Tile) -> Style {
    let colour = |colour: Colour| {
        let [red, green, blue] = colour.rgb();
        Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into())
    };
    let is_on_route = tile.arrow.is_some() || tile.flag.is_some();
    let ground = if tile.badge.is_some() { Colour::BADGE } else { tile.paint.ground };
    let ink =
        if is_on_route && tile.figure == Figure::Floor { Colour::ROUTE } else { tile.paint.ink };
    let style = Style::new().bg_color(colour(ground)).fg_color(colour(ink));
    if is_on_route { style.bold() } else { style }
}
