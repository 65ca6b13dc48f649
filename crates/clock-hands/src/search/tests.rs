//! Searches cut short at every chance, which only unit tests are given.

use std::ops::ControlFlow;

use grid_core::{Grid, Size};

use crate::{Board, Budget, Limit, Modulus, Outcome, Solver, chase};

/// Shapes with small kernels of every kind: flips alone, no flips, both, and tiles that repeat.
const SHAPES: [(usize, usize, u8); 12] = [
    (4, 4, 4),
    (5, 5, 6),
    (9, 9, 2),
    (9, 9, 4),
    (11, 5, 12),
    (14, 14, 3),
    (19, 19, 2),
    (14, 29, 2),
    (4, 9, 8),
    (17, 8, 3),
    (4, 4, 25),
    (24, 14, 4),
];

fn random_board(size: Size, modulus: Modulus, rng: &mut fastrand::Rng) -> (Board, Grid<u8>) {
    let presses = Grid::from_size(size, |_| rng.u8(..modulus.get())).unwrap();
    (Board::from_solution(&presses, modulus).unwrap(), presses)
}

/// Adds every sum of generators to one solution, on whole boards.
fn fewest_by_plain_walk(presses: &Grid<u8>, modulus: Modulus) -> u64 {
    fn least(plan: &[u8], patterns: &[(Vec<u8>, u8)], modulus: u16) -> u64 {
        let Some(((pattern, radix), rest)) = patterns.split_first() else {
            return plan.iter().map(|&count| u64::from(count)).sum();
        };
        let plus = |times: u16| {
            let cells = plan.iter().zip(pattern);
            cells
                .map(|(&a, &b)| ((u16::from(a) + times * u16::from(b)) % modulus) as u8)
                .collect::<Vec<_>>()
        };
        (0..u16::from(*radix)).map(|times| least(&plus(times), rest, modulus)).min().unwrap()
    }
    let (_, kernel) = crate::elimination::Elimination::new(presses.size(), modulus);
    let whole = |first_row: &[u8]| chase::pattern(first_row, presses.height(), modulus).into_vec();
    let patterns: Vec<_> =
        kernel.generators().map(|quiet| (whole(&quiet.first_row), quiet.digit.prime)).collect();
    least(presses.as_slice(), &patterns, modulus.get().into())
}

fn check_brackets(board: &Board, outcome: Outcome, fewest: u64) -> Option<Limit> {
    let (plan, lower_bound, limit) = match outcome {
        Outcome::Fewest(plan) => (plan.clone(), plan.presses(), None),
        Outcome::Unproven(cut) => (cut.best_found, cut.lower_bound, Some(cut.limit)),
        Outcome::Unsolvable(_) => panic!("the board was made by pressing"),
    };
    assert!(board.is_solved_by(plan.counts()));
    assert_eq!(plan.presses(), plan.counts().iter().map(|&count| u64::from(count)).sum());
    assert!((lower_bound..=plan.presses()).contains(&fewest), "{board:?}");
    assert_eq!(limit.is_some(), lower_bound < plan.presses());
    limit
}

#[test]
fn the_search_agrees_with_a_plain_walk_on_every_small_kernel() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut checked = 0;
    while checked < 300 {
        let size = Size::new(rng.usize(1..48), rng.usize(1..48));
        let modulus =
            Modulus::new(rng.choice([2, 2, 3, 4, 4, 5, 6, 8, 9, 10, 12, 254, 255]).unwrap())
                .unwrap();
        let solver = Solver::new(size, modulus).unwrap();
        if matches!(solver.solution_count().to_u128(), Some(2..=20_000)) {
            let (board, presses) = random_board(size, modulus, &mut rng);
            let outcome = solver.solve(&board, Budget::default().without_time_limit()).unwrap();
            assert_eq!(
                check_brackets(&board, outcome, fewest_by_plain_walk(&presses, modulus)),
                None
            );
            checked += 1;
        }
    }
}

#[test]
fn a_search_cut_short_anywhere_brackets_the_minimum() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, cols, modulus) in SHAPES {
        let size = Size::new(rows, cols);
        let modulus = Modulus::new(modulus).unwrap();
        let (solver, (board, presses)) =
            (Solver::new(size, modulus).unwrap(), random_board(size, modulus, &mut rng));
        let fewest = fewest_by_plain_walk(&presses, modulus);
        let budget = Budget::default().without_time_limit();
        for cut in 0.. {
            let mut calls = 0;
            let outcome = solver.solve_with_progress(&board, budget, |known| {
                assert!((known.lower_bound..=known.presses).contains(&fewest));
                calls += 1;
                if calls > cut { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            match check_brackets(&board, outcome.unwrap(), fewest) {
                Some(limit) => assert_eq!(limit, Limit::Cancelled),
                None if cut == 0 => panic!("{size} mod {modulus} was never cut short"),
                None => break,
            }
        }
        let limits = (0..80).map(|step| {
            let outcome = solver.solve(&board, budget.with_memory(1.2_f64.powi(step) as usize));
            check_brackets(&board, outcome.unwrap(), fewest)
        });
        let mut limits: Vec<_> = limits.collect();
        limits.dedup();
        assert_eq!(limits, [Some(Limit::Size), None], "{size} mod {modulus}");
    }
}
