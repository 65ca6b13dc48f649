//! A robot's costmap. Obstacles are inflated by the robot's radius, cells near them cost more, and the
//! cheapest route keeps its distance.

use std::error::Error;

use grid_core::{Grid, Octile, Search};

const FLOOR: &str = "\
########################################
#..................#...................#
#..................#...................#
#...S..............................G...#
#......................................#
#..................#...................#
#..................#........##.........#
#.......###........#........##.........#
#.......###........#...................#
#......................................#
#......................................#
#......................................#
#......................................#
#......................................#
#......................................#
########################################";

/// In cells. The robot is too wide for the upper door.
const ROBOT_RADIUS: f64 = 1.5;
const COMFORTABLE_CLEARANCE: f64 = 3.0;
const LENGTHS: Octile = Octile::new(70, 99);

/// The cost of a cell that lies `clearance` from an obstacle, or `None` if the robot would touch it.
fn cost(clearance: f64) -> Option<u32> {
    let discomfort = (COMFORTABLE_CLEARANCE - clearance).max(0.0);
    (clearance > ROBOT_RADIUS).then_some(1 + (4.0 * discomfort).ceil() as u32)
}

/// Plans the route, and draws it on the costmap.
pub fn plan() -> Result<String, Box<dyn Error>> {
    let floor: Grid<char> = FLOOR.parse()?;
    let start = floor.position(|&cell| cell == 'S').ok_or("no start")?;
    let goal = floor.position(|&cell| cell == 'G').ok_or("no goal")?;

    let obstacles = floor.nearest(|&cell| cell == '#');
    let costs = Grid::from_size(floor.size(), |pos| {
        let squared = obstacles.squared_distance(pos);
        cost(squared.map_or(f64::INFINITY, |squared| (squared as f64).sqrt()))
    })?;

    let mut search = Search::new(costs.size())?;
    let mut visits = search.astar(
        [start],
        |pos, moves| {
            for (next, length) in LENGTHS.steps(costs.size(), pos, |at| costs[at].is_some()) {
                moves.push(next, length * costs[next].expect("a step ends on a free cell"));
            }
        },
        |pos| LENGTHS.length(goal - pos),
    );
    visits.find(|&(pos, _)| pos == goal).ok_or("the robot cannot get there")?;
    let route = search.path_to(goal).expect("the goal was reached");

    let mut picture = floor.zip_map(&costs, |&cell, &cost| match (cell, cost) {
        ('.', None) => '+',
        ('.', Some(1)) => ' ',
        _ => cell,
    });
    for &pos in route.iter().filter(|&&pos| floor[pos] == '.') {
        picture[pos] = 'o';
    }
    Ok(format!(
        "{picture}\n# obstacle   + too near   . dear   o route of {} steps",
        route.len() - 1
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", plan()?);
    Ok(())
}
