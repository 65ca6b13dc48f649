//! Run-based connected-component labelling, for four and eight neighbours.
//!
//! A *run* is a stretch of inside cells in a row. Runs are numbered in reading order, and those that
//! touch are joined by union-find. Two runs touch if they do so where the later of them starts:
//!
//! ```text
//! above   # # # # . . # #
//! row     . . # # # # # .
//!             ^       ^      Only these two columns need a look.
//! ```
//!
//! With a row as bits, a few operations find those columns among 64.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use super::{Labels, OUTSIDE};
use crate::grid::{Grid, View, to_bits};

const WORD: usize = 64;

/// Marks are written so many at a time, so that a short run takes no loop.
const BRUSH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Sides,
    SidesAndCorners,
}

/// 64 cells of a row.
#[derive(Clone, Copy)]
struct Word {
    inside: u64,
    /// The cells whose left neighbour is inside.
    after_inside: u64,
    /// The number of runs that start in earlier words, in all rows.
    runs_before: u32,
}

impl Word {
    #[inline]
    fn starts(self) -> u64 {
        self.inside & !self.after_inside
    }

    /// The cells just after a run.
    #[inline]
    fn ends(self) -> u64 {
        !self.inside & self.after_inside
    }

    /// The number of the last run that starts at or before `bit`.
    #[inline]
    fn run_at(self, bit: u32) -> u32 {
        self.runs_before + (self.starts() << (63 - bit)).count_ones() - 1
    }
}

pub fn label<T>(grid: View<'_, T>, touch: Touch, is_inside: impl FnMut(&T) -> bool) -> Labels {
    // The last word of a row has room for the end of its last run.
    let words_in_a_row = grid.width() / WORD + 1;
    let (words, run_count) = to_words(grid, is_inside);

    let mut forest = Forest { parents: Vec::from_iter(0..run_count) };
    for (&above, &word) in words.iter().zip(words.iter().skip(words_in_a_row)) {
        join_runs(&mut forest, above, word, touch);
    }
    let (marks_of_runs, count) = forest.into_marks();

    let mut marks = vec![OUTSIDE; grid.len() + BRUSH];
    for (row, words) in words.chunks_exact(words_in_a_row).enumerate() {
        paint_row(&mut marks[row * grid.width()..], words, &marks_of_runs);
    }
    marks.truncate(grid.len());
    Labels { marks: Grid { size: grid.size(), cells: marks }, count }
}

/// All the rows as words, and the number of runs.
fn to_words<T>(grid: View<'_, T>, mut is_inside: impl FnMut(&T) -> bool) -> (Vec<Word>, u32) {
    let mut words = Vec::new();
    let mut runs_before = 0;
    for row in grid.nonempty_rows() {
        let mut carry = 0;
        for first in (0..=row.len()).step_by(WORD) {
            let mut flags = [[0; 8]; 8];
            for (flag, cell) in flags.as_flattened_mut().iter_mut().zip(&row[first..]) {
                *flag = u8::from(is_inside(cell));
            }
            let inside = u64::from_le_bytes(array::from_fn(|byte| to_bits(flags[byte])));
            let word = Word { inside, after_inside: inside << 1 | carry, runs_before };
            words.push(word);
            carry = inside >> 63;
            runs_before += word.starts().count_ones();
        }
    }
    (words, runs_before)
}

/// Joins the runs of `word` to those of `above` that they touch.
#[inline]
fn join_runs(forest: &mut Forest, above: Word, word: Word, touch: Touch) {
    let (near_above, near_word) = match touch {
        Touch::Sides => (above.inside, word.inside & word.after_inside),
        Touch::SidesAndCorners => (above.inside | above.after_inside, word.after_inside),
    };
    // A run that starts under another is still alone, so it needs no search for its root.
    for bit in set_bits(word.starts() & near_above) {
        forest.parents[word.run_at(bit) as usize] = forest.parents[above.run_at(bit) as usize];
    }
    for bit in set_bits(above.starts() & near_word) {
        forest.join(above.run_at(bit), word.run_at(bit));
    }
}

/// Writes each run's mark over its cells. `marks` is blank, and goes on past the row.
#[inline]
fn paint_row(marks: &mut [u32], words: &[Word], marks_of_runs: &[u32]) {
    let mut marks_of_runs = marks_of_runs[words[0].runs_before as usize..].iter();
    let mut mark = OUTSIDE;
    let mut start = 0;
    for (index, word) in words.iter().enumerate() {
        let first = index * WORD;
        let mut starts = set_bits(word.starts());
        for end in set_bits(word.ends()) {
            if mark == OUTSIDE {
                start = first + starts.next().expect("a run that ends has started") as usize;
                mark = *marks_of_runs.next().expect("each run has a mark");
            }
            paint(marks, start, first + end as usize, mark);
            mark = OUTSIDE;
        }
        if let Some(bit) = starts.next() {
            start = first + bit as usize;
            mark = *marks_of_runs.next().expect("each run has a mark");
        }
    }
}

#[inline]
fn paint(marks: &mut [u32], start: usize, end: usize, mark: u32) {
    if end - start <= BRUSH {
        marks[start..start + BRUSH].fill(mark);
        marks[end..end + BRUSH].fill(OUTSIDE);
    } else {
        marks[start..end].fill(mark);
    }
}

#[inline]
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Union-find over the runs. A parent never has a higher number, so a root is its region's first run.
struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    #[inline]
    fn join(&mut self, a: u32, b: u32) {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Halves the path as it goes.
    #[inline]
    fn root(&mut self, mut run: u32) -> u32 {
        loop {
            let parent = self.parents[run as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[run as usize] = grandparent;
            if parent == grandparent {
                return parent;
            }
            run = grandparent;
        }
    }

    /// The mark of each run, and the number of regions.
    fn into_marks(self) -> (Vec<u32>, usize) {
        let mut marks = self.parents;
        let mut count = 0;
        for run in 0..marks.len() {
            // An earlier run already holds its mark.
            let parent = marks[run] as usize;
            count += u32::from(parent == run);
            marks[run] = core::hint::select_unpredictable(parent == run, count, marks[parent]);
        }
        (marks, count as usize)
    }
}
