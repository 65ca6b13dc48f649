//! Draining a pipe on a thread, and keeping a part of what comes.

use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Instant;

/// Stands for the middle of a long text, of which only the ends are kept.
const CUT: &str = "\n…\n";

/// Which bytes to keep, and at most how many.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    EachEnd(usize),
}

pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the pipe ends.
    ended: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static, keep: Keep) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::downgrade(&kept);
        let (running, ended) = mpsc::channel();
        thread::spawn(move || {
            let _running = running;
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut buffer)
                && let Some(kept) = shared.upgrade()
            {
                append(&mut lock(&kept), &buffer[..length], keep);
            }
        });
        Self { kept, ended }
    }

    pub fn len(&self) -> usize {
        lock(&self.kept).len()
    }

    /// What has been kept so far.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&lock(&self.kept)).into_owned()
    }

    /// Waits for the pipe to end, but no longer than until `deadline`. Says whether it has ended.
    pub fn ends_by(&self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        self.ended.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Disconnected)
    }

    /// All that is kept when the pipe ends, or at `deadline` if that comes first.
    pub fn finish(self, deadline: Instant) -> Vec<u8> {
        self.ends_by(deadline);
        std::mem::take(&mut lock(&self.kept))
    }
}

fn lock(kept: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

fn append(kept: &mut Vec<u8>, bytes: &[u8], keep: Keep) {
    match keep {
        Keep::First(limit) => kept.extend_from_slice(&bytes[..bytes.len().min(limit - kept.len())]),
        Keep::EachEnd(limit) => {
            kept.extend_from_slice(bytes);
            if kept.len() > 2 * limit + CUT.len() {
                kept.splice(limit..kept.len() - limit, CUT.bytes());
            }
        }
    }
}
