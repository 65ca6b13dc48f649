//! Text as people write it.

use grid_core::{Grid, ParseError};
use proptest::prelude::*;

use crate::inputs::{models, seeded};

fn numbers(text: &str) -> Result<Grid<u8>, ParseError> {
    Grid::parse_words(text, |word| word.parse().ok())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_parser_accepts_exactly_the_rectangles(text in "[aé \n]{0,8}", mark in "\u{feff}?") {
        let rows = if text.contains(['a', 'é', ' ']) { text.trim_matches('\n') } else { &text };
        let expected = Grid::from_rows(rows.lines().map(str::chars)).ok();
        assert_eq!((mark.clone() + &text).parse::<Grid<char>>().ok(), expected);
        assert_eq!((mark + &text.replace('\n', "\r\n")).parse::<Grid<char>>().ok(), expected);
    }

    #[test]
    fn words_read_back_what_is_written(model in models(4, 4), scale in 1..80_u8, before in "[ \n]{0,3}") {
        let grid = model.grid().map(|cell| cell * scale);
        if !grid.is_empty() {
            assert_eq!(numbers(&grid.display_with(" ").to_string()).as_ref(), Ok(&grid));
            assert_eq!(numbers(&format!("{before}{grid:2}\n \n")), Ok(grid));
        }
    }
}

#[test]
fn errors_keep_the_numbers_of_the_text() {
    let digits = |text| Grid::parse(text, |symbol| symbol.to_digit(10)).unwrap_err().to_string();
    assert_eq!(digits("\u{feff}x"), "line 1, column 1: 'x' is not a cell");
    assert_eq!(digits("\n\n12\n3x"), "line 4, column 2: 'x' is not a cell");
    assert_eq!(digits("\n12\n\n34"), "line 3, column 1: the row has length 0, expected 2");

    let words = |text| numbers(text).unwrap_err().to_string();
    assert_eq!(words("\n1\u{a0} 2\u{1b}"), r#"line 2, column 4: "2\u{1b}" is not a cell"#);
    assert_eq!(words("1 2\n10 20  30"), "line 2, column 8: the row has length 3, expected 2");
    assert_eq!(words("1 2\n10"), "line 2, column 3: the row has length 1, expected 2");
}
