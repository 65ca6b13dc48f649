//! Laying a picture out as an SVG: a card with the headline, the grid, the legend and the notes.
//!
//! The card has its own background, so it reads the same on a light page and a dark one.

use std::io::{self, Write};

use grid_core::Size;

use super::model::{Colour, Detail, Picture};
use super::{raster, vector};
use crate::output::Output;

/// The most cells in an SVG: 2048 × 2048.
pub const MAX_PICTURE_CELLS: usize = 1 << 22;
/// Renderers fail at 2¹⁵ pixels a side, so a longer card is shown smaller.
const MAX_SIDE: f64 = 32_000.0;

// All of these are in pixels.
const MARGIN: f64 = 20.0;
const GRID_TOP: f64 = 66.0;
const DIGIT_WIDTH: f64 = 7.0;
const KEY: f64 = 22.0;
const KEY_SPACING: f64 = 28.0;
const KEY_COLUMN: f64 = 160.0;
const NOTE_SPACING: f64 = 19.0;
/// The least width of the card's content, and the width that a small grid fills.
const MIN_WIDTH: f64 = 2.0 * KEY_COLUMN;

/// Where the parts of the card are, in pixels.
struct Layout {
    detail: Detail,
    /// The side of a cell.
    cell: f64,
    grid_left: f64,
    keys_across: usize,
    legend_top: f64,
    notes_top: f64,
    width: f64,
    height: f64,
}

impl Layout {
    fn new(headline: &str, picture: &Picture) -> Self {
        let size = picture.tiles.size();
        let longer_side = size.rows.max(size.cols) as f64;
        let detail = Detail::for_svg(size);
        let cell = match detail {
            Detail::Figures => (MIN_WIDTH / longer_side).clamp(32.0, 80.0),
            Detail::Colours => (1000.0 / longer_side).floor().max(1.0),
        };
        let gutter = DIGIT_WIDTH * ((size.rows - 1).to_string().len() + 1) as f64;
        let longest_note = picture.notes.iter().map(|note| note.chars().count()).max().unwrap_or(0);
        let text_width = f64::max(9.5 * headline.len() as f64, 7.0 * longest_note as f64);
        let content = (gutter + size.cols as f64 * cell).max(MIN_WIDTH).max(text_width).ceil();

        let keys_across = (content / KEY_COLUMN) as usize;
        let legend_top = GRID_TOP + (size.rows as f64 * cell).ceil() + 16.0;
        let notes_top =
            legend_top + picture.legend.len().div_ceil(keys_across) as f64 * KEY_SPACING + 14.0;
        Self {
            detail,
            cell,
            grid_left: MARGIN + gutter,
            keys_across,
            legend_top,
            notes_top,
            width: content + 2.0 * MARGIN,
            height: notes_top + picture.notes.len() as f64 * NOTE_SPACING,
        }
    }
}

pub fn write_svg(headline: &str, picture: &Picture, out: &mut Output) -> io::Result<()> {
    let layout = Layout::new(headline, picture);
    write_card(headline, &layout, out)?;
    write_numbers(picture.tiles.size(), &layout, out)?;

    open_group(layout.grid_left, GRID_TOP, layout.cell, out)?;
    match layout.detail {
        Detail::Figures => vector::write_grid(picture, out)?,
        Detail::Colours => raster::write_grid(picture, layout.cell, out)?,
    }
    writeln!(out, "</g>")?;

    write_legend(picture, &layout, out)?;
    for (index, note) in picture.notes.iter().enumerate() {
        let y = layout.notes_top + index as f64 * NOTE_SPACING;
        writeln!(out, r##"<text x="{MARGIN}" y="{y}" fill="#495057">{note}</text>"##)?;
    }
    writeln!(out, "</svg>")
}

fn write_card(headline: &str, layout: &Layout, out: &mut Output) -> io::Result<()> {
    let Layout { width, height, .. } = *layout;
    let scale = (MAX_SIDE / width.max(height)).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|length| (length * scale).ceil());
    let text = Colour::TEXT;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,'Segoe UI',Helvetica,Arial,sans-serif" font-size="13" fill="{text}">"#
    )?;
    writeln!(out, "<title>{headline}</title>\n{}", vector::SHAPES)?;
    let [inner_width, inner_height] = [width - 1.0, height - 1.0];
    writeln!(
        out,
        r##"<rect x=".5" y=".5" width="{inner_width}" height="{inner_height}" rx="10" fill="#fff" stroke="#ced4da"/>"##
    )?;
    writeln!(
        out,
        r#"<text x="{MARGIN}" y="35" font-size="17" font-weight="bold">{headline}</text>"#
    )
}

/// The numbers of the rows and columns, at round steps that leave room between them.
fn write_numbers(size: Size, layout: &Layout, out: &mut Output) -> io::Result<()> {
    let cell = layout.cell;
    let spacing = if layout.detail == Detail::Figures { cell } else { 70.0 };
    let step =
        [1, 10, 20, 50].into_iter().find(|&step| step as f64 * cell >= spacing).unwrap_or(100);
    writeln!(out, r##"<g font-size="11" fill="#6c757d" text-anchor="middle">"##)?;
    for col in (0..size.cols).step_by(step) {
        let x = layout.grid_left + (col as f64 + 0.5) * cell;
        write!(out, r#"<text x="{x:.1}" y="{}">{col}</text>"#, GRID_TOP - 6.0)?;
    }
    writeln!(out, "\n<g text-anchor=\"end\">")?;
    for row in (0..size.rows).step_by(step) {
        let y = GRID_TOP + (row as f64 + 0.5) * cell + 4.0;
        write!(out, r#"<text x="{}" y="{y:.1}">{row}</text>"#, layout.grid_left - 6.0)?;
    }
    writeln!(out, "\n</g></g>")
}

fn write_legend(picture: &Picture, layout: &Layout, out: &mut Output) -> io::Result<()> {
    for (index, (tile, meaning)) in picture.legend.iter().enumerate() {
        let x = MARGIN + (index % layout.keys_across) as f64 * KEY_COLUMN;
        let y = layout.legend_top + (index / layout.keys_across) as f64 * KEY_SPACING;
        open_group(x, y, KEY, out)?;
        match layout.detail {
            Detail::Figures => vector::write_key(tile, out)?,
            Detail::Colours => raster::write_key(tile, out)?,
        }
        writeln!(out, r#"</g><text x="{}" y="{}">{meaning}</text>"#, x + KEY + 7.0, y + 15.5)?;
    }
    Ok(())
}

/// Opens a group at `x` and `y`, in which a cell is `side` pixels wide.
fn open_group(x: f64, y: f64, side: f64, out: &mut Output) -> io::Result<()> {
    writeln!(out, r#"<g transform="translate({x} {y}) scale({:.4})">"#, side / vector::UNIT as f64)
}
