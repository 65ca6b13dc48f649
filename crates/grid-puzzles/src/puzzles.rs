//! One module for each puzzle: the symbols of its cells, how a solution is printed and drawn, and the
//! inputs with which `stress` tests a program.

pub mod clocks;
pub mod maze;
pub mod mines;

use crate::judge::Judge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Puzzle {
    Clocks,
    Mines,
    Maze,
}

impl Puzzle {
    pub fn judge(self) -> &'static dyn Judge {
        match self {
            Self::Clocks => &clocks::ClocksJudge,
            Self::Mines => &mines::MinesJudge,
            Self::Maze => &maze::MazeJudge,
        }
    }
}
