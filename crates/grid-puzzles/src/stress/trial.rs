//! One input: run the command on it, and compare its output with ours.

use std::fmt;

use grid_core::Grid;

use super::process::{self, End, Run};
use crate::args::Stress;
use crate::error::Error;
use crate::judge::InputForm;
use crate::output::captured;
use crate::solution::Solution;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    WrongAnswer,
    Crash,
    TimeOut,
    Flood,
}

/// Programs read these words in the JSON report, so they never change.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
            Self::Flood => "too much output",
        })
    }
}

pub struct Failed {
    pub failure: Failure,
    pub input: String,
    pub expected: String,
    pub solution: Box<dyn Solution>,
    pub run: Run,
}

/// `None` if the command gets it right.
pub fn run(args: &Stress, recipe: &Grid<u8>) -> Result<Option<Failed>, Error> {
    let judge = args.puzzle.judge();
    let cells = judge.cells(recipe.clone());
    let input = captured(|out| judge.write_input(&cells, args.input, out))?;
    let solution = judge.solve(cells);
    let expected = captured(|out| solution.write_answer(out))?;
    let run = process::run(&args.command, input.clone(), args.timeout)?;

    let is_expected = |got: &str| lines(got).eq(lines(&expected));
    let is_expected_json = |got| {
        args.input == InputForm::Json
            && judge.answer_from_json(got).is_some_and(|got| is_expected(&got))
    };
    let failure = match run.end {
        End::TimedOut => Failure::TimeOut,
        End::Flooded => Failure::Flood,
        End::Exited(status) if !status.success() => Failure::Crash,
        End::Exited(_) if is_expected(&run.stdout) || is_expected_json(&run.stdout) => {
            return Ok(None);
        }
        End::Exited(_) => Failure::WrongAnswer,
    };
    Ok(Some(Failed { failure, input, expected, solution, run }))
}

/// Without trailing white space, on each line and after the last.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}
