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

const HINT: &str = "(`Grid::parse_padded` reads uneven rows of characters)";

#[test]
fn errors_keep_the_numbers_of_the_text() {
    let digits = |text| Grid::parse(text, |symbol| symbol.to_digit(10)).unwrap_err().to_string();
    assert_eq!(digits("\u{feff}x"), "line 1, column 1: 'x' is not a cell");
    assert_eq!(digits("\n\n12\n3x"), "line 4, column 2: 'x' is not a cell");
    assert_eq!(
        digits("\n12\n\n34"),
        format!("line 3, column 1: the row has length 0, expected 2 {HINT}")
    );

    let words = |text| numbers(text).unwrap_err().to_string();
    assert_eq!(words("\n1\u{a0} 2\u{1b}"), r#"line 2, column 4: "2\u{1b}" is not a cell"#);
    assert_eq!(
        words("1 2\n10 20  30"),
        format!("line 2, column 8: the row has length 3, expected 2 {HINT}")
    );
    assert_eq!(
        words("1 2\n10"),
        format!("line 2, column 3: the row has length 1, expected 2 {HINT}")
    );
}

#[test]
fn short_rows_are_padded_to_the_longest() {
    let padded = |text| Grid::parse_padded(text, ' ', Some).unwrap();
    for text in ["é\n\n#@$.\n #", "\u{feff}\r\né\r\n\r\n#@$.\r\n #\r\n\r\n"] {
        assert_eq!(padded(text).to_string(), "é   \n    \n#@$.\n #  ");
    }
    for text in ["", "\n\n", "\u{feff}ab\ncd\n"] {
        assert_eq!(Ok(padded(text)), text.parse());
    }
    let error = Grid::parse_padded("12\n3", '_', |symbol| symbol.to_digit(10)).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 2: '_' is not a cell");
}

#[test]
#[cfg(target_pointer_width = "64")]
fn padding_that_no_memory_could_hold_is_refused() {
    let text = "#".repeat(1 << 19) + &"\n#".repeat(1 << 19);
    let error = Grid::parse_padded(&text, ' ', |_| Some([0_u8; 1 << 12])).unwrap_err();
    assert_eq!(error.to_string(), "a 524289×524288 grid is too large");
}
