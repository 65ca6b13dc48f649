//! One line of text: its separator, its fields, and whether it is blank, a rule, words or cells.

use super::fields::{BARS, DELIMITERS, Fields, Form};
use crate::reader::alphabet::Alphabet;
use crate::reader::slices::{
    ZERO_WIDTH, characters, is_fence, is_space, raw_lines, split_line, trim,
};

/// How many fields or words are enough to tell what kind of line they begin.
const SAMPLE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Empty, or a fence that opens or closes a block of code.
    Blank,
    /// Nothing but empty fields, such as `,,`.
    Separators,
    /// A table's rule, such as `|---|---|` or `├───┼───┤`.
    Rule,
    /// A row, a title, a size or headings.
    Text,
}

#[derive(Clone, Copy)]
pub struct Line<'t> {
    /// All of it, without the line end.
    pub raw: &'t str,
    /// Without the bars or the brackets at its ends.
    pub content: &'t str,
    /// Whether it is a row as a loop prints it: `[0, 1]`.
    pub is_bracketed: bool,
    pub form: Form,
    pub kind: Kind,
    pub alphabet: &'t Alphabet,
}

/// Lines are cut anew for each look, since keeping them would take more memory than a narrow grid.
pub trait Lines<'t>: Iterator<Item = Line<'t>> + Clone {}
impl<'t, I: Iterator<Item = Line<'t>> + Clone> Lines<'t> for I {}

pub fn lines<'t>(text: &'t str, alphabet: &'t Alphabet) -> impl Lines<'t> {
    raw_lines(text).map(|raw| Line::new(raw, alphabet))
}

pub fn lines_upwards<'t>(text: &'t str, alphabet: &'t Alphabet) -> impl Lines<'t> {
    let starts = memchr::memrchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1).chain([0]);
    starts.map(|start| Line::new(split_line(&text[start..]).0, alphabet))
}

impl<'t> Line<'t> {
    pub fn new(raw: &'t str, alphabet: &'t Alphabet) -> Self {
        let (content, form, kind) = (raw, Form::Packed, Kind::Text);
        let mut line = Self { raw, content, is_bracketed: false, form, kind, alphabet };
        // One pass tells most packed rows, which can be very long or very many.
        let is_plain = |byte| matches!(byte, b'.'..=b'9') | (byte == b'#') | (byte == b'*');
        if raw.bytes().fold(!raw.is_empty(), |all, byte| all & is_plain(byte)) {
            return line;
        }
        let inside = inside_brackets(raw).filter(|_| !alphabet.is_cell(&trim(raw)[..1]));
        let content = inside.unwrap_or_else(|| inside_bars(raw, alphabet));
        let is_boxed_cell = content.len() < raw.len() && trim(content).len() < 2;
        let form = match Form::of(content, alphabet) {
            Form::Packed if inside.is_some() => Form::Spaced,
            Form::Packed if is_boxed_cell && !alphabet.has_space() => Form::Barred,
            form => form,
        };
        line = Self { content, is_bracketed: inside.is_some(), form, ..line };
        line.kind = if form.is_sheet() && line.fields().all(str::is_empty) {
            Kind::Separators
        } else if line.fields().next().is_none() || is_fence(raw) && !line.is_all_cells() {
            Kind::Blank
        } else if looks_like_rule(raw) && !line.has_dash_cells() {
            Kind::Rule
        } else {
            Kind::Text
        };
        line
    }

    /// The first of `lines` that shows the form of the rows. Separators alone may be layout.
    pub fn model(mut lines: impl Lines<'t>) -> Option<Self> {
        lines.clone().find(Self::is_text).or_else(|| lines.find(Self::could_be_row))
    }

    /// This row, cut so that only cells follow its first field. That may be a label, and hold any
    /// other separator.
    pub fn best_cut(self) -> Self {
        let forms = [self.form].into_iter().chain(DELIMITERS.map(Form::Delimited));
        let mut cuts = forms.chain([Form::Spaced]).map(|form| self.cut_by(form));
        let is_cell = |field| self.alphabet.is_cell(field);
        let is_row = |cut: &Self| cut.fields().skip(1).take(SAMPLE).all(is_cell);
        cuts.find(|cut| cut.fields().nth(1).is_some() && is_row(cut)).unwrap_or(self)
    }

    /// The line in this `form`, if it has that separator.
    pub fn cut_by(self, form: Form) -> Self {
        let cut = Self { form, ..self };
        let is_other = form != self.form && form != Form::Packed && !self.alphabet.has_space();
        if is_other && self.is_text() && cut.fields().nth(1).is_some() { cut } else { self }
    }

    /// Whether its strokes are cells, as those of `- -` and `|-|-|` may be, but not of `|---|`.
    fn has_dash_cells(&self) -> bool {
        let is_cell = |field| self.alphabet.is_cell(field);
        let mut strokes = self.filled().flat_map(characters);
        self.filled().any(is_cell) && strokes.all(is_cell)
    }

    /// Whether it looks like a rule, but is made of cells.
    pub fn is_dashes(&self) -> bool {
        self.is_text() && looks_like_rule(self.raw)
    }

    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    /// Whether it could be a row, among the right neighbours.
    pub fn could_be_row(&self) -> bool {
        self.is_text() || self.kind == Kind::Separators && self.alphabet.has_blanks
    }

