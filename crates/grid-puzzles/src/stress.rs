//! `stress`: run someone's solution on many inputs, and shrink the first that it gets wrong.

mod cases;
mod process;
mod report;
mod shrink;
mod trial;

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use crate::error::{Error, Status};
use crate::output::print;
use crate::random;
use trial::Failed;

/// Shrinking a slow failure, such as a time-out on a large input, stops after this long.
const LONGEST_SHRINKING: Duration = Duration::from_secs(60);

pub fn run(args: &Stress) -> Result<Status, Error> {
    process::listen_for_interrupt()?;
    let seed = args.seed.unwrap_or_else(random::fresh_seed);
    match find_failure(args, seed)? {
        Some((case, failed)) => {
            print(|out| report::failure(args, seed, case, &failed, out))?;
            Ok(Status::FoundFailure)
        }
        None => {
            print(|out| report::success(args, seed, out))?;
            Ok(Status::Answered)
        }
    }
}

/// The number of the first case that fails, from 1, and that failure shrunk.
fn find_failure(args: &Stress, seed: u64) -> Result<Option<(u64, Failed)>, Error> {
    let judge = args.puzzle.judge();
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let progress =
        ProgressBar::new(args.cases).with_style(style).with_finish(ProgressFinish::AndClear);
    for (case, recipe) in (1..=args.cases).zip(cases::recipes(judge, seed)) {
        progress.set_position(case);
        let Some(mut smallest) = trial::run(args, &recipe)? else { continue };
        let started = Instant::now();
        shrink::shrink(judge, recipe, |smaller| {
            if started.elapsed() > LONGEST_SHRINKING {
                return Ok(shrink::Verdict::GiveUp);
            }
            progress.set_message(format!(
                "{}; shrinking a {} input",
                smallest.failure,
                smallest.solution.size()
            ));
            Ok(match trial::run(args, smaller)? {
                Some(failed) if failed.failure == smallest.failure => {
                    smallest = failed;
                    shrink::Verdict::StillFails
                }
                _ => shrink::Verdict::NoLonger,
            })
        })?;
        return Ok(Some((case, smallest)));
    }
    Ok(None)
}
