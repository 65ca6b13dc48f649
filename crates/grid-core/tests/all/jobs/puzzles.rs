//! Board games and programming puzzles.

use std::collections::{BTreeSet, HashSet};

use grid_core::{Direction, EIGHT, FOUR, Grid, Offset, Pos, View};

use crate::inputs::chars;

#[test]
fn antennas_that_echo_beyond_each_other() {
    let mut map = chars(".......\n..a....\n....a..\n.......");
    let antennas = Vec::from_iter(map.positions_where(|&cell| cell == 'a'));
    for &from in &antennas {
        for &to in &antennas {
            map.ray(to, from.offset_to(to)).for_each(|echo| map[echo] = '#');
        }
    }
    assert_eq!(map, chars("#......\n..a....\n....a..\n......#"));
}

#[test]
fn every_cell_within_twenty_steps_ignoring_walls() {
    let map = Grid::filled(100, 100, '#').unwrap();
    assert_eq!(map.diamond(Pos::new(50, 50), 20).count(), 20 * 20 + 21 * 21);
    assert_eq!(map.diamond(Pos::new(0, 0), 20).count(), 21 * 22 / 2);
}

#[test]
fn pushing_boxes_by_a_string_of_moves() {
    for moves in [">>>\nv<^", "RRRDLU"] {
        let mut map = chars("@OO..#\n......");
        let mut robot = Pos::new(0, 0);
        for direction in moves.chars().filter_map(Direction::from_char) {
            let beyond_boxes = map.ray(robot, direction).find(|&pos| map[pos] != 'O');
            if let Some(gap) = beyond_boxes.filter(|&pos| map[pos] == '.') {
                let next = map.step(robot, direction).unwrap();
                map.swap(next, gap);
                map.swap(robot, next);
                robot = next;
            }
        }
        assert_eq!(map, chars(".@.OO#\n......"));
    }
}

#[test]
fn the_directions_of_a_path() {
    let path =
        chars(".#\n..").shortest_path((0, 0).into(), (1, 1).into(), FOUR, |&cell| cell == '.');
    let path = path.unwrap();
    let directions = path.windows(2).map(|step| Direction::from_offset(step[0].offset_to(step[1])));
    assert!(directions.eq([Some(Direction::Down), Some(Direction::Right)]));
}

#[test]
fn a_word_search_in_eight_directions_and_for_crosses() {
    let letters = chars("MASM\nAA..\nS.S.");
    let mut words = 0;
    for first in letters.positions_where(|&letter| letter == 'M') {
        for offset in EIGHT {
            let rest = letters.ray(first, offset).take(2).map(|pos| letters[pos]);
            words += usize::from(rest.eq("AS".chars()));
        }
    }
    assert_eq!(words, 3);

    let is_at = |centre, by: Offset, letter| {
        letters.step(centre, by).is_some_and(|pos| letters[pos] == letter)
    };
    let spells = |centre, by: Offset| is_at(centre, -by, 'M') && is_at(centre, by, 'S');
    let diagonal = Offset::from((1, 1));
    assert!(spells(Pos::new(1, 1), diagonal) && !spells(Pos::new(1, 1), diagonal.turn_right()));
}

#[test]
fn every_box_and_every_reached_cell() {
    let map = chars(".O#.\nO.#O");
    let boxes = map.positions_where(|&cell| cell == 'O');
    assert_eq!(boxes.map(|pos| 100 * pos.row + pos.col).sum::<isize>(), 1 + 100 + 103);

    let distances = map.distances([Pos::new(0, 0)], FOUR, |&cell| cell != '#');
    assert_eq!(distances.iter().max_by_key(|&(_, steps)| steps), Some((Pos::new(1, 1), 2)));
}

#[test]
fn bingo_cards() {
    let text = "22 13\n 8  2\n\n 3 15\n 9  2\n";
    let drawn = BTreeSet::from([15, 2, 22]);
    let has_won = |text| {
        let card: Grid<u8> = Grid::parse_words(text, |word| word.parse().ok()).unwrap();
        card.rows().any(|row| row.iter().all(|number| drawn.contains(number)))
            || card.cols().any(|mut col| col.all(|number| drawn.contains(number)))
    };
    assert!(text.split("\n\n").map(has_won).eq([false, true]));
}

#[test]
fn windows_are_searched_and_told_apart() {
    let map = chars("abab\nbaba\nabab");
    let pattern = chars("ab\nba");
    let matches = map.windows(pattern.size()).filter(|&window| window == View::from(&pattern));
    assert!(matches.map(View::corner).eq([(0, 0), (0, 2), (1, 1)].map(Pos::from)));
    assert_eq!(HashSet::<_>::from_iter(map.windows(pattern.size())).len(), 2);
}

#[test]
fn a_walker_leaves_by_the_top() {
    let map = chars("v.^\n>>^");
    let mut pos = Pos::new(0, 0);
    let mut steps = 0;
    while let Some(&arrow) = map.get(pos) {
        pos += Direction::from_char(arrow).unwrap();
        steps += 1;
    }
    assert_eq!((steps, pos + Direction::Down), (5, Pos::new(0, 2)));
}

#[test]
fn a_piece_falls_and_locks_with_its_box_over_the_left_edge() {
    let mut well = chars("...\n...\n...\n.##");
    let piece = chars(".oo\n.o.");
    let fits = |corner: Pos| {
        let mut blocks = piece.positions_where(|&cell| cell == 'o');
        blocks.all(|block| well.get(block + corner) == Some(&'.'))
    };
    let mut corner = Pos::new(0, 0) + Direction::Left;
    while fits(corner + Direction::Down) {
        corner += Direction::Down;
    }
    well.paste_with(corner, &piece, |cell, &new| {
        if new == 'o' {
            *cell = new;
        }
    });
    assert_eq!(well, chars("...\n...\noo.\no##"));
}
