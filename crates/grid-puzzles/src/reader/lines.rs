//! What one line of text is by itself. What it is beside other lines is for `doubts` to say.

use super::alphabet::{Alphabet, Evidence};
use super::slices::{characters, is_space, raw_lines, trim};

/// Plain, light, heavy, double and dashed.
const BARS: [char; 10] = ['|', '│', '┃', '║', '╎', '╏', '┆', '┇', '┊', '┋'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Nothing but spaces and empty spreadsheet cells.
    Blank,
    /// It opens or closes a block of code or a long string.
    Fence,
    /// A table's rule, such as `|---|---|` or `├───┼───┤`.
    Rule,
    /// A row, a title or a label. Which of them depends on the lines around it.
    Text,
}

/// How the cells of a row are set apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Packed,
    Spaced,
    /// By `,`, `;` or a tab, between two of which a token may be empty.
    Delimited(u8),
    /// By `|`, or the upright lines of a box.
    Barred,
}

#[derive(Clone, Copy)]
pub struct Line<'t> {
    /// All of it, without the line end.
    pub raw: &'t str,
    /// What is left when the bars at its two ends are taken off.
    pub content: &'t str,
    pub kind: Kind,
    pub form: Form,
}

/// The lines of `text`. They are not kept, since that would take more memory than a narrow grid.
pub fn lines<'t>(text: &'t str, alphabet: &Alphabet) -> impl Iterator<Item = Line<'t>> + Clone {
    raw_lines(text).map(|raw| Line::new(raw, alphabet))
}

impl<'t> Line<'t> {
    pub fn new(raw: &'t str, alphabet: &Alphabet) -> Self {
        let content = without_frame(raw, alphabet);
        let kind = if is_blank(raw, alphabet) {
            Kind::Blank
        } else if is_fence(raw, alphabet) {
            Kind::Fence
        } else if is_rule(raw) {
            Kind::Rule
        } else {
            Kind::Text
        };
        Self { raw, content, kind, form: Form::of(content, alphabet) }
    }

    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    pub fn has_bars(&self) -> bool {
        self.form == Form::Barred || self.content.len() < self.raw.len()
    }

    pub fn tokens(&self, alphabet: &Alphabet) -> impl Iterator<Item = &'t str> + use<'t> {
        self.form.tokens(self.content, alphabet)
    }

    pub fn width(&self, alphabet: &Alphabet) -> usize {
        self.tokens(alphabet).count()
    }

    pub fn is_all_cells(&self, alphabet: &Alphabet) -> bool {
        self.tokens(alphabet).all(|token| alphabet.cell(token).is_some())
    }

    /// Whether it looks like a rule, and is also a row of cells, as `-----` is where `-` is one.
    pub fn is_dashes(&self, alphabet: &Alphabet) -> bool {
        self.kind == Kind::Rule && self.is_all_cells(alphabet)
    }

    /// Whether it is a line of only separators that stands for a row of empty cells.
    /// Tabs alone may be stray indentation, so they count only among rows of that `form`.
    pub fn is_empty_row(&self, form: Form, alphabet: &Alphabet) -> bool {
        let has_separator =
            || self.raw.contains([',', ';']) || form == Form::TABBED && self.raw.contains('\t');
        self.kind == Kind::Blank && alphabet.blank_is_zero && has_separator()
    }

    /// Whether it would be a row if it stood alone.
    pub fn is_row_alone(&self, alphabet: &Alphabet) -> bool {
        self.is_text() || self.is_dashes(alphabet) || self.is_empty_row(self.form, alphabet)
    }

