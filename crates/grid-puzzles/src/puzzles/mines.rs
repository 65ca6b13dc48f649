//! The mine map.

mod judge;
mod picture;
mod solved;

use mine_map::Field;

use crate::reader::Alphabet;
pub(crate) use judge::MinesJudge;
pub(crate) use solved::{solve, solve_to_draw};

pub fn alphabet() -> Alphabet {
    Alphabet::new(Field::MOST_MINES + 1, &[(".", 0), ("*", 1), ("#", 1)]).for_mines()
}
