//! The night maze.

use std::io;
use std::ops::RangeInclusive;

use grid_core::{Direction, Grid, Pos, Size};
use night_maze::{Cell, Cycle, Error, Maze, Move, Route};
use serde::Serialize;

use crate::json::write_object;
use crate::judge::Judge;
use crate::output::{Output, counted};
use crate::picture::{Figure, Paint, Picture, Tile};
use crate::random::Random;
use crate::reader::Alphabet;
use crate::solution::{Solution, write_count};

pub fn alphabet() -> Alphabet {
    Alphabet::new(3, &[(".", 0), ("#", 1), ("M", 2)]).for_maze()
}

/// The cells that the reader's numbers stand for, in the same memory.
pub fn cells(numbers: Grid<u8>) -> Grid<Cell> {
    numbers.into_map(|number| match number {
        0 => Cell::Open,
        1 => Cell::Wall,
        _ => Cell::Monster,
    })
}

/// Each format asks for just what it needs, as the answer alone needs no route.
pub(crate) struct Solved {
    maze: Maze,
    route: std::cell::OnceCell<Option<Route>>,
}

/// Without a `start` or a `goal`, the route runs from the top left or to the bottom right.
pub(crate) fn solve(
    numbers: Grid<u8>,
    start: Option<Pos>,
    goal: Option<Pos>,
    cycle: Cycle,
) -> Result<Solved, Error> {
    let goal = goal.unwrap_or(bottom_right(numbers.size()));
    Maze::with_rules(cells(numbers), start.unwrap_or_default(), goal, cycle).map(Solved::new)
}

fn bottom_right(size: Size) -> Pos {
    Pos::new(size.rows - 1, size.cols - 1)
}

impl Solved {
    fn new(maze: Maze) -> Self {
        Self { maze, route: Default::default() }
    }

    fn route(&self) -> Option<&Route> {
        self.route.get_or_init(|| night_maze::solve(&self.maze)).as_ref()
    }
}

#[derive(Serialize)]
struct Json<'a> {
    turns: Option<u64>,
    /// Streamed, because long waits can make it far larger than the maze.
    moves: Option<std::fmt::Arguments<'a>>,
}

const OPEN: Tile = Tile::new(Paint::new(0xf8f9fa, 0x495057), Figure::Floor);
const WALL: Tile = Tile::new(Paint::new(0x343a40, 0x6c757d), Figure::Solid);
const THREATENED: Tile = Tile::new(Paint::new(0xffd0d0, 0xc92a2a), Figure::Hatching);
const MONSTER: Tile = Tile::new(Paint::new(0xe64949, 0xffffff), Figure::Monster);
/// The most waits that the notes list one by one.
const LISTED_WAITS: usize = 6;

impl Solution for Solved {
    fn size(&self) -> Size {
        self.maze.cells().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        write_count(night_maze::fewest_turns(&self.maze), out)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        match self.route() {
            Some(route) => write_object(
                self.size(),
                Json { turns: Some(route.turns()), moves: Some(format_args!("{route}")) },
                out,
            ),
            None => write_object(self.size(), Json { turns: None, moves: None }, out),
        }
    }

    fn headline(&self) -> String {
        format!(
            "Night maze: {}",
            self.route().map_or("no route".into(), |route| counted(route.turns(), "turn", "turns"))
        )
    }

