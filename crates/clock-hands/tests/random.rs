//! Seeded random boards against the two oracles.

mod dense;
mod oracle;

use clock_hands::{Board, Budget, Modulus, Outcome, Solver, solve};
use grid_core::Grid;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A third of them made by pressing, and a third spoilt only in a high digit.
fn boards(rows: usize, cols: usize, modulus: u8) -> impl Strategy<Value = Board> {
    (vec(0..modulus, rows * cols), 0..3).prop_map(move |(cells, kind)| {
        let high_digit =
            modulus / (2..=modulus).find(|&prime| modulus.is_multiple_of(prime)).unwrap();
        let (cells, modulus) =
            (Grid::from_vec(rows, cols, cells).unwrap(), Modulus::new(modulus).unwrap());
        let mut hands = if kind == 0 {
            cells
        } else {
            Board::from_solution(&cells, modulus).unwrap().hands().clone()
        };
        if kind == 2 {
            let corner = &mut hands.as_mut_slice()[0];
            *corner =
                ((u16::from(*corner) + u16::from(high_digit)) % u16::from(modulus.get())) as u8;
        }
        Board::new(hands, modulus).unwrap()
    })
}

fn moduli() -> impl Strategy<Value = u8> {
    prop_oneof![3 => 2..=9_u8, 1 => 2..=255_u8, 1 => prop::sample::select(&[12, 16, 27, 36, 128, 200, 243])]
}

fn narrow_boards() -> impl Strategy<Value = Board> {
    moduli().prop_flat_map(|modulus| {
        let widest = 70_000_u32.ilog(modulus.into()).min(11) as usize;
        (1..20_usize, 1..=widest).prop_flat_map(move |(rows, cols)| boards(rows, cols, modulus))
    })
}

/// Sides one below a number with small factors have the largest kernels.
fn sides() -> impl Strategy<Value = usize> {
    prop_oneof![
        1..50_usize,
        prop::sample::select(&[4, 5, 9, 11, 14, 17, 19, 23, 29, 35, 39, 47, 59])
    ]
}

/// Checks the plan or the certificate, and returns the plan's presses.
fn replayed(board: &Board, outcome: &Outcome) -> Option<u64> {
    let plan = match outcome {
        Outcome::Fewest(plan) => plan,
        Outcome::Unproven(cut) => &cut.best_found,
        Outcome::Unsolvable(certificate) => {
            assert!(board.is_refuted_by(certificate.weights()));
            return None;
        }
    };
    assert!(board.is_solved_by(plan.counts()));
    assert!(plan.counts().iter().all(|&count| count < board.modulus().get()));
    assert_eq!(plan.presses(), plan.counts().iter().map(|&count| u64::from(count)).sum());
    Some(plan.presses())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_minimum_is_that_of_trying_every_first_row(board in narrow_boards()) {
        let expected = oracle::enumerate(&board);
        let mut transposed = board.hands().clone();
        transposed.transpose();
        for board in [Board::new(transposed, board.modulus()).unwrap(), board] {
            let outcome = solve(&board, Budget::default().without_time_limit());
            assert!(!matches!(outcome, Outcome::Unproven(_)));
            let count = Solver::new(board.hands().size(), board.modulus()).unwrap().solution_count();
            assert_eq!(replayed(&board, &outcome).zip(count.to_u128()), expected);
        }
    }

    #[test]
    fn the_polynomials_agree_with_dense_elimination(
        board in (sides(), sides(), moduli()).prop_flat_map(|(rows, cols, modulus)| boards(rows, cols, modulus))
    ) {
        let (solvable, mut factors) = dense::eliminate(&board);
        let solver = Solver::new(board.hands().size(), board.modulus()).unwrap();
        let outcome = solver.solve(&board, Budget::default().with_memory(0)).unwrap();
        assert_eq!(replayed(&board, &outcome).is_some(), solvable);
        for (prime, power) in solver.solution_count().prime_powers() {
            for _ in 0..power {
                *factors.iter_mut().find(|factor| **factor % i64::from(prime) == 0).unwrap() /= i64::from(prime);
            }
        }
        assert!(factors.iter().all(|&factor| factor == 1));
    }
}
