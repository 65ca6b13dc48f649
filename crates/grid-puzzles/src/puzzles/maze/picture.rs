//! The picture of a maze, with its route.

use grid_core::{Direction, Grid, Pos};
use night_maze::{Cell, Maze, Move, Phase, Route};

use crate::output::counted;
use crate::picture::{Arrow, Badge, Figure, Paint, Picture, Stop, Tile};

const OPEN: Tile = Tile::new(Paint::new(0xf8f9fa, 0x495057), Figure::Floor);
const WALL: Tile = Tile::new(Paint::new(0x343a40, 0x6c757d), Figure::Solid);
const THREATENED: Tile = Tile::new(Paint::new(0xffd0d0, 0xc92a2a), Figure::Hatching);
const MONSTER: Tile = Tile::new(Paint::new(0xe64949, 0xffffff), Figure::Monster);
/// The most waits that the notes list one by one.
const LISTED_WAITS: usize = 6;

struct Wait {
    pos: Pos,
    turns: u16,
    /// The time of the step that ends it.
    dawn: u64,
}

pub fn of(maze: &Maze, route: Option<&Route>) -> Picture {
    let mut tiles = maze.cells().zip_map(&maze.threatened(), |cell, &is_threatened| match cell {
        Cell::Wall => WALL,
        Cell::Monster => MONSTER,
        Cell::Open if is_threatened => THREATENED,
        Cell::Open => OPEN,
    });
    let cycle = maze.cycle();
    let mut notes = vec![format!(
        "Day lasts {}, night {}.",
        counted(cycle.day().into(), "turn", "turns"),
        cycle.night()
    )];
    let mut stops = Vec::new();
    if let Some(route) = route {
        let waits;
        (stops, waits) = trace(maze.start(), route, &mut tiles);
        notes.extend(describe(route, stops.len() as u64 - 1, &waits));
    }
    tiles[maze.start()].flag = Some('S');
    tiles[maze.goal()].flag = Some('G');
    Picture { legend: legend(&tiles, &stops), tiles, route: stops, notes }
}

/// Marks the route's steps and waits on `tiles`, and lists them.
fn trace(start: Pos, route: &Route, tiles: &mut Grid<Tile>) -> (Vec<Stop>, Vec<Wait>) {
    let mut stops = vec![Stop { pos: start, is_night: false }];
    let mut waits = Vec::new();
    let mut here = start;
    let mut waited = 0;
    for turn in route.walk() {
        let Move::Step(direction) = turn.action else {
            waited += 1;
            continue;
        };
        if waited > 0 {
            tiles[here].badge = Some(Badge('w', waited));
            waits.push(Wait { pos: here, turns: waited, dawn: turn.time });
        }
        let is_night = turn.phase == Phase::Night;
        tiles[here].arrow = Some(Arrow { direction, is_night });
        stops.push(Stop { pos: turn.pos, is_night });
        here = turn.pos;
        waited = 0;
    }
    (stops, waits)
}

fn describe(route: &Route, steps: u64, waits: &[Wait]) -> Vec<String> {
    let waiting = counted(route.turns() - steps, "turn", "turns");
    let mut notes = vec![format!("{}, {waiting} of waiting.", counted(steps, "step", "steps"))];
    for Wait { pos, turns, dawn } in waits.iter().take(LISTED_WAITS) {
        notes.push(format!("Wait {turns} at {pos}, for dawn at time {dawn}."));
    }
    if waits.len() > LISTED_WAITS {
        notes.push(format!("…and {} more.", waits.len() - LISTED_WAITS));
    }
    notes
}

fn legend(tiles: &Grid<Tile>, stops: &[Stop]) -> Vec<(Tile, String)> {
    let mut legend = Vec::new();
    for (key, meaning) in [(WALL, "wall"), (MONSTER, "monster"), (THREATENED, "deadly at night")] {
        if tiles.iter().any(|tile| tile.figure == key.figure) {
            legend.push((key, meaning.into()));
        }
    }
    for (is_night, meaning) in [(false, "step by day"), (true, "step by night")] {
        if stops.iter().skip(1).any(|stop| stop.is_night == is_night) {
            let arrow = Some(Arrow { direction: Direction::Right, is_night });
            legend.push((Tile { arrow, ..OPEN }, meaning.into()));
        }
    }
    if let badge @ Some(_) = tiles.iter().find_map(|tile| tile.badge) {
        legend.push((Tile { badge, ..OPEN }, "turns of waiting".into()));
    }
    legend
}
