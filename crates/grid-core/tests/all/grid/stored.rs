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
    check(Pos::new(-1, -200), r#"{"row":-1,"col":-200}"#);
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
    check(Pos::new(3, 200), &[3, 200, 1]);
    check(Pos::new(-1, 2), &[255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 2]);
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

/// Version 0.2 wrote this text and these bytes, on a 64-bit machine.
#[test]
#[cfg(target_pointer_width = "64")]
fn negative_coordinates_that_were_stored_unsigned() {
    fn check<T>(value: T, json: &str, bytes: &[u8])
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
        assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
        assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    }
    check(
        Pos::new(-1, 2),
        r#"{"row":18446744073709551615,"col":2}"#,
        b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\x02",
    );
    check(
        Pos::new(isize::MIN, isize::MAX),
        r#"{"row":9223372036854775808,"col":9223372036854775807}"#,
        b"\x80\x80\x80\x80\x80\x80\x80\x80\x80\x01\xff\xff\xff\xff\xff\xff\xff\xff\x7f",
    );
    check(
        Rect::new(Pos::new(-2, -1), Size::new(3, usize::MAX)),
        r#"{"corner":{"row":18446744073709551614,"col":18446744073709551615},"size":{"rows":3,"cols":18446744073709551615}}"#,
        b"\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\
          \x03\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
    );
}

/// Each of these formats hands over a number in a way of its own.
#[test]
fn both_versions_of_a_position_load_from_other_text_formats() {
    let up = Pos::new(-1, 2);
    for row in ["-1", "18446744073709551615"] {
        assert_eq!(ron::from_str::<Pos>(&format!("(row:{row},col:2)")).unwrap(), up);
        let elements = format!("<Pos><row>{row}</row><col>2</col></Pos>");
        assert_eq!(quick_xml::de::from_str::<Pos>(&elements).unwrap(), up);
        assert_eq!(serde_xml_rs::from_str::<Pos>(&elements).unwrap(), up);
    }
    assert_eq!(serde_json_core::from_str::<Pos>(r#"{"row":-1,"col":2}"#).unwrap().0, up);
}

/// The releases wrote these bytes for (1, 2) and for (−1, 2). 0.1 had no negative position.
#[test]
fn positions_load_from_formats_that_give_the_fields_in_order() {
    const UNSIGNED: [&[u8]; 2] = [
        b"\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\x02",
        b"\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\0\0\x02",
    ];
    const SORTED: [&[u8]; 2] = [
        b"\x80\0\0\0\0\0\0\x01\x80\0\0\0\0\0\0\x02",
        b"\x7f\xff\xff\xff\xff\xff\xff\xff\x80\0\0\0\0\0\0\x02",
    ];
    const LITTLE_ENDIAN: [&[u8]; 2] = [
        b"\x01\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0",
        b"\xff\xff\xff\xff\xff\xff\xff\xff\x02\0\0\0\0\0\0\0",
    ];

    #[track_caller]
    fn check(versions: [[&[u8]; 2]; 2], load: fn(&[u8]) -> Pos, save: fn(&Pos) -> Vec<u8>) {
        let positions = [Pos::new(1, 2), Pos::new(-1, 2)];
        assert_eq!(versions.map(|stored| stored.map(load)), [positions; 2]);
        assert_eq!(positions.each_ref().map(save), versions[1]);
    }

    // This stands for ROS, XDR and the others that leave `is_human_readable` at its default.
    check(
        [LITTLE_ENDIAN; 2],
        |bytes| ssmarshal::deserialize(bytes).unwrap().0,
        |pos| {
            let mut bytes = vec![0; 16];
            ssmarshal::serialize(&mut bytes, pos).unwrap();
            bytes
        },
    );
    check(
        [[b"1,2\n", b"18446744073709551615,2\n"], [b"1,2\n", b"-1,2\n"]],
        |text| {
            csv::ReaderBuilder::new()
                .has_headers(false)
                .from_reader(text)
                .deserialize()
                .next()
                .unwrap()
                .unwrap()
        },
        |pos| {
            let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
            writer.serialize(pos).unwrap();
            writer.into_inner().unwrap()
        },
    );
    check(
        [UNSIGNED; 2],
        |bytes| memcomparable::from_slice(bytes).unwrap(),
        |pos| memcomparable::to_vec(pos).unwrap(),
    );
    check(
        [UNSIGNED, SORTED],
        |bytes| bytekey2::deserialize(bytes).unwrap(),
        |pos| bytekey2::serialize(pos).unwrap(),
    );
    check(
        [UNSIGNED, SORTED],
        |bytes| bytekey_fix::deserialize(bytes).unwrap(),
        |pos| bytekey_fix::serialize(pos).unwrap(),
    );
    check(
        [UNSIGNED, SORTED],
        |bytes| ordcode::de_from_bytes_asc(bytes).unwrap(),
        |pos| ordcode::ser_to_vec_ordered(pos, ordcode::Order::Ascending).unwrap(),
    );
}

#[test]
fn an_untagged_enum_takes_only_numbers_for_a_position() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(untagged)]
    enum Target {
        Cell(Pos),
        Names(Vec<String>),
    }
    let load = |json| serde_json::from_str::<Target>(json).unwrap();
    assert_eq!(load(r#"["3","4"]"#), Target::Names(vec!["3".into(), "4".into()]));
    for json in ["[-1,4]", "[18446744073709551615,4]", r#"{"col":4,"z":0,"row":-1}"#] {
        assert_eq!(load(json), Target::Cell(Pos::new(-1, 4)));
    }
}

#[test]
fn the_attributes_of_an_xml_element_are_passed_over() {
    let xml = r#"<Pos><row unit="cell">1</row><col>2</col></Pos>"#;
    assert_eq!(quick_xml::de::from_str::<Pos>(xml).unwrap(), Pos::new(1, 2));
    assert_eq!(serde_xml_rs::from_str::<Pos>(xml).unwrap(), Pos::new(1, 2));
}

#[test]
fn a_position_that_cannot_be_read_is_an_error() {
    for (json, cause) in [
        ("[1]", "invalid length 1, expected a position"),
        (r#"{"row":1}"#, "missing field `col`"),
        (r#"{"row":1,"row":1,"col":2}"#, "duplicate field `row`"),
    ] {
        let error = serde_json::from_str::<Pos>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(serde_json_core::from_str::<Pos>(r#"{"row":18446744073709551615,"col":2}"#).is_err());
}

#[test]
fn a_coordinate_that_is_no_isize_is_refused_by_name() {
    for (row, cause) in [
        ("18446744073709551616", "the row or column 18446744073709551616 does not fit"),
        ("-9223372036854775809", "the row or column -9223372036854775809 does not fit"),
        ("1.5", "\"1.5\", expected a whole number"),
        ("<x>1</x>", "map, expected a whole number"),
        ("", "expected a whole number"),
    ] {
        let xml = format!("<Pos><row>{row}</row><col>2</col></Pos>");
        let error = quick_xml::de::from_str::<Pos>(&xml).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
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
        assert_eq!(rect, Rect::new(Pos::new(row, col), Size::new(rows, cols)));
        let bytes = postcard::to_allocvec(&[row, col, rows, cols]).unwrap();
        assert_eq!(postcard::from_bytes::<Rect>(&bytes).unwrap(), rect);

        let held = |pos: &&Pos| {
            (row..row + rows).contains(&(pos.row as usize))
                && (col..col + cols).contains(&(pos.col as usize))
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
