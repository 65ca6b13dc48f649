//! Single digits at a fixed spacing, as in `0,3,3,0,`: most of any large input, and read in bulk.

/// Digits that are each followed by the same gap: a separator, perhaps with a space after it.
#[derive(Clone, Copy, Debug)]
pub struct DigitRun<'t> {
    /// With the last digit's gap.
    pub text: &'t str,
    stride: usize,
}

/// Shorter runs are left to the general code.
const SHORTEST: usize = 4;

impl<'t> DigitRun<'t> {
    /// The run that `text` begins with.
    #[inline]
    pub fn find(text: &'t str, separator: u8) -> Option<Self> {
        let bytes = text.as_bytes();
        let (stride, count) = match bytes {
            [b'0'..=b'9', gap, b'0'..=b'9', ..] if *gap == separator => {
                (2, count(bytes, [0, separator]))
            }
            [b'0'..=b'9', gap, b' ', b'0'..=b'9', ..] if *gap == separator => {
                (3, count(bytes, [0, separator, b' ']))
            }
            _ => return None,
        };
        (count >= SHORTEST).then(|| Self { text: &text[..stride * count], stride })
    }

    pub fn count(self) -> usize {
        self.text.len() / self.stride
    }

    /// The text of digit number `index`.
    pub fn digit(self, index: usize) -> &'t str {
        &self.text[index * self.stride..][..1]
    }

    pub fn append_to(self, values: &mut Vec<u8>) {
        let bytes = self.text.as_bytes();
        match self.stride {
            2 => values.extend(
                bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit) as u8 - b'0'),
            ),
            _ => values.extend(bytes.as_chunks::<3>().0.iter().map(|unit| unit[0] - b'0')),
        }
    }
}

/// How many units `bytes` begins with that are like `unit`, in which 0 stands for any digit.
fn count<const STRIDE: usize>(bytes: &[u8], unit: [u8; STRIDE]) -> usize {
    // A whole number of units and of vectors, checked without a branch.
    const BLOCK: usize = 48;
    let least: [u8; BLOCK] =
        std::array::from_fn(|at| if at % STRIDE == 0 { b'0' } else { unit[at % STRIDE] });
    let range: [u8; BLOCK] = std::array::from_fn(|at| if at % STRIDE == 0 { 9 } else { 0 });
    let excess = |byte: u8, at: usize| byte.wrapping_sub(least[at]).saturating_sub(range[at]);
    let is_regular =
        |block: &&[u8; BLOCK]| (0..BLOCK).fold(0, |any, at| any | excess(block[at], at)) == 0;
    let whole = bytes.as_chunks().0.iter().take_while(is_regular).count() * BLOCK;
    let more =
        (0..BLOCK).zip(&bytes[whole..]).take_while(|&(at, &byte)| excess(byte, at) == 0).count();
    (whole + more) / STRIDE
}
