//! Seeded random grids among titles, labels, remarks and trailing text. Each is read or refused, and
//! never taken for another grid.

use grid_core::{Grid, Size};
use grid_puzzles::random::Random;
use grid_puzzles::reader::{self, Labels, Options};

use crate::writer::{Choices, alphabet};

const TITLES: [&str; 12] = [
    "Sample Input 1",
    "Level 2",
    "# The first board",
    "It fails on this:",
    "예제 입력 1",
    "Caves, dark; deep",
    "Report\tweek",
    "Puzzle | hard",
    "BOARD",
    "Bob's \"hard\" one",
    "Case 1:",
    "Exported on 2024-05-17",
];
const NAMES: [&str; 14] = [
    "north",
    "west",
    "Doe, J",
    "Lee,K",
    "width, m",
    "north; east",
    "up;down",
    "in|out",
    "tab\tbed",
    "room 1",
    "hall 1, 2",
    "bay 1;0;1",
    "row: top",
    "door\nleft",
];
const REMARKS: [&str; 8] = [
    "  # start",
    "# start here",
    " <- look, here",
    " // the top; or not",
    "\tchanged",
    ",changed",
    " (wrong?)",
    " -- row 1",
];
const ENDINGS: [&str; 7] = [
    "Output\n3",
    "\nSample Output 1\n12",
    "Any idea why?",
    "# expected 2",
    "Answer: -1",
    "예제 출력 1\n0",
    "Expected\n1\nBut I got\n2",
];

struct Paste {
    grid: Grid<u8>,
    text: String,
    options: Options,
    /// Whether it has nothing that the manual says is refused.
    is_ordinary: bool,
}

fn paste(choices: &mut Choices<'_>) -> Paste {
    let puzzle = choices.pick(&["clocks", "lights", "mines", "maze"]);
    let alphabet = alphabet(puzzle);
    let size = Size::new(1 + choices.below(6), 1 + choices.below(7));
    let values = alphabet.values().into();
    let cell = |_| if choices.percent(40) { 0 } else { choices.below(values) as u8 };
    let grid = Grid::from_fn(size.rows, size.cols, cell).unwrap();

    let separator = choices.pick(&["", " ", "\t", ",", ", ", ";", " | "]);
    let mut table = spelt(&grid, puzzle, separator, choices);
    // Beside one column, a title such as `Level 2` is just a row with its label.
    let can_label = !separator.is_empty() && size.cols > 1;
    let edges = [Labels::Top, Labels::Left, Labels::Both];
    let labels = (can_label && choices.percent(40)).then(|| choices.pick(&edges));
    if let Some(labels) = labels {
        add_labels(&mut table, labels, separator, choices);
    }
    let flag = labels.filter(|_| choices.percent(85));
    let mut lines = Vec::from_iter(table.iter().map(|row| row.join(separator)));
    let has_line_end = lines.iter().any(|line| line.contains('\n'));

    let has_remark = choices.percent(15);
    if has_remark {
        // Only the first row can pass for a title, and only the last for trailing text.
        let row = choices.pick(&[0, 0, size.rows / 2, size.rows - 1]) + lines.len() - size.rows;
        lines[row] += choices.pick(&REMARKS);
    }
    let (text, has_loose_ending) = surrounded(lines, size, choices);
    let is_ordinary = flag == labels && !(has_line_end || has_remark || has_loose_ending);
    Paste { grid, text, options: Options { labels: flag, ..Options::new(alphabet) }, is_ordinary }
}

fn spelt(
    grid: &Grid<u8>,
    puzzle: &str,
    separator: &str,
    choices: &mut Choices<'_>,
) -> Vec<Vec<String>> {
    let is_sheet = separator.contains(['\t', ',', ';']) && grid.width() > 2;
    let symbols: &[&str] = match puzzle {
        _ if choices.percent(40) => &[],
        "mines" if is_sheet && choices.percent(50) => &[""],
        "mines" => &["."],
        "maze" => &[".", "#", "m"],
        "lights" => &[".", "#"],
        _ => &[],
    };
    let spelt =
        |&cell: &u8| symbols.get(usize::from(cell)).map_or(cell.to_string(), |&it| it.into());
    grid.rows().map(|row| row.iter().map(spelt).collect()).collect()
}

fn add_labels(
    table: &mut Vec<Vec<String>>,
    labels: Labels,
    separator: &str,
    choices: &mut Choices<'_>,
) {
    // Names repeat only after all have been used, as headings seldom do.
    let mut names = NAMES.iter().cycle().skip(choices.below(NAMES.len())).map(|name| {
        let own = separator.trim_matches(' ');
        match separator {
            " " => name.replace(char::is_whitespace, "_"),
            " | " => name.replace(['|', '\n'], " "),
            _ if name.contains(own) || name.contains('\n') => format!("\"{name}\""),
            _ => name.to_string(),
        }
    });
    if labels != Labels::Top {
        table.iter_mut().zip(&mut names).for_each(|(row, name)| row.insert(0, name));
    }
    if labels != Labels::Left {
        table.insert(0, names.take(table[0].len()).collect());
    }
}

/// The text around `lines`, and whether any follows them with neither a size nor a fence.
fn surrounded(mut lines: Vec<String>, size: Size, choices: &mut Choices<'_>) -> (String, bool) {
    let Size { rows, cols } = size;
    // A judge's `1` or `2 2` is taken for the size of the rows below it.
    let has_size = choices.percent(45) || cols <= 2 && rows == cols + 1;
    if has_size {
        lines.insert(0, format!("{rows}{}{cols}", choices.pick(&[" ", " ", "x", " × "])));
    } else if choices.percent(15) {
        lines.insert(0, format!("n = {rows}, m = {cols}"));
    }
    let has_fence = choices.percent(30);
    if has_fence {
        lines.insert(0, "```text".into());
        lines.push("```".into());
    }
    for _ in 0..choices.below(3) {
        lines.insert(0, choices.pick(&TITLES).into());
    }
    let has_ending = choices.percent(35);
    if has_ending {
        lines.push(choices.pick(&ENDINGS).into());
    }
    (lines.join("\n"), has_ending && !has_size && !has_fence)
}

#[test]
fn a_paste_is_read_as_its_grid_or_refused() {
    const CASES: u64 = 40_000;
    let (mut read, mut ordinary, mut ordinary_read) = (0, 0, 0);
    for seed in 0..CASES {
        let mut random = Random::new(seed);
        let mut bytes = std::iter::repeat_with(|| random.below(256) as u8);
        let Paste { grid, text, options, is_ordinary } = paste(&mut Choices(&mut bytes));
        let reading = reader::read("input", text.as_bytes(), &options);
        if let Ok(reading) = &reading {
            assert_eq!(reading.grid, grid, "seed {seed}, {:?}: {text:?}", options.labels);
        }
        read += u64::from(reading.is_ok());
        ordinary += u64::from(is_ordinary);
        ordinary_read += u64::from(is_ordinary && reading.is_ok());
    }
    println!("{read} of {CASES} were read, and {ordinary_read} of {ordinary} ordinary ones");
    assert!(100 * read >= 60 * CASES);
    assert!(100 * ordinary_read >= 90 * ordinary);
}
