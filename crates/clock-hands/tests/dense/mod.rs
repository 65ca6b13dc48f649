//! Dense elimination on the first row's system: an oracle for boards too wide to enumerate.

use clock_hands::Board;

/// What a chase from `first_row` leaves below the rows of `hands`.
fn residue(first_row: Vec<i64>, hands: &[Vec<i64>], modulus: i64) -> Vec<i64> {
    let (mut above, mut current) = (vec![0; first_row.len()], first_row);
    for row in hands {
        let near =
            |col: usize| current[col.saturating_sub(1)..row.len().min(col + 2)].iter().sum::<i64>();
        let below = (0..row.len())
            .map(|col| (-row[col] - above[col] - near(col)).rem_euclid(modulus))
            .collect();
        above = std::mem::replace(&mut current, below);
    }
    current
}

/// Whether the board is solvable, and the kernel's size as a product of divisors of the modulus.
pub fn eliminate(board: &Board) -> (bool, Vec<i64>) {
    let (width, modulus) = (board.hands().width(), i64::from(board.modulus().get()));
    let hands: Vec<Vec<i64>> =
        board.hands().rows().map(|row| row.iter().map(|&hand| hand.into()).collect()).collect();
    let solved = vec![vec![0; width]; hands.len()];
    let unit = |col: usize, value: i64| {
        Vec::from_iter((0..width).map(|at| if at == col { value } else { 0 }))
    };
    let subtract = |target: &mut Vec<i64>, pivot: &[i64], col: usize| {
        let times = target[col] / pivot[col];
        target
            .iter_mut()
            .zip(pivot)
            .for_each(|(entry, by)| *entry = (*entry - times * by).rem_euclid(modulus));
    };

    // The Hermite form of the lattice that the residues and the modulus span.
    let mut rows: Vec<_> = (0..width).map(|col| residue(unit(col, 1), &solved, modulus)).collect();
    let (mut target, mut diagonal) = (residue(vec![0; width], &hands, modulus), Vec::new());
    for col in 0..width {
        let mut pivot = unit(col, modulus);
        for row in &mut rows {
            while row[col] != 0 {
                subtract(&mut pivot, row, col);
                std::mem::swap(&mut pivot, row);
            }
        }
        subtract(&mut target, &pivot, col);
        diagonal.push(pivot[col]);
    }
    (target.iter().all(|&entry| entry == 0), diagonal)
}
