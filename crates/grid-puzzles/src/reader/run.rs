//! One-character cells at a fixed spacing, as in `0,3,3,` or `"1", ".", `: most of any large input,
//! and so read in bulk.

/// Cells that are each followed by the same gap: a separator, perhaps with a space after it.
#[derive(Clone, Copy, Debug)]
pub struct Run<'t> {
    /// With the last cell's gap.
    pub text: &'t str,
    stride: usize,
}

/// Shorter runs are left to the general code.
const SHORTEST: usize = 4;
/// In a unit, these stand for any digit, and for most other cells too.
const DIGIT: u8 = 0;
const SYMBOL: u8 = 1;

impl<'t> Run<'t> {
    /// The run that `text` begins with.
    #[inline]
    pub fn find(text: &'t str, separator: u8) -> Option<Self> {
        let bytes = text.as_bytes();
        let (stride, count) = match *bytes {
            [b'0'..=b'9', gap, b'0'..=b'9', ..] if gap == separator => {
                (2, count(bytes, [DIGIT, gap]))
            }
            [b'0'..=b'9', gap, b' ', b'0'..=b'9', ..] if gap == separator => {
                (3, count(bytes, [DIGIT, gap, b' ']))
            }
            [quote @ (b'"' | b'\''), _, _, gap, b' ', ..] if gap == separator => {
                (5, count(bytes, [quote, SYMBOL, quote, gap, b' ']))
            }
            [quote @ (b'"' | b'\''), _, _, gap, ..] if gap == separator => {
                (4, count(bytes, [quote, SYMBOL, quote, gap]))
            }
            _ => return None,
        };
        (count >= SHORTEST).then(|| Self { text: &text[..stride * count], stride })
    }

    pub fn count(self) -> usize {
        self.text.len() / self.stride
    }

    pub fn is_quoted(self) -> bool {
        self.stride > 3
    }

    /// The text of cell number `index`.
    pub fn cell(self, index: usize) -> &'t str {
        &self.text[index * self.stride + usize::from(self.is_quoted())..][..1]
    }

    /// Appends each cell's character, less `'0'`.
    pub fn append_to(self, values: &mut Vec<u8>) {
        fn append<const STRIDE: usize>(
            values: &mut Vec<u8>,
            text: &str,
            cell: impl Fn([u8; STRIDE]) -> u8,
        ) {
            values.extend(
                text.as_bytes().as_chunks().0.iter().map(|&unit| cell(unit).wrapping_sub(b'0')),
            );
        }
        // Read as whole numbers where the stride allows, which vectorises.
        match self.stride {
            2 => append(values, self.text, |unit| u16::from_le_bytes(unit) as u8),
            3 => append::<3>(values, self.text, |unit| unit[0]),
            4 => append(values, self.text, |unit| (u32::from_le_bytes(unit) >> 8) as u8),
            _ => append::<5>(values, self.text, |unit| unit[1]),
        }
    }
}

/// How many units like `unit` the `bytes` begin with.
fn count<const STRIDE: usize>(bytes: &[u8], unit: [u8; STRIDE]) -> usize {
    let ranges = unit.map(|byte| match byte {
        DIGIT => (b'0', 9),
        SYMBOL => (b'*', b'Z' - b'*'),
        exact => (exact, 0),
    });
    let excess = |byte: u8, (least, span): (u8, u8)| byte.wrapping_sub(least).saturating_sub(span);
    let one_by_one = |bytes: &[u8]| {
        let fits = |unit: &&[u8; STRIDE]| (0..STRIDE).all(|at| excess(unit[at], ranges[at]) == 0);
        bytes.as_chunks().0.iter().take_while(fits).count()
    };
    // A whole number of units and of vectors, checked without a branch.
    const BLOCK: usize = 240;
    let (first, rest) = bytes.split_at(bytes.len().min(BLOCK));
    if one_by_one(first) < BLOCK / STRIDE {
        return one_by_one(first);
    }
    let least: [u8; BLOCK] = std::array::from_fn(|at| ranges[at % STRIDE].0);
    let spans: [u8; BLOCK] = std::array::from_fn(|at| ranges[at % STRIDE].1);
    let fits = |block: &&[u8; BLOCK]| {
        (0..BLOCK).fold(0, |any, at| any | excess(block[at], (least[at], spans[at]))) == 0
    };
    let whole = (1 + rest.as_chunks().0.iter().take_while(fits).count()) * BLOCK;
    whole / STRIDE + one_by_one(&bytes[whole..])
}
