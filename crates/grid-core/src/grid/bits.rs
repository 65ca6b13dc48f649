//! Helpers for work that looks at many cells at once.

use core::mem;

/// Packs eight flags of 0 or 1. The product moves flag number i to bit 56 + i, with no carries.
#[inline]
pub fn to_bits(flags: [u8; 8]) -> u8 {
    (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Whether a `T` is just a few bytes, so that it is cheap to copy and fits in a vector register.
pub const fn is_plain<T>() -> bool {
    size_of::<T>() <= 16 && !mem::needs_drop::<T>()
}
