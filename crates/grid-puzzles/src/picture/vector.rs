//! The SVG of a small grid: every cell drawn, with its figure and badge.

use std::io::{self, Write};

use grid_core::Pos;

use super::model::{Badge, Colour, Figure, Paint, Picture, Stop, Tile};
use crate::output::Output;

/// The side of a cell, in the coordinates used here.
pub const UNIT: isize = 40;

/// The figures that are the same wherever they stand, each around its cell's centre.
pub const SHAPES: &str = r##"<defs>
<path id="hatching" d="M-19-7l12-12M-19 6L6-19M-19 19L19-19M-6 19L19-6M7 19L19 7" stroke="currentColor" opacity=".4" stroke-width="1.3"/>
<path id="monster" d="M-12 13V-1a12 12 0 0 1 24 0v14l-4-4-4 4-4-4-4 4-4-4zM-8-3a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2-3a3 3 0 1 0 6 0a3 3 0 1 0-6 0" fill="currentColor" fill-rule="evenodd"/>
<g id="mine"><circle r="11" fill="currentColor"/><path d="M-15 0h30M0-15v30M-10.5-10.5l21 21M10.5-10.5l-21 21" stroke="currentColor" stroke-width="2.4" stroke-linecap="round"/></g>
<g id="dial" stroke="currentColor"><circle r="14.5" fill="#fff" stroke-width="1.2"/><path d="M0-14.5v3" stroke-width="1.6"/><circle r="1.4" fill="currentColor"/></g>
<g id="lit"><circle r="9" fill="#fff"/><path d="M-16 0h4M12 0h4M0-16v4M0 12v4M-11-11l2.5 2.5M11 11l-2.5-2.5M11-11l-2.5 2.5M-11 11l2.5-2.5M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linecap="round"/></g>
<circle id="dark" r="9" fill="none" stroke="currentColor" stroke-width="1.2" opacity=".6"/>
</defs>"##;

pub fn write_grid(picture: &Picture, out: &mut Output) -> io::Result<()> {
    picture.tiles.cells().try_for_each(|(pos, tile)| write_tile(pos, tile, out))?;
    write_route(&picture.route, 3.5, out)?;
    picture.tiles.cells().try_for_each(|(pos, tile)| write_marks(pos, tile, out))
}

pub fn write_key(tile: &Tile, out: &mut Output) -> io::Result<()> {
    write_tile(Pos::default(), tile, out)?;
    if let Some(arrow) = tile.arrow {
        writeln!(out, r#"<path d="M4 20h32" {}/>"#, stroke(arrow.is_night, 6.0))?;
    }
    // Alone and larger, as a key is too small to show a badge in its corner.
    match tile.badge {
        Some(badge) => write_badge("translate(20 20) scale(2.2)", badge, out),
        None => Ok(()),
    }
}

/// The attributes of a stretch of the route. By night it is dotted, and darker.
fn stroke(is_night: bool, width: f64) -> String {
    let dots = if is_night { format!(r#" stroke-dasharray="{width:.1}""#) } else { String::new() };
    format!(r#"stroke="{}" stroke-width="{width:.1}"{dots}"#, Colour::route(is_night))
}

fn centre(pos: Pos) -> String {
    format!("{} {}", pos.col * UNIT + UNIT / 2, pos.row * UNIT + UNIT / 2)
}

fn write_tile(pos: Pos, tile: &Tile, out: &mut Output) -> io::Result<()> {
    let Paint { ground, ink } = tile.paint;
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
        Figure::Mines(count) => shape("mine") + &text(count, 16.0, ground),
        Figure::Lamp { is_lit } => shape(if is_lit { "lit" } else { "dark" }),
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
    let at = format!("translate({})", centre(pos));
    if let Some(arrow) = tile.arrow {
        let angle = 90 * arrow.direction as usize;
        let fill = Colour::route(arrow.is_night);
        writeln!(
            out,
            r#"<path transform="{at} rotate({angle})" d="M-5-16l5-8 5 8z" fill="{fill}"/>"#
        )?;
    }
    if let Some(flag) = tile.flag {
        write_flag(pos, flag, 1.0, out)?;
    }
    if let Some(badge) = tile.badge {
        // A lamp's colour is taken, so a ring makes the marked ones stand out.
        if let Figure::Lamp { .. } = tile.figure {
            let ring = stroke(false, 3.0);
            writeln!(
                out,
                r#"<rect transform="{at}" x="-18" y="-18" width="36" height="36" rx="5" fill="none" {ring}/>"#
            )?;
        }
        let is_centre_free = tile.figure == Figure::Floor && tile.flag.is_none();
        let corner = if is_centre_free { "" } else { " translate(9 -12) scale(.8)" };
        write_badge(&format!("{at}{corner}"), badge, out)?;
    }
    Ok(())
}

pub fn write_flag(pos: Pos, flag: char, scale: f64, out: &mut Output) -> io::Result<()> {
    let at = centre(pos);
    let fill = Colour::route(false);
    let letter = text(flag, 12.0, Colour::WHITE);
    writeln!(
        out,
        r##"<g transform="translate({at}) scale({scale:.1})"><circle r="10" fill="{fill}" stroke="#fff"/>{letter}</g>"##
    )
}

fn write_badge(transform: &str, badge: Badge, out: &mut Output) -> io::Result<()> {
    let label = badge.to_string();
    let [fill, ink] = [Colour::BADGE, Colour::TEXT];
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

/// The route as two paths: the steps by day, and those by night.
pub fn write_route(route: &[Stop], width: f64, out: &mut Output) -> io::Result<()> {
    let steps = Vec::from_iter(route.windows(2).map(|pair| (pair[0].pos, pair[1])));
    for is_night in [false, true] {
        let mut path = String::new();
        for stretch in steps.chunk_by(|(_, a), (_, b)| a.is_night == b.is_night) {
            let (start, first) = stretch[0];
            if first.is_night == is_night {
                path += &format!("M{}", centre(start));
                path.extend(stretch.iter().map(|&(from, to)| segment(from, to.pos)));
            }
        }
        if !path.is_empty() {
            writeln!(
                out,
                r#"<path fill="none" {} stroke-linejoin="round" d="{path}"/>"#,
                stroke(is_night, width)
            )?;
        }
    }
    Ok(())
}

fn segment(from: Pos, to: Pos) -> String {
    let by = from.offset_to(to) * UNIT;
    if by.row == 0 { format!("h{}", by.col) } else { format!("v{}", by.row) }
}
