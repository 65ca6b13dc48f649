//! `stress`: run someone's solution on many inputs, and shrink the first that it gets wrong.

mod capture;
mod cases;
mod excerpts;
mod process;
mod quote;
mod report;
mod shrink;
mod trial;

use std::time::{Duration, Instant};

use grid_core::{Grid, Size};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use crate::error::{Error, Status};
use crate::escape::escaped;
use crate::output::print;
use crate::random;
use crate::signals::{self, Interrupt};
use report::{Finding, Summary};
use shrink::Verdict;
use trial::{Failed, Failure, Tester, Trial};

/// Shrinking a slow failure, such as a time-out on a large input, stops after this long.
const MAX_SHRINKING: Duration = Duration::from_secs(60);

pub fn run(args: &Stress) -> Result<Status, Error> {
    let judge = args.puzzle.judge();
    let (min_side, max_side) = judge.sides().into_inner();
    let sides = min_side..=args.max_side.map_or(max_side, |cap| cap.min(max_side));
    if sides.is_empty() {
        return Err(Error::MaxSideTooSmall(min_side));
    }
    // The command has a process group of its own, which no signal to us reaches. We must end it.
    signals::keep_ended_children().map_err(Error::Signals)?;
    let tester = Tester::new(args, Interrupt::on_any_request().map_err(Error::Signals)?);
    let seed = args.seed.unwrap_or_else(random::fresh_seed);
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let progress =
        ProgressBar::new(args.cases).with_style(style).with_finish(ProgressFinish::AndClear);

    let mut summary = Summary { largest: Size::default(), slowest: Duration::ZERO };
    for (case, recipe) in (1..).zip(cases::recipes(judge, sides, args.cases, seed)) {
        progress.set_position(case);
        match tester.run(&recipe)? {
            Trial::Passed(time) => summary.add(recipe.size(), time),
            Trial::Failed(failed) => {
                let finding = investigate(&tester, case, recipe, *failed, &progress)?;
                drop(progress);
                return present(args, seed, &finding);
            }
        }
    }
    drop(progress);
    print(|out| report::success(args, seed, &summary, out))?;
    Ok(Status::Answered)
}

/// Shrinks a failure, and runs it again before and after, to see whether it comes every time.
fn investigate(
    tester: &Tester<'_>,
    case: u64,
    mut recipe: Grid<u8>,
    mut failed: Failed,
    progress: &ProgressBar,
) -> Result<Finding, Error> {
    let failure = failed.failure;
    let fails_alike = |recipe: &Grid<u8>| -> Result<Option<Failed>, Error> {
        Ok(match tester.run(recipe)? {
            Trial::Failed(again) if again.failure == failure => Some(*again),
            _ => None,
        })
    };
    if fails_alike(&recipe)?.is_none() {
        return Ok(Finding { case, failed, is_repeatable: false, accepted_form: None });
    }
    let crashed_at_once = case == 1 && failure == Failure::Crash;
    let accepted_form = if crashed_at_once { tester.accepted_form(&recipe)? } else { None };

    let started = Instant::now();
    recipe = shrink::shrink(tester.args.puzzle.judge(), recipe, |smaller| {
        if started.elapsed() > MAX_SHRINKING {
            return Ok(Verdict::GiveUp);
        }
        progress.set_message(format!("{failure}; shrinking a {} input", failed.solution.size()));
        let Some(again) = fails_alike(smaller)? else { return Ok(Verdict::NoLonger) };
        failed = again;
        Ok(Verdict::StillFails)
    })?;
    Ok(Finding { case, failed, is_repeatable: fails_alike(&recipe)?.is_some(), accepted_form })
}

fn present(args: &Stress, seed: u64, finding: &Finding) -> Result<Status, Error> {
    // The report comes first, so that it is not lost if the file cannot be written.
    print(|out| report::failure(args, seed, finding, out))?;
    if let Some(path) = &args.save {
        std::fs::write(path, &finding.failed.input)
            .map_err(|cause| Error::Save { path: escaped(&path.to_string_lossy()), cause })?;
    }
    Ok(Status::FoundFailure)
}
