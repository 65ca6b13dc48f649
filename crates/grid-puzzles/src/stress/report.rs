//! What `stress` prints.

use std::io::{self, Write};
use std::time::Duration;

use clap::ValueEnum;
use grid_core::Size;
use serde_json::json;

use super::excerpts::{self, lines};
use super::process::End;
use super::quote::quoted;
use super::trial::{Failed, Failure, as_judged, is_right};
use crate::args::{ReportFormat, Stress};
use crate::json::write_json;
use crate::judge::InputForm;
use crate::output::{Output, counted};
use crate::picture::{Detail, write_terminal};

/// A picture with a longer side would push the rest off the screen.
const MAX_PICTURE_SIDE: usize = 8;

/// What the cases that passed were like.
pub struct Summary {
    pub largest: Size,
    pub slowest: Duration,
}

impl Summary {
    pub fn add(&mut self, size: Size, time: Duration) {
        if size.area() > self.largest.area() {
            self.largest = size;
        }
        self.slowest = self.slowest.max(time);
    }
}

pub struct Finding {
    /// The number of the first case that failed, from 1.
    pub case: u64,
    /// The smallest failure of the same kind that was found from it.
    pub failed: Failed,
    pub is_repeatable: bool,
    /// The form of input that did not crash a command which crashed on its first case.
    pub accepted_form: Option<InputForm>,
}

pub fn success(args: &Stress, seed: u64, summary: &Summary, out: &mut Output) -> io::Result<()> {
    if let ReportFormat::Json = args.format {
        return write_json(&json!({ "cases": args.cases, "failure": null, "seed": seed }), out);
    }
    writeln!(out, "No difference in {} (seed {seed}).", counted(args.cases, "case", "cases"))?;
    let seconds = summary.slowest.as_secs_f64();
    writeln!(out, "The largest was {}, and the slowest took {seconds:.2} s.", summary.largest)
}

/// The verdict comes last, where the eye is when the output stops.
pub fn failure(args: &Stress, seed: u64, finding: &Finding, out: &mut Output) -> io::Result<()> {
    let Failed { failure, input, expected, solution, run } = &finding.failed;
    if let ReportFormat::Json = args.format {
        return write_json_failure(&finding.failed, seed, out);
    }

    let (shown_input, is_cut) = excerpts::head(input);
    write!(out, "Input:\n{shown_input}")?;
    if is_cut && args.save.is_none() {
        writeln!(out, "(--save FILE writes all of it)")?;
    }
    writeln!(out)?;

    if *failure == Failure::WrongAnswer {
        let size = solution.size();
        // An answer that is a grid is its own picture.
        let is_count = !args.puzzle.judge().answer_is_grid();
        if is_count && size.rows.max(size.cols) <= MAX_PICTURE_SIDE {
            write_terminal(&solution.headline(), size, || solution.picture(Detail::Figures), out)?;
            writeln!(out)?;
        }
        writeln!(out, "{}", excerpts::difference(expected, &as_judged(&run.stdout, args)))?;
    } else if *failure == Failure::Flood {
        writeln!(out, "The output began:\n{}", excerpts::head(&run.stdout).0)?;
    }
    if !run.stderr.trim().is_empty() {
        writeln!(out, "Standard error:\n{}", excerpts::ends(&run.stderr))?;
    }
    writeln!(out, "To repeat:\n{}\n", repeat_command(args, seed))?;

    for hint in hints(args, finding) {
        writeln!(out, "{hint}")?;
    }
    let detail = match run.end {
        End::Exited(status) if !status.success() => format!(" ({status})"),
        End::TimedOut => format!(" (over {} s)", args.timeout.as_secs_f64()),
        _ => String::new(),
    };
    writeln!(
        out,
        "Case {} failed: {failure}{detail} on this {} input.",
        finding.case,
        solution.size()
    )
}

fn write_json_failure(failed: &Failed, seed: u64, out: &mut Output) -> io::Result<()> {
    let report = json!({
        "input": failed.input,
        "expected": failed.expected,
        "got": failed.run.stdout,
        "failure": failed.failure.to_string(),
        "seed": seed,
    });
    // JSON escapes only the ASCII controls, and a terminal obeys others too.
    for symbol in report.to_string().chars() {
        if symbol.is_control() {
            write!(out, "\\u{:04x}", u32::from(symbol))?;
        } else {
            write!(out, "{symbol}")?;
        }
    }
    writeln!(out)
}

fn hints(args: &Stress, finding: &Finding) -> Vec<String> {
    let mut hints = Vec::new();
    if !finding.is_repeatable {
        hints.push("The failure did not happen again on a second run.".into());
    }
    if let Some(form) = finding.accepted_form {
        let form = name(form);
        hints.push(format!("It crashed on the very first case. Does it want --input {form}?"));
    }
    match finding.failed.failure {
        Failure::WrongAnswer if ends_with_answer(&finding.failed, args) => {
            hints.push(
                "The right answer came after other output: send that to standard error.".into(),
            );
        }
        Failure::TimeOut => {
            let right = counted(finding.case - 1, "case was", "cases were");
            hints.push(format!(
                "{right} right before it. If it is just slow, try --timeout or --max-side."
            ));
        }
        _ => {}
    }
    hints
}

/// Whether the output's last lines are the right answer, or what follows a prompt on the last line is.
fn ends_with_answer(failed: &Failed, args: &Stress) -> bool {
    let got = lines(&failed.run.stdout);
    let skipped = got.clone().count().saturating_sub(lines(&failed.expected).count());
    let last_lines = Vec::from_iter(got.clone().skip(skipped)).join("\n");
    let last_line = got.clone().next_back().unwrap_or("");
    let last_word = last_line.rsplit([' ', ':', '=']).next().unwrap_or("");
    [&last_lines, last_line, last_word].into_iter().any(|end| is_right(end, &failed.expected, args))
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// It names only the options that are not at their defaults.
fn repeat_command(args: &Stress, seed: u64) -> String {
    let mut command = format!("grid-puzzles stress {} --seed {seed}", name(args.puzzle));
    if args.cases != Stress::DEFAULT_CASES {
        command += &format!(" --cases {}", args.cases);
    }
    if let Some(side) = args.max_side {
        command += &format!(" --max-side {side}");
    }
    if !args.has_default_timeout() {
        command += &format!(" --timeout {}", args.timeout.as_secs_f64());
    }
    if args.input != InputForm::Text {
        command += &format!(" --input {}", name(args.input));
    }
    let words = Vec::from_iter(args.command.iter().map(|word| quoted(word)));
    format!("{command} -- {}", words.join(" "))
}
