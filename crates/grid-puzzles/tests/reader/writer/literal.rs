//! Writing cells as an array literal, a JSON object or a map.

use super::{Choices, Sample};

pub fn write(sample: &Sample, choices: &mut Choices<'_>) -> String {
    // An array of one row is refused in code, so only the first forms may hold it.
    let (before, row_open, row_close, after) = choices.pick(
        &[
            ("[", "[", "]", "]"),
            ("| [", "[", "]", "] | 3 |"),
            ("{\"name\": \"x [a]\", \"grid\": [", "[", "]", "], \"seen\": null}"),
            ("const grid2 = [", "[", "]", "]; // answers: [3, 4]"),
            ("print(solution(ROWS, [", "[", "]", "]))"),
            ("np.array([", "[", "]", "], dtype=int)"),
            ("level = [", "(", ")", "]"),
            ("int[][] a = new int[][]{", "new int[]{", "}", "};"),
            ("vector<vector<int>> v{", "{", "}", "};"),
            ("let grid: [[Int]] = [", "[", "]", "]"),
            ("let grid = vec![", "vec![", "]", "];"),
            ("level = (", "(", ")", ")"),
            ("val grid = arrayOf(", "intArrayOf(", ")", ")"),
        ][..if sample.grid.height() > 1 { 13 } else { 2 }],
    );
    let before = before.replace("ROWS", &sample.grid.height().to_string());
    let quotes = [("", ""), ("", ""), ("\"", "\""), ("'", "'"), ("“", "”")];
    let (open, close) = choices.pick(&quotes[if sample.is_numeric { 0 } else { 2 }..]);
    let (comma, trailing) =
        choices.pick(&[(",", ""), (", ", ""), (", ", ","), (" ", ""), (",\n", "")]);
    let suffix = if open.is_empty() { choices.pick(&["", "", "", ".0", "u8"]) } else { "" };
    let are_strings =
        !open.is_empty() && sample.can_pack && before.ends_with('[') && choices.percent(40);
    let spelt = |cell: &String| match cell.as_str() {
        "" => String::new(),
        _ => format!("{open}{cell}{suffix}{close}"),
    };
    let rows = sample.rows.iter().map(|(_, row)| {
        if are_strings {
            return format!("{open}{}{close}", row.concat());
        }
        let cells = Vec::from_iter(row.iter().map(spelt));
        format!("{row_open}{}{trailing}{row_close}", cells.join(comma))
    });
    let between =
        choices.pick(&[",", ", ", ",\n    ", ", // row [1]\n", ",  # it's 2\n", ", /* 0, 1 */ "]);
    format!("{before}{}{trailing}{after}", Vec::from_iter(rows).join(between))
}

/// Rows as a loop prints them, or as MATLAB writes them.
pub fn write_printed(sample: &Sample, choices: &mut Choices<'_>) -> String {
    let (before, between, after) =
        choices.pick(&[("[", "]\n[", "]"), ("(", "),\n(", ")"), ("a = [", "; ", "];")]);
    format!("{before}{}{after}", sample.lines(choices.pick(&[", ", " "])).join(between))
}

/// As grid-core stores a grid.
pub fn write_stored(sample: &Sample) -> String {
    let (rows, cols) = (sample.grid.height(), sample.grid.width());
    format!(r#"{{"rows":{rows},"cols":{cols},"cells":[{}]}}"#, sample.lines(",").join(","))
}

pub fn write_map(sample: &Sample) -> String {
    let (rows, cols) = (sample.grid.height(), sample.grid.width());
    format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{}", sample.lines("").join("\n"))
}
