//! The mistakes that people make in one row.

use grid_core::Grid;

use super::Choices;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    WrongLetter,
    ExtraLetter,
    WrongCell,
    LostCell,
    LostRow,
    StraySeparator,
    LostSeparator,
}

#[derive(Clone, Copy, Debug)]
pub struct Damage {
    kind: Kind,
    row: usize,
    col: usize,
    letter: char,
}

impl Damage {
    pub const KINDS: [Kind; 7] = [
        Kind::WrongLetter,
        Kind::ExtraLetter,
        Kind::WrongCell,
        Kind::LostCell,
        Kind::LostRow,
        Kind::StraySeparator,
        Kind::LostSeparator,
    ];

    /// It falls on the first row half of the time, as only that can pass for a title.
    pub fn new(kind: Kind, grid: &Grid<u8>, choices: &mut Choices<'_>) -> Self {
        let row = if choices.percent(50) { 0 } else { choices.below(grid.height()) };
        let col = choices.below(grid.width().min(256));
        Self { kind, row, col, letter: choices.pick(&['o', 'l', 'I', 'k', 'é', '?']) }
    }

    /// Each of the `rows` has its index beside it, for a table that shows it.
    pub fn apply(self, rows: &mut Vec<(usize, Vec<String>)>) {
        let Self { row, col, letter, .. } = self;
        let cells = &mut rows[row].1;
        match self.kind {
            Kind::WrongLetter => {
                cells[col].pop();
                cells[col].push(letter);
            }
            Kind::ExtraLetter => cells[col].push(letter),
            Kind::WrongCell => cells[col] = cells[0].clone(),
            Kind::LostCell => _ = cells.remove(col),
            Kind::LostRow => _ = rows.remove(row),
            Kind::StraySeparator => cells.insert(col, String::new()),
            Kind::LostSeparator => {
                let second = cells.remove(col.max(1));
                cells[col.max(1) - 1] += &second;
            }
        }
    }

    /// The other valid grid that it makes of `grid`, if it makes one.
    pub fn made_of(self, grid: &Grid<u8>) -> Option<Grid<u8>> {
        let mut rows = Vec::from_iter(grid.rows().map(<[u8]>::to_vec));
        match self.kind {
            Kind::WrongCell => rows[self.row][self.col] = rows[self.row][0],
            Kind::LostRow => _ = rows.remove(self.row),
            Kind::LostCell | Kind::StraySeparator | Kind::LostSeparator if self.row == 0 => {
                // What is left of the first row may be the size of the others.
                let mut sides = rows.remove(0);
                if matches!(self.kind, Kind::LostCell) {
                    sides.remove(self.col);
                }
                sides.retain(|&side| side > 0);
                let size = [rows.len(), grid.width()];
                let (first, last) = (usize::from(*sides.first()?), usize::from(*sides.last()?));
                if sides.len() > 2 || size != [first, last] && size != [last, first] {
                    return None;
                }
            }
            _ => return None,
        }
        Some(Grid::from_rows(rows).unwrap())
    }
}
