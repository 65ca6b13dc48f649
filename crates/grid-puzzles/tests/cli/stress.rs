//! `stress`, on the programs of `examples/faulty`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{CRATE, Ran, command, finish};

/// Built here, because cargo does not build examples for every way of running this test.
pub static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // A folder for each build, as a runner may give every test a process of its own.
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let name = Path::new("faulty").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition", "2024", "-O", "examples/faulty/main.rs", "-o"])
        .arg(scratch.path().join(&name));
    assert!(rustc.current_dir(CRATE).status().unwrap().success());
    std::fs::rename(scratch.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name)
});

pub fn stress_command(options: &str, program: &str) -> Command {
    let mut stress = command(&format!("stress {options} --"));
    stress.arg(&*FAULTY).args(program.split(' '));
    stress
}

fn stress(options: &str, program: &str) -> Ran {
    finish(&mut stress_command(options, program), "")
}

fn failure(options: &str, program: &str) -> Value {
    let ran = stress(&format!("{options} --format json"), program);
    ran.expect_status(1);
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn every_trap_is_caught_and_shrunk() {
    let mut shown = Vec::new();
    for program in [
        "clocks first-found",
        "mines skips-top-left",
        "mines ten-is-not-many",
        "mines wraps-rows",
        "maze visit-once",
        "maze once-per-phase",
        "maze reopens-at-dawn",
        "maze never-waits",
        "maze goal-before-death",
    ] {
        let puzzle = program.split(' ').next().unwrap();
        for (seed, form) in [(1, "text"), (2, "json")] {
            let found =
                failure(&format!("{puzzle} --seed {seed} --timeout 60 --input {form}"), program);
            let input = found["input"].as_str().unwrap();
            let solved: Value =
                serde_json::from_str(&crate::answer(&format!("{puzzle} --format json"), input))
                    .unwrap();
            assert!(
                solved["rows"].as_u64().unwrap() * solved["cols"].as_u64().unwrap() <= 25,
                "{program}"
            );
            assert_eq!(found["expected"], crate::answer(puzzle, input));
            assert_eq!((&found["failure"], &found["seed"]), (&"wrong answer".into(), &seed.into()));
            shown.push(format!(
                "{program}: {} wants {}, got {}",
                found["input"], found["expected"], found["got"]
            ));
        }
    }
    insta::assert_snapshot!(shown.join("\n"));
}

/// The edge cases come first, and are the same for every seed.
#[test]
fn rare_mistakes_are_caught_by_the_edge_cases() {
    for (program, cases) in [
        ("maze gives-up", 14),
        ("maze safe-start", 14),
        ("maze fears-start", 14),
        ("maze fears-goal", 14),
        ("clocks zero-is-unset", 9),
    ] {
        let puzzle = program.split(' ').next().unwrap();
        let options = format!("{puzzle} --seed 1 --timeout 60 --max-side 5 --cases {cases}");
        assert_eq!(failure(&options, program)["failure"], "wrong answer", "{program}");
    }
}

#[test]
fn a_wrong_cell_of_a_nested_array_is_shown() {
    let shown = report("mines --timeout 60 --input json", "mines ten-is-not-many", None);
    let difference =
        "row 1, column 0, counting from 0:\nExpected: MM\nGot:      [\"10\"][\"10\"]\n";
    assert!(shown.contains(difference), "{shown}");
}

#[test]
fn right_programs_pass() {
    for (puzzle, form) in
        [("clocks", "text"), ("mines", "text"), ("mines", "json"), ("maze", "json")]
    {
        let ran = stress(
            &format!("{puzzle} --seed 1 --timeout 60 --input {form}"),
            &format!("{puzzle} none"),
        );
        ran.expect_status(0);
        let largest = if puzzle == "clocks" { "8×8" } else { "1000×1000" };
        let summary = format!(
            "No difference in 300 cases (seed 1).\nThe largest was {largest}, and the slowest took "
        );
        assert!(ran.stdout.starts_with(&summary), "{}", ran.stdout);
    }
}

#[test]
fn extreme_answers_are_tried() {
    let found = failure("clocks --seed 1 --timeout 60", "clocks starts-from-127");
    assert_eq!((&found["expected"], &found["got"]), (&"128\n".into(), &"127\n".into()));
}

#[test]
fn the_report_holds_a_command_that_repeats_it() {
    let ran = stress("maze --timeout 60 --cases 100 --max-side 9 --input json", "maze never-waits");
    let repeat = ran.stdout.lines().find_map(|line| line.strip_prefix("grid-puzzles ")).unwrap();
    let (options, _) = repeat.split_once(" -- ").unwrap();
    let again = stress(options.strip_prefix("stress ").unwrap(), "maze never-waits");
    assert_eq!(again.stdout, ran.stdout);
}

/// The report, without what differs between machines.
fn report(options: &str, program: &str, file: Option<&Path>) -> String {
    let ran = finish(stress_command(&format!("{options} --seed 1"), program).args(file), "");
    ran.expect_status(1);
    assert!(ran.stdout.lines().count() <= 40, "{}", ran.stdout);
    let lines = ran.stdout.lines().map(|line| match line.split_once(" -- ") {
        Some((options, _)) => format!("{options} -- faulty {program}\n"),
        None => line.replace("exit code", "exit status") + "\n",
    });
    lines.collect()
}

#[test]
fn each_kind_of_failure_has_a_report_that_fits_a_screen() {
    let runs = tempfile::NamedTempFile::new().unwrap();
    let reports = [
        report("maze --timeout 60", "maze never-waits", None),
        report("mines --timeout 60 --input json", "mines wraps-rows", None),
        report("clocks --timeout 60", "clocks chatters", None),
        report("mines --timeout 60", "mines crashes-on-seven", None),
        report("maze --timeout 60", "maze wants-json", None),
        report("mines --timeout 60", "mines sometimes", Some(runs.path())),
        report("mines --timeout 50", "unruly floods", None),
        report("mines --timeout 0.2", "unruly hangs", None),
    ];
    insta::assert_snapshot!(reports.join("\n────────\n\n"));
}

#[test]
fn a_difference_far_into_a_large_output_is_shown() {
    let options = "mines --timeout 60 --cases 1 --max-side 91";
    // How far it is shrunk depends on the machine's speed, so there is no snapshot of this report.
    let shown = report(options, "mines blind-far-out", None);
    let after = |label| shown.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    assert_ne!(after("Expected: …"), after("Got:      …"));
    assert!(shown.contains("column 90") && shown.contains("--save FILE"), "{shown}");
}

#[test]
fn a_failing_input_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str| {
        let mut stress = command("stress mines --seed 1 --timeout 60 --save");
        stress.arg(folder.path().join(name)).arg("--").arg(&*FAULTY).args(["mines", "wraps-rows"]);
        finish(&mut stress, "")
    };
    save("input").expect_status(1);
    assert_eq!(std::fs::read_to_string(folder.path().join("input")).unwrap(), "2\n.1\n..\n");

    let ran = save("no/such/folder");
    ran.expect_status(2);
    assert!(ran.stdout.contains("wrong answer") && ran.stderr.contains("cannot save"));
}

