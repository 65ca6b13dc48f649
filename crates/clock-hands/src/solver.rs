//! Solving a board, in three steps. Find a first row of presses that works (`elimination`), work out the
//! other rows from it (`chase`), and look for a solution with fewer presses (`search`).

use std::borrow::Cow;
use std::ops::ControlFlow;

use grid_core::{Grid, Size};

use crate::board::check_size;
use crate::elimination::Elimination;
use crate::kernel::Kernel;
use crate::search::{self, Watch};
use crate::{
    Board, Budget, Certificate, Error, Modulus, Outcome, Plan, Progress, SolutionCount, Unproven,
    chase,
};

/// Solves `board` in the fewest presses that can be found within `budget`.
///
/// One solution takes O(cells) for each prime factor of the modulus. For many boards of one size, or
/// to follow a long search, use a [`Solver`].
pub fn solve(board: &Board, budget: Budget) -> Outcome {
    Solver::prepare(board.hands().size(), board.modulus())
        .run(board, budget, &mut |_| ControlFlow::Continue(()))
}

/// The work that depends only on a size and a modulus, done once for many boards.
///
/// ```
/// use clock_hands::{Budget, Modulus, Outcome, Solver};
/// use grid_core::Size;
///
/// let solver = Solver::new(Size::new(4, 4), Modulus::CLOCKS)?;
/// assert_eq!(solver.solution_count().to_u128(), Some(64));
///
/// let outcome = solver.solve(&"1000\n0000\n0000\n0000".parse()?, Budget::default())?;
/// assert!(matches!(outcome, Outcome::Unsolvable(_)));
/// # Ok::<(), clock_hands::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    size: Size,
    /// This and the kernel are for the board transposed, if need be, so that its rows are the shorter side.
    elimination: Elimination,
    kernel: Kernel,
}

impl Solver {
    /// Prepares for boards of `size` and `modulus`. O(cells) time, and a few rows of memory.
    ///
    /// # Errors
    ///
    /// If there are no clocks, or more than [`Board::MOST_CLOCKS`].
    pub fn new(size: Size, modulus: Modulus) -> Result<Self, Error> {
        check_size(size)?;
        Ok(Self::prepare(size, modulus))
    }

    /// How many solutions a solvable board has. Every solvable board of this size has the same number.
    /// If that number is 64, then one board in 64 is solvable.
    pub fn solution_count(&self) -> SolutionCount {
        self.kernel.count()
    }

    /// As [`solve`].
    ///
    /// # Errors
    ///
    /// If `board` has another size or modulus.
    pub fn solve(&self, board: &Board, budget: Budget) -> Result<Outcome, Error> {
        self.solve_with_progress(board, budget, |_| ControlFlow::Continue(()))
    }

    /// As [`solve`], calling `progress` many times a second while a long search runs. Returning
    /// `Break` from it ends the search with the best plan so far.
    ///
    /// # Errors
    ///
    /// If `board` has another size or modulus.
    pub fn solve_with_progress(
        &self,
        board: &Board,
        budget: Budget,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Outcome, Error> {
        let expected = (self.size, self.kernel.modulus);
        let found = (board.hands().size(), board.modulus());
        if found != expected {
            return Err(Error::Mismatch { expected, found });
        }
        Ok(self.run(board, budget, &mut progress))
    }

    fn prepare(size: Size, modulus: Modulus) -> Self {
        let upright = Size::new(size.rows.max(size.cols), size.rows.min(size.cols));
        let (elimination, kernel) = Elimination::new(upright, modulus);
        Self { size, elimination, kernel }
    }

    fn run(
        &self,
        board: &Board,
        budget: Budget,
        progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Outcome {
        let mut hands = Cow::Borrowed(board.hands());
        let modulus = board.modulus();
        if self.is_wide() {
            hands.to_mut().transpose();
        }
        let residue = chase::residue(&vec![0; hands.width()], hands.rows(), modulus);
        let Some(first_row) = self.elimination.cancel(&residue) else {
            return Outcome::Unsolvable(self.certificate(&residue, hands.height()));
        };
        let mut plan = Plan::new(chase::presses(&first_row, hands.rows(), modulus));
        drop(hands);

        let mut stopped_by = None;
        let mut lower_bound = plan.presses;
        if !self.kernel.is_trivial() {
            let known = Progress { presses: plan.presses, lower_bound: board.presses_needed() };
            let mut watch = Watch::new(known, budget, progress);
            stopped_by = search::minimise(&mut plan, &self.kernel, &mut watch);
            lower_bound = watch.lower_bound();
        }
        self.undo_transposing(&mut plan.counts);
        match stopped_by {
            Some(limit) => Outcome::Unproven(Unproven { best_found: plan, lower_bound, limit }),
            None => Outcome::Fewest(plan),
        }
    }

    /// After a chase only the last row is unsolved, and it shows minus the residue. With a quiet
    /// pattern as the weights, presses do not change the weighted sum. So we need a quiet pattern whose
    /// last row has a non-zero product with the residue. Upside down, a quiet pattern is quiet too, so
    /// we look among the first rows and turn the pattern over.
    fn certificate(&self, residue: &[u8], rows: usize) -> Certificate {
        let modulus = self.kernel.modulus;
        let witness =
            self.kernel.generators().find(|quiet| modulus.dot(&quiet.first_row, residue) != 0);
        let witness = witness
            .expect("presses are symmetric, so a quiet pattern refutes what none can cancel");
        let mut weights = chase::pattern(&witness.first_row, rows, modulus);
        weights.flip_up_down();
        self.undo_transposing(&mut weights);
        Certificate { weights }
    }

    fn is_wide(&self) -> bool {
        self.size.cols > self.size.rows
    }

    fn undo_transposing(&self, upright: &mut Grid<u8>) {
        if self.is_wide() {
            upright.transpose();
        }
    }
}
