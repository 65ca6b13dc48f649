//! Choices that are read from bytes.

/// When the bytes run out, every choice is the first one.
pub struct Choices<'a>(pub &'a mut dyn Iterator<Item = u8>);

impl Choices<'_> {
    /// For a `bound` of at most 256.
    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) * bound / 256
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) >= 100 - chance
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
