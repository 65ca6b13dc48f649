//! Delta debugging: making a failing input smaller and plainer, for as long as it still fails.
//!
//! It edits the input's *recipe*, which is the grid of numbers from which the judge makes that input.

use std::iter;
use std::ops::Range;

use grid_core::{Grid, Pos};

use crate::error::Error;
use crate::judge::Judge;

pub enum Verdict {
    StillFails,
    NoLonger,
    GiveUp,
}

enum Edit {
    Remove {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// Cells, in reading order.
    Clear(Range<usize>),
    Lower(usize),
}

/// Shows `test` ever simpler recipes, and returns the last that still failed. Unless `test` gave up,
/// no single edit simplifies that one.
pub fn shrink(
    judge: &dyn Judge,
    mut recipe: Grid<u8>,
    mut test: impl FnMut(&Grid<u8>) -> Result<Verdict, Error>,
) -> Result<Grid<u8>, Error> {
    let mut is_simpler = true;
    while std::mem::take(&mut is_simpler) {
        for edit in edits(recipe.height(), recipe.width(), judge.is_square()) {
            let Some(edited) = apply(&edit, &recipe).filter(|edited| is_allowed(judge, edited))
            else {
                continue;
            };
            match test(&edited)? {
                Verdict::GiveUp => return Ok(recipe),
                Verdict::NoLonger => continue,
                Verdict::StillFails => recipe = edited,
            }
            is_simpler = true;
            // The other edits were for the old size.
            if matches!(edit, Edit::Remove { .. }) {
                break;
            }
        }
    }
    Ok(recipe)
}

pub fn is_allowed(judge: &dyn Judge, recipe: &Grid<u8>) -> bool {
    let rows = recipe.height();
    let cols = recipe.width();
    judge.sides().contains(&rows)
        && judge.sides().contains(&cols)
        && (rows == cols || !judge.is_square())
        && judge.allows(recipe)
}

/// `len`, half of it, and so on down to 1.
fn halvings(len: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(len), |&len| (len > 1).then_some(len.div_ceil(2)))
}

fn stretches(len: usize, stretch: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..len / stretch).map(move |index| index * stretch..(index + 1) * stretch)
}

/// Every edit for a recipe of this size, those that remove the most first.
fn edits(height: usize, width: usize, is_square: bool) -> impl Iterator<Item = Edit> {
    let removals = halvings(height.max(width) / 2).filter(|&band| band > 0).flat_map(move |band| {
        let rows = stretches(height, band);
        let cols = stretches(width, band);
        let removals: Vec<(Range<usize>, Range<usize>)> = match is_square {
            false => rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect(),
            // A square loses rows and columns together: any with any while they are few, else like with like.
            true if height / band <= 8 => {
                rows.flat_map(|rows| cols.clone().map(move |cols| (rows.clone(), cols))).collect()
            }
            true => rows.zip(cols).collect(),
        };
        removals.into_iter().map(|(rows, cols)| Edit::Remove { rows, cols })
    });
    let cells = height * width;
    let clearings =
        halvings(cells).flat_map(move |stretch| stretches(cells, stretch).map(Edit::Clear));
    removals.chain(clearings).chain((0..cells).map(Edit::Lower))
}

/// `None` if the edit would change nothing.
fn apply(edit: &Edit, recipe: &Grid<u8>) -> Option<Grid<u8>> {
    let changed = |change: &dyn Fn(&mut [u8])| {
        let mut edited = recipe.clone();
        change(edited.as_mut_slice());
        edited
    };
    match edit {
        Edit::Remove { rows, cols } => {
            let skip =
                |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
            let kept = |pos: Pos| {
                recipe[Pos::new(skip(pos.row as usize, rows), skip(pos.col as usize, cols))]
            };
            Grid::from_fn(recipe.height() - rows.len(), recipe.width() - cols.len(), kept).ok()
        }
        Edit::Clear(range) => recipe.as_slice()[range.clone()]
            .iter()
            .any(|&cell| cell > 0)
            .then(|| changed(&|cells| cells[range.clone()].fill(0))),
        &Edit::Lower(index) => {
            (recipe.as_slice()[index] > 1).then(|| changed(&|cells| cells[index] -= 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Size;

    use super::*;
    use crate::puzzles::Puzzle;
    use crate::random::Random;

    fn shrunk(puzzle: Puzzle, size: Size, fails: impl Fn(&Grid<u8>) -> bool) -> Grid<u8> {
        let recipe = puzzle.judge().random(size, &mut Random::new(1));
        assert!(fails(&recipe));
        let test = |recipe: &Grid<u8>| {
            Ok(if fails(recipe) { Verdict::StillFails } else { Verdict::NoLonger })
        };
        shrink(puzzle.judge(), recipe, test).unwrap()
    }

    #[test]
    fn large_recipes_shrink_to_the_cause_within_the_judges_limits() {
        let field = shrunk(Puzzle::Mines, Size::new(300, 300), |field| {
            field.iter().any(|&mines| mines >= 7)
        });
        assert_eq!(field.to_string(), "7");
        let maze =
            shrunk(Puzzle::Maze, Size::new(90, 200), |maze| maze.iter().any(|&cell| cell == 2));
        assert_eq!((maze.size(), maze.iter().sum::<u8>()), (Size::new(4, 4), 2));
        let presses = shrunk(Puzzle::Clocks, Size::new(8, 8), |presses| presses.height() > 2);
        assert_eq!(presses.to_string(), "000\n000\n000");
    }
}
