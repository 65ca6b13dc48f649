//! The usual solution: try every first row, and chase the rest down. The benchmarks use it too.

use clock_hands::Board;

/// The fewest presses and the number of solutions, or `None` if there are none.
pub fn enumerate(board: &Board) -> Option<(u64, u128)> {
    // The judge's modulus gets a copy of its own, in which `%` compiles to a mask.
    match board.modulus().get() {
        4 => enumerate_mod(board, 4),
        modulus => enumerate_mod(board, modulus.into()),
    }
}

#[inline(always)]
fn enumerate_mod(board: &Board, modulus: u16) -> Option<(u64, u128)> {
    let width = board.hands().width();
    let [mut first, mut above, mut current] = [(); 3].map(|()| vec![0_u16; width + 2]);
    let (mut fewest, mut solutions) = (u64::MAX, 0);
    loop {
        above.fill(0);
        current.copy_from_slice(&first);
        let mut presses = 0;
        for hands in board.hands().rows() {
            for ((above, near), &hand) in above[1..].iter_mut().zip(current.windows(3)).zip(hands) {
                presses += u32::from(near[1]);
                *above = (5 * modulus - u16::from(hand) - *above - near[0] - near[1] - near[2])
                    % modulus;
            }
            std::mem::swap(&mut above, &mut current);
        }
        if current.iter().all(|&count| count == 0) {
            (fewest, solutions) = (fewest.min(presses.into()), solutions + 1);
        }
        let Some(col) = (1..=width).find(|&col| first[col] + 1 < modulus) else {
            return (solutions > 0).then_some((fewest, solutions));
        };
        first[..col].fill(0);
        first[col] += 1;
    }
}
