//! Writing results and messages.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

/// Buffered outside the `dyn`, so that small writes cost no virtual call.
pub type Output<'a> = BufWriter<dyn Write + 'a>;

/// Runs `write` on standard output.
pub fn print(write: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    ignoring_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

/// A reader such as `head` may stop early, and that is no failure.
pub fn ignoring_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_message(message: impl Display) {
    // There is nowhere left to report this failure.
    let _ = writeln!(io::stderr(), "{message}");
}

/// What `write` writes, as text.
pub fn captured(write: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<String> {
    let mut out = BufWriter::new(Vec::new());
    write(&mut out)?;
    String::from_utf8(out.into_inner()?).map_err(io::Error::other)
}

/// "1 turn" or "2 turns".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
