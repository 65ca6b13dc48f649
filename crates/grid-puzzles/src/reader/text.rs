//! Text rows: parting the titles from the table below them.

use std::cell::LazyCell;

use super::alphabet::{Alphabet, Evidence};
use super::cells::Found;
use super::doubts::{self, FirstLine};
use super::header;
use super::labels::{self, Above};
use super::lines::{Kind, Line, lines};
use super::options::{Labels, Options};
use super::problem::{Message, Note, Problem};
use super::slices::{above, below, trim, up_to_last_line_end};

pub fn read<'t>(text: &'t str, options: &Options) -> Result<Found<'t>, Problem<'t>> {
    let alphabet = &options.alphabet;
    let first_row =
        |evidence| lines(text, alphabet).find(|line| line.looks_like_row(alphabet, evidence));
    let first = first_row(Evidence::Strong).or_else(|| first_row(Evidence::Weak));
    let mut page = Page::new(text, first, alphabet);
    let (mut found, first_line) = header::read(page.table, page.last_title, options)?;

    // Now that the rows are known, the last titles may turn out to be rows too.
    let has_headings = options.labels.is_some_and(Labels::has_top);
    if first_line == FirstLine::Row
        && !has_headings
        && let Some(first) = first
        && let Some(top) = doubts::first_row_among_titles(page.titles, first, alphabet)
    {
        page = Page::new(text, Some(top), alphabet);
        found = labels::read(page.table, Above::Title(page.last_title), options)?;
    }

    if let Some(title) = page.last_title.filter(|_| !page.is_underlined && !has_headings) {
        doubts::check_title(title, page.table, &found.grid, alphabet)?;
    }
    let top_row = Line::new(found.place, alphabet);
    let could_underline = page.last_title.is_some() && first_line == FirstLine::Row;
    if could_underline
        && !page.is_underlined
        && top_row.kind == Kind::Rule
        && found.grid.height() > 1
    {
        found.notes.push(Note::RuleAsRow.at(top_row.raw));
    }
    found.notes.extend(title_note(page.titles, alphabet));
    // So far that was the first row. To the caller, the header and the headings are part of the grid.
    found.place = page.table.trim_start();
    Ok(found)
}

struct Page<'t> {
    /// All the lines above the table.
    titles: &'t str,
    last_title: Option<Line<'t>>,
    /// Whether a rule stands between that title and the table.
    is_underlined: bool,
    /// From the header, the headings or the first row, to the end of the text.
    table: &'t str,
}

impl<'t> Page<'t> {
    /// The table begins after the last title or rule above `first_row`. Blank lines after those
    /// belong to it, as they may be rows of empty cells. So do dashes that are drawn like its rows.
    fn new(text: &'t str, first_row: Option<Line<'t>>, alphabet: &Alphabet) -> Self {
        let mut page =
            Self { titles: &text[..0], last_title: None, is_underlined: false, table: text };
        let head = first_row.map_or(text, |first| above(text, first.raw));
        let shape = |line: Line<'_>| (line.form, line.has_bars(), line.width(alphabet));
        let row_shape = LazyCell::new(|| first_row.map(shape));
        let mut has_rows = false;
        let mut headings = None;
        for line in lines(head, alphabet) {
            let is_under_headings = headings
                .is_some_and(|headings| doubts::is_under_headings(line, headings, alphabet));
            headings = (line.kind != Kind::Rule).then_some(line);
            match line.kind {
                Kind::Text => {
                    page.last_title = Some(line);
                    page.is_underlined = false;
                    has_rows = false;
                }
                Kind::Rule if line.is_dashes(alphabet) && !is_under_headings => {
                    has_rows |= line.has_bars() && row_shape.is_none_or(|row| row == shape(line));
                    continue;
                }
                Kind::Rule if !has_rows => page.is_underlined = true,
                _ => continue,
            }
            page.table = below(text, line.raw);
        }
        page.titles = &text[..text.len() - page.table.len()];
        page
    }
}

/// The note for the lines of `titles`, which were skipped.
pub fn title_note<'t>(titles: &'t str, alphabet: &Alphabet) -> Option<Message<'t, Note>> {
    let mut titles = lines(titles, alphabet).filter(Line::is_text);
    let first = trim(titles.next()?.raw);
    Some(match titles.count() {
        0 => Note::Title.at(first),
        more => Note::Titles(1 + more).at(first),
    })
}

/// Parts `text` into the titles above its slice `first`, and the rest without a closing fence.
pub fn titles_and_body<'t>(text: &'t str, first: &str, alphabet: &Alphabet) -> (&'t str, &'t str) {
    let (titles, rest) = text.split_at(above(text, first).len());
    let filled = rest.trim_end();
    let before_last = up_to_last_line_end(filled);
    let is_fenced = Line::new(&filled[before_last.len()..], alphabet).kind == Kind::Fence;
    (titles, if is_fenced { before_last } else { rest })
}
