//! Getting the bytes of a file or of standard input, and the grid in them.

#[cfg(target_os = "linux")]
mod huge_pages;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Deref;
use std::path::Path;

use crate::args::Solve;
use crate::error::tell;
use crate::reader::{self, Alphabet, MOST_BYTES, Report, Table};

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

impl Solve {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// What messages call the input.
    pub fn name(&self) -> String {
        self.path().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    pub fn load(&self) -> Result<Bytes, Report> {
        let bytes = load(self.path()).map_err(|error| {
            Report::about(&self.name(), format_args!("cannot read it: {error}"))
        })?;
        bytes.ok_or_else(|| reader::too_long(&self.name()))
    }

    /// Reads the grid in `bytes`, and prints the reader's notes.
    pub fn read<'t>(&self, bytes: &'t [u8], alphabet: &Alphabet) -> Result<Table<'t>, Report> {
        let reading = reader::read(&self.name(), bytes, alphabet, self.header)?;
        reading.notes.iter().for_each(tell);
        Ok(reading.table)
    }
}

/// `None` if there are too many bytes.
fn load(path: Option<&Path>) -> io::Result<Option<Bytes>> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(format_args!(
                "Waiting for input: paste a grid, then press {end} on a line of its own."
            ));
        }
        return read_within_limit(io::stdin().lock(), 0);
    };
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        #[cfg(target_os = "linux")]
        Ok(length @ huge_pages::WORTHWHILE..=MOST_BYTES) => {
            Ok(Some(Box::new(huge_pages::read(file, length)?)))
        }
        Ok(length @ ..=MOST_BYTES) => read_within_limit(file, length),
        _ => Ok(None),
    }
}

fn read_within_limit(source: impl Read, expected: usize) -> io::Result<Option<Bytes>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MOST_BYTES).then(|| Box::new(bytes) as Bytes))
}
