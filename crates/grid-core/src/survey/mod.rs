//! Questions about a whole map, where the answer for one cell may depend on any other.
//!
//! None of them has a traveller: what moves from cell to cell belongs in `search`.

mod regions;
