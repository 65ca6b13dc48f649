//! Faults: `first-found`, `starts-from-127`, `zero-is-unset`.

pub fn solve(board: &[Vec<u32>], fault: &str) -> u32 {
    let side = board.len();
    let mut costs = (0..1_u32 << (2 * side)).filter_map(|first| {
        // With a border of zeros, and a row below for what is left over.
        let mut presses = [[0; 10]; 10];
        (0..side).for_each(|col| presses[1][col + 1] = first >> (2 * col) & 3);
        for row in 1..=side {
            for col in 1..=side {
                let turns = board[row - 1][col - 1]
                    + presses[row - 1][col]
                    + presses[row][col - 1..=col + 1].iter().sum::<u32>();
                presses[row + 1][col] = (4 - turns % 4) % 4;
            }
        }
        (presses[side + 1] == [0; 10]).then(|| presses.iter().flatten().sum())
    });
    let best = match fault {
        "first-found" => costs.next(),
        "starts-from-127" => costs.chain([127]).min(),
        "zero-is-unset" => costs.reduce(|best, cost| if best == 0 { cost } else { best.min(cost) }),
        _ => costs.min(),
    };
    best.expect("the judge's boards are solvable")
}
