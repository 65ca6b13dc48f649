//! Text rows: parting the titles from the table below them.

use super::alphabet::{Alphabet, Evidence};
use super::cells::Found;
use super::doubts::{self, FirstLine};
use super::lines::{Kind, Line, lines};
use super::options::{Labels, Options};
use super::problem::{Message, Note, Problem};
use super::slices::{above, below, trim};
use super::{header, labels};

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
        found = labels::read(page.table, page.last_title, options)?;
    }

    if let Some(title) = page.last_title.filter(|_| !page.is_underlined && !has_headings) {
        doubts::check_title(title, page.table, &found.grid, alphabet)?;
    }
    let top_row = Line::new(found.place, alphabet);
    if first_line == FirstLine::Row && options.labels.is_none() {
        found.notes.extend(doubts::counting_edges(top_row, &found.grid));
    }
    if page.last_title.is_some() && top_row.kind == Kind::Rule {
        found.notes.push(Note::RuleAsRow.at(top_row.raw));
    }
    found.notes.extend(page.note(alphabet));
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
    /// belong to it, as they may be rows of empty cells.
    fn new(text: &'t str, first_row: Option<Line<'t>>, alphabet: &Alphabet) -> Self {
        let mut page =
            Self { titles: &text[..0], last_title: None, is_underlined: false, table: text };
        let head = first_row.map_or(text, |first| above(text, first.raw));
        for line in lines(head, alphabet) {
            match line.kind {
                Kind::Text => {
                    page.last_title = Some(line);
                    page.is_underlined = false;
                }
                Kind::Rule if !line.is_all_cells(alphabet) => page.is_underlined = true,
                _ => continue,
            }
            page.table = below(text, line.raw);
        }
        page.titles = &text[..text.len() - page.table.len()];
        page
    }

    fn note(&self, alphabet: &Alphabet) -> Option<Message<'t, Note>> {
        let mut titles = lines(self.titles, alphabet).filter(Line::is_text);
        let first = trim(titles.next()?.raw);
        Some(match titles.count() {
            0 => Note::Title.at(first),
            more => Note::Titles(1 + more).at(first),
        })
    }
}
