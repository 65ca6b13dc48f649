//! Rules for the source that the compiler does not check.

use std::fs;
use std::path::{Path, PathBuf};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const LAYERS: [&str; 5] = ["geometry", "grid", "local", "survey", "search"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn a_layer_uses_only_itself_and_those_before_it() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for file in files_in(&Path::new(CRATE).join("src").join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split("::").next().unwrap();
                assert!(LAYERS[..=index].contains(&used), "{} uses {path}", file.display());
            }
        }
    }
}
