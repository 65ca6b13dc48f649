//! `--format show` and `--format svg`.

use crate::{answer, command, finish, run, transcript};

#[test]
fn in_the_terminal() {
    insta::assert_snapshot!(transcript(&[
        ("clocks samples/clocks.txt --format show", ""),
        ("clocks --format show", "1000/0000/0000/0000"),
        ("clocks --format show --modulus 2", "111/111/111"),
        ("lights --format show", "#.../..../..../...."),
        ("mines --header no --format show", "............"),
        ("mines samples/mines.txt --format show", ""),
        ("maze samples/maze.txt --format show", ""),
        ("maze --format show", "020/001/010"),
    ]));
}

/// The root README shows these files.
#[test]
fn the_front_page_pictures_are_current() {
    for puzzle in ["clocks", "mines", "maze"] {
        let svg = answer(&format!("{puzzle} samples/{puzzle}.txt --format svg"), "");
        insta::with_settings!({ snapshot_path => "../../pictures", prepend_module_to_snapshot => false }, {
            insta::assert_binary_snapshot!(&format!("{puzzle}.svg"), svg.into_bytes());
        });
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let is_coloured = |settings: &[&str]| {
        let mut show = command("mines samples/mines.txt --format show");
        finish(show.envs(settings.iter().map(|name| (name, "1"))), "").stdout.contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_large_maze_is_summarised_in_the_terminal_and_compact_as_svg() {
    let maze = answer("generate maze --size 1000x1000 --seed 1", "");
    let shown = answer("maze --format show", &maze);
    assert!(shown.len() < 200 && shown.contains("turns") && shown.contains("--format svg"));
    let svg = answer("maze --format svg", &maze);
    assert!(svg.len() < 3_000_000 && svg.contains("<image") && svg.ends_with("</svg>\n"));
}

#[test]
fn a_long_grid_keeps_within_what_renderers_can_draw() {
    let svg = answer("mines --format svg", &(".".repeat(40_000) + "\n").repeat(2));
    let width = svg.split("width=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(width.parse::<u32>().unwrap() < 1 << 15);
    assert_eq!(svg.matches("<image").count(), 5);
}

#[test]
fn a_large_board_has_a_colour_for_each_number_of_presses() {
    let svg = answer("clocks --format svg", &answer("generate clocks --size 90 --seed 1", ""));
    assert!(
        ["0 presses", "1 press<", "2 presses", "3 presses"]
            .iter()
            .all(|key| svg.contains(&format!(">{key}")))
    );
    assert!(!svg.replace("Clock hands", "").contains("hand"));
}

#[test]
fn a_picture_past_the_limit_is_refused() {
    let ran = run("mines --header no --format svg", &".".repeat(2048 * 2048 + 1));
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("limit is 4194304 cells"));
}
