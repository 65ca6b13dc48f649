//! Ordinary work on pictures, beside OpenCV. `opencv/peer.py` has its side of each job.

mod peer;

use std::cell::RefCell;
use std::hint::black_box;

use grid_core::{EIGHT, Edge, FIVE, FOUR, Grid, Labels, NINE, Pos, Size, View};
use grid_puzzles::random::Random;

use crate::maps::largest_region;
use crate::table::{Table, Target};
use peer::OpenCv;

const SIZES: [Size; 2] = [Size::new(240, 320), Size::new(1080, 1920)];

pub fn run(table: &mut Table) {
    let peer = match OpenCv::start() {
        Ok(peer) => peer,
        Err(how_to_install) => return table.skip(how_to_install),
    };
    let mut jobs = Jobs { peer, table, times: Vec::new() };
    for size in SIZES {
        let mut random = Random::new(1);
        let photo = random.grid(size, |random, _| random.below(256) as u8);
        regions(&mut jobs, &caves(&mut random, size));
        filters(&mut jobs, &photo);
        reshaping(&mut jobs, &photo);
    }
    jobs.table.compare_means(&jobs.times, "OpenCV", Target::Within(1.0));
}

struct Jobs<'a> {
    peer: OpenCv,
    table: &'a mut Table,
    times: Vec<(f64, f64)>,
}

impl Jobs<'_> {
    fn race<R>(
        &mut self,
        job: &str,
        input: &Grid<u8>,
        work: impl FnMut() -> R,
        numbers: impl Fn(R) -> Vec<f64>,
    ) {
        let (ours, theirs) = self.peer.race(job, input, work, numbers);
        let (work, peer) =
            (format!("{job}, {}", input.size()), format!("OpenCV {}", self.peer.version));
        self.table.compare(&work, ours, &peer, theirs, Target::Within(1.0));
        self.times.push((ours, theirs));
    }
}

fn numbers<T: Into<f64>>(cells: impl IntoIterator<Item = T>) -> Vec<f64> {
    cells.into_iter().map(Into::into).collect()
}

/// A mask of 0 and 1, with a 2 where its largest region begins.
fn caves(random: &mut Random, size: Size) -> Grid<u8> {
    let mut mask = random.grid(size, |random, _| random.percent(55));
    for _ in 0..5 {
        mask =
            mask.count_neighbours(NINE, Edge::Wrap, |&is_set| is_set).into_map(|count| count >= 5);
    }
    let start = largest_region(&mask)[0];
    let mut marked = mask.into_map(u8::from);
    marked[start] = 2;
    marked
}

fn regions(jobs: &mut Jobs<'_>, marked: &Grid<u8>) {
    let (mask, start) =
        (marked.map(|&cell| cell.min(1)), marked.position(|&cell| cell == 2).unwrap());
    let is_set = |&cell: &u8| cell != 0;
    let from_one = |labels: Labels| {
        numbers(labels.to_grid().map(|label| label.map_or(0, |label| label as u32 + 1)))
    };
    jobs.race("labels4", marked, || mask.labels(FOUR, is_set), from_one);
    jobs.race("labels8", marked, || mask.labels(EIGHT, is_set), from_one);

    let areas_and_rects = || {
        let labels = mask.labels(EIGHT, is_set);
        (labels.areas(), labels.rects())
    };
    jobs.race("areas", marked, areas_and_rects, |(mut areas, _)| {
        areas.sort();
        numbers(areas.into_iter().map(|area| area as u32))
    });

    let squared_distances = || {
        let nearest = mask.nearest(|&cell| cell == 0);
        Grid::from_size(mask.size(), |pos| nearest.squared_distance(pos).unwrap() as u32).unwrap()
    };
    jobs.race("nearest", marked, squared_distances, numbers);

    let filled = || {
        let mut copy = mask.clone();
        copy.flood_fill(start, FOUR, 7);
        copy
    };
    jobs.race("fill", marked, filled, numbers);

    let as_points =
        |found: Vec<Pos>| numbers(found.iter().flat_map(|pos| [pos.col as i32, pos.row as i32]));
    jobs.race("find", marked, || mask.positions_where(is_set).collect(), as_points);
}

