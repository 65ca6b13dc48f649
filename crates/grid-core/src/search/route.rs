//! The answer of a route finder.

use alloc::vec::Vec;
use core::f64::consts::SQRT_2;
use core::iter;

use crate::geometry::{Offset, Pos};

/// A shortest route in eight directions. See [`RouteFinder`](crate::RouteFinder).
///
/// ```
/// use grid_core::{Grid, Pos, RouteFinder};
///
/// let map: Grid<char> = "....\n###.".parse()?;
/// let mut finder = RouteFinder::new(&map, |&cell| cell == '.')?;
/// let route = finder.route(Pos::new(0, 0), Pos::new(1, 3)).unwrap();
/// assert_eq!(route.length(), 4.0);
/// assert_eq!(route.turning_points(), [(0, 0), (0, 3), (1, 3)].map(Pos::from));
///
/// // The cell to move to now.
/// assert_eq!(route.positions().nth(1), Some(Pos::new(0, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// Never empty.
    points: Vec<Pos>,
}

impl Route {
    /// Its length, where a straight step is 1 and a diagonal one √2. O(turning points).
    #[doc(alias = "cost", alias = "distance")]
    #[must_use]
    pub fn length(&self) -> f64 {
        let mut straight = 0;
        let mut diagonal = 0;
        for (from, to) in self.legs() {
            if from.row == to.row || from.col == to.col {
                straight += from.chebyshev_distance(to);
            } else {
                diagonal += from.chebyshev_distance(to);
            }
        }
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// The start, each cell where the direction changes, and the goal. From one to the next, the
    /// route is straight or diagonal. If the start is the goal, it is the only one.
    #[doc(alias = "waypoints")]
    #[must_use]
    pub fn turning_points(&self) -> &[Pos] {
        &self.points
    }

    /// Every position from the start to the goal, including both.
    #[doc(alias = "cells", alias = "path")]
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone {
        let after_start = self.legs().flat_map(|(from, to)| from.line_to(to).skip(1));
        iter::once(self.points[0]).chain(after_start)
    }

    /// The route through the ends of some jumps, which are given from the goal back to the start.
    /// With `scratch` to work in, it allocates once.
    pub(super) fn from_jumps(ends: impl IntoIterator<Item = Pos>, scratch: &mut Vec<Pos>) -> Self {
        let mut ends = ends.into_iter();
        let mut at = ends.next().expect("a route has a goal");
        let mut onward = Offset::default();
        scratch.clear();
        for from in ends {
            // A jump is some diagonal steps and then some straight ones, so it may hold one turn.
            let jump = at - from;
            let turn = from + jump.signum() * jump.row.abs().min(jump.col.abs());
            for before in [turn, from] {
                let heading = (at - before).signum();
                if before != at && heading != onward {
                    scratch.push(at);
                    onward = heading;
                }
                at = before;
            }
        }
        scratch.push(at);
        Self { points: scratch.iter().rev().copied().collect() }
    }

    fn legs(&self) -> impl Iterator<Item = (Pos, Pos)> + Clone {
        self.points.windows(2).map(|leg| (leg[0], leg[1]))
    }
}
