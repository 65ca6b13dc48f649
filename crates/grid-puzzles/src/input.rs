//! Getting the bytes of a file or of standard input, and the grid in them.

#[cfg(target_os = "linux")]
mod huge_pages;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Deref;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::output::print_message;
use crate::reader::limits::MAX_BYTES;
use crate::reader::{self, Options, Reading, Report};

/// How many bytes are enough to tell a binary file.
const BINARY_SAMPLE: usize = 8 << 10;

type Bytes = Box<dyn Deref<Target = [u8]>>;

/// A file, or standard input.
#[derive(Clone, Copy)]
pub struct Input<'a>(Option<&'a Path>);

impl<'a> Input<'a> {
    pub fn new(file: Option<&'a Path>) -> Self {
        Self(file.filter(|&path| path != Path::new("-")))
    }

    /// What messages call it.
    pub fn name(self) -> String {
        self.0.map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Reads its grid, and prints the reader's notes.
    pub fn read(self, options: &Options) -> Result<Reading, Report> {
        let name = self.name();
        let bytes = match load(self.0) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => {
                let limit = MAX_BYTES >> 20;
                return Err(Report::about(
                    &name,
                    format_args!("the input is longer than the limit of {limit} MiB"),
                ));
            }
            Err(error) => {
                return Err(Report::about(&name, format_args!("cannot read it: {error}")));
            }
        };
        if is_binary(&bytes) {
            return Err(Report::about(
                &name,
                "the input is not text; save it as text or CSV, in UTF-8",
            ));
        }
        // White space alone may be a grid of blank cells, so the reader is asked first.
        let reading = reader::read(&name, &bytes, options).map_err(|report| {
            if is_blank(&bytes) { Report::about(&name, "the input is empty") } else { report }
        })?;
        reading.notes.iter().for_each(print_message);
        Ok(reading)
    }
}

/// Whether there is a zero byte near the start, as in an image or a zip file. Only UTF-16 text has one.
fn is_binary(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_none() && bytes.iter().take(BINARY_SAMPLE).any(|&byte| byte == 0)
}

fn is_blank(bytes: &[u8]) -> bool {
    UTF_8.decode(bytes).0.trim().is_empty()
}

/// `None` if there are too many bytes.
fn load(path: Option<&Path>) -> io::Result<Option<Bytes>> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            print_message(format_args!(
                "Waiting for input: paste a grid, then press {end} on a line of its own."
            ));
        }
        return read_within_limit(io::stdin().lock(), 0);
    };
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        #[cfg(target_os = "linux")]
        Ok(length @ huge_pages::MIN_LENGTH..=MAX_BYTES) => {
            Ok(Some(Box::new(huge_pages::read(file, length)?)))
        }
        Ok(length @ ..=MAX_BYTES) => read_within_limit(file, length),
        _ => Ok(None),
    }
}

fn read_within_limit(source: impl Read, expected: usize) -> io::Result<Option<Bytes>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_BYTES).then(|| Box::new(bytes) as Bytes))
}
