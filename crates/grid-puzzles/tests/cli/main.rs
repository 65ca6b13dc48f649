//! The binary, run as a user would run it.

mod forms;
mod generate;
mod large_fields;
mod manuals;
mod pictures;
#[cfg(target_os = "linux")]
mod signals;
mod solving;
mod stress;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    #[track_caller]
    fn expect_status(&self, status: i32) {
        assert_eq!(self.status, status, "output: {}\nstandard error: {}", self.stdout, self.stderr);
    }
}

/// The binary with `args`, in this crate's folder.
fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    command
        .args(shlex::split(args).unwrap())
        .current_dir(Path::new(CRATE))
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
        .env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    // A usage error comes before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

fn run(args: &str, input: &str) -> Ran {
    finish(&mut command(args), input)
}

/// The output of a run that must succeed.
fn answer(args: &str, input: &str) -> String {
    let ran = run(args, input);
    assert_eq!(ran.status, 0, "{args}: {}", ran.stderr);
    ran.stdout
}

/// Runs with `/` for each line end of the input, and shows them as a terminal would.
fn transcript(runs: &[(&str, &str)]) -> String {
    let shown = runs.iter().map(|&(args, input)| {
        let Ran { status, stdout, stderr } = run(args, &input.replace('/', "\n"));
        assert!(status != 2 || stdout.is_empty(), "{args} printed a result for bad input");
        let input = if input.is_empty() { String::new() } else { format!(" <<< {input}") };
        format!("$ grid-puzzles {args}{input}\n{stdout}{stderr}[exit {status}]\n")
    });
    shown.collect::<Vec<_>>().join("\n")
}
