//! Finds the cheapest way across a map on which each cell has a toll from 1 to 9, and draws it.

use grid_core::{FOUR, Grid, Pos, Search};

const TOLLS: &str = "\
1199911111
9119919991
9919919911
9911119919
9999999911";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tolls = Grid::parse(TOLLS, |symbol| symbol.to_digit(10))?;
    let start = Pos::new(0, 0);
    let goal = Pos::new(tolls.height() - 1, tolls.width() - 1);

    let mut search = Search::new(tolls.size())?;
    let mut visits = search.dijkstra([start], |pos, moves| {
        for next in tolls.neighbours(pos, FOUR) {
            moves.push(next, tolls[next]);
        }
    });
    let (_, cost) = visits.find(|&(pos, _)| pos == goal).ok_or("no way through")?;

    let mut picture = tolls.map(|_| '.');
    for pos in search.path_to(goal).into_iter().flatten() {
        picture[pos] = 'o';
    }
    println!("cost {cost}\n{picture}");
    Ok(())
}
