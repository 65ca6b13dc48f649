//! Boards with known answers, searches that cannot finish, and the errors.

use std::ops::ControlFlow;
use std::time::Duration;

use clock_hands::{Board, Budget, Limit, Modulus, Outcome, Solver, Unproven, solve};
use grid_core::{Grid, Pos, Size};

fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

fn all_on(side: usize, modulus: u8) -> Board {
    Board::new(Grid::filled(side, side, 1).unwrap(), Modulus::new(modulus).unwrap()).unwrap()
}

fn unhurried() -> Budget {
    Budget::default().without_time_limit()
}

fn unproven(board: &Board, outcome: Outcome) -> Unproven {
    let Outcome::Unproven(cut) = outcome else { panic!("expected a search cut short") };
    assert!(
        board.is_solved_by(cut.best_found.counts()) && cut.lower_bound < cut.best_found.presses()
    );
    cut
}

#[test]
fn examples_and_traps() {
    let mut shown = String::new();
    for (name, board, expected) in [
        ("the official example", board("0330/3223/0320/0333"), Some(3)),
        ("the first solution found is not the cheapest", board("3300/3000/0000/0000"), Some(1)),
        ("not every board can be solved", board("1000/0000/0000/0000"), None),
        ("solvable mod 2, but not mod 4", board("1210/1011/2133/0201"), None),
        ("one wide row", board("13222120"), Some(11)),
        ("Lights Out, all on", all_on(5, 2), Some(15)),
    ] {
        let (presses, title, beside) = match solve(&board, unhurried()) {
            Outcome::Fewest(plan) => (
                Some(plan.presses()),
                format!("presses: {}", plan.presses()),
                plan.counts().clone(),
            ),
            Outcome::Unsolvable(proof) => (None, "certificate".into(), proof.weights().clone()),
            Outcome::Unproven(cut) => panic!("{cut:?}"),
        };
        assert_eq!(presses, expected, "{name}");
        assert_eq!(
            (board.is_solved_by(&beside), board.is_refuted_by(&beside)),
            (presses.is_some(), presses.is_none())
        );
        shown += &format!("\n{name}; {title}\n");
        for (left, right) in board.hands().to_string().lines().zip(beside.to_string().lines()) {
            shown += &format!("  {left}   {right}\n");
        }
    }
    insta::assert_snapshot!(shown.trim());
}

/// The figures are from sequence A075464 of the OEIS.
#[test]
fn all_on_boards_with_large_kernels() {
    for (side, fewest) in [(19, 141), (30, 376), (39, 561), (47, 971)] {
        let Outcome::Fewest(plan) = solve(&all_on(side, 2), unhurried()) else {
            panic!("side {side}")
        };
        assert_eq!((plan.presses(), all_on(side, 2).is_solved_by(plan.counts())), (fewest, true));
    }
}

#[test]
fn solution_counts() {
    let count = |side, modulus| {
        Solver::new(Size::new(side, side), Modulus::new(modulus).unwrap()).unwrap().solution_count()
    };
    let counts = [count(8, 4), count(4, 4), count(5, 6), count(39, 4), count(767, 4)];
    assert_eq!(
        counts.each_ref().map(ToString::to_string),
        ["1", "2^6", "2^2 × 3^3", "2^48", "2^1020"]
    );
    assert_eq!(
        counts.map(|count| count.to_u128()),
        [Some(1), Some(64), Some(108), Some(1 << 48), None]
    );
}

#[test]
fn false_plans_and_certificates_are_refused() {
    let (solvable, unsolvable) = (board("11"), board("10"));
    let grid = |cells: &[u8]| Grid::from_vec(1, cells.len(), cells.to_vec()).unwrap();
    assert!(solvable.is_solved_by(&grid(&[3, 0])) && solvable.is_solved_by(&grid(&[255, 4])));
    assert!(!solvable.is_solved_by(&grid(&[1, 0])) && !solvable.is_solved_by(&grid(&[3])));
    assert!(unsolvable.is_refuted_by(&grid(&[1, 3])) && !solvable.is_refuted_by(&grid(&[1, 3])));
    assert!(
        !unsolvable.is_refuted_by(&grid(&[1, 0]))
            && !unsolvable.is_refuted_by(&grid(&[1, 3, 0, 1, 3]))
    );
}

#[test]
fn a_search_with_no_time_still_solves_the_board() {
    let board = all_on(191, 2);
    assert_eq!(
        unproven(&board, solve(&board, Budget::default().with_time(Duration::ZERO))).limit,
        Limit::Time
    );
}

#[test]
fn a_hopeless_search_spends_its_budget_on_a_better_plan() {
    for (side, modulus) in [(79, 2), (79, 4), (53, 3)] {
        let (mut rng, modulus) = (fastrand::Rng::with_seed(1), Modulus::new(modulus).unwrap());
        let presses = Grid::from_fn(side, side, |_| rng.u8(..modulus.get())).unwrap();
        let board = Board::from_solution(&presses, modulus).unwrap();
        let first = unproven(&board, solve(&board, unhurried().with_memory(0)));
        let mut calls = 0;
        let outcome = Solver::new(presses.size(), modulus).unwrap().solve_with_progress(
            &board,
            unhurried(),
            |_| {
                calls += 1;
                if calls < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        let later = unproven(&board, outcome.unwrap());
        assert_eq!((first.limit, later.limit), (Limit::Size, Limit::Cancelled));
        assert!(later.best_found.presses() < first.best_found.presses());
    }
}

#[test]
fn the_memory_budget_covers_the_terms_and_the_generators() {
    // Side 383 has 254 generators of 383 bytes, and does not fold.
    let (board, terms) = (all_on(383, 2), 28 * 383 * 383);
    let solver = Solver::new(board.hands().size(), board.modulus()).unwrap();
    let limit = |bytes| {
        let outcome = solver.solve_with_progress(&board, unhurried().with_memory(bytes), |_| {
            ControlFlow::Break(())
        });
        unproven(&board, outcome.unwrap()).limit
    };
    assert_eq!(
        [terms + 254 * 383 - 1, terms + 254 * 383].map(limit),
        [Limit::Size, Limit::Cancelled]
    );
}

#[test]
fn a_light_scramble_is_undone_however_large_the_kernel() {
    let is_pressed = |pos: Pos| pos.row % 9 == 1 && pos.col % 7 == 3 || pos == Pos::new(0, 76);
    let presses = Grid::from_fn(79, 79, |pos| u8::from(is_pressed(pos))).unwrap();
    let Outcome::Fewest(plan) =
        solve(&Board::from_solution(&presses, Modulus::CLOCKS).unwrap(), unhurried())
    else {
        panic!("presses that barely overlap meet the lower bound")
    };
    assert_eq!(plan.counts(), &presses);
}

#[test]
fn errors() {
    let solver = Solver::new(Size::new(1, 2), Modulus::LIGHTS_OUT).unwrap();
    let errors = [
        "01\n2x".parse::<Board>().unwrap_err(),
        "03\n24".parse::<Board>().unwrap_err(),
        "".parse::<Board>().unwrap_err(),
        Modulus::new(1).unwrap_err(),
        Solver::new(Size::new(40_000, 40_000), Modulus::CLOCKS).unwrap_err(),
        solver.solve(&board("00"), unhurried()).unwrap_err(),
        solver.solve(&all_on(2, 2), unhurried()).unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}
