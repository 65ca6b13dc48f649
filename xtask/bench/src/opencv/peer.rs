//! Timing a job beside OpenCV, which runs in Python.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use grid_core::Grid;
use tempfile::TempDir;

const HOW_TO_INSTALL: &str = "\
This group needs Python 3 with OpenCV. Install Python from your system's packages or python.org, and then:

    python3 -m venv target/opencv
    target/opencv/bin/pip install opencv-python-headless
    PYTHON=target/opencv/bin/python cargo xtask bench opencv";

/// The two sides take turns for so long, which outlasts most slow spells. In each turn, a side takes `SAMPLES` samples.
const BUDGET: Duration = Duration::from_millis(1500);
const SAMPLES: usize = 9;

pub struct OpenCv {
    pub version: String,
    python: Child,
    answers: BufReader<ChildStdout>,
    folder: TempDir,
}

impl OpenCv {
    /// The error says how to install what is missing.
    pub fn start() -> Result<Self, &'static str> {
        let folder = TempDir::new().unwrap();
        let mut python = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()))
            .args(["-c", include_str!("peer.py")])
            .arg(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|_| HOW_TO_INSTALL)?;
        let answers = BufReader::new(python.stdout.take().unwrap());
        let mut peer = Self { version: String::new(), python, answers, folder };
        peer.version = peer.answer();
        if peer.version.is_empty() { Err(HOW_TO_INSTALL) } else { Ok(peer) }
    }

    /// Our least seconds and OpenCV's, once the `numbers` of our result have been seen to agree with its own.
    pub fn race<R>(
        &mut self,
        job: &str,
        input: &Grid<u8>,
        mut work: impl FnMut() -> R,
        numbers: impl Fn(R) -> Vec<f64>,
    ) -> (f64, f64) {
        fs::write(self.folder.path().join("input"), input.as_slice()).unwrap();
        self.ask(&format!("{job} {} {}", input.height(), input.width()));
        let expected = fs::read(self.folder.path().join("result")).unwrap();
        let expected = expected.as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes));
        let found = numbers(work());
        assert_eq!(found.len(), expected.len(), "{job} gives a result of another size");
        let is_close = |(a, b): (f64, f64)| (a - b).abs() <= 1e-3 + 1e-6 * b.abs();
        assert!(found.into_iter().zip(expected).all(is_close), "{job} gives another answer");

        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        let begun = Instant::now();
        while begun.elapsed() < BUDGET {
            for _ in 0..SAMPLES {
                let started = Instant::now();
                drop(black_box(work()));
                ours = ours.min(started.elapsed().as_secs_f64());
            }
            theirs = theirs.min(self.ask(""));
        }
        (ours, theirs)
    }

    fn ask(&mut self, request: &str) -> f64 {
        writeln!(self.python.stdin.as_ref().unwrap(), "{request}").unwrap();
        self.answer().parse().expect("Python answers with a time")
    }

    fn answer(&mut self) -> String {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.trim().into()
    }
}

impl Drop for OpenCv {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.python.wait();
    }
}
