//! A small cave with fog of war. The player walks to the gold, and shoots at a monster that gives chase.

use std::error::Error;

use grid_core::{Grid, Pos, RouteFinder};

const CAVE: &str = "\
##############################
#@...####......#######.......#
#.....##........#####...##...#
##.........##....###....##.$.#
###.......####..........##...#
####.......##.....##........##
#######..........####..M...###
##############################";

const TORCH_RADIUS: usize = 6;

struct Game {
    cave: Grid<char>,
    routes: RouteFinder,
    player: Pos,
    gold: Pos,
    monster: Pos,
    /// Where the monster last saw the player.
    quarry: Pos,
    /// This turn's arrow, from the player to the monster.
    shot: Vec<Pos>,
    arrows: usize,
    is_lit: Grid<bool>,
    is_explored: Grid<bool>,
}

impl Game {
    fn new(cave: Grid<char>) -> Result<Self, Box<dyn Error>> {
        let find = |symbol| cave.position(|&cell| cell == symbol).ok_or("a piece is missing");
        let mut game = Self {
            routes: RouteFinder::new(&cave, |&cell| cell != '#')?,
            player: find('@')?,
            gold: find('$')?,
            monster: find('M')?,
            quarry: find('M')?,
            shot: Vec::new(),
            arrows: 2,
            is_lit: Grid::from_size(cave.size(), |_| false)?,
            is_explored: Grid::from_size(cave.size(), |_| false)?,
            cave,
        };
        game.look();
        Ok(game)
    }

    fn look(&mut self) {
        self.is_lit.fill(false);
        for pos in self.cave.field_of_view(self.player, TORCH_RADIUS, |&cell| cell != '#') {
            self.is_lit[pos] = true;
            self.is_explored[pos] = true;
        }
    }

    /// One step from `from` towards `to`, or none if it is there or cannot get there.
    fn step_towards(&mut self, from: Pos, to: Pos) -> Pos {
        let route = self.routes.route(from, to);
        route.and_then(|route| route.positions().nth(1)).unwrap_or(from)
    }

    fn take_turn(&mut self) {
        self.player = self.step_towards(self.player, self.gold);
        self.look();
        // Sight is mutual, so the player's view also tells whether the monster sees them.
        if self.is_lit[self.monster] {
            self.quarry = self.player;
        }
        self.shoot();
        // A monster that is hit loses its move.
        if self.shot.is_empty() && !self.is_caught() {
            self.monster = self.step_towards(self.monster, self.quarry);
        }
    }

    /// Whatever the torch shows can be hit.
    fn shoot(&mut self) {
        self.shot.clear();
        if self.arrows > 0 && self.is_lit[self.monster] {
            let line = self.cave.line_of_sight(self.player, self.monster, |&cell| cell != '#');
            self.shot.extend(line.expect("a cell in view has a line of sight"));
            self.arrows -= 1;
        }
    }

    fn is_caught(&self) -> bool {
        self.player.chebyshev_distance(self.monster) <= 1
    }

    fn symbol_at(&self, pos: Pos) -> char {
        match self.cave[pos] {
            _ if !self.is_explored[pos] => '~',
            _ if pos == self.player => '@',
            _ if pos == self.monster && self.is_lit[pos] => 'M',
            _ if self.shot.contains(&pos) => '*',
            symbol @ ('#' | '$') => symbol,
            _ if self.is_lit[pos] => '.',
            _ => ' ',
        }
    }
}

/// Plays to the end, and draws every sixth turn, each shot and the last turn.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut game = Game::new(CAVE.parse()?)?;
    let mut story = String::from("@ you   M monster   * arrow   . lit   ~ unexplored\n");
    for turn in 0.. {
        let is_over = game.is_caught() || game.player == game.gold;
        if turn % 6 == 0 || is_over || !game.shot.is_empty() {
            let screen = Grid::from_size(game.cave.size(), |pos| game.symbol_at(pos))?;
            story += &format!("\nturn {turn}\n{screen}\n");
        }
        if is_over {
            break;
        }
        game.take_turn();
    }
    Ok(story + if game.is_caught() { "\nThe monster has you." } else { "\nThe gold is yours." })
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
