//! Writing cells as text rows.

use grid_core::{Grid, Size};

use super::choices::Choices;
use super::is_one_symbol;

/// Adds to `doubts` what the text leaves open.
pub fn write(
    cells: &Grid<String>,
    puzzle: &str,
    doubts: &mut Vec<&'static str>,
    choices: &mut Choices<'_>,
) -> String {
    let Size { rows, cols } = cells.size();
    let can_pack = puzzle != "dials" && cells.iter().all(|cell| is_one_symbol(cell));
    let separators = ["", " ", "  ", "\u{a0}", "\t", ",", ", ", ";", " | ", " │ "];
    let separator =
        if cols == 1 { "" } else { choices.pick(&separators[usize::from(!can_pack)..]) };
    let is_sheet = separator.contains(['\t', ',', ';']);
    let has_bars = separator.contains(['|', '│']);

    let has_floats = !separator.is_empty() && puzzle != "dashed mines" && choices.percent(15);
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
    // Between mines alone, a space could be an empty cell.
    if puzzle == "mines" && cells.iter().all(|cell| cell == "*" || cell == "#") {
        doubts.push("may or may not be a cell");
    }

    // Only a row that mixes dashes with digits shows that a line of them is no rule.
    let is_dashes = |row: &[String]| row.iter().all(|cell| cell == "-");
    let mixes = |row: &[String]| !is_dashes(row) && row.iter().any(|cell| cell == "-");
    if puzzle == "lights" && cells.rows().any(is_dashes) && !cells.rows().any(mixes) {
        doubts.push("may be a row");
    }

    let has_labels = !separator.is_empty() && cols >= 2 && rows >= 2 && choices.percent(25);
    let has_headings = has_labels && add_labels(&mut table, separator, doubts, choices);
    let mut lines = Vec::from_iter(table.rows().map(|row| row.join(separator)));

    if has_bars || separator.is_empty() && choices.percent(15) {
        add_frame(&mut lines, has_headings, doubts, choices);
        // A first row that counts is taken for headings when a rule stands under it.
        doubts.extend(counts(table.row(has_headings.into()).unwrap()).then_some("headings"));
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
    let Size { rows, cols } = table.size();
    // One edge of two numbers counts by chance too often for a note.
    let edges = [(true, true), (true, false), (false, true)];
    let (has_top, has_left) = choices.pick(&edges[..if rows.min(cols) < 3 { 1 } else { 3 }]);
    let are_named = choices.percent(50);
    let first = choices.below(2);
    if has_left {
        table.insert_col(0, (first..first + rows).map(|row| row.to_string())).unwrap();
    }
    if has_top {
        let is_spaced = separator.trim().is_empty() && separator != "\t";
        let corner = choices.pick(&[if is_spaced { " " } else { "" }, "(index)", "Row", "#"]);
        if has_left && (cols < 3 || ["Row", "#"].contains(&corner)) {
            doubts.push("--labels");
        }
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

fn add_frame(
    lines: &mut Vec<String>,
    has_headings: bool,
    doubts: &mut Vec<&'static str>,
    choices: &mut Choices<'_>,
) {
    let (bar, rule) = choices.pick(&[
        ("|", "+---+---+"),
        ("|", "|---|:-:|"),
        ("│", "├───┼───┤"),
        ("║", "╠═══╬═══╣"),
        ("┃", "┣╍╍╍╋╍╍╍┫"),
    ]);
    let columns = lines[0].split('|').count();
    for line in lines.iter_mut() {
        *line = format!("{bar} {line} {bar}");
    }
    if bar == "|" && columns > 1 && choices.percent(30) {
        // Markdown's shortest rule, which is a row of dashes too.
        if !has_headings && choices.percent(50) {
            lines.insert(0, "| ".repeat(columns) + "|");
            doubts.push("outer row or column");
        } else if !has_headings {
            doubts.push("may be a rule");
        }
        lines.insert(1, "|-".repeat(columns) + "|");
        return;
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
