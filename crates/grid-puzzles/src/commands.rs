//! From the arguments to an exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use grid_core::Grid;

use crate::args::{Cli, Command, Format, Generate, Solve};
use crate::error::{Error, Status, tell};
use crate::escape::escaped;
use crate::picture::{self, MOST_PICTURE_CELLS};
use crate::puzzles::{clocks, maze, mines};
use crate::random::{self, Random};
use crate::reader::{Alphabet, Report, Table};
use crate::solution::{Output, Solution};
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
            tell(error);
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Clocks(args) => {
            let cells = read(&args.solve, &clocks::alphabet(args.modulus))?;
            let solution = clocks::solve(cells, args.modulus, args.time_limit);
            present(solution, &args.solve)
        }
        Command::Mines(args) if args.format == Format::Answer => answer_mines(&args),
        Command::Mines(args) => present(mines::solve(read(&args, &mines::ALPHABET)?), &args),
        Command::Maze(args) => {
            present(maze::solve(read(&args.solve, &maze::ALPHABET)?, &args), &args.solve)
        }
        Command::Generate(args) => generate(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Completions { shell } => {
            // Into memory first, because `generate` panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "grid-puzzles", &mut script);
            print(|out| out.write_all(&script)).map(|()| Status::Answered)
        }
    }
}

/// Prints help, the version or a usage error.
fn explain(usage: &clap::Error) -> Result<Status, Error> {
    if !usage.use_stderr() {
        return ignoring_closed_pipe(usage.print()).map(|()| Status::Answered);
    }
    // The message quotes the arguments.
    usage.to_string().lines().map(escaped).for_each(tell);
    Ok(Status::Refused)
}

fn read(args: &Solve, alphabet: &Alphabet) -> Result<Grid<u8>, Error> {
    let cells = args.read(&args.load()?, alphabet)?.into_grid();
    if args.format == Format::Svg && cells.len() > MOST_PICTURE_CELLS {
        return Err(Error::PictureTooLarge(cells.size()));
    }
    Ok(cells)
}

fn answer_mines(args: &Solve) -> Result<Status, Error> {
    let bytes = args.load()?;
    match args.read(&bytes, &mines::ALPHABET)? {
        Table::Packed(field) => {
            print(|out| mines::write_map(field, out)).map(|()| Status::Answered)
        }
        Table::Stored(cells) => {
            drop(bytes);
            present(mines::solve(cells), args)
        }
    }
}

fn present(
    solved: Result<impl Solution, impl std::error::Error>,
    args: &Solve,
) -> Result<Status, Error> {
    let solution = solved.map_err(|error| Report::about(&args.name(), error))?;
    print(|out| match args.format {
        Format::Answer => solution.write_answer(out),
        Format::Json => solution.write_json(out),
        Format::Show => picture::write_terminal(&solution, out),
        Format::Svg => picture::write_svg(&solution, out),
    })?;
    Ok(solution.caveat().map(tell).map_or(Status::Answered, |()| Status::Unproven))
}

fn generate(args: &Generate) -> Result<Status, Error> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = random::fresh_seed();
        tell(format_args!("note: --seed {seed} repeats this input"));
        seed
    });
    let judge = args.puzzle.judge();
    let cells = judge.cells(judge.random(args.size, &mut Random::new(seed)));
    print(|out| judge.write_input(&cells, args.input, out)).map(|()| Status::Answered)
}

/// Runs `write` on standard output.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    ignoring_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

fn ignoring_closed_pipe(written: io::Result<()>) -> Result<(), Error> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