#[test]
fn a_slow_program_passes_with_a_smaller_side() {
    let ran = stress("maze --cases 50 --max-side 5 --timeout 30", "maze slow-past-five");
    ran.expect_status(0);
    assert!(ran.stdout.contains("The largest was 5×5"), "{}", ran.stdout);
}

#[test]
fn a_child_that_is_left_running_does_not_fail_a_right_answer() {
    let children = tempfile::NamedTempFile::new().unwrap();
    let mut stress =
        stress_command("mines --cases 1 --max-side 1 --seed 1 --timeout 30", "unruly forks");
    finish(stress.arg(children.path()), "").expect_status(0);
}

#[cfg(unix)]
#[test]
fn output_that_a_child_passes_on_late_is_not_lost() {
    let mut stress = command("stress mines --cases 3 --max-side 4 --timeout 30 -- bash -c");
    stress.arg(r#"exec > >(sleep 0.05; cat); "$0" mines none"#).arg(&*FAULTY);
    finish(&mut stress, "").expect_status(0);
}

#[cfg(unix)]
#[test]
fn a_wrong_line_that_a_child_adds_late_is_seen() {
    let mut stress = command("stress mines --cases 1 --max-side 1 --timeout 30 -- sh -c");
    stress.arg(r#""$0" mines none; (sleep 0.1; echo more) &"#).arg(&*FAULTY);
    finish(&mut stress, "").expect_status(1);
}

#[test]
fn no_other_form_is_suggested_to_a_program_that_crashes_on_both() {
    let ran = stress("mines --timeout 60", "unruly no-such-fault");
    ran.expect_status(1);
    assert!(ran.stdout.contains("Case 1 failed: crash"), "{}", ran.stdout);
    assert!(!ran.stdout.contains("--input"), "{}", ran.stdout);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let found = failure("mines --seed 1 --timeout 60", "mines crashes-on-seven");
    assert_eq!((&found["failure"], &found["input"]), (&"crash".into(), &"1\n7\n".into()));
}

#[test]
fn hanging_and_flooding_are_failures_of_their_own() {
    assert_eq!(failure("mines --timeout 0.1", "unruly hangs")["failure"], "time-out");
    let flood = failure("mines --timeout 50", "unruly floods");
    assert_eq!(
        (&flood["failure"], flood["got"].as_str().unwrap().len()),
        (&"too much output".into(), 4096)
    );
}

#[test]
fn what_a_program_prints_is_escaped() {
    let shown = stress("mines --timeout 60", "unruly escapes \x1b[1m").stdout;
    assert!(shown.contains(r"\u{1b}[2J\u{9b}\u{202e}"), "{shown}");
    let json = stress("mines --timeout 60 --format json", "unruly escapes").stdout;
    assert!(![shown, json].concat().contains(['\x1b', '\u{9b}']));
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    let ran = crate::run("stress mines -- ./no-such-program", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.starts_with("error: cannot run `./no-such-program`"));
    assert!(ran.stderr.contains("No shell is used"));
}
