//! What the examples draw.

#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../../../examples/cave.rs"]
mod cave;
#[path = "../../../examples/costmap.rs"]
mod costmap;
#[path = "../../../examples/tile_editor.rs"]
mod tile_editor;

#[test]
fn cave() {
    insta::assert_snapshot!(cave::story().unwrap());
}

#[test]
fn costmap() {
    insta::assert_snapshot!(costmap::plan().unwrap());
}

#[test]
fn tile_editor() {
    insta::assert_snapshot!(tile_editor::demo().unwrap());
}
