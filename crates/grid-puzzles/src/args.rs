//! The command line.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use clock_hands::{Budget, Modulus};
use grid_core::{Pos, Size};
use night_maze::Cycle;

use crate::judge::InputForm;
use crate::puzzles::Puzzle;
use crate::reader::limits::MAX_CELLS;
use crate::reader::{Header, Labels, characters};

/// Solves, draws and stress-tests three grid puzzles
#[derive(Parser)]
#[command(
    version,
    bin_name = "grid-puzzles",
    max_term_width = 80,
    after_help = "Example:\n  grid-puzzles generate maze --seed 1 | grid-puzzles maze --format show\n\n\
        Exit status: 0 answered, 1 stress found a failing input, 2 bad input or usage, 3 not proven fewest, 130 interrupted"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// The fewest presses that turn every clock to 0, or -1
    #[command(
        after_help = "Example:\n  echo '[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]]' | grid-puzzles clocks"
    )]
    Clocks(Clocks),
    /// The fewest presses that turn every lamp off in Lights Out, or -1
    #[command(after_help = "Example:\n  echo '.#./###/.#.' | grid-puzzles lights --format show")]
    Lights(Lights),
    /// The finished map of a mine field
    #[command(
        after_help = "Example:\n  echo '[\"1..\", \"..9\"]' | grid-puzzles mines --format show"
    )]
    Mines(Solve),
    /// The fewest turns through a maze whose monsters wake at night, or -1
    #[command(
        after_help = "Example:\n  grid-puzzles maze level.txt --day 3 --goal 4,0 --format svg > level.svg"
    )]
    Maze(Maze),
    /// A random valid input
    #[command(after_help = "Example:\n  grid-puzzles generate mines --size 10x20 --seed 7")]
    Generate(Generate),
    /// Look for a small input that your own solution gets wrong
    #[command(after_help = "Example:\n  grid-puzzles stress mines -- python3 solution.py")]
    Stress(Stress),
    /// A completion script for your shell
    #[command(after_help = "Example:\n  source <(grid-puzzles completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    /// Text rows, CSV or an array literal; none or `-` reads standard input
    pub file: Option<PathBuf>,
    /// What to print
    #[arg(long, default_value = "answer")]
    pub format: Format,
    /// Whether text rows begin with their size
    #[arg(long, default_value = "auto")]
    pub header: Header,
    /// The spellings of 0, 1, 2 and so on: characters, as in '.#', or words, as in off,on
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = spellings)]
    pub cells: Option<Spellings>,
    /// Which edges of a table are not cells
    #[arg(long)]
    pub labels: Option<Labels>,
}

/// The spellings of 0, 1, 2 and so on.
#[derive(Clone)]
pub struct Spellings(pub Vec<String>);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Exactly what the judge wants
    Answer,
    /// One object with the whole solution
    Json,
    /// A picture for the terminal
    Show,
    /// A picture for a browser
    Svg,
}

#[derive(Args)]
pub struct Clocks {
    #[command(flatten)]
    pub solve: Solve,
    /// The places on each clock, from 2 (Lights Out) to 255 [default: 4]
    #[arg(long, allow_negative_numbers = true, value_parser = unsigned(modulus))]
    pub modulus: Option<Modulus>,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Lights {
    #[command(flatten)]
    pub solve: Solve,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
pub struct Search {
    /// How long to search for the fewest presses once a solution is known, or `inf`
    #[arg(long, default_value = "10", value_name = "SECONDS")]
    #[arg(allow_hyphen_values = true, value_parser = unsigned(budget))]
    pub time_limit: Budget,
}

#[derive(Args)]
pub struct Maze {
    #[command(flatten)]
    pub solve: Solve,
    /// Turns of day, 1 to 250 [default: 5]
    #[arg(long, allow_negative_numbers = true, value_parser = unsigned(turns::<1>))]
    pub day: Option<u8>,
    /// Turns of night, 0 to 250 [default: 5]
    #[arg(long, allow_negative_numbers = true, value_parser = unsigned(turns::<0>))]
    pub night: Option<u8>,
    /// Where to start, counted from 0, if not at S or the top left
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = unsigned(position))]
    pub start: Option<Pos>,
    /// Where to go, if not to E, G or the bottom right
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = unsigned(position))]
    pub goal: Option<Pos>,
}

#[derive(Args)]
pub struct Generate {
    /// The puzzle
    pub puzzle: Puzzle,
    /// The grid's size, or the side of a square
    #[arg(long, default_value = "8x8", value_name = "ROWSxCOLS")]
    #[arg(allow_hyphen_values = true, value_parser = unsigned(size))]
    pub size: Size,
    /// A seed gives the same input on every platform; without it, one is drawn
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = unsigned(u64::from_str))]
    pub seed: Option<u64>,
    /// How to write the input
    #[arg(long, default_value = "text")]
    pub input: InputForm,
}

