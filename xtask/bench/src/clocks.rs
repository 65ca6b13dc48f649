//! clock-hands beside trying every first row.

#[path = "../../../crates/clock-hands/tests/oracle/mod.rs"]
mod oracle;

use std::hint::black_box;
use std::time::Instant;

use clock_hands::{Board, Budget, Modulus, Outcome, Solver, solve};
use grid_core::{Grid, Size};
use grid_puzzles::random::Random;

use crate::clocks_peer::by_elimination;
use crate::process::{number, ours, packed_file, peak_bytes, run_quietly, run_tr};
use crate::table::{Table, Target};
use crate::timing::{in_turns, kept, time, time_agreeing};

fn random_presses(side: usize) -> Grid<u8> {
    Random::new(side as u64).grid(Size::new(side, side), |random, _| random.below(4) as u8)
}

fn random_board(side: usize) -> Board {
    Board::from_solution(&random_presses(side), Modulus::CLOCKS).unwrap()
}

fn proven(board: &Board, outcome: &Outcome) -> u64 {
    let Outcome::Fewest(plan) = outcome else { panic!("no proof for {}", board.hands().size()) };
    assert!(board.is_solved_by(plan.counts()));
    plan.presses()
}

fn enumerated(board: &Board) -> u64 {
    oracle::enumerate(black_box(board)).unwrap().0
}

pub fn small(table: &mut Table) {
    let board = random_board(8);
    let budget = Budget::default();
    let solver = Solver::new(board.hands().size(), board.modulus()).unwrap();
    let from_cold = || solve(black_box(&board), budget);
    let when_prepared = || solver.solve(black_box(&board), budget).unwrap();
    assert_eq!(from_cold(), when_prepared());
    assert_eq!(proven(&board, &from_cold()), enumerated(&board));
    let eliminate = || by_elimination(black_box(board.hands().as_slice()));
    assert_eq!(eliminate(), enumerated(&board));
    let [cold, prepared, elimination, enumeration] = in_turns([
        &mut kept(from_cold),
        &mut kept(when_prepared),
        &mut kept(eliminate),
        &mut kept(|| enumerated(&board)),
    ]);
    table.compare("8×8 mod 4, from cold", cold, "elimination by hand", elimination, Target::None);
    table.compare("8×8 mod 4, from cold", cold, "enumeration", enumeration, Target::Faster(1000.0));
    table.compare(
        "8×8 mod 4, prepared",
        prepared,
        "enumeration",
        enumeration,
        Target::Faster(10_000.0),
    );
}

pub fn proofs(table: &mut Table) {
    let twelve = random_board(12);
    let presses = proven(&twelve, &solve(&twelve, Budget::default()));
    let enumeration = time_agreeing(&presses, || enumerated(&twelve));
    let all_on =
        |side| Board::new(Grid::filled(side, side, 1).unwrap(), Modulus::LIGHTS_OUT).unwrap();
    for (work, boards, least) in [
        ("Sides 2 to 38 mod 4, all proven", Vec::from_iter((2..=38).map(random_board)), 10.0),
        ("All on, sides 1 to 78 mod 2, all proven", Vec::from_iter((1..=78).map(all_on)), 2.0),
    ] {
        let (seconds, outcomes) =
            time(|| Vec::from_iter(boards.iter().map(|board| solve(board, Budget::default()))));
        boards.iter().zip(&outcomes).for_each(|(board, outcome)| _ = proven(board, outcome));
        table.compare(
            work,
            seconds,
            "enumeration of one 12×12",
            enumeration,
            Target::Faster(least),
        );
    }
}

pub fn huge(table: &mut Table) {
    let file_for = |side| packed_file(random_board(side).hands(), b"0123");
    let file = file_for(10_000);
    let mut command = ours("clocks");
    // This size has one solution: the presses that made the board.
    let presses: f64 = random_presses(10_000).iter().map(|&count| f64::from(count)).sum();
    assert_eq!(number(command.arg(file.path())), presses);
    let [seconds, tr] =
        in_turns([&mut || run_quietly(&mut command), &mut || run_tr("1", "0", &file)]);
    table.compare("Whole process, 10000² mod 4", seconds, "`tr 1 0`", tr, Target::Within(6.0));
    table.limit("Its peak memory", peak_bytes(&command) / 1e8, "bytes a cell", 4.0);

    for side in [128, 767, 9999] {
        let file = file_for(side);
        let started = Instant::now();
        let peak = peak_bytes(ours("clocks --time-limit 3").arg(file.path()));
        let most = if side < 1000 { 3.3 } else { 4.5 };
        table.limit(
            &format!("{side}² mod 4 with `--time-limit 3`"),
            started.elapsed().as_secs_f64(),
            "s",
            most,
        );
        table.limit("Its peak memory", peak / f64::from(1 << 20), "MiB", 1024.0);
    }
}
