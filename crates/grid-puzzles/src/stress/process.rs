//! Running a program that may hang, fork, flood its output or never read its input.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::error::Error;
use crate::escape::escaped;

/// Several times the largest answer, even as an indented array.
const MOST_OUTPUT: usize = 32 << 20;
/// How much is kept of standard error, and of a flood.
const SAMPLE: usize = 4 << 10;
/// How long the pipes may stay open after the group has ended, held by a process that left it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The command has a process group of its own, which Ctrl-C does not reach: we must end it.
pub fn listen_for_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

/// Ends the whole process group, on every way out.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only for what has ended already. The leader may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

pub fn run(command: &[OsString], input: String, timeout: Duration) -> Result<Run, Error> {
    let failed = |cause| Error::Command { program: escaped(&command[0].to_string_lossy()), cause };
    let mut group = spawn(command).map_err(failed)?;
    let started = Instant::now();
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (group.0.stdin().take(), group.0.stdout().take(), group.0.stderr().take())
    else {
        unreachable!("all three are piped")
    };
    // A program need not read its input, so a failed write means nothing.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (stdout, stderr) = (Capture::start(stdout, MOST_OUTPUT), Capture::start(stderr, SAMPLE));

    let mut end = loop {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        } else if let Some(status) = group.0.try_wait().map_err(failed)? {
            break End::Exited(status);
        } else if stdout.is_full() {
            break End::Flooded;
        } else if started.elapsed() >= timeout {
            break End::TimedOut;
        }
        thread::sleep(
            (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
        );
    };
    drop(group);

    let deadline = Instant::now() + PIPE_GRACE;
    let (mut stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    if stdout.len() == MOST_OUTPUT {
        end = End::Flooded;
        stdout.truncate(SAMPLE);
    }
    let [stdout, stderr] =
        [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { end, stdout, stderr })
}

fn spawn(words: &[OsString]) -> io::Result<Group> {
    let mut command = CommandWrap::with_new(&words[0], |command| {
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map(Group)
}

/// A thread that drains a pipe, and keeps its first bytes.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    /// Disconnects when the pipe ends.
    ended: mpsc::Receiver<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let (kept, (running, ended)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = Arc::downgrade(&kept);
        thread::spawn(move || {
            let (_running, mut buffer) = (running, vec![0; 1 << 16]);
            while let Ok(length @ 1..) = pipe.read(&mut buffer)
                && let Some(kept) = shared.upgrade()
            {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                let room = limit - kept.len();
                kept.extend_from_slice(&buffer[..length.min(room)]);
            }
        });
        Self { kept, limit, ended }
    }

    fn is_full(&self) -> bool {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len() == self.limit
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        // Ended or not, what has been read is all there will be.
        let _ = self.ended.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        std::mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
