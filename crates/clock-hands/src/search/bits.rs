//! Linear algebra modulo 2, on vectors of up to 64 bits.

/// Independent vectors in echelon form. Each carries a tag that is added along with it.
#[derive(Clone)]
pub struct Span {
    /// Entry i is the vector whose lowest set bit is i, with its tag, or else 0.
    rows: [(u64, u64); 64],
    rank: usize,
}

impl Span {
    pub fn new() -> Self {
        Self { rows: [(0, 0); 64], rank: 0 }
    }

    pub fn rank(&self) -> usize {
        self.rank
    }

    /// Adds `vector` if it is independent. Otherwise returns `tag` plus the tags that it depends on.
    pub fn insert(&mut self, mut vector: u64, mut tag: u64) -> Option<u64> {
        while vector != 0 {
            let row = &mut self.rows[vector.trailing_zeros() as usize];
            if row.0 == 0 {
                *row = (vector, tag);
                self.rank += 1;
                return None;
            }
            vector ^= row.0;
            tag ^= row.1;
        }
        Some(tag)
    }

    /// A basis of the vectors of `bits` bits whose dot product with all of these is 0.
    pub fn orthogonal(&self, bits: usize) -> Vec<u64> {
        let mut columns = Self::new();
        let column = |bit: usize| dots(1_u64 << bit, self.rows[..bits].iter().map(|row| row.0));
        (0..bits).filter_map(|bit| columns.insert(column(bit), 1 << bit)).collect()
    }
}

/// Bit i of the result is the dot product of `vector` with the i-th of `others`.
pub fn dots(vector: u64, others: impl Iterator<Item = u64>) -> u64 {
    others
        .enumerate()
        .fold(0, |all, (bit, other)| all | u64::from((vector & other).count_ones() % 2) << bit)
}

/// The sum of the `vectors` whose bit is set in `chosen`.
pub fn combine(mut chosen: u64, vectors: &[u64]) -> u64 {
    let mut sum = 0;
    while chosen != 0 {
        sum ^= vectors[chosen.trailing_zeros() as usize];
        chosen &= chosen - 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_counts_only_independent_vectors() {
        let mut span = Span::new();
        let found =
            [(0b011, 1), (0b110, 2), (0b101, 4)].map(|(vector, tag)| span.insert(vector, tag));
        assert_eq!(
            (found, span.rank(), span.orthogonal(3)),
            ([None, None, Some(7)], 2, vec![0b111])
        );
    }
}
