//! What the examples draw.

#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../examples/cave.rs"]
mod cave;
#[path = "../examples/costmap.rs"]
mod costmap;

#[test]
fn cave() {
    insta::assert_snapshot!(cave::story().unwrap());
}

#[test]
fn costmap() {
    insta::assert_snapshot!(costmap::plan().unwrap());
}
