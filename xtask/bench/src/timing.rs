//! Timing one piece of work.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// Criterion's ten samples of anything slower would take minutes, so it is run three times instead.
const SLOW: Duration = Duration::from_millis(100);

/// The seconds that `work` takes, and its answer. Noise only adds time, so the fastest sample counts.
pub fn time<T>(name: &str, mut work: impl FnMut() -> T) -> (f64, T) {
    let started = Instant::now();
    let answer = black_box(work());
    let first = started.elapsed();

    let mut fastest = first.as_secs_f64();
    let mut sample = |runs: u64| {
        let started = Instant::now();
        (0..runs).for_each(|_| drop(black_box(work())));
        let taken = started.elapsed();
        fastest = fastest.min(taken.as_secs_f64() / runs as f64);
        taken
    };
    if first > SLOW {
        println!("{name}: {first:.2?}, {:.2?}, {:.2?}", sample(1), sample(1));
    } else {
        let scratch = tempfile::tempdir().unwrap();
        let samples = if first > SLOW / 50 { 10 } else { 100 };
        let mut criterion = Criterion::default()
            .output_directory(scratch.path())
            .warm_up_time(Duration::from_millis(30))
            .measurement_time(Duration::from_millis(250).max(first * samples * 5 / 4))
            .sample_size(samples as usize)
            .nresamples(1001);
        let mut group = criterion.benchmark_group("bench");
        group
            .sampling_mode(SamplingMode::Flat)
            .bench_function(name, |bencher| bencher.iter_custom(&mut sample));
    }
    (fastest, answer)
}

/// The seconds that `work` takes, once it has been seen to give the `expected` answer.
pub fn time_agreeing<T: PartialEq>(name: &str, expected: &T, work: impl FnMut() -> T) -> f64 {
    let (seconds, answer) = time(name, work);
    assert!(answer == *expected, "{name} gives another answer");
    seconds
}

/// The least seconds that each of `timers` reports over several rounds. A shared machine has slow
/// spells of seconds, and taking turns keeps one from falling on a single contender.
pub fn in_turns<const N: usize>(mut timers: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut least = [f64::MAX; N];
    for _ in 0..5 {
        least.iter_mut().zip(&mut timers).for_each(|(least, timer)| *least = least.min(timer()));
    }
    least
}
