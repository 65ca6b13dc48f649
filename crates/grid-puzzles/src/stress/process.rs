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
/// How much is kept of each end of standard error, and of the beginning of a flood.
const SAMPLE: usize = 4 << 10;
/// How long to wait for pipes that another process holds open after the command has ended.
const PIPE_GRACE: Duration = Duration::from_secs(1);
/// The longest time between two looks at the command.
const POLL: Duration = Duration::from_millis(10);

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
    /// Whether a child still held the pipes when we stopped waiting for it.
    pub left_pipes_open: bool,
}

/// Ends the whole process group, on every way out.
struct Group {
    child: Box<dyn ChildWrapper>,
    /// Once the command has been reaped, its id may be another process's, and gets no signal.
    is_reaped: bool,
}

impl Group {
    /// Whether the command itself has ended, whatever its children do. It is not reaped.
    #[cfg(unix)]
    fn has_exited(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let id = Pid::from_raw(self.child.id().cast_signed()).expect("a child has an id");
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(id), only_look)?.is_some())
    }

    /// The group's own `try_wait` would wait for every process of the job.
    #[cfg(windows)]
    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.inner_mut().try_wait()?.is_some())
    }

    /// Kills what is left of the group, and then reaps the command.
    fn end(&mut self) -> io::Result<ExitStatus> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            // These fail only for what has ended already. The leader may have left its group.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().start_kill();
        }
        self.child.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Runs `command` on `input`. Once the output `is_enough`, no more of it is waited for.
pub fn run(
    command: &[OsString],
    input: String,
    timeout: Duration,
    interrupt: &Interrupt,
    is_enough: impl Fn(&str) -> bool,
) -> Result<Run, Error> {
    let failed = |cause| Error::Command { program: escaped(&command[0].to_string_lossy()), cause };
    let mut group = spawn(command).map_err(failed)?;
    let started = Instant::now();
    let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (group.child.stdin().take(), group.child.stdout().take(), group.child.stderr().take())
    else {
        unreachable!("all three are piped")
    };
    // A program need not read its input, so a failed write means nothing.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let stdout = Capture::start(stdout, Keep::First(MAX_OUTPUT));
    let stderr = Capture::start(stderr, Keep::EachEnd(SAMPLE));

    let mut time;
    let mut left_pipes_open = false;
    let mut end = loop {
        time = started.elapsed();
        if interrupt.has_come() {
            return Err(Error::Interrupted);
        } else if group.has_exited().map_err(failed)? {
            left_pipes_open = !await_late_output(&stdout, &stderr, is_enough);
            break End::Exited(group.end().map_err(failed)?);
        } else if stdout.len() == MAX_OUTPUT {
            break End::Flooded;
        } else if time >= timeout {
            break End::TimedOut;
        }
        thread::sleep((time / 8).clamp(Duration::from_micros(100), POLL));
    };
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
    Ok(Run { end, time, stdout, stderr, left_pipes_open })
}

/// Lets a child such as `tee` pass on what the command wrote, before the group is ended.
/// Says whether the pipes have closed.
fn await_late_output(stdout: &Capture, stderr: &Capture, is_enough: impl Fn(&str) -> bool) -> bool {
    let deadline = Instant::now() + PIPE_GRACE;
    loop {
        let next_look = Instant::now() + POLL;
        let have_ended = stdout.ends_by(next_look) && stderr.ends_by(next_look);
        if have_ended || next_look >= deadline || is_enough(&stdout.text()) {
            return have_ended;
        }
    }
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
    command.spawn().map(|child| Group { child, is_reaped: false })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_id_until_its_group_is_ended() {
        let mut group = spawn(&["sh", "-c", "exit 7"].map(OsString::from)).unwrap();
        let entry = std::path::PathBuf::from(format!("/proc/{}", group.child.id()));
        while !group.has_exited().unwrap() {
            thread::yield_now();
        }
        assert!(entry.exists());
        assert_eq!(group.end().unwrap().code(), Some(7));
        assert!(!entry.exists());
    }
}
