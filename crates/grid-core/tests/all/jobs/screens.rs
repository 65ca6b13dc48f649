//! Cameras, terminals, frame buffers and images.

use grid_core::{Direction, Edge, FOUR, Grid, NINE, Neighbourhood, Pos, Rect, Size, View, ViewMut};

use crate::inputs::chars;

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
fn assembling_an_image_from_tiles_without_their_borders() {
    let tiles = Grid::from_rows([["####\n#ab#\n####", "####\n#cd#\n####"]; 2]).unwrap();
    let mut image = Grid::filled(2, 4, '?').unwrap();
    for (at, tile) in tiles.map(|text| chars(text)).cells() {
        let inside = tile.view(Size::new(1, 2).rect() + (1, 1)).unwrap();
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
fn line_of_sight_within_a_range() {
    let map = chars("@.#...\n......");
    let eye = Pos::new(0, 0);
    let seen = Grid::from_fn(2, 6, |pos| {
        let is_clear = map.line_of_sight(eye, pos, |&cell| cell != '#').is_some();
        if is_clear && eye.chebyshev_distance(pos) <= 3 { map[pos] } else { '?' }
    });
    assert_eq!(seen.unwrap(), chars("@.#???\n....??"));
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
fn a_terminal_scrolls_between_its_margins() {
    let mut screen = chars("title\naaaaa\nbbbbb\nccccc\n-bar-");
    let region = Rect::new(Pos::new(1, 0), Size::new(3, 5));
    let blank = Edge::Fill(' ');

    // A line feed at the bottom margin.
    screen.clipped_mut(region).shift(Direction::Up, blank);
    assert_eq!(screen, chars("title\nbbbbb\nccccc\n     \n-bar-"));

    // One line is inserted at the cursor, and then two characters are deleted on the next.
    let from_row_2 = region.intersection(screen.rect() + (2, 0)).unwrap();
    screen.clipped_mut(from_row_2).shift(Direction::Down, blank);
    screen.clipped_mut(Rect::new(Pos::new(3, 1), Size::new(1, 80))).shift((0, -2), blank);
    assert_eq!(screen, chars("title\nbbbbb\n     \nccc  \n-bar-"));
}
