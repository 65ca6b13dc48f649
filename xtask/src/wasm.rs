//! `cargo xtask wasm`: run the libraries' README examples as WebAssembly, in Node.

use std::fs;
use std::process::Command;

use crate::{Result, cargo};

const TARGET: &str = "wasm32-unknown-unknown";

/// This target has no clock, so a search that runs out of time is worth a try too.
const LONG_SEARCH: &str = r#"
use clock_hands::{Board, Budget, Limit, Modulus, Outcome};
let board = Board::new(grid_core::Grid::filled(191, 191, 1)?, Modulus::LIGHTS_OUT)?;
let budget = Budget::default().with_time(std::time::Duration::from_millis(100));
let outcome = clock_hands::solve(&board, budget);
assert!(matches!(outcome, Outcome::Unproven(cut) if cut.limit == Limit::Time));
Ok::<(), Box<dyn std::error::Error>>(())
"#;

/// A panic traps, and so ends Node with an error.
const RUNNER: &str = "\
    const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));\
    process.exitCode = new WebAssembly.Instance(module).exports.main(0, 0);";

pub fn run() -> Result {
    let mut manifest = String::from("[dependencies]\n");
    let mut examples = vec![LONG_SEARCH.to_owned()];
    for library in cargo::libraries()? {
        manifest += &format!("{library} = {{ path = \"../../crates/{library}\" }}\n");
        let readme =
            fs::read_to_string(cargo::root().join("crates").join(&library).join("README.md"))?;
        let found = rust_examples(&readme);
        if found.is_empty() {
            return Err(format!("the README of {library} has no example").into());
        }
        examples.extend(found);
    }
    let calls = examples.iter().map(|example| format!("(|| {{\n{example}}})().unwrap();\n"));
    let source = format!("fn main() {{\n{}}}\n", String::from_iter(calls));

    let folder = cargo::root().join("target/wasm-probe");
    cargo::write_probe(&folder, &manifest, "main.rs", &source)?;
    let mut build = cargo::command("build --release --target-dir target --target");
    cargo::run(build.arg(TARGET).current_dir(&folder))?;
    let module = folder.join("target").join(TARGET).join("release/probe.wasm");
    cargo::run(Command::new("node").args(["--eval", RUNNER]).arg(module))
}

/// The code of each Rust block, with the lines that rustdoc would hide, and a call of any `main`.
fn rust_examples(readme: &str) -> Vec<String> {
    let blocks = readme.split("```rust").skip(1).filter_map(|rest| rest.split("```").next());
    let call = |block: &str| if block.contains("fn main(") { "main()" } else { "" };
    blocks.map(|block| block.replace("\n# ", "\n") + call(block)).collect()
}
