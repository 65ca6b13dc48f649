//! Grids and errors as text.

use grid_core::{EIGHT, Edge, FOUR, Grid, Pos, Size};

#[test]
fn display_and_debug() {
    let grid = Grid::from_rows([[1, 0, 2], [0, 9, 0]]).unwrap();
    let sums: Grid<i32> = grid.sum_neighbours(EIGHT, Edge::Fill(0));
    insta::assert_snapshot!(
        [
            format!("packed\n{grid}"),
            format!("with a width\n{grid:3}"),
            format!("8-neighbour sums, aligned\n{sums}"),
            format!("with a precision\n{:.2}", grid.map(|&cell| f64::from(cell) / 3.0)),
            format!("{sums:?}"),
            format!("{:?}", grid.view(Size::new(2, 1).rect() + (0, 1)).unwrap()),
            format!("{:?}", grid.distances([Pos::new(0, 0)], FOUR, |&cell| cell < 9)),
            format!("{:?}", Grid::filled(0, 5, 0).unwrap()),
        ]
        .join("\n\n")
    );
}

#[test]
fn cells_are_packed_only_if_each_is_one_character() {
    for (cells, text) in [
        (["a", "é", "→"], "aé→"),
        (["a", "b", "cd"], " a  b cd"),
        (["", "ab", "c"], "   ab  c"),
        (["a", "", "c"], "a c"),
    ] {
        assert_eq!(Grid::from_rows([cells]).unwrap().to_string(), text);
    }
    assert_eq!(Grid::filled(3, 0, 'x').unwrap().to_string(), "\n\n");
}

#[test]
fn errors() {
    let digits = |text| Grid::parse(text, |symbol| symbol.to_digit(10)).unwrap_err().to_string();
    let square = || Grid::filled(2, 2, 0).unwrap();
    insta::assert_snapshot!(
        [
            digits("12\n3\u{1b}"),
            digits("123\n4"),
            digits("12\n345"),
            digits("12\n\n34"),
            "é\rb".parse::<Grid<char>>().unwrap_err().to_string(),
            Grid::from_vec(2, 3, vec![0; 5]).unwrap_err().to_string(),
            square().insert_row(1, [0; 3]).unwrap_err().to_string(),
            square().insert_col(1, [0; 1]).unwrap_err().to_string(),
            square().insert_row(3, [0; 2]).unwrap_err().to_string(),
            square().insert_col(3, [0; 2]).unwrap_err().to_string(),
        ]
        .join("\n")
    );
}

#[test]
fn a_separator_does_not_depend_on_the_cells() {
    let grid = Grid::from_rows([[1.0, 2.0], [4.0, 0.25]]).unwrap();
    assert_eq!(grid.display_with(",").to_string(), "1,2\n4,0.25");
    assert_eq!(
        format!("{:4.1}", grid.clipped(grid.rect() - (1, 0)).display_with(" |")),
        " 1.0 | 2.0"
    );
}
