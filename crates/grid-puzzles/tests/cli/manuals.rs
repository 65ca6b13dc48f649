//! The `console` examples in the READMEs print what they say.

use std::fs;
use std::path::Path;

use crate::{CRATE, command, finish};

/// Runs a pipeline of `echo`, `grid-puzzles` and `cargo run`.
fn output(pipeline: &str, folder: &Path) -> String {
    pipeline.split(" | ").fold(String::new(), |input, stage| {
        if let Some(words) = stage.strip_prefix("echo ") {
            return shlex::split(words).unwrap().join(" ") + "\n";
        }
        let args = stage
            .strip_prefix("grid-puzzles ")
            .or(stage.strip_prefix("cargo run -q --release -- "));
        let ran = finish(
            command(args.expect("a command that this test can run")).current_dir(folder),
            &input,
        );
        ran.stderr + &ran.stdout
    })
}

#[test]
fn console_examples() {
    for folder in [Path::new(CRATE), &Path::new(CRATE).join("../..")] {
        let readme = fs::read_to_string(folder.join("README.md")).unwrap();
        let blocks =
            readme.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (pipeline, expected) = example.split_once('\n').unwrap();
            assert_eq!(output(pipeline, folder).trim_end(), expected.trim_end(), "{pipeline}");
        }
    }
}
