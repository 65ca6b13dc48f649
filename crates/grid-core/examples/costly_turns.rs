//! A walker pays 1 for a step and 1000 for a quarter turn. Marks every cell on any best path.

use std::error::Error;

use grid_core::{Direction, Grid, Moves, Pos, Search};

const MAP: &str = "\
......#...E
.####.#.##.
.#.........
.#.###.###.
...........
S####.####.";

type Walker = (Pos, Direction);

fn push_moves(map: &Grid<char>, (pos, heading): Walker, moves: &mut Moves<'_, Walker>) {
    if let Some(ahead) = map.step(pos, heading).filter(|&ahead| map[ahead] != '#') {
        moves.push((ahead, heading), 1);
    }
    moves.push((pos, heading.turn_left()), 1000);
    moves.push((pos, heading.turn_right()), 1000);
}

/// The cost, and the marked map.
pub fn story() -> Result<String, Box<dyn Error>> {
    let mut map: Grid<char> = MAP.parse()?;
    let start = map.position(|&cell| cell == 'S').ok_or("the map has no S")?;
    let end = map.position(|&cell| cell == 'E').ok_or("the map has no E")?;
    let rule = |walker, moves: &mut Moves<'_, Walker>| push_moves(&map, walker, moves);

    let mut from_start = Search::with_layers(map.size(), 4)?;
    from_start.dijkstra([(start, Direction::Up)], rule).for_each(drop);
    let at_end = Direction::ALL.map(|heading| (end, heading));
    let best = at_end.iter().filter_map(|&walker| from_start.cost_to(walker)).min();
    let best = best.ok_or("no way through")?;

    // Walk back from the end. A state is on a best path if its two costs add up to the best.
    let mut from_end = Search::with_layers(map.size(), 4)?;
    let on_a_best_path: Vec<Pos> = from_end
        .dijkstra(at_end, rule)
        .within(best)
        .filter(|&((pos, heading), cost)| {
            from_start.cost_to((pos, heading.opposite())) == Some(best - cost)
        })
        .map(|((pos, _), _)| pos)
        .collect();

    for pos in on_a_best_path {
        map[pos] = 'o';
    }
    Ok(format!("cost {best}\n{map}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
