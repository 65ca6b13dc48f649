//! Jobs on rectangles and positions, written as their users would. The answers were worked out apart.

use std::collections::HashSet;

use grid_core::{Direction, Edge, FOUR, Grid, Offset, Pos, Rect, Search, Size, View, ViewMut};

fn chars(text: &str) -> Grid<char> {
    text.parse().unwrap()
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
fn a_median_filter_near_the_edge_sees_only_what_is_there() {
    let image = Grid::from_rows([[1, 2, 9, 9], [3, 4, 9, 0]]).unwrap();
    let medians = Grid::from_size(image.size(), |pos| {
        let mut window = image.clipped(image.square(pos, 1)).to_grid().into_vec();
        window.sort_unstable();
        window[window.len() / 2]
    });
    assert_eq!(medians.unwrap().to_string(), "3499\n3499");
}

#[test]
fn a_camera_draws_fog_and_monsters() {
    let world = chars("abcde\nfghij\nklmno");
    let is_seen = world.map(|&cell| cell != 'o');
    let camera = world.view_around(Pos::new(2, 4), Size::new(2, 3));
    let tile = |pos| if is_seen[camera.pos_in_grid(pos)] { camera[pos] } else { '?' };
    let mut screen = Grid::from_size(camera.size(), tile).unwrap();
    for monster in [Pos::new(1, 3), Pos::new(0, 3), Pos::new(2, 1)] {
        if let Some(pos) = camera.pos_in_view(monster) {
            screen[pos] = 'M';
        }
    }
    assert_eq!(screen, chars("hMj\nmn?"));
}

#[test]
fn a_piece_falls_and_locks_with_its_box_over_the_left_edge() {
    let mut well = chars("...\n...\n...\n.##");
    let piece = chars(".oo\n.o.");
    let fits = |corner: Offset| {
        let mut blocks = piece.positions_where(|&cell| cell == 'o');
        blocks.all(|block| well.get(block + corner) == Some(&'.'))
    };
    let mut corner = Offset::new(0, -1);
    while fits(corner + Direction::Down.into()) {
        corner += Direction::Down.into();
    }
    well.paste_signed_with(corner, &piece, |cell, &new| {
        if new == 'o' {
            *cell = new;
        }
    });
    assert_eq!(well, chars("...\n...\noo.\no##"));
}

#[test]
fn edges_are_found_in_one_frame_buffer_and_drawn_into_another() {
    let size = Size::new(2, 3);
    let camera = [0_u8, 0, 9, 77, 0, 9, 9];
    let mut display = [5_u8; 10];
    let mut screen = ViewMut::from_slice(&mut display, size, 5).unwrap();
    let frame = View::from_slice(&camera, size, 4).unwrap();
    frame.stencil_into(&mut screen, FOUR, Edge::Clamp, |own, around| {
        around.into_iter().map(|near| u8::from(near != own)).sum()
    });
    assert_eq!(display, [0, 2, 1, 5, 5, 1, 2, 0, 5, 5]);
}

#[test]
fn an_image_shrinks_by_blocks() {
    let image = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]]).unwrap();
    let brightest = image.map_blocks(Size::new(2, 2), |block| *block.iter().max().unwrap());
    assert_eq!(brightest.to_string(), "56\n89");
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
fn a_search_runs_over_cells_that_are_kept_elsewhere() {
    let size = Size::new(2, 3);
    let tolls = [0, 9, 1, 1, 2, 3];
    let mut search = Search::new(size).unwrap();
    let visits = search.dijkstra([Pos::new(0, 0)], |pos, moves| {
        for next in size.neighbours(pos, FOUR) {
            moves.push(next, tolls[size.index_of(next).unwrap()]);
        }
    });
    assert_eq!(visits.last(), Some((size.pos_of(1).unwrap(), 9)));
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
