//! The named neighbourhoods.

use grid_core::{EIGHT, FIVE, FOUR, Grid, NINE, Neighbourhood, Offset, Pos};

#[test]
fn squares_are_in_reading_order() {
    let square = |radius: isize| {
        (-radius..=radius)
            .flat_map(move |row| (-radius..=radius).map(move |col| Offset::new(row, col)))
    };
    assert!(Neighbourhood::<1>::square().into_iter().eq(square(0)));
    assert!(NINE.into_iter().eq(square(1)));
    assert!(Neighbourhood::<49>::square().into_iter().eq(square(3)));
    assert!(EIGHT.into_iter().eq(square(1).filter(|&by| by != Offset::default())));
}

#[test]
fn the_named_neighbourhoods_are_in_reading_order() {
    let (grid, centre) = ("abc\ndef\nghi".parse::<Grid<char>>().unwrap(), Pos::new(1, 1));
    assert_eq!(String::from_iter(grid.neighbour_values(centre, FOUR)), "bdfh");
    assert_eq!(String::from_iter(grid.neighbour_values(centre, FIVE)), "bdefh");
    assert_eq!(String::from_iter(grid.neighbour_values(centre, EIGHT)), "abcdfghi");
    assert_eq!((EIGHT.radius(), Neighbourhood::new([(1, -3), (2, 0)]).radius()), (1, 3));
}
