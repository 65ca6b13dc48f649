//! Seeded mazes of very different character, for the benchmarks and the tests.

#[path = "../../../night-maze/tests/comb/mod.rs"]
mod comb;

pub use comb::comb;
use grid_core::{Direction, FOUR, Grid, Offset, Pos, Size};
use grid_puzzles::random::Random;
use night_maze::{Cell, Cycle, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// No walls and no monsters.
    Empty,
    /// 25% walls and 2% monsters.
    Random,
    /// 10% monsters.
    Dense,
    /// One corridor that winds through every other row, with 2% monsters.
    Serpentine,
    /// Corridors with one way between any two cells, and 2% monsters.
    Perfect,
    /// As `Random`, with the goal walled off, so that everything is searched in vain.
    Walled,
}

impl Family {
    pub const ALL: [Self; 6] =
        [Self::Empty, Self::Random, Self::Dense, Self::Serpentine, Self::Perfect, Self::Walled];

    /// A square maze of a side of at least 4, from the top left to the bottom right.
    pub fn maze(self, side: usize, seed: u64, cycle: Cycle) -> Maze {
        let (size, random) = (Size::new(side, side), &mut Random::new(seed));
        let goal = Pos::new(side - 1, side - 1);
        let mut cells = random.grid(size, |random, pos| {
            let is_wall = match self {
                Self::Empty | Self::Dense => false,
                // Clear corners, so that the ends are seldom sealed by chance.
                Self::Random | Self::Walled => {
                    random.percent(25) && pos.row + pos.col > 3 && pos.manhattan_distance(goal) > 3
                }
                Self::Serpentine => {
                    pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { goal.col } else { 0 }
                }
                Self::Perfect => true,
            };
            if is_wall { Cell::Wall } else { Cell::Open }
        });
        match self {
            Self::Empty => {}
            Self::Dense => scatter_monsters(&mut cells, 10, 1, random),
            Self::Random | Self::Walled => scatter_monsters(&mut cells, 2, 1, random),
            Self::Serpentine | Self::Perfect => {
                if self == Self::Perfect {
                    carve(&mut cells, random);
                    // With an even side, the goal lies outside the carved rooms.
                    if side.is_multiple_of(2) {
                        cells[Pos::new(side - 2, side - 1)] = Cell::Open;
                    }
                }
                // Far enough apart that each can be passed in one day of five turns.
                scatter_monsters(&mut cells, 2, 5, random);
            }
        }
        cells[goal] = Cell::Open;
        if self == Self::Walled {
            cells.update_neighbours(goal, FOUR, |cell| *cell = Cell::Wall);
        }
        Maze::with_rules(cells, Pos::new(0, 0), goal, cycle).expect("the start is open")
    }
}

/// Turns about `percent` of the open cells into monsters, each at least `spacing` steps from the others.
pub fn scatter_monsters(
    cells: &mut Grid<Cell>,
    percent: usize,
    spacing: usize,
    random: &mut Random,
) {
    for pos in cells.positions() {
        let is_crowded = |cells: &Grid<Cell>| {
            cells.diamond(pos, spacing - 1).any(|near| cells[near] == Cell::Monster)
        };
        if cells[pos] == Cell::Open && random.percent(percent) && !is_crowded(cells) {
            cells[pos] = Cell::Monster;
        }
    }
}

/// Depth-first carving of the cells with even coordinates.
fn carve(cells: &mut Grid<Cell>, random: &mut Random) {
    let (size, mut path) = (cells.size(), vec![Pos::new(0, 0)]);
    cells[path[0]] = Cell::Open;
    while let Some(&pos) = path.last() {
        let rooms = Direction::ALL
            .iter()
            .filter_map(|&direction| size.step(pos, Offset::from(direction) * 2));
        let sealed: Vec<Pos> = rooms.filter(|&room| cells[room] == Cell::Wall).collect();
        if sealed.is_empty() {
            path.pop();
        } else {
            let room = random.pick(&sealed);
            (
                cells[room],
                cells[Pos::new(pos.row.midpoint(room.row), pos.col.midpoint(room.col))],
            ) = (Cell::Open, Cell::Open);
            path.push(room);
        }
    }
}
