//! The SVG of a large grid: an embedded PNG with one pixel for each cell, which bounds its size.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::model::{Colour, Picture, Tile};
use super::vector::{UNIT, write_flag, write_line};
use crate::output::Output;

/// A longer route fills so much of the picture that its pixels show it well enough.
const LONGEST_BOLD_ROUTE: usize = 10_000;

fn colour(tile: &Tile) -> Colour {
    match tile {
        Tile { badge: Some(_), .. } => Colour::BADGE,
        Tile { arrow: Some(_), .. } | Tile { flag: Some(_), .. } => Colour::ROUTE,
        _ => tile.paint.ground,
    }
}

/// `cell` is how many pixels wide a cell will be shown.
pub fn write_grid(picture: &Picture, cell: f64, out: &mut Output) -> io::Result<()> {
    let tiles = &picture.tiles;
    let (width, height, data) =
        (tiles.width() * UNIT, tiles.height() * UNIT, STANDARD.encode(png(picture)?));
    writeln!(
        out,
        r#"<image width="{width}" height="{height}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
    )?;

    let pixel = UNIT as f64 / cell;
    if picture.line.len() <= LONGEST_BOLD_ROUTE {
        write_line(&picture.line, 4.0 * pixel, out)?;
        let (radius, fill, ink) = (3.5 * pixel, Colour::BADGE, Colour::TEXT);
        for pos in picture.line.iter().filter(|&&pos| tiles[pos].badge.is_some()) {
            let (x, y) = (pos.col * UNIT + UNIT / 2, pos.row * UNIT + UNIT / 2);
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{radius:.0}" fill="{fill}" stroke="{ink}" stroke-width="{pixel:.0}"/>"#
            )?;
        }
    }
    let mut flags = tiles.cells().filter_map(|(pos, tile)| Some((pos, tile.flag?)));
    flags.try_for_each(|(pos, flag)| write_flag(pos, flag, pixel, out))
}

pub fn write_key(tile: &Tile, out: &mut Output) -> io::Result<()> {
    writeln!(
        out,
        r##"<rect width="{UNIT}" height="{UNIT}" fill="{}" stroke="#adb5bd"/>"##,
        colour(tile)
    )
}

fn png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut palette = Vec::new();
    let pixels = picture.tiles.map(colour).into_map(|colour| {
        palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        }) as u8
    });
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width() as u32, pixels.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.into_iter().flat_map(Colour::rgb).collect::<Vec<_>>());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_slice())?;
    writer.finish()?;
    Ok(bytes)
}
