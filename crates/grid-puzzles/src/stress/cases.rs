//! The inputs to try, in order: edge cases, then small ones, then now and then a large one.

use grid_core::{Grid, Size};

use crate::judge::Judge;
use crate::random::Random;

/// The first so many random cases stay small, so that the first failure is too.
const SMALL_CASES: usize = 150;
/// After those, one case in so many has the judge's largest size, or a size up to it.
const LARGE_EVERY: usize = 50;

/// Endless, and the same for a seed however many are taken.
pub fn recipes(judge: &dyn Judge, seed: u64) -> impl Iterator<Item = Grid<u8>> {
    let edge_cases = judge.edge_cases().iter().map(|rows| {
        Grid::from_rows(rows.split('/').map(|row| row.bytes().map(|digit| digit - b'0')))
            .expect("edge cases are rectangles")
    });
    let mut random = Random::new(seed);
    edge_cases
        .chain((0..).map(move |index| judge.random(size(judge, index, &mut random), &mut random)))
}

fn size(judge: &dyn Judge, index: usize, random: &mut Random) -> Size {
    let (least, most) = judge.sides().into_inner();
    let sides = match index {
        _ if index < 10 => least..=least + index / 4,
        // The only sides of the clocks' judge where a board has several solutions.
        _ if index < SMALL_CASES && index.is_multiple_of(2) => 4..=5,
        _ if index < SMALL_CASES => least..=5,
        _ if index % (2 * LARGE_EVERY) == LARGE_EVERY - 1 => most..=most,
        _ if index % LARGE_EVERY == LARGE_EVERY - 1 => least..=most,
        _ if index.is_multiple_of(3) => 4..=5,
        _ => least..=most.min(20),
    };
    let rows = random.within(sides.clone());
    Size::new(rows, if judge.is_square() { rows } else { random.within(sides) })
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::puzzles::Puzzle;
    use crate::stress::shrink::is_allowed;

    #[test]
    fn the_default_cases_keep_to_the_judge_and_span_its_sizes() {
        for judge in Puzzle::value_variants().iter().map(|puzzle| puzzle.judge()) {
            let recipes: Vec<_> = recipes(judge, 1).take(300).collect();
            let count = |side: usize| {
                recipes.iter().filter(|recipe| recipe.size() == Size::new(side, side)).count()
            };
            assert!(recipes.iter().all(|recipe| is_allowed(judge, recipe)));
            assert!(recipes[..SMALL_CASES].iter().all(|recipe| recipe.len() <= 36));
            assert!(count(*judge.sides().start()) > 0 && count(*judge.sides().end()) > 0);
            assert!(count(4) > 30 && count(5) > 30);
        }
    }
}
