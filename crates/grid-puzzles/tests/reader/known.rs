//! Inputs with a known grid or a known refusal.

use grid_puzzles::reader::limits::MAX_CELLS;
use grid_puzzles::reader::{self, Header, Labels, Options};

use crate::writer::{alphabet, read};

fn rows(puzzle: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
    match read(puzzle, bytes) {
        Ok(reading) => Ok(reading.grid.to_string().replace('\n', "/")),
        Err(report) => Err(report.to_string()),
    }
}

#[test]
fn more_forms() {
    for (puzzle, text, expected) in [
        ("maze", "let level: [[u8; 2]; 2] = [[0, 1], [2, 0]];", "01/20"),
        (
            "maze",
            "int main() { int a[2][2] = {{0,1},{2,0}}; for (auto row : a) { f(row, a[i]); } }",
            "01/20",
        ),
        ("maze", "new int[][]{new int[]{0, 1}, new int[] {2, 0}}", "01/20"),
        ("maze", "{std::vector<int>{0, 1}, std::vector<int>{2, 0}}", "01/20"),
        ("maze", "Bob's maze: `[[0, 1], [2, 0]]` :)", "01/20"),
        ("maze", "json.loads(\"[[0,1],[2,0]]\")", "01/20"),
        ("maze", "[0, 1]\n[2, 0]\n", "01/20"),
        ("maze", "[[., #], [M, .]]", "01/20"),
        ("maze", "[b\".#\", b\"M.\"] /* [1, 2] */", "01/20"),
        ("maze", "\"\"\"\n.#\nM.\n\"\"\"", "01/20"),
        ("maze", "* Example #1: [[0,1],[2,0]]", "01/20"),
        ("maze", "a,b\n0,1\n1,0", "01/10"),
        ("maze", "0,1,\n2,0,\n", "01/20"),
        ("maze", "01\r\r\n20\r\r\n00\r\r\n", "01/20/00"),
        ("maze", "type octile\nwidth 7\nheight 1\nmap\n.GS@OTW\n", "0001113"),
        ("clocks", "1.000000000000000000e+00 0. 3u8\n0 0 0", "103/000"),
        ("dials", "1.99e2 12\n0 7", "199  12/  0   7"),
        ("mines", "[[“1”, ‘.’], [`2`, \"\"]]", "10/20"),
        ("mines", "[\" * \", \"  #\"]", "010/001"),
        ("mines", r#"["1","2","3","4","5","."]"#, "1/2/3/4/5/0"),
        ("mines", "\"\",\"2\"\n\"1\",\"\"\n", "02/10"),
        ("mines", "5 1\n\t1\t\t7\t", "01070"),
        ("mines", "3 1\n, , ", "000"),
        ("mines", "2 3\n,,\n,,\n", "000/000"),
        ("mines", "a,b,c\n1,,\n,2,", "100/020"),
        ("mines", "\t2..\n\t..8\n\t\n", "200/008"),
        ("mines", ",0,1,2\n0,0,3,3\n1,3,2,2", "033/322"),
        ("clocks", "\"\",\"a\",\"b\",\"c\"\n\"1\",0,3,3\n\"2\",3,2,2", "033/322"),
        ("clocks", "1,0;2,0", "10/20"),
        ("clocks", "2 3\n033/322", "033/322"),
        ("clocks", "a = [0, 1;\n     2, 3]", "01/23"),
        ("clocks", "TRUE\nfalse", "1/0"),
        ("mines", "| 1 |   |\n|   |   |\n|   | 2 |", "10/00/02"),
        ("maze", "SAMPLE\nS.G\n.#.", "000/010"),
        ("maze", "############\n# The maze #\n############\nm = [[0, 1], [0, 0]]", "01/00"),
        ("lights", "1 - -; - - -; - - 1", "100/000/001"),
        ("lights", "+-+-+\n|-|-|\n+-+-+\n|-|-|\n+-+-+", "00/00"),
        ("dashed mines", "2 2\n| | |\n|-|-|\n| 6 | 1 |\n| - | 3 |", "61/03"),
        ("dashed mines", "2 3\n---\n---", "000/000"),
        ("clocks", "┏━━━┳━━━┓\n┃ 0 ┇ 3 ┃\n┃ 3 ┇ 2 ┃\n┗━━━┻━━━┛", "03/32"),
        ("clocks", "\t\t0\t3\n\t\t3\t2", "03/32"),
        ("clocks", "Board:\n```\n(0, 1),\n(2, 3)\n```", "01/23"),
        ("maze", "fun main() { val g = arrayOf(intArrayOf(0), intArrayOf(1)); println(g) }", "0/1"),
        (
            "maze",
            "import sys\nprint(max(x, y), a[b[x]])\nm = [[0, 1], [2, 0]]\nif m[x][y]: f(m)",
            "01/20",
        ),
        ("maze", r#"{"a": {"tags": ["x"], "maze": [[0, 1], [2, 0]]}, "b": "5\" of [1]"}"#, "01/20"),
        ("maze", r#"{"rows": 2, "cols": 2, "cells": ["01", "20"]}"#, "01/20"),
        ("maze", r##"{"cells": [".", "#", "M", "."], "rows": 2, "cols": 2}"##, "01/20"),
        ("maze", "{'maze': [[0, 1], [2, 0]], 'seen': None}", "01/20"),
        ("mines", "['1', '.']\n['.', '2']", "10/02"),
        ("mines", ",\"a, \"\"b\"\"\",\"c;d\"\n0,1,\n1,,2", "10/02"),
        ("mines", r#"{"rows": "1", "cols": 2.0, "cells": ["1", "2"]}"#, "12"),
        ("mines", "1,,.\n,,\n.,,", "100/000/000"),
        ("mines", "1,,2\r\r\n3,,4\r\r\n", "102/304"),
        ("clocks", ",a,b\r\r\n0,0,3\r\r\n1,3,2\r\r\n", "03/32"),
        ("clocks", "   left  right\n0     0      3\n1     3      2", "03/32"),
        ("clocks", "# Level 1\nN = 2\n0 3 3\n3 2 2", "033/322"),
        ("clocks", "Example 1\n2\n0 3\n3 2", "03/32"),
        ("clocks", "Sample input 1\n0 3 3\n3 2 2", "033/322"),
        ("clocks", "0\t1\t\n1\t0\t", "01/10"),
        ("lights", "|1|2|3|4|\n|-|-|-|-|\n|#|.|#|.|", "1010"),
        ("lights", "Level 1\n---\n-x-\nx--", "000/010/100"),
        ("clocks", "[[0], [1],\n [2]]", "0/1/2"),
        ("clocks", "[0 1;\n 2 3;\n]", "01/23"),
        ("clocks", "0E+00 1E+00\n3 2", "01/32"),
        ("mines", "{'rows': 1, 'cols': 2, 'cells': ['1', '.']}", "10"),
        ("clocks", "{\n\"tags\": [\n\"no. 1\",\n\"no. 2\"\n],\n\"grid\": [[0, 1]]\n}", "01"),
        ("clocks", "width, m\tb\n0\t1\n1\t3", "01/13"),
        ("clocks", "a, \"b, c\"\n0, 1\n1, 3", "01/13"),
        ("maze", "a = np.array([[0, 1], [2, 0]])\nprint(a.shape, np.int8)", "01/20"),
        ("mines", "1 3\na\tb\tc\n\t4\t", "040"),
        ("maze", "2 × 3\n0 0 0\n0 1 0", "000/010"),
        ("maze", "n = 2\nm = 3\n000\n010", "000/010"),
        ("maze", "m = 2, n = 3\n[[0, 0, 0], [0, 1, 0]]", "000/010"),
        ("maze", "2\n[[0, 0, 0], [0, 1, 0]]\n3", "000/010"),
        ("clocks", "[[0, 1],\u{200b}[1,\u{200b}0]]", "01/10"),
        ("clocks", "\u{200b}01\n10\u{200b}", "01/10"),
        ("emoji maze", r#"["\ud83e\uddf1\u2b1c\ufe0f"]"#, "10"),
        ("clocks", "```json\n{\"rows\":1,\"cols\":2,\"cells\":[0,1]}\n```\nWhy?", "01"),
        ("maze", "```\ntype octile\nheight 1\nwidth 2\nmap\n.T\n```\nWhy?", "01"),
        ("mines", "2 2\n*.\n..\n0 0\nSample Output\nField #1:\n*1\n11", "10/00"),
        ("mines", "3\n9.1\n...\n..4\nOutput\n* M *\n9 M 5\n0 4 *", "901/000/004"),
        ("mines", "3\n..9\n.1.\n...\nOutput\n1M*\n1*M\n111\nWhy?", "009/010/000"),
        ("lights", "```\n101\n010\n```\nExpected\n-1\nGot\n1", "101/010"),
    ] {
        assert_eq!(rows(puzzle, text).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(rows("maze", b"Caf\xe9\r\n0 1\r\n2 0\r\n").as_deref(), Ok("01/20"));
}

#[test]
fn refusals() {
    let long = format!("[[{}7,0]]", "0,".repeat(500));
    let cases = [
        ("clocks", "nothing here"),
        ("clocks", "0 1 1\r\n0 x 2"),
        ("clocks", &long),
        ("clocks", "7 8 9\n1 2 3"),
        ("clocks", "0 1\n1 0\n\n2 2\n2 2"),
        ("clocks", "0 1\n1 0\nanswer is three"),
        ("clocks", "0 1\u{2028}1 0"),
        ("clocks", "[[0,1],[1,0]],[1,1]]"),
        ("clocks", "[[0,1],[[1,0]],[1,1]]"),
        ("clocks", "[[0,1],[1,0}]"),
        ("clocks", "[[0,1],[1,0]"),
        ("clocks", "[[0,,1]]"),
        ("clocks", "[[0,1],,[1,0]]"),
        ("clocks", "[[0,1],[],[1,0]]"),
        ("clocks", "[[0,1], row, [1,0]]"),
        ("clocks", "[[0,1], [1,0], row]"),
        ("clocks", "[[0 1]\n ...\n [1 0]]"),
        ("clocks", "[[0, 1]] * 3"),
        ("clocks", "a = n * [[0, 1]]"),
        ("clocks", "Input: 033\n322\n032"),
        ("clocks", "０３３\n322\n032"),
        ("clocks", ",a,b\n003\n132"),
        ("mines", "…\n1..\n..3"),
        ("mines", ">>> for r in g: print(r)\n... \n1..\n..3"),
        ("maze", "0 0 1  // the first row\n0 2 0\n0 0 0"),
        ("clocks", "[[np.int64(0), np.int64(1)]]"),
        ("clocks", "solution([0, 1, 2, 3])"),
        ("clocks", "a = [[0], [1]]\nb = [[1]]"),
        ("clocks", "[[[[[[[[[[[[[[[[[[[0]]]]]]]]]]]]]]]]]]]"),
        ("dials", "12\n34"),
        ("dials", "[[012, 1]]"),
        ("dials", "[[1.25e1, 1]]"),
        ("mines", "100000\n."),
        ("mines", "5\n1....\n..3.."),
        ("mines", "4\n1....\n..3.."),
        ("mines", "1.\n.\x1b[2J"),
        ("mines", "1..\n. ."),
        ("mines", "1..\n ..."),
        ("mines", "1.0\n2.0"),
        ("mines", " * \n   \n * "),
        ("mines", "[\"1 .\"]"),
        ("mines", "[[\"*\", 1]]"),
        ("mines", "7\n\n3"),
        ("maze", "1030\n0000\n0000"),
        ("maze", "2 2\n0 1\n1 x"),
        ("maze", "type octile\nheight 2\nwidth 2\nmap\n.."),
        ("maze", "type octile\nheight 1\nwidth 2\nmap\n.x"),
        ("maze", "type octile\nheight 2\nwidth 1\nmap\n.."),
        ("maze", "type octile\nheight 1\nwidth 2\nmap\n"),
        ("maze", "type octile\nheight 99999\nwidth 99999\nmap\n."),
        ("maze", "ends: [(0,0),(2,2)]\n0000\n0110\n0000"),
        ("maze", "000\n0x0\nseen = [[true, true, true], [false, true, true]]"),
        ("maze", "xx.x\nxxx.\n...."),
        ("maze", "S.E\n..G"),
        ("maze", "0 0 x\n0 1 0\n// 0 1\n// 1 0"),
        ("clocks", "[0 1; 2 3]'"),
        ("clocks", "?????\n11111\n11111"),
        ("clocks", "0 1\n1 0\n---\n1 1\n0 0"),
        ("clocks", "| 1 | 1 |\n| 1 | 0 |\n3"),
        ("mines", "1 3\n.*.\n1 2\n.*\n0 0"),
        ("clocks", "[0, 1]\n[2, 3]\nafter\n[1, 1]\n[1, 1]"),
        ("clocks", "Board: [1, 1]\n[0, 1]\n[2, 3]"),
        ("clocks", "2 3\n0 1 1\n1 0 0\n\n1 1 0"),
        ("clocks", ",0,3\n1,3,2"),
        ("emoji maze", "🧱🧱🚪"),
        ("maze", "0\0 \0.\0"),
        ("maze", "// [[0, 1], [2, 0]]"),
        ("maze", r#"{"maze": [[0]], "maze": [[1]]}"#),
        ("maze", r#"{"rows": 2, "cols": 2, "cells": [0, 1, 2]}"#),
        ("maze", r#"[["a", "b"], ["0", "1"]]"#),
        ("clocks", "a,b,c\n0,3,\n3,2,"),
        ("clocks", "1 2\n3 0"),
        ("clocks", "2 2\n1 0\n0 3\n1 1"),
        ("clocks", "033322032"),
        ("clocks", "0 1 2\n1 0 0\n2 3 3"),
        ("clocks", "0,1\n3,3\n2,0"),
        ("maze", "  0 1 2 3\n0 . . . M\n2 M . # ."),
        ("clocks", "player id,a\n3,3\n2,0"),
        ("lights", "0 1 2\n1 0 0\n0 1 1"),
        ("lights", "# 0 1\n# 1 0"),
        ("lights", "101\n---\n010"),
        ("lights", "Top\n---\n-x-"),
        ("lights", "|x|-|\n|-|-|\n|x|x|"),
        ("lights", "x = x\n- x -"),
        ("lights", "offon off\non off on"),
        ("lights", "ture\nfalse\ntrue"),
        ("mines", "123\n...\n.1."),
        ("mines", "113\n311\n0 6"),
        ("mines", "Report,,\n,,\n1,,\n,2,"),
        ("mines", "x,,\n,2,"),
        ("mines", "1,.,3\n.,,2"),
        ("mines", "| | |\n|-|-|\n|1| |"),
    ];
    let shown = cases.map(|(puzzle, text)| {
        let start: String = text.chars().take(60).collect();
        format!("{puzzle} {start:?}\n{}\n", rows(puzzle, text).expect_err(text))
    });
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn notes() {
    let cases = [
        ("clocks", "Level one\n0 1\n1 0"),
        ("clocks", "Boards\nof the week\na,b\n0,1"),
        ("clocks", "2 2\n1 0\n0 3"),
        ("clocks", ",0,1,2\n0,3,3,3\n1,0,0,0"),
        ("clocks", "1 3\n033\n0 0"),
        ("clocks", "1 3\n033\nOutput\n2"),
        ("clocks", "```\nboard = [[0, 3], [3, 0]]\n```"),
    ];
    let shown = cases.map(|(puzzle, text)| {
        let notes = read(puzzle, text).unwrap().notes;
        format!(
            "{puzzle} {text:?}\n{}",
            String::from_iter(notes.iter().map(|note| format!("{note}\n")))
        )
    });
    assert!(read("mines", "1,,\n,,\n,,3\n").unwrap().notes.is_empty());
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn flags_settle_what_was_refused() {
    for (text, header, labels, expected) in [
        ("1 2\n3 0", Header::Yes, None, "30"),
        ("1 2\n3 0", Header::No, None, "12/30"),
        ("033322032", Header::No, None, "033322032"),
        ("0 1 2\n1 0 0", Header::Auto, Some(Labels::None), "012/100"),
        ("0 1 2\n1 0 0", Header::Auto, Some(Labels::Top), "100"),
        ("Our fields\nid,a\n3,3\n2,0", Header::Auto, Some(Labels::Both), "3/0"),
        ("Smith,,\nLee,1,2", Header::Auto, Some(Labels::Left), "00/12"),
        ("| | |\n|-|-|\n|1| |", Header::Auto, Some(Labels::Top), "10"),
    ] {
        assert!(read("mines", text).is_err(), "{text}");
        let options = Options { header, labels, ..Options::new(alphabet("mines")) };
        let grid = reader::read("input", text.as_bytes(), &options).expect(text).grid;
        assert_eq!(grid.to_string().replace('\n', "/"), expected);
    }
}

#[test]
fn labels_do_not_drop_a_row_for_headings_that_passed_for_a_title() {
    let options = Options { labels: Some(Labels::Top), ..Options::new(alphabet("maze")) };
    let report = reader::read("input", b"col one col two\n1 1\n1 0", &options).unwrap_err();
    assert!(report.to_string().starts_with("input:2:1: --labels would drop this row"));
}

#[test]
fn a_header_that_was_promised_must_be_there() {
    let options = Options { header: Header::Yes, ..Options::new(alphabet("maze")) };
    let report = reader::read("input", b"0 1\n1 0", &options).unwrap_err();
    assert!(report.to_string().starts_with("input:1:1: found `0 1`, expected a size"));
}

#[test]
fn one_cell_too_many_is_refused() {
    let message = rows("mines", ".".repeat(MAX_CELLS + 1)).unwrap_err();
    assert!(message.contains("more than the limit of 134217728 cells"));
}

#[test]
fn a_row_is_not_skipped_as_a_title_for_its_label_or_its_mistakes() {
    for (puzzle, text, cause) in [
        ("clocks", "Case 1: 3 3 0\n3 1 2\n0 2 1", "holds a row"),
        ("clocks", "a1=3,3,0\n3,1,2\n0,2,1", "a1=3"),
        ("mines", "Field 1: 1..\n.2.\n..3", "holds a row"),
        ("maze", "SOOX\n.M..\n#...\n..#E", "found `O`"),
    ] {
        let refusal = rows(puzzle, text).unwrap_err();
        assert!(refusal.contains(":1:") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (puzzle, text, place, cause) in [
        ("maze", "0 0 0  # start\n0 1 0\n0 0 0", "1:1", "holds a row"),
        ("maze", "0 0 0# start here\n0 1 0", "1:1", "holds a row"),
        ("mines", ",,,first\n1,2,\n,,3", "1:1", "holds a row"),
        ("clocks", "3\n3 3 0\n3 0 2\n0 2 2\n1 1 1 is one more row", "5:1", "holds a row"),
        ("clocks", "Doe, J\t1\t0\nLee\t0\t1", "1:1", "--labels"),
        ("clocks", "Example 1\n0 3\n3 0", "1:1", "as wide as the rows"),
        ("clocks", "a,\"door\nleft\",c\n0,1,1\n1,0,0", "1:1", "quoted field"),
        ("clocks", "1 2\n\"door\nleft\",b\n0,1", "2:1", "quoted field"),
        ("maze", "Maze 3×4\n000\n010", "1:6", "does not fit"),
        ("maze", "It has 3 rows\n000\n010", "1:8", "does not fit"),
        ("maze", "n = 2, m = 4\n000\n010", "1:5", "does not fit"),
        ("maze", "4\n[[0, 0, 0], [0, 1, 0]]", "1:1", "does not fit"),
        ("maze", r#"{"maze": [[0, 1]], "width": 3}"#, "1:29", "does not fit"),
        ("clocks", "3\n330\n302\n022\n111\nOutput\n3", "1:1", "does not fit"),
        ("mines", "1,,\n,2,\n", "1:1", "blank last column"),
        ("mines", "1,,2\n\n3,,4", "3:1", "an empty row"),
        ("mines", ",1,\n,,2\n", "1:1", "blank first column"),
        ("mines", "1,\n,2\n,\n", "3:1", "a `.` in its corner"),
        ("clocks", r#"{"caf\u00e9":1,"grid":[[0,7]]}"#, "1:27", "found `7`"),
        ("clocks", "1\n3\n3 3 0\n3 0 2\n0 2 2", "1:1", "count of cases"),
        ("mines", "2\n1.\n..\n2\n..\n.1", "4:1", "more than one grid"),
        ("clocks", "2\n3 3\n3 0\nOne more:\n1 1", "5:1", "more than one grid"),
        ("mines", "2\n1.\n..\nNext\n*.\n.*", "5:1", "more than one grid"),
        ("clocks", "Level 2\n330\n302\nOutput\n3", "4:1", "text may follow only"),
        ("clocks", "Output\n12", "2:1", "an answer"),
        ("clocks", "\"330\"\n\"302\"", "1:1", "quotes, backticks"),
        ("clocks", "`3 3 0`\n`3 0 2`", "1:1", "quotes, backticks"),
        ("mines", "> 1..\n> ..2", "1:1", "`>`"),
    ] {
        let refusal = rows(puzzle, text).expect_err(text);
        let is_right = refusal.starts_with(&format!("input:{place}: ")) && refusal.contains(cause);
        assert!(is_right, "{text:?}: {refusal}");
    }
}
