//! Writing cells as text rows.

use grid_core::{Grid, Size};

use super::choices::Choices;

/// Adds to `doubts` what the text leaves open.
pub fn write(
    cells: &Grid<String>,
    puzzle: &str,
    doubts: &mut Vec<&'static str>,
    choices: &mut Choices<'_>,
) -> String {
    let Size { rows, cols } = cells.size();
    let can_pack = puzzle != "dials" && cells.iter().all(|cell| cell.len() == 1);
    let separators = ["", " ", "  ", "\u{a0}", "\t", ",", ", ", ";", " | ", " │ "];
    let separator =
        if cols == 1 { "" } else { choices.pick(&separators[usize::from(!can_pack)..]) };
    let is_sheet = separator.contains(['\t', ',', ';']);
    let has_bars = separator.contains(['|', '│']);

    let has_floats = !separator.is_empty() && choices.percent(15);
    let has_quotes = is_sheet && choices.percent(15);
    let has_blanks = is_sheet && puzzle == "mines" && choices.percent(50);
    let mut table = cells.map(|cell| match cell.as_str() {
        "0" | "." if has_blanks => String::new(),
        _ if has_floats && cell.parse::<u8>().is_ok() => format!("{cell}.0"),
        _ if has_quotes => format!("\"{cell}\""),
        _ => cell.clone(),
    });
    if cols <= 2 || has_blanks {
        doubts.push("--header");
    }
    if has_blanks {
        doubts.push("outer row or column");
    }

    let has_labels = !separator.is_empty() && cols >= 3 && rows >= 3 && choices.percent(25);
    let has_headings = has_labels && add_labels(&mut table, separator, doubts, choices);
    let mut lines = Vec::from_iter(table.rows().map(|row| row.join(separator)));

    if has_bars || separator.is_empty() && choices.percent(15) {
        add_frame(&mut lines, has_headings, choices);
        // A first row that counts is taken for headings when a rule stands under it.
        doubts.extend((!has_headings && counts(table.row(0).unwrap())).then_some("headings"));
    } else if !has_labels && !has_blanks && cols > 1 && choices.percent(8) {
        let end = if separator.is_empty() || separator == ";" {
            "/"
        } else {
            choices.pick(&[" / ", ";", "; "])
        };
        return lines.join(end);
    }

    let indent = choices.pick(&["", "", "    "]);
    let trail = choices.pick(&["", "", " "]);
    let mut lines = Vec::from_iter(lines.iter().map(|line| format!("{indent}{line}{trail}")));
    let header = match choices.below(4) {
        _ if has_labels => None,
        1 if rows == cols => Some(rows.to_string()),
        2 => Some(format!("{rows} {cols}")),
        3 => Some(format!("{cols} {rows}")),
        _ => None,
    };
    if header.is_some() && cols > 2 && !has_blanks && choices.percent(10) {
        lines.push("0 0".into());
    }
    lines.splice(..0, header);
    lines.join("\n")
}

fn counts(cells: &[String]) -> bool {
    (0..=1).any(|first| {
        cells
            .iter()
            .zip(first..)
            .all(|(cell, number)| cell.trim_end_matches(".0") == number.to_string())
    })
}

/// Adds headings, row numbers or both, and says whether there are headings.
fn add_labels(
    table: &mut Grid<String>,
    separator: &str,
    doubts: &mut Vec<&'static str>,
    choices: &mut Choices<'_>,
) -> bool {
    let (has_top, has_left) = choices.pick(&[(true, true), (true, false), (false, true)]);
    let are_named = choices.percent(50);
    let first = if has_top && has_left { choices.below(2) } else { 0 };
    let Size { rows, cols } = table.size();
    if has_left {
        table.insert_col(0, (first..first + rows).map(|row| row.to_string())).unwrap();
    }
    if has_top {
        let is_spaced = separator.trim().is_empty() && separator != "\t";
        let corner = choices.pick(&[if is_spaced { " " } else { "" }, "(index)"]);
        let name = |col: usize| if are_named { format!("c{col}") } else { col.to_string() };
        let headings =
            has_left.then(|| corner.into()).into_iter().chain((first..first + cols).map(name));
        table.insert_row(0, headings).unwrap();
    }
    // One counting edge alone could be cells.
    if has_top != has_left && !(has_top && are_named) {
        doubts.push("--labels");
    }
    has_top
}

fn add_frame(lines: &mut Vec<String>, has_headings: bool, choices: &mut Choices<'_>) {
    let (bar, rule) = choices.pick(&[("|", "+---+---+"), ("|", "|---|:-:|"), ("│", "├───┼───┤")]);
    for line in lines.iter_mut() {
        *line = format!("{bar} {line} {bar}");
    }
    if choices.percent(20) {
        *lines = vec![lines.join(&format!("\n{rule}\n"))];
    } else if has_headings || choices.percent(50) {
        lines.insert(1, rule.into());
    }
    if choices.percent(50) {
        lines.insert(0, rule.into());
        lines.push(rule.into());
    }
}
