//! Collects every key in the fewest steps. The key `a` opens the door `A`, and so on up to `j`.

use std::error::Error;

use grid_core::{FOUR, Grid, Search};

const MAP: &str = "\
c.B...#...b
####.##A###
a....@.....";

/// The bit of a key or a door in a set of keys.
fn bit(letter: char) -> usize {
    1 << (letter.to_ascii_lowercase() as u8 - b'a')
}

/// The steps, and the keys and doors in the order that they are met.
pub fn story() -> Result<String, Box<dyn Error>> {
    let map: Grid<char> = MAP.parse()?;
    let start = map.position(|&cell| cell == '@').ok_or("the map has no @")?;
    let all_keys: usize = map.iter().copied().filter(char::is_ascii_lowercase).map(bit).sum();

    // There is a layer for each set of keys.
    let mut search = Search::with_layers(map.size(), all_keys + 1)?;
    let mut visits = search.dijkstra([(start, 0)], |(pos, keys), moves| {
        for next in map.neighbours(pos, FOUR) {
            match map[next] {
                '#' => {}
                door @ 'A'..='J' if keys & bit(door) == 0 => {}
                key @ 'a'..='j' => moves.push((next, keys | bit(key)), 1),
                _ => moves.push((next, keys), 1),
            }
        }
    });
    let (last, steps) =
        visits.find(|&((_, keys), _)| keys == all_keys).ok_or("a key is locked in")?;

    let cells = search.path_to(last).into_iter().flatten().map(|(pos, _)| map[pos]);
    let letters: String = cells.filter(char::is_ascii_alphabetic).collect();
    Ok(format!("{steps} steps, by {letters}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", story()?);
    Ok(())
}
