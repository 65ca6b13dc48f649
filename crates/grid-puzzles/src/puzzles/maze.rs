//! The night maze.

mod judge;
mod picture;
mod solved;

use crate::reader::Alphabet;
pub(crate) use judge::MazeJudge;
pub use solved::cells;
pub(crate) use solved::solve;

pub fn alphabet() -> Alphabet {
    Alphabet::new(3, &[(".", 0), ("#", 1), ("M", 2)]).for_maze()
}
