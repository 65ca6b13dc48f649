//! Writing cells as an array literal.

use grid_core::Grid;

use super::choices::Choices;
use super::is_one_symbol;

pub fn write(cells: &Grid<String>, puzzle: &str, choices: &mut Choices<'_>) -> String {
    let (before, row_open, row_close, after) = choices.pick(&[
        ("[", "[", "]", "]"),
        ("const grid2 = [", "[", "]", "]; // answer: [[3]]"),
        ("print(solution(5, [", "[", "]", "]))"),
        ("np.array([", "[", "]", "], dtype=int)"),
        ("level = (", "(", ")", ")"),
        ("int[][] a = new int[][]{", "new int[]{", "}", "};"),
        ("vector<vector<int>> v{", "{", "}", "};"),
        ("val grid = arrayOf(", "intArrayOf(", ")", ")"),
        ("let grid: [[Int]] = [", "[", "]", "]"),
        ("let grid = vec![", "vec![", "]", "];"),
        ("{\"name\": \"x\", \"grid\": [", "[", "]", "], \"start\": [0, 0]}"),
        ("| [", "[", "]", "] | 3 |"),
    ]);
    let is_numeric = cells.iter().all(|cell| cell.parse::<u8>().is_ok());
    let (open, close) = choices.pick(
        &[("", ""), ("", ""), ("\"", "\""), ("'", "'"), ("“", "”")]
            [if is_numeric { 0 } else { 2 }..],
    );
    let (comma, trailing) =
        choices.pick(&[(",", ""), (", ", ""), (", ", ","), (" ", ""), (",\n", "")]);
    let suffix = if open.is_empty() && puzzle != "dashed mines" {
        choices.pick(&["", "", "", ".0", "u8"])
    } else {
        ""
    };
    let can_pack = puzzle != "dials" && cells.iter().all(|cell| is_one_symbol(cell));
    let are_strings = !open.is_empty() && can_pack && before.ends_with('[') && choices.percent(40);
    let rows = cells.rows().map(|row| {
        if are_strings {
            return format!("{open}{}{close}", row.concat());
        }
        let cells: Vec<_> = row.iter().map(|cell| format!("{open}{cell}{suffix}{close}")).collect();
        format!("{row_open}{}{trailing}{row_close}", cells.join(comma))
    });
    let between =
        choices.pick(&[",", ", ", ",\n    ", ", // row [1]\n", ",  # it's 2\n", ", /* 0, 1 */ "]);
    format!("{before}{}{trailing}{after}", rows.collect::<Vec<_>>().join(between))
}

/// Rows as a loop prints them, or each cell in brackets of its own.
pub fn write_bare(
    cells: &Grid<String>,
    doubts: &mut Vec<&'static str>,
    choices: &mut Choices<'_>,
) -> String {
    let between = choices.pick(&[", ", " ", "][", "] ["]);
    if between.contains('[') && cells.width() > 1 {
        doubts.push("in brackets of its own");
    }
    let rows = Vec::from_iter(cells.rows().map(|row| format!("[{}]", row.join(between))));
    rows.join(choices.pick(&["\n", ",\n", "\n\n"]))
}
