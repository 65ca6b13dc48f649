//! Sizes that the text around a grid states, such as `N = 4`, `"rows": 3` or `Maze 3x4`. If one does
//! not fit, a row or a column may have been lost.

use grid_core::Size;

use super::number::Number;
use crate::reader::message::{Result, refuse};

pub const TIMES: [char; 3] = ['x', 'X', '×'];

pub struct Sizes<'t> {
    pub found: Size,
    /// The first side of a pair. People give the two in either order, and one alone counts the rows.
    pub first: Option<Number<'t>>,
}

impl<'t> Sizes<'t> {
    /// Whether `number` is a side of the grid. Refuses one that is called a side and does not fit.
    pub fn takes(&mut self, number: Number<'t>, is_code: bool) -> Result<'t, bool> {
        let (Size { rows, cols }, length) = (self.found, number.value());
        let name = number.name.rsplit('_').next().unwrap_or_default().to_ascii_lowercase();
        let unit =
            [" rows", " cols", " columns"].into_iter().find(|&unit| number.right.starts_with(unit));
        let is_declared = is_code && [rows, cols].contains(&length) && self.declares(number);
        let is_side = matches!(&*name, "n" | "m" | "size" | "shape") || is_factor(number);
        let (place, stated) = match unit.map_or(&*name, str::trim) {
            "rows" | "height" | "h" => (number, Size::new(length, cols)),
            "cols" | "columns" | "width" | "w" => (number, Size::new(rows, length)),
            _ if !is_side && !is_declared => return Ok(false),
            _ => match self.first.take() {
                Some(first) => (first, Size::new(first.value(), length)),
                None => (*self.first.insert(number), self.found),
            },
        };
        check(place.digits, stated, self.found).map(|()| true)
    }

    /// Whether `number` stands as the sides do in `a[2][3]`, `[[u8; 3]; 2]` and `solve(2, 3, a)`.
    fn declares(&self, Number { left, right, .. }: Number<'_>) -> bool {
        let is_second = |gap| self.first.is_some() && left.trim_end().ends_with(gap);
        let is_argument = right.starts_with(',') && (left.ends_with('(') || is_second(","));
        is_argument || ["][", "];"].into_iter().any(|gap| right.starts_with(gap) || is_second(gap))
    }

    pub fn finish(self) -> Result<'t, ()> {
        let Some(rows) = self.first else { return Ok(()) };
        check(rows.digits, Size { rows: rows.value(), ..self.found }, self.found)
    }
}

/// Whether `number` is either side of `3x4` or `3 × 4`.
fn is_factor(Number { left, right, .. }: Number<'_>) -> bool {
    let other = right.trim_start().strip_prefix(TIMES).unwrap_or_default().trim_start();
    other.starts_with(char::is_numeric) || left.trim().strip_prefix(TIMES) == Some("")
}

/// Refuses the size that is `stated` at `place`, unless it has the sides `found` in either order.
pub fn check(place: &str, stated: Size, found: Size) -> Result<'_, ()> {
    if stated == found || stated == Size::new(found.cols, found.rows) {
        return Ok(());
    }
    refuse(place, format!("this size does not fit the grid, which is {found}; mend one of them"))
}