    pub fn fields(&self) -> Fields<'t> {
        let keeps_spaces = self.form.is_sheet() || self.alphabet.has_space();
        let content = if keeps_spaces { self.content } else { trim(self.content) };
        Fields { rest: Some(content), form: self.form }
    }

    /// The fields that are not empty, as far as a [`SAMPLE`].
    pub fn filled(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        self.fields().filter(|field| !field.is_empty()).take(SAMPLE)
    }

    pub fn width(&self) -> usize {
        match self.fields() {
            // A packed row can be very long, and in ASCII it need not be cut.
            Fields { rest: Some(row), form: Form::Packed } if row.is_ascii() => row.len(),
            fields => fields.count(),
        }
    }

    /// Its width as a row, in which an empty field may be only a margin.
    pub fn cell_count(&self) -> usize {
        if self.alphabet.has_blanks || self.form == Form::Packed {
            return self.width();
        }
        self.fields().filter(|field| !field.is_empty()).count()
    }

    pub fn has_shape_of(&self, other: Self) -> bool {
        self.form == other.form && self.width() == other.width()
    }

    /// How many spaces it begins with.
    pub fn indent(&self) -> usize {
        let spaces = self.content.chars().take_while(|&symbol| is_space(symbol));
        spaces.filter(|space| !ZERO_WIDTH.contains(space)).count()
    }

    pub fn is_all_cells(&self) -> bool {
        self.fields().all(|field| self.alphabet.is_cell(field))
    }

    pub fn is_mostly_cells(&self) -> bool {
        let vote = |field| if self.alphabet.is_cell(field) { 1 } else { -1 };
        // In a comment, a `#` says nothing either way.
        let is_comment = trim(self.raw).starts_with('#');
        let is_telling = |field: &&str| !is_comment || *field != "#";
        self.best_cut().filled().filter(is_telling).map(vote).sum::<i32>() > 0
    }

    /// Whether it is words, rather than a row with a label, a remark or a mistake.
    pub fn is_prose(&self) -> bool {
        self.is_text() && self.has_word() && !self.is_mostly_cells()
    }

    /// Whether it begins as a row with a remark would, and as titles seldom do.
    pub fn begins_as_row(&self) -> bool {
        trim(self.content).starts_with(|first: char| first.is_ascii_digit() || first == '.')
    }

    pub fn has_open_quote(&self) -> bool {
        self.raw.matches('"').count() % 2 == 1 && self.filled().any(|it| it.starts_with('"'))
    }

    /// Whether it is one integer, written as an answer would be.
    pub fn is_number(&self) -> bool {
        let text = trim(self.content);
        !self.form.is_sheet() && text.parse().is_ok_and(|number: i32| number.to_string() == text)
    }

    /// Runs of letters of which two are no cells, so that no one slip makes a word of a row.
    /// In Korean and Chinese, one character is a word.
    pub fn words(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        let alphabet = self.alphabet;
        self.raw.split(|symbol| !is_letter(symbol)).take(SAMPLE).filter(move |run| {
            let mut strangers = run.chars().filter(|&letter| !alphabet.has_symbol(letter));
            let is_whole = |letter| matches!(letter, '가'..='힣' | '一'..='鿿');
            let is_word = strangers.next().is_some_and(is_whole) || strangers.next().is_some();
            is_word && !alphabet.is_cell(run)
        })
    }

    pub fn has_word(&self) -> bool {
        self.words().next().is_some()
    }

    /// The line without the empty fields at its end.
    pub fn trimmed(self) -> Self {
        let Form::Delimited(delimiter) = self.form else { return self };
        let is_blank = |symbol| is_space(symbol) || symbol == char::from(delimiter);
        Self { content: self.content.trim_end_matches(is_blank), ..self }
    }

    /// The line without its first `count` fields. After a label and a space, cells may be packed.
    pub fn without_fields(self, count: usize) -> Self {
        if count == 0 || !self.could_be_row() {
            return self;
        }
        let mut fields = self.fields();
        fields.nth(count - 1);
        let content = fields.rest.unwrap_or(&self.content[self.content.len()..]);
        if self.form != Form::Spaced || trim(content).contains(is_space) {
            return Self { content, ..self };
        }
        Self { content: trim(content), form: Form::of(content, self.alphabet), ..self }
    }
}

/// A character that could not be decoded counts as a letter of an old code page.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER
}

fn inside_brackets(raw: &str) -> Option<&str> {
    let opened = trim(raw).strip_prefix(['[', '(', '{'])?;
    let inside = opened.trim_end_matches(',').strip_suffix([']', ')', '}'])?;
    Some(inside.trim_end_matches(','))
}

fn inside_bars<'t>(raw: &'t str, alphabet: &Alphabet) -> &'t str {
    let is_bar = |symbol: char| BARS.contains(&symbol) && !alphabet.has_symbol(symbol);
    let opened = raw.trim_start_matches(is_space).strip_prefix(is_bar).unwrap_or(raw);
    opened.trim_end_matches(is_space).strip_suffix(is_bar).unwrap_or(opened)
}

fn looks_like_rule(raw: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '=' | '─'..='╿') && !BARS.contains(&symbol);
    let is_joint = |symbol| "+:".contains(symbol) || BARS.contains(&symbol) || is_space(symbol);
    raw.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol)) && raw.contains(is_stroke)
}
