//! Large packed mine fields, which go through the reader's fast path.

#[path = "../../../mine-map/tests/oracle/mod.rs"]
mod oracle;

use grid_core::{Grid, Size};
use grid_puzzles::random::Random;

use crate::{answer, run};

/// What comes before the rows, after each one, and after them all.
const LAYOUTS: [[&str; 3]; 6] = [
    ["", "\n", ""],
    ["\u{feff}", "\r\n", "\r\n"],
    ["Level one\n\n", "\r", ""],
    ["```text\n", " \n", "```\n"],
    ["  ", "\n  ", ""],
    ["", "\n\n", ""],
];

fn check(size: Size, [before, row_end, after]: [&str; 3], random: &mut Random) {
    let (empty, mines) = random.pick(&[(b'.', &b"123456789"[..]), (b'0', b"19"), (b'.', b"*#")]);
    let field = random.grid(size, |random, _| random.percent(30).then(|| random.pick(mines)));

    let spelt = field.map(|mine| char::from(mine.unwrap_or(empty)));
    let rows: String = spelt.rows().map(|row| String::from_iter(row) + row_end).collect();
    let plain: Grid<u8> = field.map(|mine| mine.map_or(b'.', |mine| mine.max(b'1')));
    assert!(
        answer("mines --header no", &format!("{before}{rows}{after}")).as_bytes()
            == oracle::finished_map(&plain.rows().collect::<Vec<_>>()),
        "{size}, with rows ended by {row_end:?}"
    );
}

#[test]
fn every_shape_agrees_with_the_usual_solution() {
    let random = &mut Random::new(2);
    check(Size::new(70_000, 1), LAYOUTS[0], random);
    for layout in LAYOUTS {
        for cols in [2, random.within(3..=30), random.within(31..=1000), 40_000] {
            check(Size::new(100_000 / cols + random.below(20), cols), layout, random);
        }
    }
}

#[test]
fn a_fault_in_the_last_row_comes_before_any_answer() {
    for (last_row, place) in [("1.x.", "50001:3"), ("1..", "50001:1")] {
        let ran = run("mines", &("1..2\n".repeat(50_000) + last_row));
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.starts_with(&format!("<stdin>:{place}:")), "{}", ran.stderr);
    }
}
