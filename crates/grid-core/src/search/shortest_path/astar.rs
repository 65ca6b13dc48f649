//! A\* search, which asks only about the cells that it tries.
//!
//! Most paths are nearly direct, and A\* finds those after a few cells for each step. But a cell takes
//! it more time and memory than a cell of a window does, so it gives up once it has tried much of the map.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::map::Map;
use super::shut_in::Lookout;
use super::{MOST_STEPS, Query, area};
use crate::geometry::Pos;
use crate::search::distances::off_the_line;
use crate::search::flood::Visited;

/// It tries one in so many of the map's cells. The windows that follow then cost no more than the tries did.
const SHARE: usize = 4;
const FEWEST_TRIES: usize = 1 << 10;

/// Enough for a short path, so that its vectors need not grow.
const CAPACITY: usize = 40;

pub enum Outcome {
    Found(Vec<Pos>),
    NoPath,
    GaveUp,
}

/// A way to a cell.
#[derive(Clone, Copy)]
struct Step {
    to: Pos,
    /// The index of the step before, among those that were taken.
    parent: u32,
    /// The steps from the start.
    count: u32,
}

#[inline]
pub fn search<const N: usize>(query: &Query<N>, map: &mut impl Map) -> Outcome {
    let Query { bounds, start, goal, .. } = *query;
    // The length of a path through this step, if nothing more is in its way.
    let estimate =
        |step: &Step| query.fewest_steps_from(step.to).saturating_add(step.count as usize);
    let mut tries_left = (area(bounds) / SHARE).clamp(FEWEST_TRIES, MOST_STEPS);
    // If the start is shut in, the search runs dry by itself.
    let mut lookout = Lookout::at_the_goal();
    let mut visited = Visited::new();
    let mut taken = Vec::with_capacity(CAPACITY);
    // The steps of the least estimate, as a stack. All the others wait in `later`.
    let mut now = Vec::with_capacity(CAPACITY);
    let mut later = Vec::with_capacity(CAPACITY);
    later.push(Step { to: start, parent: 0, count: 0 });

    while let Some(fewest_steps) = later.iter().map(estimate).min() {
        now.extend(later.extract_if(.., |step| estimate(step) == fewest_steps));
        while let Some(step) = now.pop() {
            if !visited.tile(step.to).insert_if(step.to, || true) {
                continue;
            }
            if tries_left == 0 {
                return Outcome::GaveUp;
            }
            tries_left -= 1;
            if lookout.finds_an_end_shut_in(query, 1, map) {
                return Outcome::NoPath;
            }
            if !map.is_passable(step.to) {
                continue;
            }
            if step.to == goal {
                return Outcome::Found(path_to(step, &taken));
            }
            let (parent, count) = (taken.len() as u32, step.count + 1);
            taken.push(step);
            let first_new = now.len();
            for to in query.hood.offsets.iter().filter_map(|&by| bounds.step(step.to, by)) {
                let next = Step { to, parent, count };
                if estimate(&next) == fewest_steps {
                    now.push(next);
                } else if !visited.tile(to).contains(to) {
                    later.push(next);
                }
            }
            // The step that is nearest to the straight line is tried first.
            let new = &mut now[first_new..];
            if let Some(best) =
                (0..new.len()).min_by_key(|&at| off_the_line(start, goal, new[at].to))
            {
                new.swap(best, new.len() - 1);
            }
        }
    }
    Outcome::NoPath
}

fn path_to(last: Step, taken: &[Step]) -> Vec<Pos> {
    let mut path = vec![last.to; last.count as usize + 1];
    let steps_back = iter::successors(Some(last), |step| taken.get(step.parent as usize).copied());
    path.iter_mut().rev().zip(steps_back).for_each(|(pos, step)| *pos = step.to);
    path
}
