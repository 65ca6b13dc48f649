//! Running a program that may hang, fork, flood its output or never read its input.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, Keep};
use crate::error::Error;
use crate::escape::escaped;
use crate::signals::Interrupt;

/// Several times the largest answer, even as an indented array.
const MAX_OUTPUT: usize = 32 << 20;
/// How much is kept of the end of standard error, and of the beginning of a flood.
const SAMPLE: usize = 4 << 10;
/// How long the pipes may stay open after the group has ended, held by a process that left it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

/// Ends the whole process group, on every way out.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// How the command itself has ended, whatever its children do.
    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        // On Windows, the group's own `try_wait` waits for every process of the job.
        if cfg!(windows) { self.0.inner_mut().try_wait() } else { self.0.try_wait() }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only for what has ended already. The leader may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

pub fn run(
    command: &[OsString],
    input: String,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Run, Error> {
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
    let stdout = Capture::start(stdout, Keep::First(MAX_OUTPUT));
    let stderr = Capture::start(stderr, Keep::Last(SAMPLE));

    let mut end = loop {
        if interrupt.has_come() {
            return Err(Error::Interrupted);
        } else if let Some(status) = group.try_wait().map_err(failed)? {
            break End::Exited(status);
        } else if stdout.len() == MAX_OUTPUT {
            break End::Flooded;
        } else if started.elapsed() >= timeout {
            break End::TimedOut;
        }
        thread::sleep(
            (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
        );
    };
    let time = started.elapsed();
    drop(group);

    let deadline = Instant::now() + PIPE_GRACE;
    let mut stdout = stdout.finish(deadline);
    let stderr = stderr.finish(deadline);
    if stdout.len() == MAX_OUTPUT {
        end = End::Flooded;
        stdout.truncate(SAMPLE);
    }
    let [stdout, stderr] =
        [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { end, time, stdout, stderr })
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
