//! Clock hands, and Lights Out.

mod judge;
mod picture;
mod solved;

use clock_hands::Modulus;

use crate::reader::{Alphabet, Setting};
pub(crate) use judge::ClocksJudge;
pub(crate) use solved::solve;

pub const MODULUS: Setting =
    Setting { flag: "--modulus", names: &["modulus", "modulo", "mod"], is_given: false };
/// `lights` has no flag for it.
pub const LIGHTS_MODULUS: Setting = Setting { flag: "`clocks --modulus`", ..MODULUS };

pub fn alphabet(modulus: Modulus) -> Alphabet {
    Alphabet::new(modulus.get(), &[])
}

/// `O` is left out, because people use it for both on and off.
pub fn lights_alphabet() -> Alphabet {
    let off = [".", "-", "off"].map(|symbol| (symbol, 0));
    let on = ["#", "*", "x", "X", "on"].map(|symbol| (symbol, 1));
    Alphabet::new(2, &[&off[..], &on].concat())
}
