//! The command's exit statuses and errors.

use std::io;

use grid_core::Size;

use crate::picture::MAX_PICTURE_CELLS;
use crate::reader::Report;

/// The exit statuses.
#[derive(Clone, Copy, Debug)]
pub enum Status {
    Answered = 0,
    FoundFailure = 1,
    Refused = 2,
    Unproven = 3,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Input(#[from] Report),
    #[error("error: cannot write the result: {0}")]
    Write(#[from] io::Error),
    #[error("error: a {0} grid is too large to draw; the limit is {MAX_PICTURE_CELLS} cells")]
    PictureTooLarge(Size),
    #[error("error: --cells has more spellings than the {0} values of a cell")]
    TooManySpellings(u8),
    #[error("error: --max-side must be at least {0} for this puzzle")]
    MaxSideTooSmall(usize),
    #[error(
        "error: cannot run `{program}`: {cause}\nNo shell is used: give the program and each argument as words of their own."
    )]
    Command { program: String, cause: io::Error },
    #[error("error: cannot save the input as {path}: {cause}")]
    Save { path: String, cause: io::Error },
    #[error("error: cannot listen for signals: {0}")]
    Signals(io::Error),
    #[error("interrupted")]
    Interrupted,
}
