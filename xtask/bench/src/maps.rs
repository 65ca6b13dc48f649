//! Generated maps, on which `true` is open, and pairs of cells on them.

use grid_core::{Edge, FOUR, Grid, NINE, Pos, Rect, Size};
use grid_puzzles::random::Random;

/// A start and a goal.
pub type Query = (Pos, Pos);

#[derive(Clone, Copy, Debug)]
pub enum Ends {
    /// At least half of the map's longer side apart, where its largest region allows.
    Far,
    /// Any two.
    Random,
    /// Under 20 cells apart.
    Near,
}

pub fn scattered_walls(side: usize, percent: usize) -> Grid<bool> {
    Random::new(1).grid(Size::new(side, side), |random, _| !random.percent(percent))
}

/// Noise, smoothed by taking the majority of each 3×3 window five times.
pub fn caves(side: usize) -> Grid<bool> {
    let mut is_open = scattered_walls(side, 48);
    for _ in 0..5 {
        is_open =
            is_open.count_neighbours(NINE, Edge::Wrap, |&is_open| is_open).map(|&open| open >= 5);
    }
    is_open
}

/// Open ground, with a building of up to 24×24 cells for every 700.
pub fn town(side: usize) -> Grid<bool> {
    let mut random = Random::new(1);
    let mut is_open = Grid::filled(side, side, true).unwrap();
    for _ in 0..side * side / 700 {
        let corner = Pos::new(random.below(side), random.below(side));
        let size = Size::new(random.within(6..=24), random.within(6..=24));
        is_open.clipped_mut(Rect::new(corner, size)).fill(false);
    }
    is_open
}

/// Rooms of 15×15 cells. Four walls in five have a door.
pub fn rooms(side: usize) -> Grid<bool> {
    const PITCH: usize = 16;
    let mut random = Random::new(1);
    let mut is_open = Grid::from_fn(side, side, |pos| {
        pos.row % PITCH as isize != 0 && pos.col % PITCH as isize != 0
    })
    .unwrap();
    for room in Size::new(side / PITCH, side / PITCH).positions() {
        let top = room.row as usize * PITCH;
        let left = room.col as usize * PITCH;
        is_open[Pos::new(top, left + random.within(1..=PITCH - 1))] = random.percent(80);
        is_open[Pos::new(top + random.within(1..=PITCH - 1), left)] = random.percent(80);
    }
    is_open
}

/// One corridor that winds down the whole map.
pub fn serpentine(side: usize) -> Grid<bool> {
    let door = |row: isize| if row % 4 == 1 { side as isize - 1 } else { 0 };
    Grid::from_fn(side, side, |pos| pos.row % 2 == 0 || pos.col == door(pos.row)).unwrap()
}

pub fn largest_region(is_open: &Grid<bool>) -> Vec<Pos> {
    let regions = is_open.regions(FOUR, |&a, &b| a && b);
    let open = regions.iter().filter(|region| is_open[region[0]]);
    open.max_by_key(|region| region.len()).expect("the map has an open cell").to_vec()
}

/// Random pairs of cells that are joined by a path.
pub fn queries(is_open: &Grid<bool>, ends: Ends) -> Vec<Query> {
    let region = largest_region(is_open);
    let half_side = is_open.height().max(is_open.width()) / 2;
    let (count, apart) = match ends {
        Ends::Far => (20, half_side..usize::MAX),
        Ends::Random => (300, 0..usize::MAX),
        Ends::Near => (1000, 1..20),
    };
    let mut random = Random::new(2);
    let mut query = || {
        let start = random.pick(&region);
        let mut goals = (0..4 * region.len()).map(|_| random.pick(&region));
        let goal = goals.find(|&goal| apart.contains(&start.manhattan_distance(goal)));
        (start, goal.unwrap_or(region[0]))
    };
    (0..count).map(|_| query()).collect()
}

impl Ends {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Far => "ends far apart",
            Self::Random => "random ends",
            Self::Near => "ends under 20 cells apart",
        }
    }
}
