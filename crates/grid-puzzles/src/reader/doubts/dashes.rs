//! Where `-` is a cell, is a line of them a row or a rule?

use crate::reader::alphabet::Alphabet;
use crate::reader::lines::{Form, Line, lines};

/// Decides that for all the lines of one table.
#[derive(Clone)]
pub struct Dashes<'t, 'a> {
    alphabet: &'a Alphabet,
    table: &'t str,
    model: Line<'t>,
    /// Whether it has spaces between its bars, as `| - | 3 |` has and Markdown's `|-|-|` has not.
    is_padded: bool,
    /// Worked out at the first line of dashes, as most tables have none.
    rows: Option<Rows>,
}

/// The lines of dashes that are rows.
#[derive(Clone, Copy)]
enum Rows {
    All,
    OfWidth(usize),
    None,
}

impl<'t, 'a> Dashes<'t, 'a> {
    /// `model` is the row of `table` whose form all must have.
    pub fn new(table: &'t str, model: Line<'t>, alphabet: &'a Alphabet) -> Self {
        let is_padded = model.form == Form::Barred && model.content.starts_with(' ');
        Self { alphabet, table, model, is_padded, rows: None }
    }

    /// They are rows, unless they are drawn unlike the others, or those have digits and no dash
    /// where 0 may be a digit too.
    pub fn is_row(&mut self, line: Line<'_>) -> bool {
        let Self { alphabet, table, model, .. } = *self;
        let decide = || {
            let mut others = lines(table, alphabet).filter(Line::is_text);
            let has_several = others.clone().nth(1).is_some();
            if !model.content.contains(|symbol: char| symbol.is_ascii_digit()) {
                Rows::All
            } else if alphabet.numerals() > 0 && !others.any(|row| row.content.contains('-')) {
                Rows::None
            } else if has_several {
                // The other rows agree on a width, so dashes of another are a rule or a frame.
                Rows::OfWidth(model.width(alphabet))
            } else {
                Rows::All
            }
        };
        line.is_dashes(alphabet)
            && (!self.is_padded || line.content.contains(' '))
            && match *self.rows.get_or_insert_with(decide) {
                Rows::All => true,
                Rows::OfWidth(width) => line.width(alphabet) == width,
                Rows::None => false,
            }
    }
}

/// Whether `line` is Markdown's `|-|-|` under `headings`, which are known to be no row.
pub fn is_under_headings(line: Line<'_>, headings: Line<'_>, alphabet: &Alphabet) -> bool {
    [line.form, headings.form] == [Form::Barred; 2]
        && line.is_dashes(alphabet)
        && line.width(alphabet) == headings.width(alphabet)
}
