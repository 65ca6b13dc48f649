//! What the examples draw.

#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../../../examples/cave.rs"]
mod cave;
#[path = "../../../examples/cheapest_path.rs"]
mod cheapest_path;
#[path = "../../../examples/costly_turns.rs"]
mod costly_turns;
#[path = "../../../examples/costmap.rs"]
mod costmap;
#[cfg(feature = "serde")]
#[path = "../../../examples/endless_world.rs"]
mod endless_world;
#[path = "../../../examples/game_2048.rs"]
mod game_2048;
#[path = "../../../examples/keys_and_doors.rs"]
mod keys_and_doors;
#[path = "../../../examples/knight.rs"]
mod knight;
#[path = "../../../examples/life.rs"]
mod life;
#[path = "../../../examples/moving_ai.rs"]
mod moving_ai;
#[path = "../../../examples/raycaster.rs"]
mod raycaster;
#[path = "../../../examples/shortest_path.rs"]
mod shortest_path;
#[path = "../../../examples/threads.rs"]
mod threads;
#[path = "../../../examples/tile_editor.rs"]
mod tile_editor;
#[path = "../../../examples/tower_defence.rs"]
mod tower_defence;

#[test]
fn cave() {
    insta::assert_snapshot!(cave::story().unwrap());
}

#[test]
fn cheapest_path() {
    insta::assert_snapshot!(cheapest_path::story().unwrap());
}

#[test]
fn costly_turns() {
    insta::assert_snapshot!(costly_turns::story().unwrap());
}

#[test]
fn costmap() {
    insta::assert_snapshot!(costmap::plan().unwrap());
}

#[test]
#[cfg(feature = "serde")]
fn endless_world() {
    insta::assert_snapshot!(endless_world::story().unwrap());
}

#[test]
fn game_2048() {
    insta::assert_snapshot!(game_2048::story().unwrap());
}

#[test]
fn keys_and_doors() {
    insta::assert_snapshot!(keys_and_doors::story().unwrap());
}

#[test]
fn knight() {
    insta::assert_snapshot!(knight::story().unwrap());
}

#[test]
fn life() {
    insta::assert_snapshot!(life::story().unwrap());
}

#[test]
fn raycaster() {
    insta::assert_snapshot!(raycaster::story().unwrap());
}

#[test]
fn shortest_path() {
    insta::assert_snapshot!(shortest_path::story().unwrap());
}

#[test]
fn threads() {
    insta::assert_snapshot!(threads::story().unwrap());
}

#[test]
fn tile_editor() {
    insta::assert_snapshot!(tile_editor::demo().unwrap());
}

#[test]
fn tower_defence() {
    insta::assert_snapshot!(tower_defence::story().unwrap());
}

#[test]
fn moving_ai() {
    let map = "type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n";
    let scenarios =
        "version 1\n0 a.map 3 2 0 0 2 0 2\n0 a.map 3 2 0 1 2 1 2\n0 a.map 3 2 0 1 0 0 0\n";
    assert_eq!(moving_ai::lengths(map, scenarios).unwrap(), [2.0, 2.0, f64::INFINITY]);

    let error = moving_ai::lengths(map, &format!("{scenarios}0 b.map 3 2 0 1 2 1 2")).unwrap_err();
    let message = r#"in the scenarios, line 5: it is for "b.map", but those above for "a.map""#;
    assert_eq!(error.to_string(), message);
}
