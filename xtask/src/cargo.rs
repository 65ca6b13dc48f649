//! Running cargo, and writing small crates for it to build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;

/// The workspace's folder.
pub fn root() -> PathBuf {
    // Read at run time, as a shared target folder may hold an xtask built in another checkout.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask lies in the workspace").to_owned()
}

/// The one crate in `crates/` that is not a library.
pub const BINARY: &str = "grid-puzzles";

/// The names of the libraries, which are those of their folders in `crates/`.
pub fn libraries() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root().join("crates"))? {
        let entry = entry?;
        if entry.path().join("Cargo.toml").is_file() && entry.file_name() != BINARY {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// `cargo` with the words of `args`, in the workspace's folder.
pub fn command(args: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(args.split_whitespace()).current_dir(root());
    cargo
}

pub fn run(command: &mut Command) -> Result {
    let args: Vec<_> = command.get_args().map(|arg| arg.to_string_lossy()).collect();
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let shown = format!("{} {}", program.display(), args.join(" "));
    eprintln!("$ {shown}");
    let status = command.status().map_err(|error| format!("cannot run `{shown}`: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{shown}` failed: {status}").into()) }
}

/// Writes a crate that belongs to no workspace, and starts from this one's locked versions.
pub fn write_probe(folder: &Path, manifest: &str, file: &str, source: &str) -> Result {
    fs::create_dir_all(folder.join("src"))?;
    let package = "[package]\nname = \"probe\"\nedition = \"2024\"\n[workspace]";
    fs::write(folder.join("Cargo.toml"), format!("{package}\n{manifest}"))?;
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Ok(fs::write(folder.join("src").join(file), source)?)
}
