//! One test case: run the user's command on an input, and compare its output with ours.

use std::cell::Cell;
use std::fmt;
use std::time::Duration;

use grid_core::Grid;

use super::excerpts::lines;
use super::process::{self, End, Run};
use crate::args::Stress;
use crate::error::Error;
use crate::judge::InputForm;
use crate::output::captured;
use crate::signals::Interrupt;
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

pub enum Trial {
    /// With the time that the command took.
    Passed(Duration),
    Failed(Box<Failed>),
}

pub struct Failed {
    pub failure: Failure,
    pub input: String,
    pub expected: String,
    pub solution: Box<dyn Solution>,
    pub run: Run,
}

pub struct Tester<'a> {
    pub args: &'a Stress,
    interrupt: Interrupt,
    /// Whether the command has been seen to leave a child that holds its pipes open.
    leaves_pipes_open: Cell<bool>,
}

impl<'a> Tester<'a> {
    pub fn new(args: &'a Stress, interrupt: Interrupt) -> Self {
        Self { args, interrupt, leaves_pipes_open: Cell::new(false) }
    }

    pub fn run(&self, recipe: &Grid<u8>) -> Result<Trial, Error> {
        let args = self.args;
        let judge = args.puzzle.judge();
        let cells = judge.cells(recipe.clone());
        let input = captured(|out| judge.write_input(&cells, args.input, out))?;
        let solution = judge.solve(cells);
        let expected = captured(|out| solution.write_answer(out))?;
        let run = self.run_command(input.clone(), |output| is_right(output, &expected, args))?;

        let failure = match run.end {
            End::TimedOut => Failure::TimeOut,
            End::Flooded => Failure::Flood,
            End::Exited(status) if !status.success() => Failure::Crash,
            End::Exited(_) if is_right(&run.stdout, &expected, args) => {
                return Ok(Trial::Passed(run.time));
            }
            End::Exited(_) => Failure::WrongAnswer,
        };
        Ok(Trial::Failed(Box::new(Failed { failure, input, expected, solution, run })))
    }

    /// The other form of input, if the command gets through `recipe` in that form.
    pub fn accepted_form(&self, recipe: &Grid<u8>) -> Result<Option<InputForm>, Error> {
        let other = match self.args.input {
            InputForm::Text => InputForm::Json,
            InputForm::Json => InputForm::Text,
        };
        let judge = self.args.puzzle.judge();
        let input = captured(|out| judge.write_input(&judge.cells(recipe.clone()), other, out))?;
        let run = self.run_command(input, |_| true)?;
        Ok(matches!(run.end, End::Exited(status) if status.success()).then_some(other))
    }

    /// A wrong line may follow a right one, so the pipes are given time to close. But a child that
    /// merely holds them open would delay every case, so after the first such, `is_right` is enough.
    fn run_command(&self, input: String, is_right: impl Fn(&str) -> bool) -> Result<Run, Error> {
        let Stress { command, timeout, .. } = self.args;
        let is_enough = |output: &str| self.leaves_pipes_open.get() && is_right(output);
        let run = process::run(command, input, *timeout, &self.interrupt, is_enough)?;
        if run.left_pipes_open {
            self.leaves_pipes_open.set(true);
        }
        Ok(run)
    }
}

pub fn is_right(output: &str, expected: &str, args: &Stress) -> bool {
    lines(&as_judged(output, args)).eq(lines(expected))
}

/// `output` in the judge's form, into which an array is turned where one is allowed.
pub fn as_judged(output: &str, args: &Stress) -> String {
    let from_json = match args.input {
        InputForm::Json => args.puzzle.judge().answer_from_json(output),
        InputForm::Text => None,
    };
    from_json.unwrap_or_else(|| output.into())
}
