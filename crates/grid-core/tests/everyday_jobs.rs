//! Typical jobs, written as their users would. Each holds its own rule and little else.

use std::collections::BTreeSet;

use grid_core::{Direction, EIGHT, Edge, FOUR, Grid, NINE, Neighbourhood, Offset, Pos, Size};

fn chars(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

#[test]
fn stamping_a_room_partly_outside_the_map() {
    let mut map = Grid::filled(3, 4, '.').unwrap();
    map.paste_signed((-1, 2), &chars("###\n#r#\n###"));
    assert_eq!(map, chars("..#r\n..##\n...."));
}

#[test]
fn turning_a_square_in_place() {
    let mut grid = chars("abc\ndef\nghi");
    let corner = Pos::new(1, 1);
    let mut square = grid.view(corner, Size::new(2, 2)).unwrap().to_grid();
    square.rotate_clockwise();
    grid.paste(corner, &square);
    assert_eq!(grid, chars("abc\ndhe\ngif"));
}

#[test]
fn assembling_an_image_from_tiles_without_their_borders() {
    let tiles = Grid::from_rows([["####\n#ab#\n####", "####\n#cd#\n####"]; 2]).unwrap();
    let mut image = Grid::filled(2, 4, '?').unwrap();
    for (at, tile) in tiles.map(|text| chars(text)).cells() {
        let inside = tile.view(Pos::new(1, 1), Size::new(1, 2)).unwrap();
        image.paste(Pos::new(at.row, at.col * 2), inside);
    }
    assert_eq!(image, chars("abcd\nabcd"));
}

#[test]
fn an_image_that_grows_by_a_border_each_step() {
    let mut image = chars("#");
    for _ in 0..2 {
        image = image.padded(1, Edge::Fill('.')).unwrap();
        image.stencil_in_place(FOUR, Edge::Fill('.'), |_, around| {
            if around.contains(&&'#') { '#' } else { '.' }
        });
    }
    assert_eq!(image, chars("..#..\n.#.#.\n#.#.#\n.#.#.\n..#.."));
}

#[test]
fn a_camera_that_follows_the_player() {
    let map = chars("abcde\nfghij\nklmno\npqrst");
    for (player, seen, on_screen) in
        [(Pos::new(2, 2), "ghi\nlmn\nqrs", (1, 1)), (Pos::new(0, 4), "cde\nhij\nmno", (0, 2))]
    {
        let camera = map.view_around(player, Size::new(3, 3));
        assert_eq!(camera.to_string(), seen);
        assert_eq!(camera.corner().offset_to(player), on_screen.into());
    }
}

#[test]
fn comparing_tiles_and_looping_over_one() {
    let sheet = chars("abxab\ncdxcd");
    let tile = |col| sheet.view(Pos::new(0, col), Size::new(2, 2)).unwrap();
    assert_eq!(Vec::from_iter((0..4).filter(|&col| tile(col) == tile(0))), [0, 3]);

    let mut letters = String::new();
    for &letter in tile(1) {
        letters.push(letter);
    }
    assert_eq!((letters.as_str(), tile(1).width()), ("bxdx", 2));
}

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
fn line_of_sight_within_a_range() {
    let map = chars("@.#...\n......");
    let eye = Pos::new(0, 0);
    let seen = Grid::from_fn(2, 6, |pos| {
        let is_clear = eye.line_to(pos).all(|between| between == pos || map[between] != '#');
        if is_clear && eye.chebyshev_distance(pos) <= 3 { map[pos] } else { '?' }
    });
    assert_eq!(seen.unwrap(), chars("@.#???\n....??"));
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
fn a_window_as_a_binary_number_and_a_blur() {
    let bits = Grid::from_rows([[1, 0], [0, 0]]).unwrap();
    let codes = bits.stencil(NINE, Edge::Fill(0), |_, window| {
        window.into_iter().fold(0, |code, bit| code * 2 + bit)
    });
    assert_eq!(codes.as_slice(), [0b10000, 0b100000, 0b10000000, 0b100000000]);

    let image = Grid::from_rows([[25.0, 0.0, 0.0, 0.0]]).unwrap();
    let blurred = image.stencil(Neighbourhood::<25>::square(), Edge::Fill(0.0), |_, window| {
        window.into_iter().sum::<f32>() / 25.0
    });
    assert_eq!(blurred.as_slice(), [1.0, 1.0, 1.0, 0.0]);
}

#[test]
fn every_box_and_every_reached_cell() {
    let map = chars(".O#.\nO.#O");
    let boxes = map.positions_where(|&cell| cell == 'O').map(<(usize, usize)>::from);
    assert_eq!(boxes.map(|(row, col)| 100 * row + col).sum::<usize>(), 1 + 100 + 103);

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
fn combining_two_fields() {
    let heights = Grid::from_rows([[1, 5], [7, 2]]).unwrap();
    let water = Grid::from_rows([[3.0, 3.0], [3.0, 2.5]]).unwrap();
    let map = heights.zip_map(&water, |&land, &sea| if f64::from(land) < sea { '~' } else { '^' });
    assert_eq!(map, chars("~^\n^~"));
}
