//! The number of solutions, which can have thousands of digits.

use std::collections::BTreeMap;
use std::fmt;

/// A number of solutions, kept as a product of prime powers. It displays as `1`, `2^6` or `2^2 × 3^3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SolutionCount {
    pub(crate) powers: BTreeMap<u8, u32>,
}

impl SolutionCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.prime_powers().try_fold(1_u128, |all, (prime, power)| {
            all.checked_mul(u128::from(prime).checked_pow(power)?)
        })
    }

    /// Each prime factor with its exponent, from the smallest prime.
    pub fn prime_powers(&self) -> impl ExactSizeIterator<Item = (u8, u32)> + use<> {
        self.powers.clone().into_iter()
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let factors: Vec<_> =
            self.prime_powers().map(|(prime, power)| format!("{prime}^{power}")).collect();
        f.pad(&if factors.is_empty() { "1".into() } else { factors.join(" × ") })
    }
}
