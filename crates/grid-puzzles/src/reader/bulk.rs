//! The fast path for most of any large input: one-character cells at a fixed spacing, as in `0330`,
//! `0,3,3,` or `"1", ".", `. Such a run of cells is taken whole or not at all, with no errors.

use super::alphabet::{Alphabet, NO_CELL};
use super::slices::characters;

/// Cells that each take the same number of bytes, with the gap after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'t> {
    /// With the last cell's gap.
    pub text: &'t str,
    stride: usize,
}

/// Shorter runs are left to the general code.
const MIN_CELLS: usize = 4;

/// The bytes that may stand at one place of a cell with its gap: the least, and how many more.
type Bytes = (u8, u8);

const DIGIT: Bytes = (b'0', 9);
/// Digits and most other cells.
const SYMBOL: Bytes = (b'*', b'Z' - b'*');
const SPACE: Bytes = (b' ', 0);

impl<'t> Run<'t> {
    /// A cell for each character of `row`.
    pub fn packed(row: &'t str) -> Self {
        Self { text: row, stride: 1 }
    }

    /// The run of separated cells that `text` begins with.
    #[inline]
    pub fn find(text: &'t str, separator: u8) -> Option<Self> {
        let bytes = text.as_bytes();
        let gap = (separator, 0);
        let (stride, count) = match *bytes {
            [b'0'..=b'9', next, b'0'..=b'9', ..] if next == separator => {
                (2, repeats(bytes, [DIGIT, gap]))
            }
            [b'0'..=b'9', next, b' ', b'0'..=b'9', ..] if next == separator => {
                (3, repeats(bytes, [DIGIT, gap, SPACE]))
            }
            [quote @ (b'"' | b'\''), _, _, next, b' ', ..] if next == separator => {
                (5, repeats(bytes, [(quote, 0), SYMBOL, (quote, 0), gap, SPACE]))
            }
            [quote @ (b'"' | b'\''), _, _, next, ..] if next == separator => {
                (4, repeats(bytes, [(quote, 0), SYMBOL, (quote, 0), gap]))
            }
            _ => return None,
        };
        (count >= MIN_CELLS).then(|| Self { text: &text[..stride * count], stride })
    }

    pub fn is_quoted(self) -> bool {
        self.stride > 3
    }

    /// The text of each cell.
    pub fn tokens(self) -> impl Iterator<Item = &'t str> {
        characters(self.text).skip(usize::from(self.is_quoted())).step_by(self.stride)
    }

    /// Appends the values of the cells, and says whether it could. If not, `values` is unchanged.
    pub fn append_to(self, values: &mut Vec<u8>, alphabet: &Alphabet) -> bool {
        let start = values.len();
        let bytes = self.text.as_bytes();
        // Where the stride allows, a cell with its gap is read as a number, which vectorises.
        match self.stride {
            1 => values.extend_from_slice(bytes),
            2 => gather(values, bytes, |unit| u16::from_le_bytes(unit) as u8),
            3 => gather::<3>(values, bytes, |unit| unit[0]),
            4 => gather(values, bytes, |unit| (u32::from_le_bytes(unit) >> 8) as u8),
            _ => gather::<5>(values, bytes, |unit| unit[1]),
        }
        let are_cells = translate(&mut values[start..], alphabet);
        if !are_cells {
            values.truncate(start);
        }
        are_cells
    }
}

fn gather<const STRIDE: usize>(
    values: &mut Vec<u8>,
    bytes: &[u8],
    cell: impl Fn([u8; STRIDE]) -> u8,
) {
    values.extend(bytes.as_chunks().0.iter().map(|&unit| cell(unit)));
}

/// Turns characters into their values, and says whether all were cells.
fn translate(cells: &mut [u8], alphabet: &Alphabet) -> bool {
    let table = &alphabet.ascii;
    let digits = alphabet.numerals.min(10);
    let dot_is_zero = table[usize::from(b'.')] == 0;
    let is_usual = |byte: u8| (byte.wrapping_sub(b'0') < digits) | (dot_is_zero & (byte == b'.'));
    // Digits and dots need no table, so they vectorise. The dot comes before `0`, and saturates to 0.
    if cells.iter().fold(true, |all, &byte| all & is_usual(byte)) {
        cells.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
        return true;
    }
    cells.iter_mut().for_each(|cell| *cell = table[usize::from(*cell)]);
    !cells.contains(&NO_CELL)
}

/// How many times `bytes` begins with bytes that fit `pattern`.
fn repeats<const STRIDE: usize>(bytes: &[u8], pattern: [Bytes; STRIDE]) -> usize {
    // A block is a whole number of patterns and of vectors, and is checked without a branch.
    const BLOCK: usize = 240;
    // It is 0 for a byte that fits.
    let misfit = |byte: u8, (least, more): Bytes| byte.wrapping_sub(least).saturating_sub(more);
    let one_by_one = |bytes: &[u8]| {
        let fits = |unit: &&[u8; STRIDE]| (0..STRIDE).all(|at| misfit(unit[at], pattern[at]) == 0);
        bytes.as_chunks().0.iter().take_while(fits).count()
    };
    let (first, rest) = bytes.split_at(bytes.len().min(BLOCK));
    let in_first = one_by_one(first);
    if in_first < BLOCK / STRIDE {
        return in_first;
    }
    let least: [u8; BLOCK] = std::array::from_fn(|at| pattern[at % STRIDE].0);
    let more: [u8; BLOCK] = std::array::from_fn(|at| pattern[at % STRIDE].1);
    let fits = |block: &&[u8; BLOCK]| {
        (0..BLOCK).fold(0, |any, at| any | misfit(block[at], (least[at], more[at]))) == 0
    };
    let in_blocks = (1 + rest.as_chunks().0.iter().take_while(fits).count()) * BLOCK;
    in_blocks / STRIDE + one_by_one(&bytes[in_blocks..])
}
