//! From the arguments to an exit status.

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use night_maze::Cycle;

use crate::args::{self, Cli, Command, Format, Generate, Solve};
use crate::error::{Error, Status};
use crate::escape::escaped;
use crate::input::Input;
use crate::output::{ignoring_closed_pipe, print, print_message};
use crate::picture::{self, MAX_PICTURE_CELLS};
use crate::puzzles::{clocks, maze, mines};
use crate::random::{self, Random};
use crate::reader::{Alphabet, Options, Reading, Report};
use crate::solution::Solution;
use crate::stress;

pub fn main() -> ExitCode {
    let ended = match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(usage) => explain(&usage),
    };
    let status = match ended {
        Ok(status) => status,
        Err(Error::Interrupted) => Status::Interrupted,
        Err(error) => {
            print_message(error);
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Clocks(args) => {
            let hands = read(&args.solve, clocks::alphabet(args.modulus))?.grid;
            present(clocks::solve(hands, args.modulus, args.time_limit), &args.solve)
        }
        Command::Mines(args) => present(mines::solve(read(&args, mines::alphabet())?.grid), &args),
        Command::Maze(args) => solve_maze(&args),
        Command::Generate(args) => generate(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Completions { shell } => {
            // Into memory first, because `generate` panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "grid-puzzles", &mut script);
            print(|out| out.write_all(&script))?;
            Ok(Status::Answered)
        }
    }
}

/// Prints help, the version or a usage error.
fn explain(usage: &clap::Error) -> Result<Status, Error> {
    if !usage.use_stderr() {
        ignoring_closed_pipe(usage.print())?;
        return Ok(Status::Answered);
    }
    // The message quotes the arguments.
    usage.to_string().lines().map(escaped).for_each(print_message);
    Ok(Status::Refused)
}

fn read(args: &Solve, usual: Alphabet) -> Result<Reading, Error> {
    let alphabet = match &args.cells {
        Some(spellings) => {
            usual.respelt(spellings).ok_or(Error::TooManySpellings(usual.values()))?
        }
        None => usual,
    };
    let options = Options { alphabet, header: args.header, labels: args.labels };
    let reading = Input::new(args.file.as_deref()).read(&options)?;
    if args.format == Format::Svg && reading.grid.len() > MAX_PICTURE_CELLS {
        return Err(Error::PictureTooLarge(reading.grid.size()));
    }
    Ok(reading)
}

fn solve_maze(args: &args::Maze) -> Result<Status, Error> {
    let reading = read(&args.solve, maze::alphabet())?;
    let start = args.start.or(reading.start);
    let goal = args.goal.or(reading.goal);
    let cycle = Cycle::new(args.day, args.night);
    let solved = cycle.and_then(|cycle| maze::solve(reading.grid, start, goal, cycle));
    let explained = solved.map_err(|error| match error {
        night_maze::Error::StartOnWall { .. } => {
            format!("{error}; choose another with --start ROW,COL")
        }
        _ => error.to_string(),
    });
    present(explained, &args.solve)
}

fn present(
    solved: Result<impl Solution, impl std::fmt::Display>,
    args: &Solve,
) -> Result<Status, Error> {
    let name = Input::new(args.file.as_deref()).name();
    let solution = solved.map_err(|error| Report::about(&name, error))?;
    print(|out| match args.format {
        Format::Answer => solution.write_answer(out),
        Format::Json => solution.write_json(out),
        Format::Show => picture::write_terminal(
            &solution.headline(),
            solution.size(),
            || solution.picture(),
            out,
        ),
        Format::Svg => picture::write_svg(&solution.headline(), &solution.picture(), out),
    })?;
    let Some(caveat) = solution.caveat() else { return Ok(Status::Answered) };
    print_message(caveat);
    Ok(Status::Unproven)
}

fn generate(args: &Generate) -> Result<Status, Error> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = random::fresh_seed();
        print_message(format_args!("note: --seed {seed} repeats this input"));
        seed
    });
    let judge = args.puzzle.judge();
    let cells = judge.cells(judge.random(args.size, &mut Random::new(seed)));
    print(|out| judge.write_input(&cells, args.input, out))?;
    Ok(Status::Answered)
}