    fn picture(&self) -> Picture {
        let (maze, cycle) = (&self.maze, self.maze.cycle());
        let mut tiles =
            maze.threatened().map(|&threatened| if threatened { THREATENED } else { OPEN });
        for (tile, &cell) in tiles.iter_mut().zip(maze.cells()) {
            *tile = [*tile, WALL, MONSTER][cell as usize];
        }
        let (mut line, mut waits) = (Vec::new(), Vec::new());
        let (mut here, mut waited) = (maze.start(), 0);
        for turn in self.route().into_iter().flat_map(Route::walk) {
            let Move::Step(direction) = turn.action else {
                waited += 1;
                continue;
            };
            if waited > 0 {
                tiles[here].badge = Some(('w', waited));
                waits.push((here, waited, turn.time));
            }
            tiles[here].arrow = Some(direction);
            line.push(here);
            (here, waited) = (turn.pos, 0);
        }
        line.extend(self.route().map(|_| here));
        tiles[maze.start()].flag = Some('S');
        tiles[maze.goal()].flag = Some('G');

        let steps = line.len().saturating_sub(1) as u64;
        let mut notes = vec![format!(
            "Day lasts {}, night {}.",
            counted(cycle.day().into(), "turn", "turns"),
            cycle.night()
        )];
        notes.extend(self.route().map(|route| {
            format!(
                "{}, {} of waiting.",
                counted(steps, "step", "steps"),
                counted(route.turns() - steps, "turn", "turns")
            )
        }));
        notes.extend(
            waits.iter().take(LISTED_WAITS).map(|(pos, turns, dawn)| {
                format!("Wait {turns} at {pos}, for dawn at time {dawn}.")
            }),
        );
        notes.extend(
            (waits.len() > LISTED_WAITS)
                .then(|| format!("…and {} more.", waits.len() - LISTED_WAITS)),
        );
        let legend = vec![
            (WALL, "wall"),
            (MONSTER, "monster"),
            (THREATENED, "deadly at night"),
            (Tile { arrow: Some(Direction::Right), ..OPEN }, "route, from S to G"),
            (Tile { badge: Some(('w', 2)), ..OPEN }, "turns of waiting"),
        ];
        Picture { tiles, line, legend, notes }
    }
}

pub(crate) struct MazeJudge;

impl MazeJudge {
    /// Whether there is a route, and the night makes it longer.
    fn monsters_matter(numbers: &Grid<u8>) -> bool {
        let turns = |numbers| {
            Maze::new(cells(numbers)).ok().and_then(|maze| night_maze::fewest_turns(&maze))
        };
        turns(numbers.clone()).is_some_and(|with| Some(with) != turns(numbers.map(|cell| cell % 2)))
    }
}

impl Judge for MazeJudge {
    fn sides(&self) -> RangeInclusive<usize> {
        4..=1000
    }

    fn is_square(&self) -> bool {
        false
    }

    /// One maze in ten is taken as it comes. The others are drawn again until their monsters matter.
    fn random(&self, size: Size, random: &mut Random) -> Grid<u8> {
        let mut redraws = if random.percent(10) {
            0
        } else {
            (20_000_000 / (size.rows * size.cols)).clamp(3, 50)
        };
        loop {
            let (walls, monsters) = (random.within(5..=25), random.within(5..=15));
            let mut maze = random.grid(size, |random, _| match random.below(100) {
                roll if roll < walls => 1,
                roll if roll < walls + monsters => 2,
                _ => 0,
            });
            (maze[Pos::new(0, 0)], maze[bottom_right(size)]) = (0, 0);
            if redraws == 0 || Self::monsters_matter(&maze) {
                return maze;
            }
            redraws -= 1;
        }
    }

    fn edge_cases(&self) -> &'static [&'static str] {
        &[
            "0000/0000/0000/0000",
            "0100/1000/0000/0000",
            "0000/0000/0000/0020",
            "0000/0000/0020/0000",
            "0000/0002/0000/0020",
            "0020/0000/0002/0200",
            "01000/00020/00000/00200",
        ]
    }

    fn allows(&self, recipe: &Grid<u8>) -> bool {
        recipe[Pos::new(0, 0)] == 0 && recipe[bottom_right(recipe.size())] == 0
    }

    fn solve(&self, numbers: Grid<u8>) -> Box<dyn Solution> {
        Box::new(Solved::new(Maze::new(cells(numbers)).expect("the start is open")))
    }
}
