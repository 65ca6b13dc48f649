//! The SVG of a small grid: every cell drawn, with its figure and badge.

use std::io::{self, Write};

use grid_core::Pos;

use super::model::{Colour, Figure, Picture, Tile};
use crate::output::Output;

/// The side of a cell, in the coordinates used here.
pub const UNIT: usize = 40;

/// The figures that are the same wherever they stand, each around its cell's centre.
pub const SHAPES: &str = r##"<defs>
<path id="hatching" d="M-19-7l12-12M-19 6L6-19M-19 19L19-19M-6 19L19-6M7 19L19 7" stroke="currentColor" opacity=".4" stroke-width="1.3"/>
<path id="monster" d="M-12 13V-1a12 12 0 0 1 24 0v14l-4-4-4 4-4-4-4 4-4-4zM-8-3a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2-3a3 3 0 1 0 6 0a3 3 0 1 0-6 0" fill="currentColor" fill-rule="evenodd"/>
<g id="mine"><circle r="8" fill="currentColor"/><path d="M-12 0h24M0-12v24M-8.5-8.5l17 17M8.5-8.5l-17 17" stroke="currentColor" stroke-width="2.4" stroke-linecap="round"/></g>
<g id="dial" stroke="currentColor"><circle r="14.5" fill="#fff" stroke-width="1.2"/><path d="M0-14.5v3" stroke-width="1.6"/><circle r="1.4" fill="currentColor"/></g>
</defs>"##;

pub fn write_grid(picture: &Picture, out: &mut Output) -> io::Result<()> {
    picture.tiles.cells().try_for_each(|(pos, tile)| write_tile(pos, tile, out))?;
    write_line(&picture.line, 3.5, out)?;
    picture.tiles.cells().try_for_each(|(pos, tile)| write_marks(pos, tile, out))
}

pub fn write_key(tile: &Tile, out: &mut Output) -> io::Result<()> {
    write_tile(Pos::default(), tile, out)?;
    if tile.arrow.is_some() {
        writeln!(out, r#"<path d="M4 20h32" stroke="{}" stroke-width="6"/>"#, Colour::ROUTE)?;
    }
    // Alone and larger, as a key is too small to show a badge in its corner.
    tile.badge.map_or(Ok(()), |badge| write_badge("translate(20 20) scale(2.2)", badge, out))
}

fn centre(pos: Pos) -> String {
    format!("{} {}", pos.col * UNIT + UNIT / 2, pos.row * UNIT + UNIT / 2)
}

fn write_tile(pos: Pos, tile: &Tile, out: &mut Output) -> io::Result<()> {
    let (ground, ink) = (tile.paint.ground, tile.paint.ink);
    write!(out, r#"<g transform="translate({})" color="{ink}">"#, centre(pos))?;
    write!(
        out,
        r##"<rect x="-19.5" y="-19.5" width="39" height="39" rx="2" fill="{ground}" stroke="#ced4da" stroke-width=".5"/>"##
    )?;
    let shape = |name: &str| format!(r##"<use href="#{name}"/>"##);
    let figure = match tile.figure {
        Figure::Floor | Figure::Solid => String::new(),
        Figure::Hatching => shape("hatching"),
        Figure::Monster => shape("monster"),
        Figure::Mine => shape("mine"),
        Figure::Letter(letter) => text(letter, 22.0, ink),
        // The places of a large dial are too close to tell apart.
        Figure::Dial { hand, places: 13.. } => text(hand, 15.0, ink),
        Figure::Dial { hand, places } => {
            let angle = 360 * u32::from(hand) / u32::from(places);
            shape("dial")
                + &format!(
                    r#"<path d="M0 0v-10" transform="rotate({angle})" stroke="{ink}" stroke-width="2.4" stroke-linecap="round"/>"#
                )
        }
    };
    writeln!(out, "{figure}</g>")
}

/// What goes on top of the route.
fn write_marks(pos: Pos, tile: &Tile, out: &mut Output) -> io::Result<()> {
    let (at, route) = (format!("translate({})", centre(pos)), Colour::ROUTE);
    if let Some(direction) = tile.arrow {
        let angle = 90 * direction as usize;
        writeln!(
            out,
            r#"<path transform="{at} rotate({angle})" d="M-5-16l5-8 5 8z" fill="{route}"/>"#
        )?;
    }
    tile.flag.map_or(Ok(()), |flag| write_flag(pos, flag, 1.0, out))?;
    let corner = if tile.figure == Figure::Floor && tile.flag.is_none() {
        ""
    } else {
        " translate(9 -12) scale(.8)"
    };
    tile.badge.map_or(Ok(()), |badge| write_badge(&format!("{at}{corner}"), badge, out))
}

pub fn write_flag(pos: Pos, flag: char, scale: f64, out: &mut Output) -> io::Result<()> {
    let (at, fill, letter) = (centre(pos), Colour::ROUTE, text(flag, 12.0, Colour(0xffffff)));
    writeln!(
        out,
        r##"<g transform="translate({at}) scale({scale:.1})"><circle r="10" fill="{fill}" stroke="#fff"/>{letter}</g>"##
    )
}

fn write_badge(transform: &str, (sign, number): (char, u16), out: &mut Output) -> io::Result<()> {
    let (label, fill, ink) = (format!("{sign}{number}"), Colour::BADGE, Colour::TEXT);
    let half = 3 + 4 * label.chars().count();
    let pill = format!(
        r#"<rect x="-{half}" y="-7.5" width="{}" height="15" rx="7.5" fill="{fill}" stroke="{ink}"/>"#,
        2 * half
    );
    writeln!(out, r#"<g transform="{transform}">{pill}{}</g>"#, text(label, 10.0, ink))
}

fn text(content: impl std::fmt::Display, size: f64, ink: Colour) -> String {
    format!(
        r#"<text y="{:.1}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{ink}">{content}</text>"#,
        size * 0.36
    )
}

/// The route as one path, with a segment for each straight stretch.
pub fn write_line(line: &[Pos], width: f64, out: &mut Output) -> io::Result<()> {
    let Some(&start) = line.first() else { return Ok(()) };
    write!(
        out,
        r#"<path fill="none" stroke="{}" stroke-width="{width:.1}" stroke-linejoin="round" d="M{}"#,
        Colour::ROUTE,
        centre(start)
    )?;
    let delta = |from: usize, to: usize| (to as isize - from as isize) * UNIT as isize;
    let steps: Vec<_> = line
        .windows(2)
        .map(|pair| (delta(pair[0].row, pair[1].row), delta(pair[0].col, pair[1].col)))
        .collect();
    for stretch in steps.chunk_by(|a, b| a == b) {
        let (down, right) = stretch[0];
        write!(
            out,
            "{}{}",
            if down == 0 { 'h' } else { 'v' },
            (down + right) * stretch.len() as isize
        )?;
    }
    writeln!(out, r#""/>"#)
}
