//! `generate`.

use crate::{answer, run, transcript};

/// On every platform, and in every release.
#[test]
fn a_seed_gives_the_same_input() {
    insta::assert_snapshot!(transcript(&[
        ("generate clocks --size 4x4 --seed 1", ""),
        ("generate clocks --size 2x2 --seed 1", ""),
        ("generate clocks --size 3x2 --seed 1", ""),
        ("generate clocks --size 2x3 --seed 1 --input json", ""),
        ("generate mines --size 4x4 --seed 1", ""),
        ("generate mines --size 2x5 --seed 1 --input json", ""),
        ("generate maze --size 5x6 --seed 1", ""),
    ]));
}

#[test]
fn one_side_is_a_square() {
    assert_eq!(
        answer("generate maze --size 5 --seed 1", ""),
        answer("generate maze --size 5x5 --seed 1", "")
    );
}

#[test]
fn a_drawn_seed_is_told() {
    let ran = run("generate mines", "");
    let seed = ran.stderr.split(' ').nth(2).unwrap();
    assert_eq!(answer(&format!("generate mines --seed {seed}"), ""), ran.stdout);
}

#[test]
fn text_and_json_read_back_alike_at_every_small_size() {
    for puzzle in ["clocks", "mines", "maze"] {
        for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
            let [text, json] = ["text", "json"].map(|form| {
                let input = answer(
                    &format!(
                        "generate {puzzle} --size {rows}x{cols} --seed {rows}{cols} --input {form}"
                    ),
                    "",
                );
                answer(&format!("{puzzle} --format json"), &input)
            });
            assert_eq!(text, json);
            assert!(
                text.starts_with(&format!(r#"{{"rows":{rows},"cols":{cols},"#))
                    && !text.contains("certificate")
            );
        }
    }
}

#[test]
fn in_most_mazes_the_monsters_lengthen_a_route() {
    for size in ["4x4", "60x40"] {
        let monsters_matter = |seed: &u64| {
            let maze = answer(&format!("generate maze --size {size} --seed {seed}"), "");
            let turns = answer("maze", &maze);
            turns != "-1\n" && turns != answer("maze --night 0", &maze)
        };
        assert!((0..20).filter(monsters_matter).count() >= 15, "{size}");
    }
}
