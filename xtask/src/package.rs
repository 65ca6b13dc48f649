//! `cargo xtask package`: builds the packages, then uses them as a stranger would.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::cargo::{self, BINARY};

const LIBRARY_USER: &str = r#"
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid = grid_core::Grid::filled(2, 2, 1_u8)?;
    assert_eq!(grid.neighbours(grid_core::Pos::new(0, 0), grid_core::EIGHT).count(), 3);
    let outcome = clock_hands::solve(&"33\n30".parse()?, clock_hands::Budget::default());
    assert!(matches!(outcome, clock_hands::Outcome::Fewest(plan) if plan.presses() == 1));
    assert_eq!(mine_map::solve("19\n..".parse()?).to_string(), "**\nMM");
    assert_eq!(night_maze::fewest_turns(&"0000\n0000\n0000\n0020".parse()?), Some(10));
    Ok(())
}
"#;

pub fn run() -> Result {
    // In a target folder that was used before, cargo verifies against stale copies of the crates.
    let scratch = tempfile::tempdir()?;
    let (scratch, target) = (scratch.path(), scratch.path().join("target"));
    let mut package = cargo::command("package --workspace --exclude xtask --locked --allow-dirty");
    cargo::run(package.arg("--target-dir").arg(&target))?;

    // Stands in for the registry: each name resolves to its unpacked package.
    let libraries = cargo::libraries()?;
    let mut patches = String::from("[patch.crates-io]\n");
    for name in &libraries {
        patches += &format!("{name} = {{ path = \"{}\" }}\n", unpack(name, scratch)?);
    }
    fs::create_dir(scratch.join(".cargo"))?;
    fs::write(scratch.join(".cargo/config.toml"), patches)?;
    let outside = |args: &str, folder: &str| {
        let mut cargo = cargo::command(args);
        cargo::run(cargo.current_dir(scratch.join(folder)).env("CARGO_TARGET_DIR", &target))
    };

    let dependencies = String::from_iter(libraries.iter().map(|name| format!("{name} = \"*\"\n")));
    cargo::write_probe(
        &scratch.join("user"),
        &format!("[dependencies]\n{dependencies}"),
        "main.rs",
        LIBRARY_USER,
    )?;
    outside("run", "user")?;
    fs::create_dir(scratch.join("user/examples"))?;
    fs::write(scratch.join("user/examples/readme.rs"), readme_example()?)?;
    outside("run --example readme", "user")?;

    let folder = unpack(BINARY, scratch)?;
    outside("install --debug --path . --root ..", &folder)?;
    let sample = scratch.join(folder).join("samples/maze.txt");
    let answer = Command::new(scratch.join("bin").join(BINARY)).arg("maze").arg(sample).output()?;
    if answer.stdout != b"22\n" {
        return Err(format!("the installed binary failed on the sample maze: {answer:?}").into());
    }

    let kept = cargo::root().join("target/package");
    fs::create_dir_all(&kept)?;
    for name in libraries.iter().map(String::as_str).chain([BINARY]) {
        let file = format!("{}.crate", package_name(name));
        fs::copy(target.join("package").join(&file), kept.join(file))?;
    }
    eprintln!("The verified packages are in {}", kept.display());
    Ok(())
}

/// The Rust program in the root README.
fn readme_example() -> Result<String> {
    let readme = fs::read_to_string(cargo::root().join("README.md"))?;
    let example = readme.split("```").find_map(|block| block.strip_prefix("rust"));
    Ok(example.ok_or("README.md has no Rust example")?.to_owned())
}

fn package_name(name: &str) -> String {
    format!("{name}-{}", env!("CARGO_PKG_VERSION"))
}

/// Unpacks a package in `scratch`, checks its papers, and returns its folder's name.
fn unpack(name: &str, scratch: &Path) -> Result<String> {
    let folder = package_name(name);
    let archive = format!("target/package/{folder}.crate");
    cargo::run(Command::new("tar").args(["-xzf", &archive]).current_dir(scratch))?;
    let read = |file: &str| {
        fs::read_to_string(scratch.join(&folder).join(file))
            .map_err(|error| format!("{file} in the package of {name}: {error}"))
    };
    read("README.md")?;
    if read("LICENSE")? != fs::read_to_string(cargo::root().join("LICENSE"))? {
        return Err(format!("the LICENSE of {name} is not the workspace's").into());
    }
    let manifest = read("Cargo.toml")?;
    let fields = ["description", "license", "readme", "rust-version", "keywords", "categories"];
    match fields.iter().find(|field| !manifest.contains(&format!("\n{field} = "))) {
        Some(field) => Err(format!("the package of {name} has no `{field}`").into()),
        None => Ok(folder),
    }
}