fn filters(jobs: &mut Jobs<'_>, photo: &Grid<u8>) {
    let floats = photo.map(|&cell| f32::from(cell));
    let [two, twenty_five] = black_box([2, 25]);
    jobs.race(
        "float_sum51",
        photo,
        || floats.sum_windows::<f32>(twenty_five, Edge::Mirror),
        numbers,
    );
    jobs.race("byte_sum5", photo, || photo.sum_windows::<u16>(two, Edge::Mirror), numbers);
    jobs.race("byte_sum51", photo, || photo.sum_windows::<i32>(twenty_five, Edge::Mirror), numbers);
    for side in black_box([3, 51]) {
        let eroded = || photo.reduce_windows(side / 2, Edge::Clamp, u8::min);
        jobs.race(&format!("min{side}"), photo, eroded, numbers);
    }

    let weigh = |sum: f32, weight: &f32, cell: &f32| sum + weight * cell;
    for side in black_box([3, 5, 7]) {
        let kernel =
            Grid::from_fn(side, side, |pos| (pos.row * side as isize + pos.col + 1) as f32)
                .unwrap();
        let filtered = || floats.fold_kernel(&kernel, Edge::Mirror, 0.0, weigh);
        jobs.race(&format!("kernel{side}"), photo, filtered, numbers);
    }
    let bell = (-9..=9).map(|at: i32| (-at.pow(2) as f32 / 18.0).exp());
    let weights = Vec::from_iter(bell.clone().map(|weight| weight / bell.clone().sum::<f32>()));
    let blurred = || floats.fold_separable(&weights, &weights, Edge::Mirror, 0.0, weigh);
    jobs.race("gaussian19", photo, blurred, numbers);

    let sobel = Grid::from_rows([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]).unwrap();
    let edges = || {
        photo.fold_kernel(&sobel, Edge::Mirror, 0_i16, |sum, weight, &grey| {
            sum + weight * i16::from(grey)
        })
    };
    jobs.race("sobel", photo, edges, numbers);
    let dilated =
        || photo.fold_neighbours(FIVE, Edge::Clamp, 0, |most: u8, _, &grey| most.max(grey));
    jobs.race("dilate_cross", photo, dilated, numbers);
    jobs.race(
        "threshold",
        photo,
        || photo.map(|&grey| if grey > 127 { u8::MAX } else { 0 }),
        numbers,
    );
}

fn reshaping(jobs: &mut Jobs<'_>, photo: &Grid<u8>) {
    let floats = photo.map(|&grey| f32::from(grey));
    let colour = photo.map(|&grey| [grey, !grey, grey / 2]);
    let channels = |pixels: Grid<[u8; 3]>| numbers(pixels.into_iter().flatten());
    let thirds = |count: usize| Size::new(photo.height() * count / 3, photo.width() * count / 3);
    jobs.race("scale_up", photo, || photo.scaled(thirds(4)).unwrap(), numbers);
    jobs.race("scale_down", photo, || photo.scaled(thirds(1)).unwrap(), numbers);
    jobs.race("scale_colour", photo, || colour.scaled(thirds(4)).unwrap(), channels);
    let mean = |block: View<'_, u8>| {
        ((block.iter().map(|&grey| u16::from(grey)).sum::<u16>() + 2) / 4) as u8
    };
    jobs.race("halve", photo, || photo.map_blocks(Size::new(2, 2), mean), numbers);

    jobs.race("rotate_bytes", photo, || photo.rotated(1), numbers);
    jobs.race("rotate_floats", photo, || floats.rotated(1), numbers);
    jobs.race("rotate_colour", photo, || colour.rotated(1), channels);
    jobs.race("half_turn", photo, || photo.rotated(2), numbers);
    jobs.race("pad5", photo, || photo.padded(5, Edge::Mirror).unwrap(), numbers);

    let mirrored = RefCell::new(photo.clone());
    jobs.race(
        "flip",
        photo,
        || mirrored.borrow_mut().flip_left_right(),
        |()| numbers(mirrored.borrow().clone()),
    );
}