#[derive(Args)]
pub struct Stress {
    /// The puzzle
    pub puzzle: Puzzle,
    /// How many inputs to try
    #[arg(long, default_value_t = Self::DEFAULT_CASES, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = unsigned(cases))]
    pub cases: u64,
    /// A seed gives the same inputs on every platform; without it, one is drawn
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = unsigned(u64::from_str))]
    pub seed: Option<u64>,
    /// How long the command may take on one input
    #[arg(long, default_value = Self::DEFAULT_TIMEOUT, value_name = "SECONDS")]
    #[arg(allow_hyphen_values = true, value_parser = unsigned(timeout))]
    pub timeout: Duration,
    /// How to write the input
    #[arg(long, default_value = "text")]
    pub input: InputForm,
    /// The most rows or columns of an input, for a slow solution
    #[arg(long, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = unsigned(usize::from_str))]
    pub max_side: Option<usize>,
    /// Write the failing input to this file, whole
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to report
    #[arg(long, default_value = "answer")]
    pub format: ReportFormat,
    /// Your program and its arguments; it reads standard input and prints the answer
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Stress {
    pub const DEFAULT_CASES: u64 = 300;
    const DEFAULT_TIMEOUT: &str = "5";

    pub fn has_default_timeout(&self) -> bool {
        timeout(Self::DEFAULT_TIMEOUT) == Ok(self.timeout)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    /// For a person
    Answer,
    /// One object
    Json,
}

fn spellings(text: &str) -> Result<Spellings, &'static str> {
    let words = Vec::from_iter(text.split(',').map(str::trim));
    let are_words = words.len() > 1 && !words.contains(&"");
    let spellings = if are_words { words } else { characters(text).collect() };
    if spellings.len() < 2 {
        return Err("expected two or more characters, such as '.#', or words, such as off,on");
    }
    // Words are read in any case, and single letters are not.
    let key =
        |word: &&str| if word.len() > 1 { word.to_ascii_lowercase() } else { word.to_string() };
    if HashSet::<String>::from_iter(spellings.iter().map(key)).len() < spellings.len() {
        return Err("expected each spelling once; part words with commas, as in off,on");
    }
    Ok(Spellings(spellings.into_iter().map(String::from).collect()))
}

/// `parse`, with a message of its own for a negative number. The flag must allow a value that begins
/// with a hyphen, or clap takes it for another flag.
fn unsigned<T, E: ToString>(
    parse: fn(&str) -> Result<T, E>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let is_negative = |part: &str| part.trim().parse().is_ok_and(|number: f64| number < 0.0);
        if text.split([',', 'x', 'X', '×']).any(is_negative) {
            return Err("the number must not be negative".into());
        }
        parse(text).map_err(|error| error.to_string())
    }
}

fn turns<const LEAST: u8>(text: &str) -> Result<u8, String> {
    let turns = text.parse().ok().filter(|turns| (LEAST..=Cycle::LONGEST).contains(turns));
    turns.ok_or_else(|| format!("expected {LEAST} to {}", Cycle::LONGEST))
}

fn cases(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&cases| cases > 0).ok_or("expected a whole number above 0")
}

fn modulus(text: &str) -> Result<Modulus, &'static str> {
    text.parse().ok().and_then(|places| Modulus::new(places).ok()).ok_or("expected 2 to 255")
}

/// `Duration::MAX` for anything longer, `inf` included.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0)?;
    Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn budget(text: &str) -> Result<Budget, &'static str> {
    Ok(match seconds(text).ok_or("expected a number of seconds from 0, or `inf`")? {
        Duration::MAX => Budget::default().without_time_limit(),
        time => Budget::default().with_time(time),
    })
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    seconds(text)
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, or `inf`")
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn position(text: &str) -> Result<Pos, &'static str> {
    pair(text, &[',']).map(Pos::from).ok_or("expected ROW,COL counted from 0, such as 4,0")
}

fn size(text: &str) -> Result<Size, String> {
    let square = text.trim().parse().ok().map(|side| (side, side));
    match square.or(pair(text, &['x', 'X', '×'])) {
        Some((rows @ 1.., cols @ 1..)) if rows.saturating_mul(cols) <= MAX_CELLS => {
            Ok(Size::new(rows, cols))
        }
        _ => Err(format!(
            "expected ROWSxCOLS, such as 10x20, or one side, with 1 to {MAX_CELLS} cells"
        )),
    }
}
