//! What `stress` prints.

use std::io::{self, Write};

use clap::ValueEnum;
use serde_json::json;

use super::process::End;
use super::trial::Failed;
use crate::args::{ReportFormat, Stress};
use crate::escape::escaped;
use crate::json::write_json;
use crate::output::{Output, counted};
use crate::picture::write_terminal;

/// How much of an output is shown to a person. The input is always whole.
const SHOWN_LINES: usize = 40;
const SHOWN_COLUMNS: usize = 200;

pub fn success(args: &Stress, seed: u64, out: &mut Output) -> io::Result<()> {
    match args.format {
        ReportFormat::Answer => writeln!(
            out,
            "No difference in {} (seed {seed}).",
            counted(args.cases, "case", "cases")
        ),
        ReportFormat::Json => {
            write_json(&json!({ "cases": args.cases, "failure": null, "seed": seed }), out)
        }
    }
}

pub fn failure(
    args: &Stress,
    seed: u64,
    case: u64,
    failed: &Failed,
    out: &mut Output,
) -> io::Result<()> {
    let Failed { failure, input, expected, solution, run } = failed;
    if let ReportFormat::Json = args.format {
        let report = json!({ "input": input, "expected": expected, "got": run.stdout, "failure": failure.to_string(), "seed": seed });
        // JSON escapes only the ASCII controls, and a terminal obeys others too.
        let text = report.to_string();
        let safe = |symbol: char| {
            if symbol.is_control() {
                format!("\\u{:04x}", u32::from(symbol))
            } else {
                symbol.into()
            }
        };
        return writeln!(out, "{}", text.chars().map(safe).collect::<String>());
    }
    let detail = match run.end {
        End::Exited(status) if !status.success() => format!(" ({status})"),
        End::TimedOut => format!(" (over {} s)", args.timeout.as_secs_f64()),
        _ => String::new(),
    };
    writeln!(
        out,
        "Case {case} failed: {failure}{detail}. Shrunk to {}.\n\nInput:\n{input}",
        solution.size()
    )?;
    write_block("Expected", expected, out)?;
    write_block("Got", &run.stdout, out)?;
    if !run.stderr.is_empty() {
        write_block("Standard error", &run.stderr, out)?;
    }
    write_terminal(&solution.headline(), solution.size(), || solution.picture(), out)?;
    writeln!(out, "\nTo repeat:\n{}", repeat_command(args, seed, case))
}

fn write_block(title: &str, text: &str, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{title}:{}", if text.is_empty() { " nothing" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(SHOWN_LINES) {
        match line.char_indices().nth(SHOWN_COLUMNS) {
            Some((end, _)) => writeln!(out, "{}…", escaped(&line[..end]))?,
            None => writeln!(out, "{}", escaped(line))?,
        }
    }
    writeln!(out, "{}", if lines.next().is_some() { "…\n" } else { "" })
}

fn repeat_command(args: &Stress, seed: u64, case: u64) -> String {
    fn name(value: impl ValueEnum) -> String {
        value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
    let (puzzle, input, timeout) =
        (name(args.puzzle), name(args.input), args.timeout.as_secs_f64());
    let command: Vec<_> = args.command.iter().map(|word| quoted(&word.to_string_lossy())).collect();
    format!(
        "grid-puzzles stress {puzzle} --seed {seed} --cases {case} --timeout {timeout} --input {input} -- {}",
        command.join(" ")
    )
}

/// One word for a shell, with nothing in it that a terminal would obey.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if escaped(word) == word => quoted.into_owned(),
        _ => {
            let byte = |byte: u8| match byte {
                b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).to_string(),
                _ => format!("\\x{byte:02x}"),
            };
            format!("$'{}'", word.bytes().map(byte).collect::<String>())
        }
    }
}
