//! Inputs with a known grid or a known refusal.

use grid_puzzles::reader::{self, Header, MOST_CELLS};
use serde_json::Value;

use crate::{alphabet, read, utf16};

fn rows(puzzle: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
    read(puzzle, bytes)
        .map(|reading| reading.cells.to_string().replace('\n', "/"))
        .map_err(|report| report.to_string())
}

/// A case without `rows` must be refused, and one with `may_refuse` may be.
#[test]
fn forms_from_the_wild() {
    for line in include_str!("forms.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (puzzle, text) = (case["puzzle"].as_str().unwrap(), case["text"].as_str().unwrap());
        let strings = |field: &str| {
            case[field]
                .as_array()
                .map(|items| items.iter().map(|item| item.as_str().unwrap()).collect::<Vec<_>>())
        };
        let bytes = if case["encoding"] == "utf-16" {
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)
        } else {
            text.into()
        };
        match (rows(puzzle, &bytes), strings("rows")) {
            (Ok(found), Some(expected)) => {
                assert_eq!(found, expected.join("/").replace('.', "0"), "{line}");
                assert!(
                    case["note"] != true || !read(puzzle, bytes).unwrap().notes.is_empty(),
                    "{line}"
                );
            }
            (Err(message), None) => assert!(
                strings("mentions").unwrap_or_default().iter().all(|word| message.contains(word)),
                "{message}"
            ),
            (found, _) => {
                assert!(found.is_err() && case["may_refuse"] == true, "{line}: {found:?}")
            }
        }
    }
}

