//! `cargo xtask test` and `cargo xtask bless`.
//!
//! insta fails on a changed or missing snapshot, but passes over orphaned and pending ones. So it
//! is asked to list the snapshots that it used, and the list is compared with what is on disk.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{Result, cargo};

/// Settings in the caller's environment that would let a wrong snapshot pass.
const OVERRIDES: [&str; 4] =
    ["INSTA_FORCE_PASS", "INSTA_FORCE_UPDATE", "INSTA_FORCE_UPDATE_SNAPSHOTS", "INSTA_GLOB_FILTER"];

pub fn test(filter: &[&str]) -> Result {
    let strays = run_tests("no", filter)?;
    if strays.is_empty() {
        return Ok(());
    }
    let list: String = strays.iter().map(|path| format!("\n  {}", path.display())).collect();
    Err(format!("orphaned or pending snapshots; `cargo xtask bless` removes them:{list}").into())
}

pub fn bless(filter: &[&str]) -> Result {
    for stray in run_tests("always", filter)? {
        eprintln!("removing {}", stray.display());
        fs::remove_file(stray)?;
    }
    eprintln!("Read what changed before you commit it: git diff");
    Ok(())
}

/// Runs the tests, and if they pass returns the snapshot files that should not be there.
fn run_tests(update: &str, filter: &[&str]) -> Result<Vec<PathBuf>> {
    let scratch = tempfile::tempdir()?;
    let list = scratch.path().join("used");
    fs::write(&list, "")?;
    let run = |args: &str, filter: &[&str], update: &str| {
        let mut tests = cargo::command("test --locked --no-fail-fast");
        tests.args(args.split_whitespace()).args(filter);
        tests.env("INSTA_UPDATE", update).env("INSTA_SNAPSHOT_REFERENCES_FILE", &list);
        for name in OVERRIDES {
            tests.env_remove(name);
        }
        cargo::run(&mut tests)
    };
    run("--workspace --all-features", filter, update)?;
    if filter.is_empty() {
        // Without AVX2, the calls that use it must match the very same snapshots. They are so few that
        // optimising them would take longer than it saves.
        let users = ["local::", "grid::reshape", "grid::rotated"];
        run("-p grid-core --no-default-features --profile dev --test all --", &users, "no")?;
    }

    // A filtered run cannot tell an orphan from the snapshot of a test that it skipped.
    let used = fs::read_to_string(list)?.lines().flat_map(fs::canonicalize).collect();
    strays(&cargo::root().join("crates"), filter.is_empty().then_some(&used))
}

fn strays(folder: &Path, used: Option<&BTreeSet<PathBuf>>) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.to_string_lossy();
        let pending = name.ends_with(".snap.new") || name.ends_with(".pending-snap");
        if path.is_dir() {
            found.extend(strays(&path, used)?);
        } else if pending || name.ends_with(".snap") && is_orphan(&path, used)? {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

fn is_orphan(snapshot: &Path, used: Option<&BTreeSet<PathBuf>>) -> Result<bool> {
    let snapshot = snapshot.canonicalize()?;
    Ok(used.is_some_and(|used| !used.contains(&snapshot)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pending_files_are_always_strays_and_orphans_only_after_a_full_run() -> Result {
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path().join("snapshots");
        fs::create_dir(&folder)?;
        for name in ["used.snap", "orphan.snap", "used.snap.new", "test.rs"] {
            fs::write(folder.join(name), "")?;
        }
        let used = BTreeSet::from([folder.join("used.snap").canonicalize()?]);
        let orphan = folder.join("orphan.snap");
        let pending = folder.join("used.snap.new");
        assert_eq!(strays(scratch.path(), Some(&used))?, [orphan, pending.clone()]);
        assert_eq!(strays(scratch.path(), None)?, [pending]);
        Ok(())
    }
}
