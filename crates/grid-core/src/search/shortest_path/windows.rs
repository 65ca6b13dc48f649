//! Breadth-first search in ever larger windows.
//!
//! A path of few steps cannot stray far from its ends, so it lies in a rectangle around them: a
//! *window*. The window is searched, and if it holds no path that short, a larger one is tried.

use alloc::vec::Vec;

use super::map::Map;
use super::shut_in::Lookout;
use super::{Query, area};
use crate::geometry::{Pos, Rect, Size};
use crate::search::distances::{Wavefront, off_the_line};
use crate::search::span::Span;

/// The steps beyond the fewest conceivable that the first window allows for.
const FIRST_DETOUR: usize = 6;

/// A window of more than one part in so many of the map is not worth the risk of a second search.
const MAX_WINDOW_SHARE: usize = 8;

#[inline]
pub fn search<const N: usize>(query: &Query<N>, map: &mut impl Map) -> Option<Vec<Pos>> {
    let whole = query.bounds;
    let mut lookout = Lookout::at_both_ends();
    let span = Span::between(query.start, query.goal);
    let direct_steps = query.fewest_steps_from(query.start);
    let mut detour = FIRST_DETOUR;
    loop {
        let max_steps = direct_steps.saturating_add(detour);
        let mut window = window_around(query, span.margins(query.longest_step, max_steps));
        if area(window) > area(whole) / MAX_WINDOW_SHARE {
            window = whole;
        }
        if lookout.finds_an_end_shut_in(query, area(window), map) {
            return None;
        }
        let path = path_in(window, query, map);
        if window == whole || path.as_ref().is_some_and(|path| path.len() - 1 <= max_steps) {
            return path;
        }
        if max_steps >= area(whole) {
            // No path is longer than that, yet steps along one axis never widen the window.
            return None;
        }
        detour = detour.saturating_mul(3);
    }
}

/// The rectangle with corners at both ends, widened by `margins` as far as the map goes.
#[inline]
fn window_around<const N: usize>(query: &Query<N>, margins: Size) -> Rect {
    let ends = Rect::around(query.start, 0).union(Rect::around(query.goal, 0));
    ends.grown_by(margins).intersection(query.bounds).expect("both ends are inside")
}

/// A shortest path that stays in `window`, which holds both ends.
fn path_in<const N: usize>(window: Rect, query: &Query<N>, map: &mut impl Map) -> Option<Vec<Pos>> {
    let corner = window.corner();
    let [start, goal] = [query.start, query.goal].map(|pos| Pos::from(pos - corner));
    let wavefront = Wavefront::new(window.size(), [start], query.hood, |row, costs| {
        map.read_row(corner + Pos::new(row, 0), costs);
    });
    let distances = wavefront.by_steps(Some(goal));
    let mut path = distances.trace_back(goal, |pos, _| off_the_line(start, goal, pos))?;
    path.iter_mut().for_each(|pos| *pos += corner);
    Some(path)
}
