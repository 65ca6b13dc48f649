//! What signals do to a run. The tests watch processes through `/proc`.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::command;
use crate::stress::stress_command;

fn eventually(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened that {what}");
}

fn send(signal: &str, process: &Child) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Whether the field `name` of a process's status has the bit of `signal`.
fn has_signal(process: u32, name: &str, signal: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    u128::from_str_radix(mask.trim(), 16).unwrap() >> (signal - 1) & 1 == 1
}

/// The process ids that `faulty unruly forks` has noted.
fn children(notes: &Path) -> Vec<String> {
    fs::read_to_string(notes).unwrap().lines().map(String::from).collect()
}

#[test]
fn the_whole_process_group_is_ended_however_a_run_ends() {
    for signal in [None, Some("INT"), Some("QUIT"), Some("TERM"), Some("HUP")] {
        // The tests themselves may be running under `nohup`.
        if signal == Some("HUP") && has_signal(std::process::id(), "SigIgn:", 1) {
            continue;
        }
        let notes = tempfile::NamedTempFile::new().unwrap();
        let program = if signal.is_some() { "unruly forks-and-hangs" } else { "unruly forks" };
        let stress =
            stress_command("mines --timeout 50", program).arg(notes.path()).spawn().unwrap();
        eventually("the program forks", || !children(notes.path()).is_empty());
        if let Some(signal) = signal {
            send(signal, &stress);
        }
        let output = stress.wait_with_output().unwrap();
        assert_eq!(
            output.status.code(),
            Some(if signal.is_some() { 130 } else { 1 }),
            "{output:?}"
        );
        // A zombie has no command line.
        let has_ended = |child: &String| {
            fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty()
        };
        eventually("the children end", || children(notes.path()).iter().all(has_ended));
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let notes = tempfile::NamedTempFile::new().unwrap();
    let plain = stress_command("mines --timeout 50", "unruly forks-and-hangs");
    let mut nohup = Command::new("nohup");
    nohup.arg(plain.get_program()).args(plain.get_args()).arg(notes.path());
    let mut stress =
        nohup.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually("the program forks", || !children(notes.path()).is_empty());
    let is_ignored = has_signal(stress.id(), "SigIgn:", 1);
    send("INT", &stress);
    assert_eq!((is_ignored, stress.wait().unwrap().code()), (true, Some(130)));
}

#[test]
fn an_ignored_sigchld_hides_no_exit_status() {
    for (fault, failure) in [("none", "null"), ("wants-json", "\"crash\"")] {
        let plain = stress_command("clocks --cases 3 --format json", &format!("clocks {fault}"));
        let mut bash = Command::new("bash");
        bash.args(["-c", r#"trap '' CHLD; exec "$@""#, "bash"]);
        let output = bash.arg(plain.get_program()).args(plain.get_args()).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["failure"].to_string(), failure, "{output:?}");
    }
}

#[test]
fn ctrl_c_in_a_long_search_prints_the_best_plan_so_far() {
    let mut lights = command("lights --time-limit 60 --format json").spawn().unwrap();
    let board = format!("{}\n", "1".repeat(191)).repeat(191);
    lights.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    eventually("the search listens", || has_signal(lights.id(), "SigCgt:", 2));
    // Two handlers are set, one after the other.
    thread::sleep(Duration::from_millis(100));
    send("INT", &lights);

    let output = lights.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130), "{output:?}");
    let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let note = format!(
        "note: interrupted; {} presses solve the board, and the lower bound is {}\n",
        found["presses"], found["lower_bound"]
    );
    assert_eq!(String::from_utf8(output.stderr).unwrap(), note);
}
