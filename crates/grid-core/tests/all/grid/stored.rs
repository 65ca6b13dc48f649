//! What users have stored.

use grid_core::{Direction, Grid, Offset, Pos, Rect, Size};

/// These strings are on users' disks. Add to them; never change one.
#[test]
fn the_stored_forms() {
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
#[test]
fn the_stored_forms_in_a_binary_format() {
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

#[test]
fn bad_dimensions_do_not_deserialise() {
    let half = usize::MAX / 2 + 1;
    for (json, cause) in [
        (r#"{"rows":2,"cols":2,"cells":[1,2,3]}"#, "3 cells do not make a 2×2 grid"),
        (r#"{"rows":1,"cols":0,"cells":[1]}"#, "1 cells do not make a 1×0 grid"),
        (&format!(r#"{{"rows":{half},"cols":2,"cells":[]}}"#), "too large"),
        (r#"{"rows":1,"cols":1,"cells":[1],"order":"column"}"#, "unknown field"),
        ("3", "expected a grid, with rows, cols and cells"),
    ] {
        let error = serde_json::from_str::<Grid<u8>>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Version 0.1 read the numbers of a rectangle as unsigned, and stored any that did not overflow.
#[test]
fn every_kind_of_stored_rectangle_loads_whole_and_clips_to_the_same_cells() {
    let max = usize::MAX;
    let grid = Grid::from_fn(4, 4, |pos| pos).unwrap();
    let spans = [
        (1, 2),
        (0, max),
        (2, max - 2),
        (max, 0),
        (max - 2, 2),
        (max / 2, 9),
        (max / 2 + 1, max / 2),
    ];
    for ((row, rows), (col, cols)) in spans.iter().flat_map(|&a| spans.map(|b| (a, b))) {
        let json = format!(
            r#"{{"corner":{{"row":{row},"col":{col}}},"size":{{"rows":{rows},"cols":{cols}}}}}"#
        );
        let rect: Rect = serde_json::from_str(&json).unwrap();
        assert_eq!(serde_json::to_string(&rect).unwrap(), json);
        let bytes = postcard::to_allocvec(&[row, col, rows, cols]).unwrap();
        assert_eq!(postcard::from_bytes::<Rect>(&bytes).unwrap(), rect);

        let held = |pos: &&Pos| {
            (row..row + rows).contains(&pos.row) && (col..col + cols).contains(&pos.col)
        };
        assert!(grid.clipped(rect).iter().eq(grid.iter().filter(held)), "{json}");
    }
}

#[test]
fn a_rectangle_over_the_top_edge_comes_back_and_one_with_an_unknown_field_does_not() {
    let rect = Size::new(3, usize::MAX).rect() + (-1, 1);
    let json = serde_json::to_string(&rect).unwrap();
    assert_eq!(serde_json::from_str::<Rect>(&json).unwrap(), rect);
    let error = serde_json::from_str::<Rect>(&json.replacen('{', r#"{"end":0,"#, 1)).unwrap_err();
    assert!(error.to_string().contains("unknown field"), "{error}");
}
