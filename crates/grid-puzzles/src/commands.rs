//! From the arguments to an exit status.

use std::cell::LazyCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clock_hands::Modulus;
use grid_core::Grid;
use indicatif::{ProgressBar, ProgressFinish};
use night_maze::Cycle;

use crate::args::{self, Cli, Command, Format, Generate, Search, Solve};
use crate::error::{Error, Status};
use crate::escape::escaped;
use crate::input::Input;
use crate::output::{ignoring_closed_pipe, print, print_message};
use crate::picture::{self, Detail, MAX_PICTURE_CELLS};
use crate::puzzles::{clocks, maze, mines};
use crate::random::{self, Random};
use crate::reader::{Alphabet, Options, Reading, Report, Setting};
use crate::signals::Interrupt;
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
            let modulus = args.modulus.unwrap_or(Modulus::CLOCKS);
            let setting = Setting { is_given: args.modulus.is_some(), ..clocks::MODULUS };
            let hands = read(&args.solve, clocks::alphabet(modulus), &[setting])?.grid;
            solve_clocks(&args.solve, hands, modulus, &args.search)
        }
        Command::Lights(args) => {
            let lamps =
                read(&args.solve, clocks::lights_alphabet(), &[clocks::LIGHTS_MODULUS])?.grid;
            solve_clocks(&args.solve, lamps, Modulus::LIGHTS_OUT, &args.search)
        }
        Command::Mines(args) => {
            let field = read(&args, mines::alphabet(), &[])?.grid;
            let will_draw = matches!(args.format, Format::Show | Format::Svg);
            present(
                if will_draw { mines::solve_to_draw(field) } else { mines::solve(field) },
                &args,
            )
        }
        Command::Maze(args) => solve_maze(&args),
        Command::Generate(args) => generate(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Completions { shell } => write_completions(shell),
    }
}

fn write_completions(shell: clap_complete::Shell) -> Result<Status, Error> {
    // Into memory first, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "grid-puzzles", &mut script);
    // For bash, clap_complete spells the hyphen in our name in two ways, which then never match:
    // https://github.com/clap-rs/clap/issues/6421
    let script = String::from_utf8_lossy(&script).replace("grid__subcmd__puzzles", "grid__puzzles");
    print(|out| out.write_all(script.as_bytes()))?;
    Ok(Status::Answered)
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

fn read(args: &Solve, usual: Alphabet, settings: &[Setting]) -> Result<Reading, Error> {
    let alphabet = match &args.cells {
        Some(spellings) => {
            usual.respelt(&spellings.0).ok_or(Error::TooManySpellings(usual.values()))?
        }
        None => usual,
    };
    let settings = settings.to_vec();
    let options = Options { alphabet, header: args.header, labels: args.labels, settings };
    let reading = Input::new(args.file.as_deref()).read(&options)?;
    if args.format == Format::Svg && reading.grid.len() > MAX_PICTURE_CELLS {
        return Err(Error::PictureTooLarge(reading.grid.size()));
    }
    Ok(reading)
}

fn solve_clocks(
    args: &Solve,
    hands: Grid<u8>,
    modulus: Modulus,
    search: &Search,
) -> Result<Status, Error> {
    // Until a search reports progress there is no plan to print, so Ctrl-C keeps its usual effect.
    let interrupt = LazyCell::new(|| Interrupt::on_ctrl_c().unwrap_or_default());
    let spinner =
        LazyCell::new(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    let solved = clocks::solve(hands, modulus, search.time_limit, |known| {
        spinner.set_message(format!(
            "the fewest presses are between {} and {}",
            known.lower_bound, known.presses
        ));
        spinner.inc(1);
        if interrupt.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    drop(spinner);
    present(solved, args)
}

fn solve_maze(args: &args::Maze) -> Result<Status, Error> {
    let settings = [
        Setting { is_given: args.start.is_some(), ..maze::START },
        Setting { is_given: args.goal.is_some(), ..maze::GOAL },
        Setting { is_given: args.day.is_some(), ..maze::DAY },
        Setting { is_given: args.night.is_some(), ..maze::NIGHT },
    ];
    let reading = read(&args.solve, maze::alphabet(), &settings)?;
    let start = args.start.or(reading.start);
    let goal = args.goal.or(reading.goal);
    let usual = Cycle::default();
    let cycle = Cycle::new(args.day.unwrap_or(usual.day()), args.night.unwrap_or(usual.night()));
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
            || solution.picture(Detail::Figures),
            out,
        ),
        Format::Svg => picture::write_svg(
            &solution.headline(),
            &solution.picture(Detail::for_svg(solution.size())),
            out,
        ),
    })?;
    let Some(caveat) = solution.caveat() else { return Ok(Status::Answered) };
    print_message(caveat.note);
    Ok(if caveat.is_interrupted { Status::Interrupted } else { Status::Unproven })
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
