//! The inputs to try, in order: edge cases, then small ones, then now and then a large one.

use std::ops::RangeInclusive;

use grid_core::{Grid, Size};

use crate::judge::Judge;
use crate::random::Random;

/// So many cases stay tiny, so that the first failure is too.
const TINY_CASES: u64 = 160;
/// The case that first has the largest size, if the run is that long. Otherwise the last one has.
const FIRST_LARGEST: u64 = 200;
/// From then on, one case in so many has the largest size or a size up to it, by turns.
const LARGE_EVERY: u64 = 50;

/// The `count` recipes for a seed, whose rows and columns are each in `sides`.
pub fn recipes(
    judge: &dyn Judge,
    sides: RangeInclusive<usize>,
    count: u64,
    seed: u64,
) -> impl Iterator<Item = Grid<u8>> {
    let max_side = *sides.end();
    let edge_cases = judge.edge_cases().iter().map(|rows| {
        Grid::from_rows(rows.split('/').map(|row| row.bytes().map(|digit| digit - b'0')))
            .expect("edge cases are rectangles")
    });
    let mut edge_cases =
        edge_cases.filter(move |recipe| recipe.height().max(recipe.width()) <= max_side);
    let first_largest = count.min(FIRST_LARGEST);
    let mut random = Random::new(seed);
    (1..=count).map(move |case| {
        if case != first_largest
            && let Some(recipe) = edge_cases.next()
        {
            return recipe;
        }
        if case + 1 == first_largest {
            return judge.extreme(max_side);
        }
        let sides = sides_of(case, first_largest, &sides);
        let rows = random.within(sides.clone());
        let cols = if judge.is_square() { rows } else { random.within(sides) };
        judge.random(Size::new(rows, cols), &mut random)
    })
}

fn sides_of(
    case: u64,
    first_largest: u64,
    allowed: &RangeInclusive<usize>,
) -> RangeInclusive<usize> {
    let (min, max) = allowed.clone().into_inner();
    let (from, to) = match case.checked_sub(first_largest) {
        Some(since) if since.is_multiple_of(2 * LARGE_EVERY) => (max, max),
        Some(since) if since.is_multiple_of(LARGE_EVERY) => (min, max),
        _ if case <= 20 => (min, min + 2),
        // These are the only sides of the clocks' judge where a board has several solutions.
        _ if case.is_multiple_of(2) => (4, 5),
        _ if case <= TINY_CASES => (min, 5),
        _ => (min, 20),
    };
    from.min(max)..=to.min(max)
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::output::captured;
    use crate::puzzles::Puzzle;
    use crate::stress::shrink::is_allowed;

    fn judges() -> impl Iterator<Item = &'static dyn Judge> {
        Puzzle::value_variants().iter().map(|puzzle| puzzle.judge())
    }

    #[test]
    fn the_default_cases_keep_to_the_judge_and_span_its_sizes() {
        for judge in judges() {
            let recipes: Vec<_> = recipes(judge, judge.sides(), 300, 1).collect();
            let count = |side: usize| {
                recipes.iter().filter(|recipe| recipe.size() == Size::new(side, side)).count()
            };
            assert!(recipes.iter().all(|recipe| is_allowed(judge, recipe)));
            assert!(recipes[..TINY_CASES as usize].iter().all(|recipe| recipe.len() <= 36));
            assert!(count(*judge.sides().start()) > 0 && count(*judge.sides().end()) > 0);
            assert!(count(4) > 30 && count(5) > 30);
        }
    }

    #[test]
    fn any_run_reaches_its_largest_side_and_no_further() {
        for judge in judges() {
            for (count, max_side) in [(1, 8), (5, 4), (50, 7), (300, 4), (300, 5), (300, 6)] {
                let recipes =
                    Vec::from_iter(recipes(judge, *judge.sides().start()..=max_side, count, 1));
                assert!(recipes.iter().all(|recipe| is_allowed(judge, recipe)));
                let longest =
                    recipes.iter().map(|recipe| recipe.height().max(recipe.width())).max();
                assert_eq!((recipes.len() as u64, longest), (count, Some(max_side)));
            }
        }
    }

    #[test]
    fn the_extreme_cases_have_the_largest_answers() {
        let answer = |puzzle: Puzzle, max_side| -> i64 {
            let judge = puzzle.judge();
            let solution = judge.solve(judge.cells(judge.extreme(max_side)));
            captured(|out| solution.write_answer(out)).unwrap().trim().parse().unwrap()
        };
        assert_eq!(answer(Puzzle::Clocks, 8), 192);
        assert!(answer(Puzzle::Maze, 1000) > 65_535);
        assert!((4..12).all(|side| answer(Puzzle::Maze, side) > 0));
    }
}
