//! The night maze.

mod judge;
mod picture;
mod solved;

use crate::reader::{Alphabet, Setting};
pub(crate) use judge::MazeJudge;
pub use solved::cells;
pub(crate) use solved::solve;

pub const START: Setting = Setting { flag: "--start", names: &["start"], is_given: false };
pub const GOAL: Setting =
    Setting { flag: "--goal", names: &["goal", "end", "exit", "target"], is_given: false };
pub const DAY: Setting = Setting { flag: "--day", names: &["day"], is_given: false };
pub const NIGHT: Setting = Setting { flag: "--night", names: &["night"], is_given: false };

pub fn alphabet() -> Alphabet {
    Alphabet::new(3, &[(".", 0), ("#", 1), ("M", 2)]).for_maze()
}
