//! Laying a picture out as an SVG: a card with the headline, the grid, the legend and the notes.
//!
//! The card has its own background, so it reads the same on a light page and a dark one.

use std::io::{self, Write};

use super::model::{Colour, Picture};
use super::{raster, vector};
use crate::output::Output;

/// The most cells in an SVG: 2048 × 2048.
pub const MAX_PICTURE_CELLS: usize = 1 << 22;
/// Grids with more cells than this get one pixel for each, not one drawing.
const MOST_DRAWN_CELLS: usize = 80 * 80;
const MARGIN: f64 = 20.0;
const HEADLINE_HEIGHT: f64 = 52.0;
const KEY: f64 = 22.0;
const KEY_SPACING: f64 = 28.0;
const KEY_COLUMN: f64 = 160.0;
const NOTE_SPACING: f64 = 19.0;
/// The least width of the card's content, and the width that a small grid fills.
const NARROWEST: f64 = 2.0 * KEY_COLUMN;

pub fn write_svg(headline: &str, picture: &Picture, out: &mut Output) -> io::Result<()> {
    let size = picture.tiles.size();
    let (rows, cols) = (size.rows as f64, size.cols as f64);
    let is_drawn = picture.tiles.len() <= MOST_DRAWN_CELLS;
    let cell = if is_drawn {
        (NARROWEST / rows.max(cols)).clamp(32.0, 80.0)
    } else {
        (1000.0 / rows.max(cols)).floor().max(1.0)
    };
    let content = (cols * cell).max(NARROWEST).max(9.5 * headline.len() as f64).ceil();

    let keys_across = (content / KEY_COLUMN) as usize;
    let legend_top = HEADLINE_HEIGHT + (rows * cell).ceil() + 16.0;
    let notes_top =
        legend_top + picture.legend.len().div_ceil(keys_across) as f64 * KEY_SPACING + 14.0;
    let (width, height) =
        (content + 2.0 * MARGIN, notes_top + picture.notes.len() as f64 * NOTE_SPACING);

    let text = Colour::TEXT;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,'Segoe UI',Helvetica,Arial,sans-serif" font-size="13" fill="{text}">"#
    )?;
    writeln!(out, "<title>{headline}</title>\n{}", vector::SHAPES)?;
    writeln!(
        out,
        r##"<rect x=".5" y=".5" width="{}" height="{}" rx="10" fill="#fff" stroke="#ced4da"/>"##,
        width - 1.0,
        height - 1.0
    )?;
    writeln!(
        out,
        r#"<text x="{MARGIN}" y="35" font-size="17" font-weight="bold">{headline}</text>"#
    )?;

    let place = |x: f64, y: f64, side: f64| {
        format!(r#"<g transform="translate({x} {y}) scale({:.4})">"#, side / vector::UNIT as f64)
    };
    writeln!(out, "{}", place(MARGIN, HEADLINE_HEIGHT, cell))?;
    if is_drawn {
        vector::write_grid(picture, out)?
    } else {
        raster::write_grid(picture, cell, out)?
    }
    writeln!(out, "</g>")?;

    for (index, (tile, meaning)) in picture.legend.iter().enumerate() {
        let (x, y) = (
            MARGIN + (index % keys_across) as f64 * KEY_COLUMN,
            legend_top + (index / keys_across) as f64 * KEY_SPACING,
        );
        writeln!(out, "{}", place(x, y, KEY))?;
        if is_drawn {
            vector::write_key(tile, out)?
        } else {
            raster::write_key(tile, out)?
        }
        writeln!(out, r#"</g><text x="{}" y="{}">{meaning}</text>"#, x + KEY + 7.0, y + 15.5)?;
    }
    for (index, note) in picture.notes.iter().enumerate() {
        writeln!(
            out,
            r##"<text x="{MARGIN}" y="{}" fill="#495057">{note}</text>"##,
            notes_top + index as f64 * NOTE_SPACING
        )?;
    }
    writeln!(out, "</svg>")
}
