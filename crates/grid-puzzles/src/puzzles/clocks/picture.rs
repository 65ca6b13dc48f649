//! The picture of a board, with the presses that solve it or the weights that refute it.

use std::collections::BTreeSet;

use clock_hands::{Board, Modulus, Plan, SolutionCount};
use grid_core::Grid;

use crate::output::counted;
use crate::picture::{Badge, Detail, Figure, Paint, Picture, Tile};

const IDLE: Paint = Paint::new(0xf1f3f5, 0x212529);
const MARKED: Paint = Paint::new(0xffc857, 0x212529);
const LIT: Paint = Paint::new(0xffe98a, 0x5c4400);
const DARK: Paint = Paint::new(0x343a40, 0xdee2e6);
/// With more numbers than this, the legend shows a sample of their shades.
const MAX_KEYS: usize = 12;

/// What the numbers on the board are.
#[derive(Clone, Copy)]
enum Marks {
    Presses,
    Weights,
}

pub fn of_plan(
    board: &Board,
    plan: &Plan,
    lower_bound: u64,
    solutions: &SolutionCount,
    detail: Detail,
) -> Picture {
    let mut picture = marked(board, plan.counts(), Marks::Presses, detail);
    let rules: &[&str] = match detail {
        Detail::Colours => &[],
        Detail::Figures if has_lamps(board) => &["A press switches a lamp and the four beside it."],
        Detail::Figures => &[
            "A press turns a clock and the four beside it.",
            "Every hand must end at 0, pointing up.",
        ],
    };
    picture.notes.extend(rules.iter().map(|&rule| rule.into()));
    let count = match solutions.to_u128() {
        Some(count @ ..=1_000_000) => count.to_string(),
        _ => solutions.to_string(),
    };
    picture.notes.push(if count == "1" {
        "This is the only solution.".into()
    } else if lower_bound < plan.presses() {
        format!("It has {count} solutions, of at least {lower_bound} presses.")
    } else {
        format!("Of its {count} solutions, none has fewer presses.")
    });
    picture
}

pub fn of_certificate(board: &Board, weights: &Grid<u8>, detail: Detail) -> Picture {
    let mut picture = marked(board, weights, Marks::Weights, detail);
    let modulus = board.modulus().get();
    let products = board
        .hands()
        .iter()
        .zip(weights)
        .map(|(&hand, &weight)| u64::from(hand) * u64::from(weight));
    let sum = products.sum::<u64>() % u64::from(modulus);
    picture.notes = if has_lamps(board) {
        vec![
            "An odd number of the marked lamps is lit.".into(),
            "Every press keeps it odd, so it is never 0.".into(),
        ]
    } else {
        let cell = if detail == Detail::Figures { "hand" } else { "cell" };
        vec![
            format!("The sum of weight × {cell} is {sum} mod {modulus}."),
            "No press changes it, and it must become 0.".into(),
        ]
    };
    picture
}

fn has_lamps(board: &Board) -> bool {
    board.modulus() == Modulus::LIGHTS_OUT
}

fn marked(board: &Board, numbers: &Grid<u8>, marks: Marks, detail: Detail) -> Picture {
    let (tiles, legend) = match detail {
        Detail::Figures => figures(board, numbers, marks),
        Detail::Colours => shades(board, numbers, marks),
    };
    Picture { tiles, route: Vec::new(), legend, notes: Vec::new() }
}

type Legend = Vec<(Tile, String)>;

fn figures(board: &Board, numbers: &Grid<u8>, marks: Marks) -> (Grid<Tile>, Legend) {
    let (sign, meaning) = match marks {
        Marks::Presses if has_lamps(board) => ('+', "press here"),
        Marks::Presses => ('+', "presses"),
        Marks::Weights if has_lamps(board) => ('×', "marked"),
        Marks::Weights => ('×', "weight"),
    };
    let tile = |hand: u8, number: u8| {
        let plain = if has_lamps(board) {
            Tile::new(if hand > 0 { LIT } else { DARK }, Figure::Lamp { is_lit: hand > 0 })
        } else {
            Tile::new(
                if number > 0 { MARKED } else { IDLE },
                Figure::Dial { hand, places: board.modulus().get() },
            )
        };
        Tile { badge: (number > 0).then_some(Badge(sign, number.into())), ..plain }
    };

    let mut legend = Legend::new();
    for (hand, name) in [(1, "lit"), (0, "dark")] {
        if has_lamps(board) && board.hands().as_slice().contains(&hand) {
            legend.push((tile(hand, 0), name.into()));
        }
    }
    if let Some(&number) = numbers.iter().filter(|&&number| number > 0).min() {
        let key =
            Tile { badge: Some(Badge(sign, number.into())), ..Tile::new(IDLE, Figure::Floor) };
        legend.push((key, meaning.into()));
    }
    (board.hands().zip_map(numbers, |&hand, &number| tile(hand, number)), legend)
}

/// A shade for each number, from white for 0 through yellow to dark red.
fn shades(board: &Board, numbers: &Grid<u8>, marks: Marks) -> (Grid<Tile>, Legend) {
    let largest = u32::from(board.modulus().get() - 1);
    let tile = |number: u8| {
        let towards = |from: u32, to: u32| from - (from - to) * u32::from(number) / largest;
        let ground = if number == 0 {
            0xffffff
        } else {
            towards(0xff, 0xa0) << 16 | towards(0xff, 0x00) << 8 | 0x20
        };
        Tile::new(Paint::new(ground, 0), Figure::Floor)
    };
    let meaning = |number: u8| match marks {
        Marks::Presses => counted(number.into(), "press", "presses"),
        Marks::Weights if has_lamps(board) => {
            if number > 0 { "marked" } else { "not marked" }.into()
        }
        Marks::Weights => format!("weight {number}"),
    };
    let used = BTreeSet::from_iter(numbers.iter().copied());
    let keys = used.iter().step_by(used.len().div_ceil(MAX_KEYS));
    (
        numbers.map(|&number| tile(number)),
        keys.map(|&number| (tile(number), meaning(number))).collect(),
    )
}