#[test]
fn more_forms() {
    for (puzzle, text, expected) in [
        ("maze", "let level: [[u8; 2]; 2] = [[0, 1], [2, 0]];", "01/20"),
        (
            "maze",
            "int main() { int a[2][2] = {{0,1},{2,0}}; for (int i = 0; i < 2; i++) { f(a[i], a[0]); } }",
            "01/20",
        ),
        ("maze", "fun main() { val g = arrayOf(intArrayOf(0, 1)); println(3) }", "01"),
        ("maze", "new int[][]{new int[]{0, 1}, new int[] {2, 0}}", "01/20"),
        ("maze", "{std::vector<int>{0, 1}, std::vector<int>{2, 0}}", "01/20"),
        ("maze", r#"{"start": [0, 0], "maze": [[0, 1], [2, 0]], "goal": [1, 1]}"#, "01/20"),
        ("maze", "solve([[0, 1], [2, 0]], (0, 0), (1, 1))", "01/20"),
        ("maze", "Bob's maze: `[[0, 1], [2, 0]]` :)", "01/20"),
        ("maze", "json.loads(\"[[0,1],[2,0]]\")", "01/20"),
        ("maze", "[0, 1]\n[2, 0]\n", "01/20"),
        ("maze", "[[., #], [M, .]]", "01/20"),
        ("maze", "[b\".#\", b\"M.\"] /* [[1]] */", "01/20"),
        ("maze", "from (0, 0) to (1, 1)\n.#\nM.", "01/20"),
        ("maze", "\"\"\"\n.#\nM.\n\"\"\"", "01/20"),
        ("maze", "* Example #1: [[0,1],[2,0]]", "01/20"),
        ("maze", "a,b\n0,1\n1,0", "01/10"),
        ("maze", "0,1,\n2,0,\n", "01/20"),
        ("maze", "01\r\r\n20\r\r\n00\r\r\n", "01/20/00"),
        ("maze", "type octile\nwidth 7\nheight 1\nmap\n.GS@OTW\n", "0001111"),
        ("clocks", "1.000000000000000000e+00 0. 3u8\n0 0 0", "103/000"),
        ("dials", "1.99e2 12\n0 7", "199  12/  0   7"),
        ("mines", "[[“1”, ‘.’], [`2`, \"\"]]", "10/20"),
        ("mines", "[\" * \", \"  #\"]", "010/001"),
        ("mines", r#"["1","2","3","4","5","."]"#, "1/2/3/4/5/0"),
        ("mines", "\"\",\"2\"\n\"\",\"\"\n", "02/00"),
        ("mines", "5 1\n\t1\t\t7\t", "01070"),
        ("mines", "3 1\n, , ", "000"),
        ("mines", ",,\n,,\n", "000/000"),
        ("mines", ",\n2,2\n1,\n,3", "00/22/10/03"),
        ("mines", "\t2..\n\t..8\n\t\n", "200/008"),
    ] {
        assert_eq!(rows(puzzle, text).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(rows("maze", b"Caf\xe9\r\n0\xa01\r\n2 0\r\n\x1a").as_deref(), Ok("01/20"));
}

#[test]
fn refusals() {
    let long = format!("[[{}7,0]]", "0,".repeat(500));
    let cases = [
        ("clocks", "nothing here"),
        ("clocks", "0 1 2\r\n0 x 2"),
        ("clocks", &long),
        ("clocks", "7 8 9\n1 2 3"),
        ("clocks", "0 1\n1 0\n\n2 2\n2 2"),
        ("clocks", "```\n0 1\n```\n```\n1 0\n```"),
        ("clocks", "0 1\n1 0\nanswer is three"),
        ("clocks", "0\t1\t\n1\t0\t"),
        ("clocks", "0 1\u{2028}1 0"),
        ("clocks", "1,0;2,0"),
        ("clocks", "[[0,1],[1,0]],[1,1]]"),
        ("clocks", "[[0,1],[[1,0]],[1,1]]"),
        ("clocks", "[[0,1],[1,0}]"),
        ("clocks", "[[0,1],[1,0]"),
        ("clocks", "[[0,,1]]"),
        ("clocks", "[[0,1],,[1,0]]"),
        ("clocks", "[[1 0, 2]]"),
        ("clocks", "[[0,1],[],[1,0]]"),
        ("clocks", "[[0,1], row, [1,0]]"),
        ("clocks", "[[0,1], [1,0], row]"),
        ("clocks", "[[0 1]\n ...\n [1 0]]"),
        ("clocks", "[[0, 1]] * 3"),
        ("clocks", "a = n * [[0, 1]]"),
        ("clocks", "Input: 033\n322\n032"),
        ("clocks", "０３３\n322\n032"),
        ("clocks", ",a,b\n0,0,3\n1,3,2"),
        ("mines", ",0,1,2\n0,0,3,3\n1,3,2,2"),
        ("clocks", ",a,b\n003\n132"),
        ("mines", "…\n1..\n..3"),
        ("mines", ">>> for r in g: print(r)\n... \n1..\n..3"),
        ("maze", "0 0 1  // the first row\n0 2 0\n0 0 0"),
        ("clocks", "[[np.int64(0), np.int64(1)]]"),
        ("clocks", "solution([0, 1, 2, 3])"),
        ("clocks", "a = [[0]]\nb = [[1]]"),
        ("clocks", "[[[[[[[[[[[[[[[[[0]]]]]]]]]]]]]]]]]"),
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
        ("maze", "type octile\nheight 1\nwidth two\nmap\n.."),
        ("maze", "type octile\nheight 1\nwidth 2\n.."),
        ("maze", "type octile\nheight 99999\nwidth 99999\nmap\n."),
        ("maze", "PK\x03\x04\0\0"),
    ];
    let shown = cases.map(|(puzzle, text)| {
        let start: String = text.chars().take(60).collect();
        format!("{puzzle} {start:?}\n{}\n", rows(puzzle, text).expect_err(text))
    });
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn notes() {
    let notes =
        ["Level one\n0 1\n1 0", "a,b\nc,d\n0,1", "2 2\n1 0\n0 3", "1 2\n3 0", "0,1,2,\n1,0,0,"];
    let notes = notes.map(|text| read("clocks", text).unwrap().notes[0].to_string());
    let edges = ["1,2,\n,3,", ",,\n1,2,3", "1\t2\t3\n\t\t"]
        .map(|text| read("mines", text).unwrap().notes[0].to_string());
    assert!(read("mines", "1,,\n,,\n,,3\n").unwrap().notes.is_empty());
    insta::assert_snapshot!([&notes[..], &edges].concat().join("\n"));
}

#[test]
fn a_header_that_was_promised_must_be_there() {
    let report = reader::read("input", b"0 1\n1 0", &alphabet("maze"), Header::Yes).unwrap_err();
    assert!(report.to_string().starts_with("input:1:1: found `0 1`, expected a size header"));
}

#[test]
fn one_cell_too_many_is_refused() {
    let message = rows("mines", ".".repeat(MOST_CELLS + 1)).unwrap_err();
    assert!(message.contains("more than the limit of 134217728 cells"));
}
