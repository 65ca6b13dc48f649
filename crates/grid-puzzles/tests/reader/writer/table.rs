//! Writing cells as text rows.

use grid_core::Size;

use super::{Choices, Readings, Sample};

/// What the labels of a table are like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    None,
    /// `c0`, `c1` and so on above the columns.
    Names,
    /// Those, and an index under an empty corner.
    NamesAndIndex,
    /// As pandas saves a data frame.
    NumbersAndIndex,
}

pub(super) fn write(sample: &Sample, choices: &mut Choices<'_>) -> (String, Readings) {
    let Size { rows, cols } = sample.grid.size();
    let separators = ["", " ", "  ", "\u{a0}", "\t", ",", ", ", ";", " | ", " │ "];
    let separator =
        if cols == 1 { "" } else { choices.pick(&separators[usize::from(!sample.can_pack)..]) };
    let is_sheet = separator.contains(['\t', ',', ';']);
    let has_bars = separator.contains(['|', '│']);
    let has_floats = !separator.is_empty() && sample.is_numeric && choices.percent(15);
    let has_quotes = is_sheet && choices.percent(15);
    // Among tabs, two cells that have run together are just an indented packed row.
    let are_single = sample.rows.iter().flat_map(|(_, row)| row).all(|cell| cell.len() < 2);
    let has_blanks = is_sheet && sample.puzzle == "mines" && are_single && choices.percent(50);
    let all_labels = [Labels::Names, Labels::NamesAndIndex, Labels::NumbersAndIndex];
    let has_labels = !separator.is_empty() && choices.percent(30);
    let labels = if has_labels { choices.pick(&all_labels) } else { Labels::None };
    let has_index = has_labels && labels != Labels::Names;

    let spelt = |cell: &String| match cell.as_str() {
        _ if cell.is_empty() || has_blanks && cell.trim_matches(['0', '.']).is_empty() => {
            String::new()
        }
        _ if has_floats => format!("{cell}.0"),
        _ if has_quotes => format!("\"{cell}\""),
        _ => cell.clone(),
    };
    let line = |(index, cells): &(usize, Vec<String>)| {
        let index = has_index.then(|| index.to_string());
        Vec::from_iter(index.into_iter().chain(cells.iter().map(spelt))).join(separator)
    };
    let mut lines = Vec::from_iter(sample.rows.iter().map(line));
    if has_labels {
        let prefix = if labels == Labels::NumbersAndIndex { "" } else { "c" };
        let corner = has_index.then(|| if is_sheet { "" } else { " " }.to_owned());
        let headings = corner.into_iter().chain((0..cols).map(|col| format!("{prefix}{col}")));
        lines.insert(0, Vec::from_iter(headings).join(separator));
    }

    let is_framed = has_bars || separator.is_empty() && choices.percent(15);
    if is_framed {
        add_frame(&mut lines, labels, choices);
    } else if !has_labels && !has_blanks && rows > 1 && cols > 1 && choices.percent(8) {
        let ends = if ["", ";"].contains(&separator) { &["/"][..] } else { &[" / ", ";", "; "] };
        lines = vec![lines.join(choices.pick(ends))];
    }
    let (indent, trail) = (choices.pick(&["", "", "    "]), choices.pick(&["", "", " "]));
    let mut lines = Vec::from_iter(lines.iter().map(|line| format!("{indent}{line}{trail}")));

    let size = match choices.below(4) {
        _ if is_judges_square(sample) => Some(format!("{rows} {cols}")),
        1 if rows == cols => Some(rows.to_string()),
        2 => Some(format!("{rows} {cols}")),
        3 => Some(format!("{cols} {rows}")),
        _ => None,
    };
    let is_doubtful = cols <= 2
        || size.is_none() && (has_blanks || looks_labelled(sample) || rows == 1 && cols >= 9)
        || size.is_none() && rows == 1 && separator.is_empty()
        || has_labels && looks_labelled(sample)
        || sample.has_row_of("-")
        || sample.has_only_symbols() && !is_sheet;
    if size.is_some() && cols > 2 && !has_blanks && choices.percent(10) {
        lines.push("0 0".into());
    }
    lines.splice(..0, size);
    (lines.join("\n"), if is_doubtful { Readings::PerhapsTwo } else { Readings::One })
}

/// Whether the first row, without a size above it, would be the size of the others.
fn is_judges_square(sample: &Sample) -> bool {
    let Size { rows, cols } = sample.grid.size();
    rows == cols + 1
        && sample.grid.rows().next().unwrap().iter().all(|&cell| usize::from(cell) == cols)
}

/// Whether the first row or column counts, or the first column could begin a comment.
fn looks_labelled(sample: &Sample) -> bool {
    let counts = |edge: &[u8]| edge.len() > 1 && edge.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let top = sample.grid.rows().next().unwrap();
    let left = Vec::from_iter(sample.grid.rows().map(|row| row[0]));
    let is_commented = sample.rows.iter().all(|(_, row)| row[0] == "#");
    let counts_past_corner = counts(&top[1..]) && counts(&left[1..]);
    counts(top) || left.len() > 2 && counts(&left) || counts_past_corner || is_commented
}

fn add_frame(lines: &mut Vec<String>, labels: Labels, choices: &mut Choices<'_>) {
    let (bar, rule) = choices.pick(&[
        ("|", "+---+---+"),
        ("|", "|---|:-:|"),
        ("│", "├───┼───┤"),
        ("║", "╠═══╬═══╣"),
        ("┃", "┣╍╍╍╋╍╍╍┫"),
    ]);
    for line in lines.iter_mut() {
        *line = format!("{bar} {line} {bar}");
    }
    if choices.percent(20) {
        *lines = vec![lines.join(&format!("\n{rule}\n"))];
    } else if labels != Labels::None || choices.percent(50) {
        lines.insert(1, rule.into());
    }
    if choices.percent(50) {
        lines.insert(0, rule.into());
        lines.push(rule.into());
    }
}
