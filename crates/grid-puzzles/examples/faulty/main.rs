//! Solutions with the mistakes that people really make, for `grid-puzzles stress` to catch.
//!
//!     cargo build --example faulty
//!     grid-puzzles stress maze -- target/debug/examples/faulty maze visit-once
//!
//! The second argument names the fault, or is `none`. Beside each puzzle's own there are `chatters`,
//! `wants-json`, `sometimes FILE` and `slow-past-five`. It uses only std, as a judge's entry would.

mod clocks;
mod maze;
mod mines;
mod unruly;

use std::{fs, io};

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let [_, puzzle, fault, rest @ ..] = &args[..] else { panic!("usage: faulty PUZZLE FAULT") };
    if puzzle == "unruly" {
        return unruly::misbehave(fault, rest);
    }
    let input = io::read_to_string(io::stdin())?;
    let is_json = input.starts_with('[');
    let rows =
        if is_json { input.split("],").collect() } else { Vec::from_iter(input.lines().skip(1)) };
    let cell = |symbol: char| if symbol == '.' { Some(0) } else { symbol.to_digit(10) };
    let grid: Vec<Vec<u32>> =
        rows.iter().map(|row| row.chars().filter_map(cell).collect()).collect();
    match fault.as_str() {
        "chatters" => println!("rows = {}", grid.len()),
        "wants-json" if !is_json => {
            eprintln!("SyntaxError: not valid JSON");
            std::process::exit(1);
        }
        // Its file remembers the runs, and only the third goes wrong.
        "sometimes" => {
            let runs = fs::read_to_string(&rest[0])? + ".";
            fs::write(&rest[0], &runs)?;
            if runs.len() == 3 {
                return Ok(());
            }
        }
        "slow-past-five" if grid.len() > 5 => return unruly::misbehave("hangs", rest),
        _ => {}
    }
    match puzzle.as_str() {
        "clocks" => println!("{}", clocks::solve(&grid, fault)),
        "maze" => println!("{}", maze::solve(&grid, fault).unwrap_or(-1)),
        _ if is_json => println!("{:?}", mines::solve(&grid, fault)),
        // Trailing spaces and Windows line ends are no fault.
        _ => mines::solve(&grid, fault).iter().for_each(|row| print!("{} \r\n", row.concat())),
    }
    Ok(())
}
