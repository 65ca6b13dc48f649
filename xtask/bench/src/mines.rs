//! `grid-puzzles mines` as a whole process.

use grid_core::Size;
use grid_puzzles::random::Random;

use crate::process::{helper, ours, output, packed_file, peak_bytes, run_quietly, run_tr};
use crate::table::{Table, Target};
use crate::timing::in_turns;

pub fn run(table: &mut Table) {
    for side in [32, 1000, 4000, 10_000] {
        let mines = |random: &mut Random, _| {
            if random.percent(20) { random.within(1..=9) as u8 } else { 0 }
        };
        let file = packed_file(&Random::new(1).grid(Size::new(side, side), mines), b".123456789");
        let mut command = ours("mines");
        let mut usual = helper("usual-mines");
        assert!(output(command.arg(file.path())) == output(usual.arg(file.path())));
        let mut tuned = helper("tuned-mines");
        assert!(output(&mut command) == output(tuned.arg(file.path())));

        let work = format!("Whole process, {side}²");
        let [seconds, theirs, by_hand, tr] = in_turns([
            &mut || run_quietly(&mut command),
            &mut || run_quietly(&mut usual),
            &mut || run_quietly(&mut tuned),
            &mut || run_tr(".", "0", &file),
        ]);
        table.compare(&work, seconds, "the usual solution", theirs, Target::None);
        table.compare(&work, seconds, "a tuned loop by hand", by_hand, Target::None);
        if side == 10_000 {
            table.compare(&work, seconds, "`tr . 0`", tr, Target::Within(3.0));
            table.limit("Its peak memory", peak_bytes(&command) / 1e8, "bytes a cell", 2.5);
        }
    }
}