    /// Whether it is meant for a row or a size header, rather than a title. It is if at least half of
    /// its tokens are cells, or if it has only digits, cells and separators.
    pub fn looks_like_row(&self, alphabet: &Alphabet, evidence: Evidence) -> bool {
        if !self.is_text() || (self.has_bars() && evidence == Evidence::Strong) {
            return false;
        }
        let is_digit_or_separator = |symbol: char| match symbol {
            '0'..='9' | ',' | ';' => true,
            _ if symbol == '/' || BARS.contains(&symbol) => evidence == Evidence::Weak,
            _ => is_space(symbol),
        };
        let could_be_in_a_row = |symbol: &str| {
            alphabet.is_cell(symbol, evidence) || symbol.starts_with(is_digit_or_separator)
        };
        if characters(self.content).all(could_be_in_a_row) {
            return true;
        }
        let vote = |token| if alphabet.is_cell(token, evidence) { 1_i64 } else { -1 };
        let tokens = self.tokens(alphabet).filter(|token| !token.is_empty());
        if tokens.map(vote).sum::<i64>() >= 0 {
            return true;
        }
        evidence == Evidence::Weak
            && self.raw.contains(['/', ';'])
            && self.words().map(vote).sum::<i64>() > 0
    }

    /// What stands between separators of any kind: the cells, if this one line holds several rows.
    pub fn words(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        let words = self.raw.split(|symbol| is_space(symbol) || ",;/".contains(symbol));
        words.filter(|word| !word.is_empty()).map(unquoted)
    }

    /// How many spaces it begins with.
    pub fn indent(&self) -> usize {
        self.content.chars().take_while(|&symbol| is_space(symbol)).count()
    }

    /// Whether it is one of `-=_~*#` repeated, as people underline a title or head a comment.
    pub fn is_underline(&self) -> bool {
        let line = trim(self.raw);
        "-=_~*#".chars().any(|symbol| line.trim_start_matches(symbol).is_empty())
    }

    /// The one or two positive integers that it consists of, as the two sides of a grid.
    pub fn as_size(&self) -> Option<[u64; 2]> {
        let is_separator = |symbol| is_space(symbol) || symbol == ',' || symbol == ';';
        let side = |token: &str| token.parse().ok().filter(|_| !token.starts_with(['0', '+']));
        let mut tokens = self.raw.split(is_separator).filter(|token| !token.is_empty());
        let first = side(tokens.next()?)?;
        let second = tokens.next().map_or(Some(first), side)?;
        tokens.next().is_none().then_some([first, second])
    }

    /// The line without its first token. After a label and a space, the cells may be packed.
    pub fn without_first_token(self, alphabet: &Alphabet) -> Self {
        let trimmed = trim(self.content);
        let rest = match self.form {
            Form::Packed => characters(trimmed).next().map(|first| &trimmed[first.len()..]),
            Form::Spaced => trimmed.split_once(is_space).map(|(_, rest)| trim(rest)),
            Form::Delimited(delimiter) => {
                self.content.split_once(char::from(delimiter)).map(|(_, rest)| rest)
            }
            Form::Barred => self.content.split_once(BARS).map(|(_, rest)| rest),
        };
        let content = rest.unwrap_or(&trimmed[trimmed.len()..]);
        let form = if self.form == Form::Spaced { Form::of(content, alphabet) } else { self.form };
        Self { content, form, ..self }
    }
}

impl Form {
    pub const TABBED: Self = Self::Delimited(b'\t');

