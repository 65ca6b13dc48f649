//! The SVG of a large grid: an embedded PNG with one pixel for each cell, which bounds its size.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::vector::{UNIT, write_line};
use super::{Colour, Picture, Tile};
use crate::solution::Output;

/// A longer route fills so much of the picture that its pixels show it well enough.
const LONGEST_BOLD_ROUTE: usize = 20_000;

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
    let dots = |is_marked: fn(&Tile) -> bool, radius: f64, fill: Colour, out: &mut Output| {
        tiles.cells().filter(|(_, tile)| is_marked(tile)).try_for_each(|(pos, _)| {
            let (x, y) = (pos.col * UNIT + UNIT / 2, pos.row * UNIT + UNIT / 2);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{:.0}" fill="{fill}" stroke="{}" stroke-width="{pixel:.0}"/>"#, radius * pixel, Colour::TEXT)
        })
    };
    if (1..=LONGEST_BOLD_ROUTE).contains(&picture.line.len()) {
        write_line(&picture.line, 4.0 * pixel, out)?;
        dots(|tile| tile.badge.is_some(), 3.5, Colour::BADGE, out)?;
    }
    dots(|tile| tile.flag.is_some(), 7.0, Colour::ROUTE, out)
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
