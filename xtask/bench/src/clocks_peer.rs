//! Clock hands mod 4 by chasing and Gaussian elimination, written by hand for one size.

const SIDE: usize = 8;

/// A number mod 4 as a sum: so many times each press of the first row, and then a constant. Bytes wrap
/// at a multiple of 4, so nothing needs reducing, and 16 of them are one vector.
type Sum = [u8; 16];

/// The presses that solve an 8×8 board, which has exactly one solution.
pub fn by_elimination(hands: &[u8]) -> u64 {
    let mut first_row = [[0; 16]; SIDE];
    for (col, sum) in first_row.iter_mut().enumerate() {
        sum[col] = 1;
    }
    let (presses, mut equations) = chase(first_row, hands);

    for col in 0..SIDE {
        let pivot = (col..SIDE).find(|&row| equations[row][col] % 2 == 1).unwrap();
        equations.swap(col, pivot);
        // Mod 4, an odd number is its own inverse.
        let inverse = equations[col][col];
        let pivot = equations[col].map(|entry| entry.wrapping_mul(inverse));
        for equation in &mut equations {
            let times = equation[col];
            *equation =
                std::array::from_fn(|at| equation[at].wrapping_sub(times.wrapping_mul(pivot[at])));
        }
        equations[col] = pivot;
    }

    let mut values = [0_u8; 16];
    values[SIDE] = 1;
    for (value, equation) in values.iter_mut().zip(equations) {
        *value = equation[SIDE].wrapping_neg();
    }
    let value_of = |sum: &Sum| {
        (0..16).fold(0_u8, |total, at| total.wrapping_add(sum[at].wrapping_mul(values[at])))
    };
    presses.as_flattened().iter().map(|sum| u64::from(value_of(sum) % 4)).sum()
}

/// Every row of presses, and the row below the board, which must be 0.
fn chase(first_row: [Sum; SIDE], hands: &[u8]) -> ([[Sum; SIDE]; SIDE], [Sum; SIDE]) {
    const ZERO: Sum = [0; 16];
    let mut presses = [[ZERO; SIDE]; SIDE];
    let mut above = [ZERO; SIDE];
    let mut current = first_row;
    for (row, hands) in hands.chunks_exact(SIDE).enumerate() {
        presses[row] = current;
        let below = std::array::from_fn(|col| {
            let left = if col > 0 { current[col - 1] } else { ZERO };
            let right = current.get(col + 1).copied().unwrap_or(ZERO);
            let mut sum = ZERO;
            sum[SIDE] = hands[col].wrapping_neg();
            for turns in [above[col], left, current[col], right] {
                sum = std::array::from_fn(|at| sum[at].wrapping_sub(turns[at]));
            }
            sum
        });
        above = std::mem::replace(&mut current, below);
    }
    (presses, current)
}
