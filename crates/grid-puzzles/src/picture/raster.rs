//! The SVG of a large grid: an embedded PNG with one pixel for each cell, which bounds its size.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use grid_core::{Size, View};

use super::model::{Colour, Picture, Tile};
use super::vector::{UNIT, write_flag, write_route};
use crate::output::Output;

/// A longer route fills so much of the picture that its pixels show it well enough.
const MAX_BOLD_ROUTE: usize = 10_000;
/// Renderers drop an image with 2¹⁵ pixels a side, so a longer grid is cut into several.
const MAX_IMAGE_SIDE: usize = 1 << 13;

fn colour(tile: &Tile) -> Colour {
    match tile {
        Tile { badge: Some(_), .. } => Colour::BADGE,
        Tile { arrow: Some(arrow), .. } => Colour::route(arrow.is_night),
        Tile { flag: Some(_), .. } => Colour::route(false),
        _ => tile.paint.ground,
    }
}

/// `cell` is how many pixels wide a cell will be shown.
pub fn write_grid(picture: &Picture, cell: f64, out: &mut Output) -> io::Result<()> {
    let tiles = &picture.tiles;
    for block in tiles.map_blocks(Size::new(MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), |block| block) {
        write_image(block, out)?;
    }

    let pixel = UNIT as f64 / cell;
    if picture.route.len() <= MAX_BOLD_ROUTE {
        write_route(&picture.route, 4.0 * pixel, out)?;
        let radius = 3.5 * pixel;
        let [fill, ink] = [Colour::BADGE, Colour::TEXT];
        for pos in
            picture.route.iter().map(|stop| stop.pos).filter(|&pos| tiles[pos].badge.is_some())
        {
            let [x, y] = [pos.col, pos.row].map(|index| index * UNIT + UNIT / 2);
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{radius:.0}" fill="{fill}" stroke="{ink}" stroke-width="{pixel:.0}"/>"#
            )?;
        }
    }
    let mut flags = tiles.cells().filter_map(|(pos, tile)| Some((pos, tile.flag?)));
    flags.try_for_each(|(pos, flag)| write_flag(pos, flag, pixel, out))
}

fn write_image(tiles: View<'_, Tile>, out: &mut Output) -> io::Result<()> {
    let [x, y] = [tiles.corner().col, tiles.corner().row].map(|index| index * UNIT);
    let [width, height] = [tiles.width(), tiles.height()].map(|length| length as isize * UNIT);
    let data = STANDARD.encode(png(tiles)?);
    writeln!(
        out,
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
    )
}

pub fn write_key(tile: &Tile, out: &mut Output) -> io::Result<()> {
    writeln!(
        out,
        r##"<rect width="{UNIT}" height="{UNIT}" fill="{}" stroke="#adb5bd"/>"##,
        colour(tile)
    )
}

fn png(tiles: View<'_, Tile>) -> Result<Vec<u8>, png::EncodingError> {
    let mut palette = Vec::new();
    let mut pixels = Vec::new();
    for colour in tiles.iter().map(colour) {
        let index = palette.iter().position(|&known| known == colour).unwrap_or(palette.len());
        if index == palette.len() {
            palette.push(colour);
        }
        pixels.push(index as u8);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, tiles.width() as u32, tiles.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.into_iter().flat_map(Colour::rgb).collect::<Vec<_>>());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
