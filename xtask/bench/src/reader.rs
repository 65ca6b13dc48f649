//! Reading a huge JSON array.

use grid_puzzles::puzzles::mines;
use grid_puzzles::reader::{self, Alphabet, Options};

use crate::process::{ours, output};
use crate::table::{Table, Target};
use crate::timing::time;

pub fn run(table: &mut Table) {
    compare::<u8>(table, "numbers", "clocks", Alphabet::new(4, &[]), |&cell| cell);
    compare::<char>(table, "strings", "mines", mines::alphabet(), |cell| {
        cell.to_digit(10).unwrap_or(0) as u8
    });
}

fn compare<T: serde::de::DeserializeOwned>(
    table: &mut Table,
    kind: &str,
    puzzle: &str,
    alphabet: Alphabet,
    number: fn(&T) -> u8,
) {
    let options = Options::new(alphabet);
    let read = |side: usize| {
        let json = output(&mut ours(&format!(
            "generate {puzzle} --size {side}x{side} --seed 1 --input json"
        )));
        let (seconds, cells) = time(|| reader::read("json", &json, &options).unwrap().grid);
        (seconds, cells, json)
    };
    let (work, (seconds, cells, json)) = (format!("JSON array of {kind}, 10000²"), read(10_000));
    let (theirs, nested) = time(|| serde_json::from_slice::<Vec<Vec<T>>>(&json).unwrap());
    assert!(nested.iter().flatten().map(number).eq(cells));
    table.compare(&work, seconds, "`serde_json`, nested vectors", theirs, Target::Faster(10.0));
    table.compare(&work, seconds, "4 × ours at 5000²", 4.0 * read(5000).0, Target::None);
}
