//! Arithmetic modulo 2 to 255, on bytes, in forms that the compiler vectorises.

use std::fmt;

use crate::Error;

/// The number of places that a clock's hand can point to: 2 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Modulus(u8);

impl Modulus {
    /// Four quarter turns, as in the original puzzle.
    pub const CLOCKS: Self = Self(4);
    /// Off and on.
    pub const LIGHTS_OUT: Self = Self(2);

    /// The modulus `places`.
    ///
    /// # Errors
    ///
    /// If `places` is 0 or 1.
    pub const fn new(places: u8) -> Result<Self, Error> {
        if places < 2 { Err(Error::Modulus { found: places }) } else { Ok(Self(places)) }
    }

    /// The number of places.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn sub(self, a: u8, b: u8) -> u8 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.0 } else { 0 })
    }

    #[inline]
    pub(crate) fn add(self, a: u8, b: u8) -> u8 {
        self.sub(a, self.0.wrapping_sub(b))
    }

    pub(crate) fn neg(self, a: u8) -> u8 {
        self.sub(0, a)
    }

    pub(crate) fn mul(self, a: u8, b: u8) -> u8 {
        (u16::from(a) * u16::from(b) % u16::from(self.0)) as u8
    }

    /// `target += factor * source`.
    #[inline]
    pub(crate) fn add_multiple(self, target: &mut [u8], factor: u8, source: &[u8]) {
        let pairs = target.iter_mut().zip(source);
        match factor {
            0 => {}
            1 => pairs.for_each(|(a, &b)| *a = self.add(*a, b)),
            _ if factor == self.0 - 1 => pairs.for_each(|(a, &b)| *a = self.sub(*a, b)),
            _ => {
                // Shoup's multiplication: the estimate of the quotient is at most one too small.
                let factor = u16::from(factor);
                let modulus = u16::from(self.0);
                let ratio = (factor << 8) / modulus;
                pairs.for_each(|(a, &b)| {
                    let rest = factor * u16::from(b) - ((ratio * u16::from(b)) >> 8) * modulus;
                    *a = self.add(*a, rest.min(rest.wrapping_sub(modulus)) as u8);
                });
            }
        }
    }

    pub(crate) fn scaled(self, factor: u8, source: &[u8]) -> Vec<u8> {
        let mut product = vec![0; source.len()];
        self.add_multiple(&mut product, factor, source);
        product
    }

    pub(crate) fn dot(self, a: &[u8], b: &[u8]) -> u8 {
        let sum: u64 = a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum();
        (sum % u64::from(self.0)) as u8
    }

    /// The digits of a number below the modulus, from the lowest. 12 has the radices 2, 2 and 3.
    pub(crate) fn digits(self) -> impl Iterator<Item = Digit> {
        let digit_at = move |unit: u8| {
            let left = self.0 / unit;
            (2..=left).find(|&prime| left.is_multiple_of(prime)).map(|prime| Digit { unit, prime })
        };
        std::iter::successors(digit_at(1), move |digit| digit_at(digit.unit * digit.prime))
    }
}

impl fmt::Display for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One place in the mixed-radix spelling of a number. Its radix is prime, so digits form a field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Digit {
    /// The product of the lower places' radices.
    pub unit: u8,
    pub prime: u8,
}

impl Digit {
    /// This digit of a `number` whose lower digits are 0.
    pub fn of(self, number: u8) -> u8 {
        number / self.unit % self.prime
    }

    /// Whether no lower place has the same radix.
    pub fn is_lowest_of_its_prime(self) -> bool {
        !self.unit.is_multiple_of(self.prime)
    }

    /// Maps a number to how many `pivot`s must be added to make this digit of it 0.
    pub fn canceller(self, pivot: u8) -> impl Fn(u8) -> u8 {
        let field = Modulus(self.prime);
        let pivot = self.of(pivot);
        let cancels_one = (1..self.prime).find(|&times| field.mul(times, pivot) == self.prime - 1);
        let cancels_one = cancels_one.expect("a pivot's digit is not 0");
        move |number| field.mul(number / self.unit, cancels_one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_multiple_of_every_number_in_every_modulus() {
        for places in 2..=255 {
            let numbers = Vec::from_iter(0..places);
            for factor in 0..places {
                let mut found = Vec::from_iter((0..places).rev());
                Modulus(places).add_multiple(&mut found, factor, &numbers);
                let [places, factor] = [places, factor].map(u32::from);
                let expected = (0..places)
                    .map(|number| ((places - 1 - number + factor * number) % places) as u8);
                assert!(expected.eq(found), "times {factor} mod {places}");
            }
        }
    }
}
