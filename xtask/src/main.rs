//! The workspace's own tasks.

mod cargo;
mod lint;
mod package;
mod snapshots;
mod wasm;

use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
usage: cargo xtask TASK

  test [FILTER]    run the tests; fail on a changed, missing, pending or orphaned snapshot
  bless [FILTER]   run the tests, and update the snapshots
  lint             rustfmt, clippy, cargo check, rustdoc, and grid-core without std
  package          build every crate's package, and use the packages from outside
  wasm             run the libraries' README examples on wasm32-unknown-unknown, in Node
  bench [FILTER]   measure against the peers; see xtask/bench/README.md";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let done = match args[..] {
        ["test", ref filter @ ..] => snapshots::test(filter),
        ["bless", ref filter @ ..] => snapshots::bless(filter),
        ["lint"] => lint::run(),
        ["package"] => package::run(),
        ["wasm"] => wasm::run(),
        ["bench", ref args @ ..] => bench(args),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("no such task\n{USAGE}").into()),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn bench(args: &[&str]) -> Result {
    let target = cargo::root().join("target");
    cargo::run(
        cargo::command("build --release --locked -p grid-puzzles --target-dir").arg(&target),
    )?;
    let binary =
        target.join("release/grid-puzzles").with_extension(std::env::consts::EXE_EXTENSION);
    let mut bench = cargo::command(
        "run --release --locked --manifest-path xtask/bench/Cargo.toml --bin bench --",
    );
    cargo::run(&mut cargo::command(
        "build --release --locked --manifest-path xtask/bench/Cargo.toml",
    ))?;
    cargo::run(bench.args(args).env("GRID_PUZZLES", binary))
}
