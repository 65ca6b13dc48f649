//! The mine map.

mod judge;
mod picture;
mod solved;

use mine_map::Field;

use crate::reader::{Alphabet, Clash};
pub(crate) use judge::MinesJudge;
pub(crate) use solved::{solve, solve_to_draw};

const CLASHES: [Clash; 2] = [
    Clash {
        symbol: b'*',
        beside: b'1'..=b'9',
        cause: "`*` beside digits makes this a finished map; expected the puzzle, not its answer",
    },
    Clash {
        symbol: b' ',
        beside: b'.'..=b'0',
        cause: "beside `.` or `0`, this space may or may not be a cell; write every empty cell as `.`, or list the space in --cells",
    },
];

pub fn alphabet() -> Alphabet {
    Alphabet::new(Field::MOST_MINES + 1, &[(".", 0), ("*", 1), ("#", 1)]).with_blanks(&CLASHES)
}
