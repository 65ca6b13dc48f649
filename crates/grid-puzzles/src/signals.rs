//! Turning signals into a flag, so that a run can end in good order.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::flag;

use crate::error::Status;

#[derive(Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Listens for Ctrl-C. A second one ends the process at once.
    pub fn on_ctrl_c() -> io::Result<Self> {
        let interrupt = Self::default();
        flag::register_conditional_shutdown(
            SIGINT,
            Status::Interrupted as i32,
            interrupt.0.clone(),
        )?;
        flag::register(SIGINT, interrupt.0.clone())?;
        Ok(interrupt)
    }

    /// Listens for every signal that asks a process to end.
    pub fn on_any_request() -> io::Result<Self> {
        let interrupt = Self::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            flag::register(signal, interrupt.0.clone())?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Keeps each child that has ended until it is waited for. Where SIGCHLD was left ignored, the
/// system would reap it at once, and its status would be lost. Any handler undoes that.
pub fn keep_ended_children() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGCHLD, Arc::default())?;
    Ok(())
}

/// The signal of a hang-up, unless it is ignored, as under `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 << (SIGHUP - 1) != 0,
        // Only Linux tells without `unsafe`. But `nohup` never leaves standard error on a terminal.
        None => !io::stderr().is_terminal(),
    };
    (!is_ignored).then_some(SIGHUP)
}

/// Ctrl-Break, or the closing of the console.
#[cfg(windows)]
fn hang_up() -> Option<i32> {
    Some(signal_hook::consts::SIGBREAK)
}
