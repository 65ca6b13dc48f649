//! Finding the one grid of a text.
//!
//! A Moving AI map comes first, then an array, then text rows. An array that needs weak evidence,
//! such as one of booleans, comes last.

use super::alphabet::Evidence;
use super::cells::Found;
use super::doubts::{self, Rival};
use super::literal::{self, Literal};
use super::options::Options;
use super::problem::{Cause, Problem};
use super::slices::{above, below};
use super::{moving_ai, text};

pub fn grid<'t>(text: &'t str, options: &Options) -> Result<Found<'t>, Problem<'t>> {
    let alphabet = &options.alphabet;
    if alphabet.is_maze && moving_ai::is_map(text) {
        return without_labels(moving_ai::read(text)?, options);
    }
    if let Some(literal) = literal::locate(text, alphabet, Evidence::Strong)? {
        return read_literal(text, literal, options);
    }
    let problem = match text::read(text, options) {
        Ok(found) => {
            let rival = Rival::largest([above(text, found.place)], alphabet);
            return beside(found, rival, text, options);
        }
        Err(problem) => problem,
    };
    let Some(literal) = literal::locate(text, alphabet, Evidence::Weak)? else {
        return Err(problem);
    };
    // Rows with a fault are still the grid that was meant.
    if rival_of(text, literal, options).is_some_and(|rival| rival.has_several_rows()) {
        return Err(problem);
    }
    read_literal(text, literal, options)
}

fn read_literal<'t>(
    text: &'t str,
    literal: Literal<'t>,
    options: &Options,
) -> Result<Found<'t>, Problem<'t>> {
    let mut found = without_labels(literal::read(text, literal, &options.alphabet)?, options)?;
    if let Some(bracket) = literal.stray_bracket {
        found.notes.push(doubts::stray_bracket(bracket, found.grid.size()));
    }
    beside(found, rival_of(text, literal, options), text, options)
}

fn rival_of<'t>(text: &'t str, literal: Literal<'t>, options: &Options) -> Option<Rival<'t>> {
    Rival::largest([above(text, literal.text), below(text, literal.text)], &options.alphabet)
}

/// Weighs the grid that was `found` against other lines of `text` that look like one.
fn beside<'t>(
    mut found: Found<'t>,
    rival: Option<Rival<'t>>,
    text: &'t str,
    options: &Options,
) -> Result<Found<'t>, Problem<'t>> {
    if let Some(rival) = rival.filter(|rival| rival.tokens > found.grid.len()) {
        let rival_grid = text::read(rival.text, &Options::new(options.alphabet.clone())).ok();
        let rival_cells = rival_grid.map(|rival| rival.grid.len());
        let note =
            rival.weigh(rival_cells, (found.place, found.grid.len()), text, &options.alphabet)?;
        found.notes.extend(note);
    }
    Ok(found)
}

fn without_labels<'t>(found: Found<'t>, options: &Options) -> Result<Found<'t>, Problem<'t>> {
    match options.labels {
        Some(_) => Err(Cause::LabelsWithoutRows.at(found.place)),
        None => Ok(found),
    }
}
