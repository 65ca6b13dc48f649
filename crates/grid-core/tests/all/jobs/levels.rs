//! Building and editing levels.

use std::collections::BTreeMap;

use grid_core::{FOUR, Grid, Pos, Rect, Size};

use crate::inputs::chars;

#[test]
fn stamping_a_room_partly_outside_the_map() {
    let mut map = Grid::filled(3, 4, '.').unwrap();
    map.paste((-1, 2), &chars("###\n#r#\n###"));
    assert_eq!(map, chars("..#r\n..##\n...."));
}

#[test]
fn turning_a_square_in_place() {
    let mut grid = chars("abc\ndef\nghi");
    let corner = Pos::new(1, 1);
    let mut square = grid.view(Rect::new(corner, Size::new(2, 2))).unwrap().to_grid();
    square.rotate_clockwise();
    grid.paste(corner, &square);
    assert_eq!(grid, chars("abc\ndhe\ngif"));
}

#[test]
fn comparing_tiles_and_looping_over_one() {
    let sheet = chars("abxab\ncdxcd");
    let tile = |col| sheet.view(Rect::new(Pos::new(0, col), Size::new(2, 2))).unwrap();
    assert_eq!(Vec::from_iter((0..4).filter(|&col| tile(col) == tile(0))), [0, 3]);

    let mut letters = String::new();
    for &letter in tile(1) {
        letters.push(letter);
    }
    assert_eq!((letters.as_str(), tile(1).width()), ("bxdx", 2));
}

#[test]
fn combining_two_fields() {
    let heights = Grid::from_rows([[1, 5], [7, 2]]).unwrap();
    let water = Grid::from_rows([[3.0, 3.0], [3.0, 2.5]]).unwrap();
    let map = heights.zip_map(&water, |&land, &sea| if f64::from(land) < sea { '~' } else { '^' });
    assert_eq!(map, chars("~^\n^~"));
}

#[test]
fn rooms_are_placed_carved_and_joined() {
    let mut level = Grid::filled(5, 12, '#').unwrap();
    let mut rooms: Vec<Rect> = Vec::new();
    for (corner, cols) in [((0, 0), 5), ((0, 3), 4), ((0, 7), 5)] {
        let room = Rect::new(corner.into(), Size::new(5, cols));
        if rooms.iter().all(|other| other.intersection(room).is_none()) {
            level.clipped_mut(room.shrunk(1)).fill('.');
            rooms.push(room);
        }
    }
    for pair in rooms.windows(2) {
        pair[0].centre().line_to(pair[1].centre()).for_each(|pos| level[pos] = '.');
    }
    assert_eq!(
        level,
        chars("############\n#...####...#\n#..........#\n#...####...#\n############")
    );
}

#[test]
fn a_level_is_cropped_to_one_wall_around_its_floor() {
    let level = chars("######\n######\n##.###\n###.##");
    let floor = Rect::bounding(level.positions_where(|&cell| cell != '#')).unwrap();
    assert_eq!(level.clipped(floor.grown(1)).to_string(), "####\n#.##\n##.#");
}

#[test]
fn hollows_are_what_a_flood_from_the_rim_misses() {
    let mut map = chars(".###.\n#..#.\n####.\n#.#..");
    let outside = map.distances(map.rect().border(), FOUR, |&cell| cell == '.');
    for (pos, cell) in map.cells_mut() {
        if *cell == '.' && outside.get(pos).is_none() {
            *cell = '~';
        }
    }
    assert_eq!(map, chars(".###.\n#~~#.\n####.\n#.#.."));
}

#[test]
fn an_explosion_clears_a_disc() {
    let mut map = Grid::filled(3, 6, '#').unwrap();
    map.disc(Pos::new(0, 4), 2).for_each(|pos| map[pos] = '.');
    assert_eq!(map, chars("##....\n###...\n####.#"));
}

#[test]
fn a_level_grows_on_one_side() {
    let level = chars("ab\ncd");
    let mut wider = Grid::filled(level.height(), level.width() + 2, '.').unwrap();
    wider.paste(Pos::new(0, 2), &level);
    assert_eq!(wider, chars("..ab\n..cd"));
}

#[test]
fn a_world_of_chunks_has_negative_coordinates() {
    let chunk = Size::new(2, 3);
    let mut world: BTreeMap<Pos, Grid<char>> = BTreeMap::new();
    for pos in Pos::new(-2, -2).line_to(Pos::new(1, 1)) {
        let blank = || Grid::from_size(chunk, |_| '.').unwrap();
        world.entry(pos.div_euclid(chunk)).or_insert_with(blank)[pos.rem_euclid(chunk)] = '#';
    }

    let camera = Size::new(4, 5).rect() + (-2, -3);
    let mut screen = Grid::from_size(camera.size(), |_| ' ').unwrap();
    for (at, cells) in &world {
        screen.paste(Pos::new(at.row * 2, at.col * 3) - camera.corner(), cells);
    }
    assert_eq!(screen, chars(".#.  \n..#  \n   #.\n   .#"));
}
