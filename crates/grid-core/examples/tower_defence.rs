//! Tower defence. Monsters follow a flow field to the exit, and no tower may block their way.

use std::collections::BTreeSet;
use std::error::Error;

use grid_core::{Distances, FOUR, Grid, Pos};

const FIELD: &str = "\
S....#......
.....#..#...
........#..E";

const TOWER_RANGE: u64 = 2;
const TURNS_TO_RELOAD: usize = 4;

struct Game {
    field: Grid<char>,
    spawn: Pos,
    exit: Pos,
    /// The steps to the exit from every cell.
    to_exit: Distances,
    monsters: BTreeSet<Pos>,
    shot: usize,
    escaped: usize,
}

fn is_open(cell: &char) -> bool {
    !matches!(cell, '#' | 'T')
}

impl Game {
    fn new(field: Grid<char>) -> Result<Self, Box<dyn Error>> {
        let find = |symbol| field.position(|&cell| cell == symbol).ok_or("an end is missing");
        let (spawn, exit) = (find('S')?, find('E')?);
        let to_exit = field.distances([exit], FOUR, is_open);
        Ok(Self { field, spawn, exit, to_exit, monsters: BTreeSet::new(), shot: 0, escaped: 0 })
    }

    /// Whether a tower at `site` would cut the spawn or any monster off from the exit.
    fn would_block(&self, site: Pos) -> bool {
        let stays_open = |pos| pos != site && is_open(&self.field[pos]);
        let way_out = |&from| self.field.size().shortest_path(from, self.exit, FOUR, stays_open);
        self.monsters.iter().chain([&self.spawn]).any(|from| way_out(from).is_none())
    }

    fn build(&mut self, site: Pos) -> &'static str {
        if self.field.get(site) != Some(&'.') || self.monsters.contains(&site) {
            return "there is no room";
        }
        if self.would_block(site) {
            return "it would block the way";
        }
        self.field[site] = 'T';
        self.to_exit = self.field.distances([self.exit], FOUR, is_open);
        "built"
    }

    /// The monsters nearest to the exit go first, and each waits if its next cell is taken.
    fn march(&mut self) {
        let mut in_order = Vec::from_iter(self.monsters.iter().copied());
        in_order.sort_by_key(|&monster| self.to_exit.get(monster));
        for monster in in_order {
            let next = self.to_exit.previous(monster);
            if next.is_some_and(|next| self.monsters.insert(next)) {
                self.monsters.remove(&monster);
            }
        }
        self.escaped += usize::from(self.monsters.remove(&self.exit));
    }

    /// Each tower shoots one monster that is in range, and not behind rock.
    fn fire(&mut self) {
        for tower in self.field.positions_where(|&cell| cell == 'T') {
            let can_hit = |&monster: &Pos| {
                (monster - tower).squared_length() <= TOWER_RANGE * TOWER_RANGE
                    && self.field.line_of_sight(tower, monster, |&cell| cell != '#').is_some()
            };
            if let Some(target) = self.monsters.iter().copied().find(can_hit) {
                self.monsters.remove(&target);
                self.shot += 1;
            }
        }
    }

    fn draw(&self) -> Grid<char> {
        let mut screen = self.field.clone();
        self.monsters.iter().for_each(|&monster| screen[monster] = 'm');
        screen
    }
}

/// Plays 32 turns, in which the player tries to build five towers.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut game = Game::new(FIELD.parse()?)?;
    let mut sites = [(2, 5), (1, 3), (1, 5), (0, 8), (1, 10)].map(Pos::from).into_iter();
    let mut story = String::from("S spawn   E exit   # rock   T tower   m monster\n");
    for turn in 1..=32 {
        game.march();
        game.monsters.insert(game.spawn);
        if turn % TURNS_TO_RELOAD == 0 {
            game.fire();
        }
        if turn % 6 == 0
            && let Some(site) = sites.next()
        {
            let outcome = game.build(site);
            story += &format!("\nTurn {turn}, a tower at {site}: {outcome}\n{}\n", game.draw());
        }
    }
    Ok(story + &format!("\n{} monsters were shot, and {} escaped.", game.shot, game.escaped))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
