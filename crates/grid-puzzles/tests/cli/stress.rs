//! `stress`, on the programs of `examples/faulty`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{CRATE, Ran, command, finish};

/// Built here, because cargo does not build examples for every way of running this test.
static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| {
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

fn stress_command(options: &str, program: &str) -> Command {
    let mut stress = command(&format!("stress {options} --"));
    stress.arg(&*FAULTY).args(program.split(' '));
    stress
}

fn stress(options: &str, program: &str) -> Ran {
    finish(&mut stress_command(options, program), "")
}

fn failure(options: &str, program: &str) -> Value {
    let ran = stress(&format!("{options} --format json"), program);
    assert_eq!(ran.status, 1, "{program} passed: {}", ran.stderr);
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

#[test]
fn right_programs_pass() {
    for (puzzle, form) in
        [("clocks", "text"), ("mines", "text"), ("mines", "json"), ("maze", "json")]
    {
        let ran = stress(
            &format!("{puzzle} --seed 1 --timeout 60 --input {form}"),
            &format!("{puzzle} none"),
        );
        assert_eq!(
            (ran.status, ran.stdout.as_str()),
            (0, "No difference in 300 cases (seed 1).\n")
        );
    }
}

#[test]
fn the_report_ends_with_a_command_that_repeats_it() {
    let ran = stress("maze --timeout 60", "maze never-waits");
    let (report, repeat) = ran.stdout.split_once("To repeat:\ngrid-puzzles ").unwrap();
    assert_eq!(crate::run(repeat, "").stdout, ran.stdout);
    insta::assert_snapshot!(report);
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
    assert!(
        shown.contains(r"\u{1b}[2J\u{9b}\u{202e}") && shown.ends_with("$'\\x1b[1m'\n"),
        "{shown}"
    );
    let json = stress("mines --timeout 60 --format json", "unruly escapes").stdout;
    assert!(![shown, json].concat().contains(['\x1b', '\u{9b}']));
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    let ran = crate::run("stress mines -- ./no-such-program", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.starts_with("error: cannot run `./no-such-program`"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_whole_process_group_is_ended_even_after_ctrl_c() {
    use std::time::Duration;
    use std::{fs, thread};

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        assert!(
            (0..2000).any(|_| holds() || {
                thread::sleep(Duration::from_millis(10));
                false
            }),
            "{what}"
        );
    }
    for (program, status) in [("unruly forks", 1), ("unruly forks-and-hangs", 130)] {
        let notes = tempfile::NamedTempFile::new().unwrap();
        let child = || fs::read_to_string(&notes).unwrap().trim().to_owned();
        let stress =
            stress_command("mines --timeout 50", program).arg(notes.path()).spawn().unwrap();
        eventually("the program forks", || !child().is_empty());
        if status == 130 {
            assert!(
                Command::new("sh")
                    .args(["-c", &format!("kill -INT {}", stress.id())])
                    .status()
                    .unwrap()
                    .success()
            );
        }
        assert_eq!(stress.wait_with_output().unwrap().status.code(), Some(status));
        // A zombie has no command line.
        eventually("the child ends", || {
            fs::read(format!("/proc/{}/cmdline", child())).unwrap_or_default().is_empty()
        });
    }
}
