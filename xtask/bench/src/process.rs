//! Measuring whole processes, from start to exit.

use std::env;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use grid_core::Grid;
use tempfile::NamedTempFile;

use crate::table::Table;
use crate::timing::time;

/// The `grid-puzzles` binary that `cargo xtask bench` has built.
pub fn ours(args: &str) -> Command {
    let mut command =
        Command::new(env::var_os("GRID_PUZZLES").expect("run this as `cargo xtask bench`"));
    command.args(args.split(' '));
    command
}

/// The `helper` binary beside this one.
pub fn helper(task: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap().with_file_name("helper"));
    command.arg(task);
    command
}

pub fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

/// A file with the side, then packed rows of the `symbols` for 0, 1 and so on.
pub fn packed_file(cells: &Grid<u8>, symbols: &[u8]) -> NamedTempFile {
    let mut file = BufWriter::new(NamedTempFile::new().unwrap());
    writeln!(file, "{}", cells.height()).unwrap();
    for row in cells.rows() {
        file.write_all(
            &row.iter().map(|&cell| symbols[usize::from(cell)]).chain(*b"\n").collect::<Vec<_>>(),
        )
        .unwrap();
    }
    file.into_inner().unwrap()
}

pub fn output(command: &mut Command) -> Vec<u8> {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    output.stdout
}

pub fn number(command: &mut Command) -> f64 {
    String::from_utf8(output(command)).unwrap().trim().parse().unwrap()
}

/// Runs `command` with its output thrown away.
pub fn run_quietly(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}

/// Has `tr` copy `file`, changing one character.
pub fn run_tr(from: &str, to: &str, file: &NamedTempFile) {
    run_quietly(Command::new("tr").args([from, to]).stdin(File::open(file).unwrap()));
}

/// The most resident bytes that `command` has at once.
pub fn peak_bytes(command: &Command) -> f64 {
    number(helper("peak").arg(command.get_program()).args(command.get_args()))
}

pub fn judge_limits(table: &mut Table) {
    for (puzzle, size) in [("clocks", "8x8"), ("mines", "1000x1000"), ("maze", "1000x1000")] {
        let file =
            file_of(&output(&mut ours(&format!("generate {puzzle} --size {size} --seed 1"))));
        let mut command = ours(puzzle);
        command.arg(file.path());
        let (seconds, ()) = time(|| run_quietly(&mut command));
        table.limit(&format!("`{puzzle}`, {size}, whole process"), seconds * 1e3, "ms", 2000.0);
        table.limit("Its peak memory", peak_bytes(&command) / 1e6, "MB", 128.0);
    }
}
