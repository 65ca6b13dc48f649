//! What users see and store.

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
            format!("{:?}", grid.view(Pos::new(0, 1), Size::new(2, 1)).unwrap()),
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

/// These strings are on users' disks. Add to them; never change one.
#[cfg(feature = "serde")]
#[test]
fn the_stored_forms() {
    use grid_core::{Direction, Offset, Rect};

    fn check<T>(value: T, json: &str)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    }
    let grid = Grid::from_rows([[1, 0, 2], [0, 3, 0]]).unwrap();
    // Formats without field names rely on the order.
    assert_eq!(serde_json::from_str::<Grid<i32>>("[2,3,[1,0,2,0,3,0]]").unwrap(), grid);
    check(grid, r#"{"rows":2,"cols":3,"cells":[1,0,2,0,3,0]}"#);
    check(Grid::filled(0, 5, 0).unwrap(), r#"{"rows":0,"cols":5,"cells":[]}"#);
    check(Pos::new(1, 2), r#"{"row":1,"col":2}"#);
    check(Offset::new(-1, 2), r#"{"row":-1,"col":2}"#);
    check(Size::new(2, 3), r#"{"rows":2,"cols":3}"#);
    check(
        Rect::new(Pos::new(1, 2), Size::new(3, 4)),
        r#"{"corner":{"row":1,"col":2},"size":{"rows":3,"cols":4}}"#,
    );
    check(Direction::ALL, r#"["Up","Right","Down","Left"]"#);
}

/// These bytes are on users' disks too. In a binary format, the order of fields and variants matters.
#[cfg(feature = "serde")]
#[test]
fn the_stored_forms_in_a_binary_format() {
    use grid_core::{Direction, Offset, Rect};

    fn check<T>(value: T, bytes: &[u8])
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
        assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
    }
    check(Grid::from_rows([[1_u8, 0, 2], [0, 3, 0]]).unwrap(), &[2, 3, 6, 1, 0, 2, 0, 3, 0]);
    check(Grid::filled(0, 5, 0_u8).unwrap(), &[0, 5, 0]);
    check(Pos::new(1, 2), &[1, 2]);
    check(Offset::new(-1, 2), &[1, 4]);
    check(Size::new(2, 3), &[2, 3]);
    check(Rect::new(Pos::new(1, 2), Size::new(3, 4)), &[1, 2, 3, 4]);
    check([Direction::Up, Direction::Right, Direction::Down, Direction::Left], &[0, 1, 2, 3]);
    #[cfg(target_pointer_width = "64")]
    check(
        Grid::filled(usize::MAX, 0, 0_u8).unwrap(),
        &[255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 0, 0],
    );
}
