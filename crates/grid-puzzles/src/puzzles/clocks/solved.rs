//! A solved board, and its output.

use std::io;
use std::ops::ControlFlow;

use clock_hands::{
    Board, Budget, Error, Limit, Modulus, Outcome, Plan, Progress, SolutionCount, Solver,
};
use grid_core::{Grid, Size};
use serde::Serialize;

use super::picture;
use crate::json::{Nested, write_object};
use crate::output::{Output, counted};
use crate::picture::{Detail, Picture};
use crate::solution::{Caveat, Solution, write_count};

pub(crate) struct Solved {
    board: Board,
    outcome: Outcome,
    /// How many solutions it has, if it has any.
    solutions: SolutionCount,
}

pub(crate) fn solve(
    hands: Grid<u8>,
    modulus: Modulus,
    budget: Budget,
    progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Solved, Error> {
    let board = Board::new(hands, modulus)?;
    let solver = Solver::new(board.hands().size(), modulus)?;
    let outcome = solver.solve_with_progress(&board, budget, progress)?;
    Ok(Solved { board, outcome, solutions: solver.solution_count() })
}

impl Solved {
    /// The best plan with a lower bound, or the certificate's weights.
    fn found(&self) -> Result<(&Plan, u64), &Grid<u8>> {
        match &self.outcome {
            Outcome::Fewest(plan) => Ok((plan, plan.presses())),
            Outcome::Unproven(cut) => Ok((&cut.best_found, cut.lower_bound)),
            Outcome::Unsolvable(certificate) => Err(certificate.weights()),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Solvable {
        modulus: u8,
        presses: u64,
        lower_bound: u64,
        optimal: bool,
        plan: Nested<'a, u8>,
        solutions: String,
    },
    Unsolvable {
        modulus: u8,
        presses: (),
        certificate: Nested<'a, u8>,
        solutions: &'static str,
    },
}

impl Solution for Solved {
    fn size(&self) -> Size {
        self.board.hands().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        write_count(self.found().ok().map(|(plan, _)| plan.presses()), out)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let modulus = self.board.modulus().get();
        let rows = |grid| Nested(grid, |cell| cell);
        let fields = match self.found() {
            Ok((plan, lower_bound)) => Json::Solvable {
                modulus,
                presses: plan.presses(),
                lower_bound,
                optimal: plan.presses() == lower_bound,
                plan: rows(plan.counts()),
                solutions: self.solutions.to_string(),
            },
            Err(weights) => Json::Unsolvable {
                modulus,
                presses: (),
                certificate: rows(weights),
                solutions: "0",
            },
        };
        write_object(self.size(), fields, out)
    }

    fn headline(&self) -> String {
        let name =
            if self.board.modulus() == Modulus::LIGHTS_OUT { "Lights Out" } else { "Clock hands" };
        match &self.outcome {
            Outcome::Fewest(plan) => {
                format!("{name}: {}", counted(plan.presses(), "press", "presses"))
            }
            Outcome::Unproven(cut) => {
                format!("{name}: {} presses, not proven fewest", cut.best_found.presses())
            }
            Outcome::Unsolvable(_) => format!("{name}: no solution"),
        }
    }

    fn picture(&self, detail: Detail) -> Picture {
        match self.found() {
            Ok((plan, lower_bound)) => {
                picture::of_plan(&self.board, plan, lower_bound, &self.solutions, detail)
            }
            Err(weights) => picture::of_certificate(&self.board, weights, detail),
        }
    }

    fn caveat(&self) -> Option<Caveat> {
        let Outcome::Unproven(cut) = &self.outcome else { return None };
        let why = match cut.limit {
            Limit::Time => "--time-limit ran out",
            Limit::Cancelled => "interrupted",
            _ => "a proof is too large to search for",
        };
        let presses = cut.best_found.presses();
        let note = format!(
            "note: {why}; {presses} presses solve the board, and the lower bound is {}",
            cut.lower_bound
        );
        Some(Caveat { note, is_interrupted: cut.limit == Limit::Cancelled })
    }
}
