//! Finding a first row of presses that solves the board, by Euclid's algorithm on polynomials.
//! The *residue* is what a first row leaves wrong at the bottom: see `chase`.
//!
//! A chase only adds rows and applies T to them (see `polynomial`). So adding x to the first row
//! adds c·x to the residue, for one polynomial c: the residue of e(0) on a solved board. The
//! residues that a first row can cancel are the multiples of c, with f(w) counting as 0.
//!
//! Modulo a prime those are the multiples of g = gcd(c, f(w)). Euclid's algorithm finds g, and by
//! carrying first rows along it also finds the one that has residue g. That is a *pivot*: long
//! division by it clears any residue that can be cleared. The algorithm's last remainder is 0, so
//! its first row changes no clock. That row is f(w)/g, and its first deg g shifts are independent:
//! they are the kernel.
//!
//! Any other modulus is cleared one prime digit at a time, from the lowest. Everything is computed
//! in full, but only the current digit is looked at. Where a prime p repeats, the last remainder is
//! a multiple of p rather than 0, and Euclid's algorithm goes on with it and p times the pivot.
//!
//! Nothing is missed. If the pivots have degrees d, then all but ∏ p^d classes of residues can be
//! cleared, and the kernel found has ∏ p^d elements. In a square system the classes that cannot be
//! cleared are as many as the kernel's elements, so neither can be improved.
//! Each digit costs O(w²) time and O(w) memory.

use std::iter;

use grid_core::Size;

use crate::kernel::{Kernel, Layer};
use crate::modulus::Digit;
use crate::polynomial::{Shifts, degree, product};
use crate::{Modulus, chase};

/// A residue and the first row that leaves it, in one vector with a 0 between them. Adding two trials,
/// or shifting one, gives another trial.
#[derive(Clone, Debug)]
struct Trial(Vec<u8>);

impl Trial {
    fn new(residue: &[u8], first_row: &[u8]) -> Self {
        Self([residue, &[0], first_row].concat())
    }

    fn width(&self) -> usize {
        self.0.len() / 2
    }

    fn residue(&self) -> &[u8] {
        &self.0[..self.width()]
    }

    fn first_row(&self) -> &[u8] {
        &self.0[self.width() + 1..]
    }

    fn shifts_from(&self, places: usize, modulus: Modulus) -> Shifts {
        let mut shifts = Shifts::new(&self.0, self.width(), modulus);
        (0..places).for_each(|_| shifts.advance());
        shifts
    }
}

/// A trial whose residue has this degree in `digit`, and 0 in every lower digit.
#[derive(Clone, Debug)]
struct Pivot {
    trial: Trial,
    degree: usize,
    digit: Digit,
}

impl Pivot {
    /// Long division: clears the digit of the target's residue from column `top` down to the
    /// pivot's degree. It must be clear above `top` already.
    fn reduce(&self, target: &mut Trial, top: usize, modulus: Modulus) {
        let Some(gap) = top.checked_sub(self.degree) else { return };
        let times_needed = self.digit.canceller(self.trial.0[self.degree]);
        let mut shifts = self.trial.shifts_from(gap, modulus);
        for col in (self.degree..=top).rev() {
            if col + 1 == top {
                shifts.turn_back();
            } else if col < top {
                shifts.advance();
            }
            let times = times_needed(target.0[col]);
            modulus.add_multiple(&mut target.0, times, shifts.current());
        }
    }
}

/// Euclid's algorithm on one digit. A `pivot` of `None` stands for f(w). Returns the greatest common
/// divisor, and leaves `rest` with that digit clear unless the divisor has degree 0.
fn euclid(
    mut pivot: Option<Pivot>,
    rest: &mut Trial,
    digit: Digit,
    modulus: Modulus,
) -> Option<Pivot> {
    let width = rest.width();
    let mut below = width;
    while pivot.as_ref().is_none_or(|pivot| pivot.degree > 0)
        && let Some(degree) = degree(&rest.residue()[..below], digit)
    {
        let (remainder, top) = match pivot {
            Some(pivot) => (pivot.trial, pivot.degree),
            // The first step of dividing f(w): shift until the leading term falls off the board.
            None => {
                (Trial(rest.shifts_from(width - degree, modulus).current().to_vec()), width - 1)
            }
        };
        let divisor = Pivot { trial: std::mem::replace(rest, remainder), degree, digit };
        divisor.reduce(rest, top, modulus);
        pivot = Some(divisor);
        below = degree;
    }
    pivot
}

/// What solving needs that depends only on the size and the modulus.
#[derive(Clone, Debug)]
pub struct Elimination {
    modulus: Modulus,
    /// From the lowest digit. A digit that no first row can change has none.
    pivots: Vec<Pivot>,
    /// Where every residue can be cancelled: the first row that cancels e(0). Its shifts cancel the
    /// other columns, so one product does the work of all the divisions.
    inverse: Option<Vec<u8>>,
}

impl Elimination {
    pub fn new(size: Size, modulus: Modulus) -> (Self, Kernel) {
        let zeros = vec![0; size.cols];
        let mut corner = vec![0; size.cols];
        corner[0] = 1;
        let residue = chase::residue(&corner, iter::repeat_n(&zeros[..], size.rows), modulus);
        let corner = Trial::new(&residue, &corner);

        let mut pivots = Vec::new();
        let mut layers = Vec::new();
        let mut pivot = None::<Pivot>;
        let mut rest = corner.clone();
        for digit in modulus.digits() {
            if digit.is_lowest_of_its_prime() {
                pivot = None;
                rest = Trial(modulus.scaled(digit.unit, &corner.0));
            } else if let Some(pivot) = &mut pivot {
                pivot.trial = Trial(modulus.scaled(digit.prime, &pivot.trial.0));
                pivot.digit = digit;
            }
            pivot = euclid(pivot, &mut rest, digit, modulus);
            let rank = pivot.as_ref().map_or(size.cols, |pivot| pivot.degree);
            if rank > 0 {
                // The residue of `rest` is clear up to this digit; scaling pushes the others out.
                let seed =
                    modulus.scaled(modulus.get() / (digit.unit * digit.prime), rest.first_row());
                layers.push(Layer { seed, rank, digit });
            }
            pivots.extend(pivot.clone());
        }
        let mut elimination = Self { modulus, pivots, inverse: None };
        if layers.is_empty() {
            elimination.inverse = elimination.cancel(corner.first_row());
        }
        (elimination, Kernel { modulus, layers })
    }

    /// What to add to a first row that leaves `residue`, so that it leaves none.
    pub fn cancel(&self, residue: &[u8]) -> Option<Vec<u8>> {
        if let Some(inverse) = &self.inverse {
            return Some(product(residue, inverse, self.modulus));
        }
        let mut trial = Trial::new(residue, &vec![0; residue.len()]);
        for pivot in &self.pivots {
            pivot.reduce(&mut trial, residue.len() - 1, self.modulus);
        }
        trial.residue().iter().all(|&entry| entry == 0).then(|| trial.first_row().to_vec())
    }
}
