//! Parting a text's comments from the rest: `//`, `#`, `/* */`, and the ` * ` that begins their lines.

use super::alphabet::Alphabet;
use super::slices::{characters, is_space, offset, raw_lines, spanning};

/// Two copies of a text. In each, what belongs to the other and the comments' own marks are turned
/// into spaces. So every place is where it was, and the reader's stages need not know of comments.
pub struct Split {
    pub inside: String,
    pub outside: String,
}

/// One line's part of a comment.
struct Comment<'t> {
    /// With the marks.
    whole: &'t str,
    /// Without them.
    body: &'t str,
}

/// `None` if there is no comment.
pub fn split(text: &str, alphabet: &Alphabet) -> Option<Split> {
    let mut comments = comments(text, alphabet).peekable();
    comments.peek()?;
    let blanked = |byte: u8| if byte == b'\n' || byte == b'\r' { byte } else { b' ' };
    let mut inside = Vec::from_iter(text.bytes().map(blanked));
    let mut outside = text.as_bytes().to_vec();
    for Comment { whole, body } in comments {
        outside[offset(text, whole)..][..whole.len()].fill(b' ');
        inside[offset(text, body)..][..body.len()].copy_from_slice(body.as_bytes());
    }
    let [inside, outside] = [inside, outside]
        .map(|bytes| String::from_utf8(bytes).expect("whole characters were replaced"));
    Some(Split { inside, outside })
}

/// Whether the slice `part` of `text` begins inside a comment, or with its mark.
pub fn is_commented(text: &str, part: &str, alphabet: &Alphabet) -> bool {
    let start = offset(text, part.trim_start());
    comments(text, alphabet).any(|Comment { whole, .. }| {
        let first = offset(text, whole);
        (first..first + whole.len()).contains(&start)
    })
}

/// The first comment of each line.
fn comments<'t>(text: &'t str, alphabet: &Alphabet) -> impl Iterator<Item = Comment<'t>> {
    let mut is_in_block = false;
    raw_lines(text).filter_map(move |line| {
        let (mut whole, mut body) = if is_in_block {
            (line, after_star(line).unwrap_or(line))
        } else if let Some(body) = after_star(line) {
            (line, body)
        } else {
            let whole = first_mark(line, alphabet)?;
            is_in_block = whole.starts_with("/*");
            (whole, after_mark(whole))
        };
        // The search begins after `/*`, whose star must not close the comment.
        let searched = whole.strip_prefix("/*").unwrap_or(whole);
        if is_in_block && let Some(end) = searched.find("*/") {
            is_in_block = false;
            let closing = &searched[end..end + 2];
            let length = offset(line, closing).saturating_sub(offset(line, body));
            body = &body[..length];
            whole = spanning(line, whole, closing);
        }
        Some(Comment { whole, body })
    })
}

/// What follows the ` * ` with which `line` begins, if it does.
fn after_star(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(is_space)?.trim_start_matches(is_space).strip_prefix('*')?;
    (rest.is_empty() || rest.starts_with(is_space)).then_some(rest)
}

/// The rest of `line` from its first `//`, `/*` or `#` on.
fn first_mark<'t>(line: &'t str, alphabet: &Alphabet) -> Option<&'t str> {
    let mut marks =
        memchr::memchr2_iter(b'/', b'#', line.as_bytes()).map(|index| line.split_at(index));
    let is_mark = |&(before, rest): &(&str, &str)| {
        let Some(after) = rest.strip_prefix('#') else {
            return rest.starts_with("//") || rest.starts_with("/*");
        };
        // Where `#` is a cell, it is one unless a space or some other text follows.
        let is_cell = |symbol| alphabet.cell(symbol).is_some();
        let goes_on_as_row = |next| next != " " && (is_cell(next) || ",;\t".contains(next));
        let is_in_row = is_cell("#") && characters(after).next().is_some_and(goes_on_as_row);
        (before.is_empty() || before.ends_with(is_space)) && !is_in_row
    };
    marks.find(is_mark).map(|(_, rest)| rest)
}

/// A comment without its opening mark, which may be as long as `///`, `//!`, `/**` or `##`.
fn after_mark(comment: &str) -> &str {
    match comment.strip_prefix("/*") {
        Some(body) => body.strip_prefix(['*', '!']).unwrap_or(body),
        None if comment.starts_with('#') => comment.trim_start_matches('#'),
        None => comment.trim_start_matches('/').trim_start_matches('!'),
    }
}
