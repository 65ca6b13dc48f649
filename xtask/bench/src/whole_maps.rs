//! Labels, nearest sources and windows, beside `imageproc`.

use grid_core::{EIGHT, Edge, FOUR, Grid, Labels, Size};
use imageproc::distance_transform::{Norm, euclidean_squared_distance_transform};
use imageproc::filter::box_filter;
use imageproc::image::{GrayImage, Luma};
use imageproc::morphology::erode;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::maps::{caves, scattered_walls, town};
use crate::process::{helper, number};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept};

const SIDE: usize = 2048;
const RADIUS: usize = 25;
const PEER: &str = "`imageproc`";

pub fn run(table: &mut Table) {
    let masks = [scattered_walls(SIDE, 50), caves(SIDE), town(SIDE)];
    let masks = masks.map(|is_open| is_open.into_map(|is_open| 255 * u8::from(is_open)));
    type Race = fn(&Grid<u8>) -> [f64; 2];
    let races: [(&str, Race); 5] = [
        ("`labels` by `FOUR`", |mask| labels(mask, Connectivity::Four)),
        ("`labels` by `EIGHT`", |mask| labels(mask, Connectivity::Eight)),
        ("`nearest`, with every distance read", nearest),
        ("A sum of `f32`, radius 25", sum),
        ("A `min` of bytes, radius 25", min),
    ];
    for (work, race) in races {
        let times = masks.each_ref().map(race);
        let [ours, theirs] = [0, 1].map(|who| times.iter().map(|pair| pair[who].cbrt()).product());
        table.compare(work, ours, PEER, theirs, Target::Faster(1.0));
    }
}

fn image_of(mask: &Grid<u8>) -> GrayImage {
    GrayImage::from_raw(mask.width() as u32, mask.height() as u32, mask.as_slice().to_vec())
        .unwrap()
}

fn labels(mask: &Grid<u8>, connectivity: Connectivity) -> [f64; 2] {
    let image = image_of(mask);
    let ours = || -> Labels {
        match connectivity {
            Connectivity::Four => mask.labels(FOUR, |&cell| cell != 0),
            Connectivity::Eight => mask.labels(EIGHT, |&cell| cell != 0),
        }
    };
    let theirs = || connected_components(&image, connectivity, Luma([0]));
    let labels = ours();
    let from_1 = mask.positions().map(|pos| labels.get(pos).map_or(0, |label| label as u32 + 1));
    assert!(from_1.eq(theirs().into_raw()));
    in_turns([&mut kept(ours), &mut kept(theirs)])
}

fn squared_distances(mask: &Grid<u8>) -> Grid<u32> {
    let nearest = mask.nearest(|&cell| cell == 0);
    Grid::from_size(mask.size(), |pos| nearest.squared_distance(pos).unwrap() as u32).unwrap()
}

fn nearest(mask: &Grid<u8>) -> [f64; 2] {
    let sources = image_of(&mask.map(|cell| !cell));
    let theirs = || euclidean_squared_distance_transform(&sources);
    assert!(squared_distances(mask).into_iter().map(f64::from).eq(theirs().into_raw()));
    in_turns([&mut kept(|| squared_distances(mask)), &mut kept(theirs)])
}

/// `imageproc` has a box filter only for bytes. It rounds each of its two passes down.
fn sum(mask: &Grid<u8>) -> [f64; 2] {
    let image = image_of(mask);
    let floats = mask.map(|&cell| f32::from(cell));
    let ours = || floats.reduce_windows(RADIUS, Edge::Clamp, |a, b| a + b);
    let theirs = || box_filter(&image, RADIUS as u32, RADIUS as u32);
    let area = (2 * RADIUS + 1).pow(2) as f32;
    assert!(
        ours()
            .iter()
            .zip(theirs().iter())
            .all(|(sum, &mean)| (sum / area - f32::from(mean)).abs() < 2.0)
    );
    in_turns([&mut kept(ours), &mut kept(theirs)])
}

/// The peer is `imageproc`'s erosion of a mask, which is far faster than its `min` of any bytes.
fn min(mask: &Grid<u8>) -> [f64; 2] {
    let image = image_of(mask);
    let ours = || mask.reduce_windows(RADIUS, Edge::Fill(255), u8::min);
    let theirs = || erode(&image, Norm::LInf, RADIUS as u8);
    assert!(ours().into_vec() == theirs().into_raw());
    in_turns([&mut kept(ours), &mut kept(theirs)])
}

/// A sum of `f32` over windows of many sizes, beside the square of radius 25.
pub fn window_sizes(table: &mut Table) {
    let floats = caves(SIDE).into_map(f32::from);
    for (rows, cols) in [(2, 2), (11, 11), (1, 501), (501, 1), (501, 501)] {
        let rect = Size::new(rows, cols).rect();
        let window = rect + (rect.corner() - rect.centre());
        let [ours, square] = in_turns([
            &mut kept(|| floats.reduce_windows(window, Edge::Clamp, |a, b| a + b)),
            &mut kept(|| floats.reduce_windows(RADIUS, Edge::Clamp, |a, b| a + b)),
        ]);
        table.compare(
            &format!("A {rows}×{cols} window"),
            ours,
            "51×51",
            square,
            Target::Within(1.5),
        );
    }
    thin_grids(table);
}

/// The same sum of radius 25 on a million cells, in several shapes.
fn thin_grids(table: &mut Table) {
    let square = caves(1000).into_map(f32::from);
    let sum = |grid: &Grid<f32>| grid.reduce_windows(RADIUS, Edge::Clamp, |a, b| a + b);
    for (rows, cols) in [(4, 250_000), (250_000, 4), (1, 1_000_000), (1_000_000, 1)] {
        let thin = Grid::from_vec(rows, cols, square.as_slice().to_vec()).unwrap();
        let [ours, on_square] = in_turns([&mut kept(|| sum(&thin)), &mut kept(|| sum(&square))]);
        let target = Target::Within(4.0).only_if(rows == 4);
        table.compare(&format!("A {rows}×{cols} grid"), ours, "1000²", on_square, target);
    }
}

/// The time for each cell at 2048², and at ten times as many cells.
pub fn growth(table: &mut Table) {
    const LARGE_SIDE: usize = 6476;
    let masks = [SIDE, LARGE_SIDE].map(|side| caves(side).into_map(u8::from));
    type Work = fn(&Grid<u8>);
    let works: [(&str, Work); 3] = [
        ("labels", |mask| kept(|| mask.labels(EIGHT, |&cell| cell != 0))()),
        ("nearest", |mask| kept(|| mask.nearest(|&cell| cell == 0))()),
        ("reduce_windows", |mask| kept(|| mask.reduce_windows(RADIUS, Edge::Clamp, u8::min))()),
    ];
    for (name, work) in works {
        let [small, large] = in_turns([&mut || work(&masks[0]), &mut || work(&masks[1])]);
        let work = format!("`{name}`, a tenth of {LARGE_SIDE}²");
        table.compare(&work, large / 10.0, "2048²", small, Target::None);
        for side in [SIDE, LARGE_SIDE] {
            let heap = number(helper("whole-map-heap").args([name, &side.to_string()]));
            let work = format!("Its peak heap on noise, {side}²");
            table.limit(&work, heap / side.pow(2) as f64, "bytes a cell", 6.0);
        }
    }
}
