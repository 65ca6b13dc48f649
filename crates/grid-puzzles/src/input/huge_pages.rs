//! Reading a large file into huge pages. With small ones, page faults cost more than solving does.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

use memmap2::{Advice, MmapMut};

const HUGE_PAGE: usize = 2 << 20;
/// The least length for which clearing a huge page is quicker than faulting in small ones.
pub const MIN_LENGTH: usize = HUGE_PAGE / 8;

/// Plain memory, not a mapping of the file.
pub struct Buffer {
    pages: MmapMut,
    length: usize,
}

pub fn read(mut file: File, length: usize) -> io::Result<Buffer> {
    let mut pages = MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE))?;
    // Only a hint: where it is refused, the pages are small.
    let _ = pages.advise(Advice::HugePage);
    file.read_exact(&mut pages[..length])?;
    match file.read(&mut [0])? {
        0 => Ok(Buffer { pages, length }),
        _ => Err(io::Error::other("it is still being written")),
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.pages[..self.length]
    }
}