    fn of(content: &str, alphabet: &Alphabet) -> Self {
        if alphabet.has_space() {
            return Self::Packed;
        }
        let trimmed = trim(content);
        let has = |symbol: &str| {
            memchr::memmem::find(trimmed.as_bytes(), symbol.as_bytes()).is_some()
                && alphabet.cell(symbol).is_none()
        };
        // One pass tells most packed rows, which can be very long.
        let is_plain = trimmed.bytes().fold(true, |all, byte| all & !could_separate(byte));
        if !is_plain {
            // Every bar of a box begins with the same byte.
            let may_have_box = memchr::memchr("│".as_bytes()[0], trimmed.as_bytes()).is_some();
            let bars = if may_have_box { &BARS[..] } else { &BARS[..1] };
            if bars.iter().any(|bar| has(bar.encode_utf8(&mut [0; 4]))) {
                return Self::Barred;
            }
            if let Some(delimiter) = [";", ",", "\t"].into_iter().find(|delimiter| has(delimiter)) {
                return Self::Delimited(delimiter.as_bytes()[0]);
            }
        }
        if alphabet.blank_is_zero
            && content.len() > trimmed.len()
            && content.contains('\t')
            && alphabet.cell(unquoted(trimmed)).is_some()
        {
            // It is one cell among empty ones, rather than an indented packed row.
            return Self::TABBED;
        }
        let is_word = trimmed.len() > 1
            && trimmed.starts_with(char::is_alphabetic)
            && alphabet.cell(trimmed).is_some();
        if is_word || !is_plain && trimmed.contains(is_space) { Self::Spaced } else { Self::Packed }
    }

    /// The tokens of `content`, without the spaces and quotes around them.
    pub fn tokens<'t>(
        self,
        content: &'t str,
        alphabet: &Alphabet,
    ) -> Box<dyn Iterator<Item = &'t str> + 't> {
        match self {
            Self::Packed if alphabet.has_space() => Box::new(characters(content)),
            Self::Packed => Box::new(characters(trim(content))),
            Self::Spaced => {
                Box::new(content.split(is_space).filter(|token| !token.is_empty()).map(unquoted))
            }
            Self::Delimited(delimiter) => {
                Box::new(content.split(char::from(delimiter)).map(trim).map(unquoted))
            }
            Self::Barred => Box::new(content.split(BARS).map(trim).map(unquoted)),
        }
    }
}

fn could_separate(byte: u8) -> bool {
    (byte <= b' ') | (byte == b',') | (byte == b';') | (byte >= b'|')
}

fn unquoted(token: &str) -> &str {
    let inside = |quote: char| token.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(token)
}

fn without_frame<'t>(raw: &'t str, alphabet: &Alphabet) -> &'t str {
    let is_bar = |symbol: char| {
        BARS.contains(&symbol) && alphabet.cell(symbol.encode_utf8(&mut [0; 4])).is_none()
    };
    let opened = raw.trim_start_matches(is_space).strip_prefix(is_bar).unwrap_or(raw);
    opened.trim_end_matches(is_space).strip_suffix(is_bar).unwrap_or(opened)
}

fn is_blank(raw: &str, alphabet: &Alphabet) -> bool {
    if alphabet.has_space() {
        return raw.is_empty();
    }
    let is_filler = |symbol: char| {
        // In a mine field, bars with nothing between them are a row.
        let is_separator =
            matches!(symbol, ',' | ';') || BARS.contains(&symbol) && !alphabet.blank_is_zero;
        is_space(symbol) || is_separator && alphabet.cell(symbol.encode_utf8(&mut [0; 4])).is_none()
    };
    let mut rest = raw.trim_start_matches(is_filler);
    while let Some(after) = rest.strip_prefix("\"\"") {
        rest = after.trim_start_matches(is_filler);
    }
    rest.is_empty()
}

fn is_fence(raw: &str, alphabet: &Alphabet) -> bool {
    let line = trim(raw);
    let language = line.trim_start_matches(['`', '~', '"', '\'']);
    line.len() - language.len() >= 3
        && language.chars().all(|symbol| symbol.is_ascii_lowercase() || symbol == '+')
        && alphabet.cell(&line[..1]).is_none()
}

fn is_rule(raw: &str) -> bool {
    let is_stroke =
        |symbol: char| matches!(symbol, '-' | '=' | '─'..='╿') && !BARS.contains(&symbol);
    let is_joint =
        |symbol: char| matches!(symbol, '+' | ':') || BARS.contains(&symbol) || is_space(symbol);
    raw.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol)) && raw.contains(is_stroke)
}
