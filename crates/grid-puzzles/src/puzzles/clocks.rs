//! Clock hands.

use std::cell::LazyCell;
use std::io;
use std::ops::{ControlFlow, RangeInclusive};

use clock_hands::{Board, Budget, Error, Limit, Modulus, Outcome, Plan, Solver};
use grid_core::{Grid, Size};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::json::{Nested, write_object};
use crate::judge::Judge;
use crate::output::{Output, counted};
use crate::picture::{Figure, Paint, Picture, Tile};
use crate::random::Random;
use crate::reader::Alphabet;
use crate::solution::{Solution, write_count};

pub fn alphabet(modulus: Modulus) -> Alphabet {
    Alphabet::new(modulus.get(), &[])
}

pub(crate) struct Solved {
    board: Board,
    outcome: Outcome,
}

pub(crate) fn solve(cells: Grid<u8>, modulus: Modulus, budget: Budget) -> Result<Solved, Error> {
    let board = Board::new(cells, modulus)?;
    let spinner =
        LazyCell::new(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    let outcome = Solver::new(board.hands().size(), modulus)?.solve_with_progress(
        &board,
        budget,
        |known| {
            spinner.set_message(format!(
                "the fewest presses are between {} and {}",
                known.lower_bound, known.presses
            ));
            spinner.inc(1);
            ControlFlow::Continue(())
        },
    )?;
    Ok(Solved { board, outcome })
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
    Solvable { modulus: u8, presses: u64, lower_bound: u64, optimal: bool, plan: Nested<'a, u8> },
    Unsolvable { modulus: u8, presses: (), certificate: Nested<'a, u8> },
}

const IDLE: Paint = Paint::new(0xf1f3f5, 0x212529);
const MARKED: Paint = Paint::new(0xffc857, 0x212529);

impl Solution for Solved {
    fn size(&self) -> Size {
        self.board.hands().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        write_count(self.found().ok().map(|(plan, _)| plan.presses()), out)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let (modulus, rows) = (self.board.modulus().get(), |grid| Nested(grid, |cell| cell));
        let fields = match self.found() {
            Ok((plan, lower_bound)) => {
                let presses = plan.presses();
                Json::Solvable {
                    modulus,
                    presses,
                    lower_bound,
                    optimal: presses == lower_bound,
                    plan: rows(plan.counts()),
                }
            }
            Err(weights) => Json::Unsolvable { modulus, presses: (), certificate: rows(weights) },
        };
        write_object(self.size(), fields, out)
    }

    fn headline(&self) -> String {
        match &self.outcome {
            Outcome::Fewest(plan) => {
                format!("Clock hands: {}", counted(plan.presses(), "press", "presses"))
            }
            Outcome::Unproven(cut) => {
                format!("Clock hands: {} presses, not proven fewest", cut.best_found.presses())
            }
            Outcome::Unsolvable(_) => "Clock hands: no solution".into(),
        }
    }

    fn picture(&self) -> Picture {
        let (hands, places) = (self.board.hands(), self.board.modulus().get());
        let (marks, sign, [unmarked, marked]) = match self.found() {
            Ok((plan, _)) => (plan.counts(), '+', ["not pressed", "presses"]),
            Err(weights) => (weights, '×', ["weight 0", "weight"]),
        };
        let tile = |hand, mark: u8| {
            let tile =
                Tile::new(if mark > 0 { MARKED } else { IDLE }, Figure::Dial { hand, places });
            Tile { badge: (mark > 0).then_some((sign, mark.into())), ..tile }
        };
        let tiles = hands.zip_map(marks, |&hand, &mark| tile(hand, mark));

        let notes = match self.found() {
            Ok((plan, bound)) if bound < plan.presses() => {
                vec![format!("At least {bound} are needed.")]
            }
            Ok(_) => vec![
                "A press turns a clock and the four beside it.".into(),
                "Every hand must end at 0, pointing up.".into(),
            ],
            Err(weights) => {
                let sum: u64 = hands
                    .iter()
                    .zip(weights)
                    .map(|(&hand, &weight)| u64::from(hand) * u64::from(weight))
                    .sum();
                vec![
                    format!(
                        "The sum of weight × hand is {} mod {places}.",
                        sum % u64::from(places)
                    ),
                    "No press changes it, and it must become 0.".into(),
                ]
            }
        };
        let legend = vec![(tile(0, 0), unmarked), (tile(1, 1), marked)];
        Picture { tiles, line: Vec::new(), legend, notes }
    }

    fn caveat(&self) -> Option<String> {
        let Outcome::Unproven(cut) = &self.outcome else { return None };
        let why = match cut.limit {
            Limit::Time => "--time-limit ran out",
            _ => "a proof is too large to search for",
        };
        let (presses, bound) = (cut.best_found.presses(), cut.lower_bound);
        Some(format!(
            "note: {why}; {presses} presses solve the board, and the lower bound is {bound}"
        ))
    }
}

/// A recipe is the presses that solve the board, so every board is solvable.
pub(crate) struct ClocksJudge;

impl Judge for ClocksJudge {
    fn sides(&self) -> RangeInclusive<usize> {
        2..=8
    }

    fn is_square(&self) -> bool {
        true
    }

    fn random(&self, size: Size, random: &mut Random) -> Grid<u8> {
        let pressed = random.pick(&[25, 75, 75]);
        random.grid(
            size,
            |random, _| if random.percent(pressed) { random.within(1..=3) as u8 } else { 0 },
        )
    }

    fn edge_cases(&self) -> &'static [&'static str] {
        &[
            "00/00",
            "33/33",
            "000/030/000",
            "1000/0000/0000/0000",
            "0000/0110/0000/0010",
            "00001/00000/00000/00000/00000",
        ]
    }

    fn cells(&self, recipe: Grid<u8>) -> Grid<u8> {
        Board::from_solution(&recipe, Modulus::CLOCKS)
            .expect("the size is within the limits")
            .hands()
            .clone()
    }

    fn solve(&self, cells: Grid<u8>) -> Box<dyn Solution> {
        Box::new(
            solve(cells, Modulus::CLOCKS, Budget::default().without_time_limit())
                .expect("the board is valid"),
        )
    }
}
