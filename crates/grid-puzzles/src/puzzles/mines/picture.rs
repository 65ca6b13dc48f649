//! The picture of a finished map.

use grid_core::Grid;
use mine_map::{Map, Mark};

use crate::picture::{Detail, Figure, Paint, Picture, Tile};

/// The colours of the classic game for 1 to 8, and one more for 9.
const COUNT_INKS: [u32; 9] =
    [0x0000ff, 0x007b00, 0xd90000, 0x00007b, 0x7b0000, 0x007b7b, 0x000000, 0x606060, 0x7b007b];

fn tile(mark: Mark, mines: Option<u8>) -> Tile {
    match mark {
        Mark::Mines => Tile::new(
            Paint::new(0x343a40, 0xffffff),
            mines.map_or(Figure::Letter('*'), Figure::Mines),
        ),
        Mark::Many => Tile::new(Paint::new(0xf4a261, 0x212529), Figure::Letter('M')),
        Mark::Count(0) => Tile::new(Paint::new(0xf8f9fa, 0x868e96), Figure::Letter('0')),
        Mark::Count(count) => Tile::new(
            Paint::new(0xdee2e6, COUNT_INKS[usize::from(count) - 1]),
            Figure::Letter((b'0' + count).into()),
        ),
    }
}

/// `field` has the number of mines in each cell. Without it, a mined cell shows only that it is one.
pub fn of(map: &Map, field: Option<&Grid<u8>>, detail: Detail) -> Picture {
    let marks = map.marks();
    let tiles = match field {
        Some(field) => marks.zip_map(field, |&mark, &mines| tile(mark, Some(mines))),
        None => marks.map(|&mark| tile(mark, None)),
    };
    let key = |is_meant: fn(&Mark) -> bool, meaning: &str| {
        Some((tiles[marks.position(is_meant)?], meaning.into()))
    };
    let mined =
        if detail == Detail::Figures && field.is_some() { "so many mines" } else { "holds mines" };
    let keys = [
        key(|mark| *mark == Mark::Mines, mined),
        key(|mark| *mark == Mark::Count(0), "no mines around"),
        key(|mark| matches!(mark, Mark::Count(1..)), "1 to 9 around"),
        key(|mark| *mark == Mark::Many, "10 or more around"),
    ];
    Picture {
        legend: keys.into_iter().flatten().collect(),
        tiles,
        route: Vec::new(),
        notes: Vec::new(),
    }
}
