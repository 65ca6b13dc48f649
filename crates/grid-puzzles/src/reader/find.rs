//! Finding the one grid of a text.
//!
//! A Moving AI map comes first, then an array, then text rows. An array that needs weak evidence,
//! such as one of booleans, comes last.

use super::alphabet::Evidence;
use super::cells::Found;
use super::doubts::{self, Rival};
use super::literal::{self, Literal, Shape};
use super::options::Options;
use super::problem::{Cause, Problem};
use super::slices::{above, below, raw_lines, trim};
use super::{moving_ai, text};

pub fn grid<'t>(text: &'t str, options: &Options) -> Result<Found<'t>, Problem<'t>> {
    let alphabet = &options.alphabet;
    if alphabet.is_maze
        && let Some(first) = moving_ai::first_line(text)
    {
        let (titles, body) = text::titles_and_body(text, first, alphabet);
        return below_titles(
            without_labels(moving_ai::read(body)?, options)?,
            titles,
            text,
            options,
        );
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
        return read_titled_rows(text, options).unwrap_or(Err(problem));
    };
    // Rows with a fault are still the grid that was meant.
    if rival_of(text, literal, options).is_some_and(|rival| rival.has_several_rows()) {
        return Err(problem);
    }
    read_literal(text, literal, options)
}

/// Reads rows that a loop has printed, as `[0, 1]` on each line, if such stand under titles or in a fence.
fn read_titled_rows<'t>(
    text: &'t str,
    options: &Options,
) -> Option<Result<Found<'t>, Problem<'t>>> {
    let first = raw_lines(text).map(trim).find(|line| line.starts_with(['[', '{', '(']))?;
    let (titles, body) = text::titles_and_body(text, first, &options.alphabet);
    // A title with such a bracket may hold the first row.
    if titles.contains(&first[..1]) {
        return None;
    }
    let located = literal::locate(body, &options.alphabet, Evidence::Weak).ok()?;
    let rows = located.filter(|literal| literal.shape == Shape::BareRows)?;
    Some(
        read_literal(body, rows, options)
            .and_then(|found| below_titles(found, titles, text, options)),
    )
}

fn below_titles<'t>(
    mut found: Found<'t>,
    titles: &'t str,
    text: &'t str,
    options: &Options,
) -> Result<Found<'t>, Problem<'t>> {
    found.notes.extend(text::title_note(titles, &options.alphabet));
    beside(found, Rival::largest([titles], &options.alphabet), text, options)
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
