//! `cargo xtask lint`.

use crate::{Result, cargo};

/// Anything that links std brings a second panic handler, and this fails to compile.
const NO_STD_PROBE: &str = "\
#![no_std]
pub use grid_core::Grid;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
";

pub fn run() -> Result {
    for manifest in ["Cargo.toml", "xtask/bench/Cargo.toml", "xtask/fuzz/Cargo.toml"] {
        cargo::run(cargo::command("fmt --all --check --manifest-path").arg(manifest))?;
        let mut clippy = cargo::command("clippy --workspace --all-targets --all-features --locked");
        // Checking the fuzz targets must not need a C++ compiler to build libFuzzer.
        clippy.env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a");
        cargo::run(clippy.args(["--manifest-path", manifest, "--", "--deny", "warnings"]))?;
    }
    cargo::run(&mut cargo::command(
        "clippy -p grid-core --all-targets --no-default-features --locked -- --deny warnings",
    ))?;
    cargo::run(&mut cargo::command("check --workspace --locked"))?;
    let mut doc = cargo::command("doc --workspace --all-features --no-deps --locked");
    cargo::run(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    check_no_std()
}

fn check_no_std() -> Result {
    let folder = cargo::root().join("target/no-std-probe");
    let manifest = "\
        [dependencies]\n\
        grid-core = { path = \"../../crates/grid-core\", default-features = false, features = [\"serde\"] }\n\
        [profile.dev]\n\
        panic = \"abort\"\n";
    cargo::write_probe(&folder, manifest, "lib.rs", NO_STD_PROBE)?;
    cargo::run(cargo::command("check").current_dir(folder))
}
