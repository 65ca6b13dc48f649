//! Timing pieces of work. Noise only adds time, so the fastest sample counts.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Quick work is repeated within a sample until it takes this long, so that the clock is exact.
const MIN_SAMPLE: Duration = Duration::from_millis(2);
const MIN_SAMPLES: usize = 3;

/// How long the samples of one contender go on.
const BUDGET: Duration = Duration::from_millis(250);

/// The least seconds that each of `contenders` takes. A shared machine has slow spells, and taking
/// turns keeps one from falling on a single contender.
pub fn in_turns<const N: usize>(mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut fastest = [f64::MAX; N];
    let mut runs_in_a_sample = [1; N];
    let started = Instant::now();
    let mut samples = 0;
    while samples < MIN_SAMPLES || started.elapsed() < BUDGET * N as u32 {
        for (index, work) in contenders.iter_mut().enumerate() {
            let runs = runs_in_a_sample[index];
            let sample_started = Instant::now();
            (0..runs).for_each(|_| work());
            let taken = sample_started.elapsed();
            fastest[index] = fastest[index].min(taken.as_secs_f64() / f64::from(runs));
            if taken < MIN_SAMPLE {
                runs_in_a_sample[index] *= 2;
            }
        }
        samples += 1;
    }
    fastest
}

/// Makes a contender of `work`, whose answer the optimiser may not throw away.
pub fn kept<T>(mut work: impl FnMut() -> T) -> impl FnMut() {
    move || drop(black_box(work()))
}

/// As [`in_turns`], once all have been seen to give the same answer.
pub fn race<T: PartialEq, const N: usize>(mut contenders: [&mut dyn FnMut() -> T; N]) -> [f64; N] {
    let expected = contenders[0]();
    for (index, work) in contenders.iter_mut().enumerate().skip(1) {
        assert!(work() == expected, "contender {index} gives another answer");
    }
    let mut contenders = contenders.map(kept);
    in_turns(contenders.each_mut().map(|work| work as &mut dyn FnMut()))
}

/// The seconds that `work` takes, and its answer.
pub fn time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let answer = work();
    let [seconds] = in_turns([&mut kept(work)]);
    (seconds, answer)
}

/// The seconds that `work` takes, once it has been seen to give the `expected` answer.
#[track_caller]
pub fn time_agreeing<T: PartialEq>(expected: &T, work: impl FnMut() -> T) -> f64 {
    let (seconds, answer) = time(work);
    assert!(answer == *expected, "a peer gives another answer");
    seconds
}
