//! Known maps, errors, and random fields against the oracle.

mod oracle;

use grid_core::{Grid, Pos, Size};
use mine_map::{Field, Mark, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn examples_and_traps() {
    let mut shown = String::new();
    for (name, field, expected) in [
        ("the official example", "1..../..3../...../.4.../...9.", "*4330/14*30/47730/4*M99/44M*9"),
        (
            "the example as a write-up misprints it",
            "1..../..3../...../.4.../....9",
            "*4330/14*30/47730/4*499/4449*",
        ),
        ("the top-left cell is counted", ".1/..", "1*/11"),
        ("exactly ten", "19/..", "**/MM"),
        ("no wrap into the next row", ".../..4/...", "044/04*/044"),
        ("the largest sum", "999/9.9/999", "***/*M*/***"),
    ] {
        let map = solve(field.replace('/', "\n").parse().unwrap()).to_string();
        assert_eq!(map, expected.replace('/', "\n"), "{name}");
        shown += &format!("\n{name}\n");
        for (before, after) in field.split('/').zip(map.lines()) {
            shown += &format!("  {before}   {after}\n");
        }
    }
    insta::assert_snapshot!(shown.trim());
}

#[test]
fn marks_name_the_symbols() {
    let field: Field = "19.0".parse().unwrap();
    assert_eq!(field.mines().as_slice(), [1, 9, 0, 0]);
    let map = solve("1.9.0".parse().unwrap());
    assert_eq!(
        map.marks().as_slice(),
        [Mark::Mines, Mark::Many, Mark::Mines, Mark::Count(9), Mark::Count(0)]
    );
    assert_eq!((map.size(), map.get(Pos::new(0, 5))), (Size::new(1, 5), None));
    assert_eq!(format!("{map:?}"), "Grid 1×5 [\n    ['*', 'M', '*', '9', '0'],\n]");
}

#[test]
fn errors() {
    let errors =
        ["..\n.*".parse(), "..\n...".parse(), Field::new(Grid::from_rows([[9, 10]]).unwrap())];
    insta::assert_snapshot!(errors.map(|field| field.unwrap_err().to_string()).join("\n"));
}

fn fields() -> impl Strategy<Value = Vec<Vec<u8>>> {
    (1..8_usize, 1..70_usize, 1..20_u32).prop_flat_map(|(rows, cols, emptiness)| {
        vec(vec(prop_oneof![emptiness => Just(b'.'), 2 => b'1'..=b'9'], cols), rows)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn agrees_with_the_oracle(rows in fields()) {
        let field = String::from_utf8(rows.join(&b'\n')).unwrap().parse().unwrap();
        let rows: Vec<&[u8]> = rows.iter().map(Vec::as_slice).collect();
        assert_eq!(format!("{}\n", solve(field)).into_bytes(), oracle::finished_map(&rows));
    }
}
