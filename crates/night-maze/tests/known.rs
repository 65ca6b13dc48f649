//! Mazes with known answers, and the errors.

use grid_core::{Grid, Pos};
use night_maze::{Cell, Cycle, Maze, Move, Phase, replay, solve};

const OFFICIAL: &str = "000000/011110/010200/110101/000010/111020";

fn maze(rows: &str) -> Maze {
    rows.replace('/', "\n").parse().unwrap()
}

fn with_lengths(rows: &str, day: u8, night: u8) -> Maze {
    let maze = maze(rows);
    Maze::with_rules(
        maze.cells().clone(),
        maze.start(),
        maze.goal(),
        Cycle::new(day, night).unwrap(),
    )
    .unwrap()
}

/// The maze, with `!` on threatened cells, beside the time at which the route last stands on each.
fn side_by_side(maze: &Maze) -> String {
    let mut drawn = maze.threatened().map(|&threatened| if threatened { '!' } else { '.' });
    for (pos, &cell) in maze.cells().cells() {
        drawn[pos] = [drawn[pos], '#', 'M'][cell as usize];
    }
    let Some(route) = solve(maze) else { return format!("no route\n{drawn}") };
    let mut times = drawn.map(char::to_string);
    times[maze.start()] = "0".into();
    for turn in route.walk() {
        times[turn.pos] =
            format!("{}{}", turn.time, if turn.phase == Phase::Night { "n" } else { "" });
    }
    let (drawn, times) = (drawn.to_string(), format!("{times:3}"));
    let rows: Vec<_> =
        drawn.lines().zip(times.lines()).map(|(left, right)| format!("{left}   {right}")).collect();
    format!("{} turns: {route}\n{}", route.turns(), rows.join("\n"))
}

#[test]
fn examples_and_traps() {
    let mut shown = Vec::new();
    for (name, maze, turns) in [
        ("the official example", maze(OFFICIAL), Some(22)),
        ("the smallest maze that needs a second visit", maze(".....M"), Some(11)),
        ("a threatened cell is visited twice", maze("0000/0002/0000/0020"), Some(12)),
        ("one visit gives a longer route", maze("01000/00020/00000/00200"), Some(13)),
        ("reopened after dawn", maze("0020/0000/0002/0200"), Some(13)),
        ("waiting is faster", maze("0000/0000/0020/0000"), Some(11)),
        ("death comes before the goal", maze("0000/0000/0000/0020"), Some(10)),
        ("walled in", maze(".#../#.../..../...."), None),
        ("the goal is a wall", maze("00/01"), None),
        ("the start is the goal", maze("0"), Some(0)),
        ("the start is on a monster", maze("M.../..../..../...."), Some(6)),
        ("no night", with_lengths(OFFICIAL, 5, 0), Some(16)),
        ("a night of one turn", with_lengths(OFFICIAL, 3, 1), Some(18)),
    ] {
        assert_eq!(
            solve(&maze).map(|route| replay(&maze, route.moves()).unwrap()),
            turns,
            "{name}"
        );
        shown.push(format!("{name}, {}", side_by_side(&maze)));
    }
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn the_longest_day_and_night() {
    let maze = with_lengths(&format!("{}200", "0".repeat(250)), 250, 250);
    let route = solve(&maze).unwrap();
    assert_eq!(route.to_string(), format!("{}{}RRRR", "R".repeat(248), "W".repeat(251)));
}

#[test]
fn a_straight_stretch_of_any_length() {
    let corridor = maze(&"0".repeat(140_000));
    assert_eq!(replay(&corridor, solve(&corridor).unwrap().moves()), Ok(139_999));
}

#[test]
fn errors() {
    let open = || Grid::filled(2, 3, Cell::Open).unwrap();
    let replayed = |letters: &str| {
        let moves = letters.chars().map(|letter| Move::from_letter(letter).unwrap());
        replay(&maze("010/000/002"), moves).unwrap_err().to_string()
    };
    let bad_mazes = [
        "00\n03".parse(),
        "".parse(),
        "10".parse(),
        Maze::with_rules(open(), Pos::new(2, 0), Pos::new(0, 0), Cycle::default()),
        Maze::with_rules(open(), Pos::new(0, 0), Pos::new(0, 3), Cycle::default()),
    ];
    let bad_cycles = [Cycle::new(0, 5), Cycle::new(251, 5), Cycle::new(5, 251)];
    let mut errors = bad_mazes.map(|maze| maze.unwrap_err().to_string()).to_vec();
    errors.extend(bad_cycles.map(|cycle| cycle.unwrap_err().to_string()));
    errors.extend(["U", "DL", "R", "DDRWR", "DR"].map(replayed));
    assert_eq!(Move::from_letter('x'), None);
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_straight_stretch_may_be_longer_than_one_leg_holds() {
    let maze: night_maze::Maze = (".".repeat(70_000) + "MM.").parse().unwrap();
    let route = night_maze::solve(&maze).unwrap();
    assert_eq!(night_maze::replay(&maze, route.moves()), Ok(route.turns()));
}
