//! The night maze.

mod judge;
mod picture;
mod solved;

use crate::reader::{Alphabet, Setting};
pub(crate) use judge::MazeJudge;
pub use solved::cells;
pub(crate) use solved::solve;

pub const START: Setting = Setting { flag: "--start", names: &["start"] };
pub const GOAL: Setting = Setting { flag: "--goal", names: &["goal", "end", "exit", "target"] };
pub const DAY: Setting = Setting { flag: "--day", names: &["day"] };
pub const NIGHT: Setting = Setting { flag: "--night", names: &["night"] };

pub fn alphabet() -> Alphabet {
    Alphabet::new(3, &[(".", 0), ("#", 1), ("M", 2)]).for_maze()
}
