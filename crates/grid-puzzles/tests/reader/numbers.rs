//! Every number outside the grid must be accounted for.

use grid_core::Size;
use grid_puzzles::random::Random;

use crate::writer::read;

/// What may stand around an `ARRAY` or around `LINES` of cells. Each `@` is a place for more text.
const FRAMES: [&str; 16] = [
    "@\nARRAY\n@",
    "maze = ARRAY@\nprint(solution(maze@))\n@",
    "@\nprint(solution(ROWS, ARRAY@))",
    "int main() {\n  @int a[ROWS][COLS] = ARRAY;@ // 0 is open, 1 a wall\n  @\n}",
    "@let a: [[u8; COLS]; ROWS] = ARRAY;@",
    "n = ROWS@\nm = COLS\nnp.array(ARRAY, dtype=np.int8@)",
    "Example 1@\nInput: maze = ARRAY@\nOutput: 7@",
    "assert solution(ARRAY@) == 7@",
    "{\"shape\": [ROWS, COLS@], \"title\": \"2, 0\", \"maze\": ARRAY@}",
    "@\nLINES",
    "Level 2@\nLINES",
    "@Maze ROWSxCOLS@\n@\nLINES",
    "Saved on 2024-05-17@\nLINES",
    "예제 입력 1@\nROWS COLS\nLINES\n예제 출력 1@\n7@",
    "It fails@:\n```\nLINES\n```\nAny idea why?@",
    "ROWS COLS\nLINES\n답: 7@\n@",
];

const PAIRS: [&str; 14] = [
    " (A, B) ",
    ", [A,B]",
    " from A,B ",
    " go from A B now ",
    " source = [A, B];",
    ", \"source\": [\n  A,\n  B\n]",
    ", \"at\": {\"i\": A, \"j\": B}",
    " 시작: A B ",
    " A행 B열 ",
    "起点A，B",
    " line A, place B ",
    " i: A j: B ",
    " maze[A][B] = 2;",
    " maze.add(A, B);",
];

/// A maze, and a frame around it that still has its `@` marks.
fn framed(random: &mut Random) -> (Size, String) {
    let size = Size::new(random.within(2..=5), random.within(3..=6));
    // Without a 1, no row or column counts up as labels do.
    let grid = random.grid(size, |random, _| random.pick(&[0, 0, 2]));
    let separator = random.pick(&["", " ", ",", "\t"]);
    let line = |row: &[u8]| Vec::from_iter(row.iter().map(u8::to_string)).join(separator);
    let text = random
        .pick(&FRAMES)
        .replace("ROWS", &size.rows.to_string())
        .replace("COLS", &size.cols.to_string())
        .replace("ARRAY", &format!("{:?}", Vec::from_iter(grid.rows())))
        .replace("LINES", &Vec::from_iter(grid.rows().map(line)).join("\n"));
    (size, text)
}

#[test]
fn a_stray_pair_of_numbers_is_refused() {
    const CASES: u64 = 5000;
    let mut tried = 0;
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let (size, text) = framed(random);
        let Ok(reading) = read("maze", text.replace('@', "")) else { continue };
        assert_eq!(reading.grid.size(), size, "{text}");

        let [a, b] = [(); 2].map(|()| random.below(8).to_string());
        let pair = random.pick(&PAIRS).replace('A', &a).replace('B', &b);
        let (place, _) = random.pick(&Vec::from_iter(text.match_indices('@')));
        let strayed = format!("{}{pair}{}", &text[..place], &text[place..]).replace('@', "");
        assert!(read("maze", &strayed).is_err(), "seed {seed}:\n{strayed}");
        tried += 1;
    }
    assert!(100 * tried >= 95 * CASES, "only {tried} were read without a pair");
}

const ARRAY: &str = "[[0, 1, 0], [2, 0, 0]]";

#[test]
fn a_number_that_is_accounted_for_is_skipped() {
    for frame in [
        "f(2, 3, ARRAY)",
        "a = ARRAY\nprint(solution(2, a))",
        "grid := [2][3]int ARRAY",
        "n, m = 2, 3\nARRAY",
        "2 rows, 3 columns\nARRAY",
        "num_rows = 2\nW = 3\nARRAY",
        "#define N 2\nint a[N][3] = ARRAY;",
        "입력값 〉 ARRAY\n기댓값 〉 3",
        "Maze 2 × 3, level 7\nARRAY",
        "=== Level 7 ===\nARRAY",
        "1. The cave\nARRAY",
        "Problem (BOJ 1996)\nhttps://example.org/1996/2\nARRAY",
        "ARRAY\nCase #1: 3",
        "ARRAY\n**Output:** `-1`",
        "f(ARRAY) => 3",
        "/* 0 is open,\n   and 1 is a wall */ a = ARRAY",
        "Is it ARRAY. Or not?",
        r#"{"tag": "[draft]", "id": "17", "maze": ARRAY, "by": "[x"}"#,
        "# 0 = open, 1 = wall\n010\n200",
        "room 1,room 2,room 3\n0,1,0\n2,0,0",
        "迷\n010\n200",
    ] {
        let text = frame.replace("ARRAY", ARRAY);
        assert_eq!(read("maze", &text).expect(&text).grid.to_string(), "010\n200", "{text}");
    }
}

#[test]
fn what_may_change_the_grid_is_refused_at_its_place() {
    const STRAY: &str = "not part of the grid";
    for (frame, place, cause) in [
        ("a = ARRAY\na[1][1] = 2", "2:3", STRAY),
        ("a = ARRAY\na.pop(0)", "2:7", STRAY),
        ("a = ARRAY\na = a * 2", "2:9", STRAY),
        ("a = [\"010\", \"200\"]\na.append(\"111\")", "2:11", STRAY),
        ("k: 2\nARRAY", "1:4", STRAY),
        ("ARRAY\nk = 2", "2:5", STRAY),
        ("ARRAY\ni: 1\nj: 0", "3:4", STRAY),
        ("ARRAY\nsource:\n  - 1\n  - 0", "3:5", STRAY),
        ("{\"maze\": ARRAY,\n\"k\":\n2\n}", "3:1", STRAY),
        ("f(ARRAY, 2)", "1:27", STRAY),
        ("int a[3][3] = ARRAY;", "1:7", "does not fit"),
        ("N = 3\nARRAY", "1:5", "does not fit"),
        ("# Maze 3x3\nARRAY", "1:8", "does not fit"),
        ("From 1,0 to 0,2\n0,1,0\n2,0,0", "1:1", "as wide as the rows"),
        ("np.array(ARRAY, dtype=int).T", "1:44", "may change the array"),
        ("ARRAY[::-1]", "1:23", "may change the array"),
        ("ARRAY\n  .reverse()", "2:3", "may change the array"),
        ("queue = [[0, 0, 0]]", "1:9", "one row"),
        ("def f():\n  return [[0, 0, 0]]", "2:10", "one row"),
        ("moves = [(0, 1), (1, 0)]\n# f(ARRAY)", "2:1", "more than one grid"),
        ("moves = [(0, 1), (1, 0)]\n// a = [\n//   [0, 1],\n// ]", "2:1", "more than one grid"),
    ] {
        let text = frame.replace("ARRAY", ARRAY);
        let refusal = read("maze", &text).expect_err(&text).to_string();
        let is_right = refusal.starts_with(&format!("input:{place}: ")) && refusal.contains(cause);
        assert!(is_right, "{text:?}: {refusal}");
    }
}
