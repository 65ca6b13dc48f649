//! Writing a grid in a random form, with random decoration.

use grid_core::{Grid, Size};
use grid_puzzles::random::Random;

use crate::utf16;

pub struct Written {
    pub puzzle: &'static str,
    pub grid: Grid<u8>,
    pub text: String,
    /// The first line could be read as a size header, and as a row.
    pub is_ambiguous: bool,
}

pub fn write_random(random: &mut Random) -> Written {
    let (puzzle, numbers) =
        random.pick(&[("clocks", 4), ("dials", 200), ("mines", 10), ("maze", 3)]);
    // Wide rows reach the code that reads cells in bulk.
    let size = Size::new(
        random.within(1..=6),
        if random.percent(15) { random.within(40..=300) } else { random.within(1..=7) },
    );
    let zeros = random.pick(&[0, 70]);
    let grid =
        random.grid(
            size,
            |random, _| if random.percent(zeros) { 0 } else { random.below(numbers) as u8 },
        );
    let is_drawn = random.percent(50);
    let cells = grid.map(|&cell| match puzzle {
        "mines" if is_drawn && cell == 0 => ".".into(),
        "maze" if is_drawn => [".", "#", "M"][usize::from(cell)].into(),
        _ => cell.to_string(),
    });
    let (body, is_ambiguous) = if random.percent(50) {
        (literal(&cells, puzzle, random), false)
    } else {
        text_rows(&cells, puzzle, random)
    };

    let (open, close) =
        random.pick(&[("", ""), ("", "\n"), ("\n \n", "\n\n\u{a0}\n"), ("```text\n", "\n```\n")]);
    let title =
        random.pick(&["", "", "Sample input:\n", "예제 입력 1\n\n", "Bob's level (hard)\n"]);
    let text =
        format!("{title}{open}{body}{close}").replace('\n', random.pick(&["\n", "\r\n", "\r"]));
    Written { puzzle, grid, text, is_ambiguous }
}

pub fn encode(text: &str, random: &mut Random) -> Vec<u8> {
    match random.below(6) {
        0 => format!("\u{feff}{text}").into(),
        1 => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        2 => utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        3 if text.is_ascii() => utf16(text, random.pick(&[u16::to_le_bytes, u16::to_be_bytes])),
        _ => text.into(),
    }
}

fn text_rows(cells: &Grid<String>, puzzle: &str, random: &mut Random) -> (String, bool) {
    let Size { rows, cols } = cells.size();
    if puzzle == "dials" && cols == 1 {
        return (literal(cells, puzzle, random), false);
    }
    let separators = ["", " ", "  ", "\u{a0}", "\t", ",", ", ", ";"];
    let separator =
        if cols == 1 { "" } else { random.pick(&separators[usize::from(puzzle == "dials")..]) };
    let is_sheet = separator.contains(['\t', ',', ';']);
    let (has_floats, has_quotes, has_blanks) = (
        !separator.is_empty() && random.percent(15),
        is_sheet && random.percent(15),
        is_sheet && random.percent(50),
    );
    let spelt = cells.map(|cell| match cell.as_str() {
        "0" | "." if puzzle == "mines" && has_blanks => String::new(),
        _ if has_floats && cell.parse::<u8>().is_ok() => format!("{cell}.0"),
        _ if has_quotes => format!("\"{cell}\""),
        _ => cell.clone(),
    });
    let (indent, trail) = (random.pick(&["", "", "    "]), random.pick(&["", "", " "]));
    let mut lines: Vec<String> =
        spelt.rows().map(|row| format!("{indent}{}{trail}", row.join(separator))).collect();
    let header = match random.below(4) {
        0 if rows == cols => Some(rows.to_string()),
        1 => Some(format!("{rows} {cols}")),
        2 => Some(format!("{cols} {rows}")),
        _ => None,
    };
    let first_numbers = lines[0]
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|number| !number.is_empty())
        .count();
    let is_ambiguous = cols <= 2
        || lines.concat().trim().is_empty()
        || header.is_none() && first_numbers <= 2 && (rows == 1 || has_blanks);
    lines.splice(..0, header);
    (lines.join("\n"), is_ambiguous)
}

fn literal(cells: &Grid<String>, puzzle: &str, random: &mut Random) -> String {
    let (before, row_open, row_close, after) = random.pick(&[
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
    let (open, close) = random.pick(
        &[("", ""), ("", ""), ("\"", "\""), ("'", "'"), ("“", "”")]
            [if is_numeric { 0 } else { 2 }..],
    );
    let (comma, trailing) =
        random.pick(&[(",", ""), (", ", ""), (", ", ","), (" ", ""), (",\n", "")]);
    let suffix = if open.is_empty() { random.pick(&["", "", "", ".0", "u8"]) } else { "" };
    let are_strings =
        !open.is_empty() && puzzle != "dials" && before.ends_with('[') && random.percent(40);
    let rows = cells.rows().map(|row| {
        if are_strings {
            return format!("{open}{}{close}", row.concat());
        }
        let cells: Vec<_> = row.iter().map(|cell| format!("{open}{cell}{suffix}{close}")).collect();
        format!("{row_open}{}{trailing}{row_close}", cells.join(comma))
    });
    let between =
        random.pick(&[",", ", ", ",\n    ", ", // row [1]\n", ",  # it's 2\n", ", /* 0, 1 */ "]);
    format!("{before}{}{trailing}{after}", rows.collect::<Vec<_>>().join(between))
}
