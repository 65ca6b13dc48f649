//! Line of sight from one cell to another: shadowcasting, with only the light that is aimed at the target.
//!
//! That beam is under a cell wide, so it touches at most two cells of a line, and never splits.

use super::beam::{Ray, Tie};
use crate::geometry::{Offset, Pos, Rect, Size};
use crate::grid::{Grid, View};

/// # Line of sight
impl<T> Grid<T> {
    /// The positions of a shot from `eye` to `target`, including both ends, or `None` if the way is
    /// blocked or an end is outside. The ends themselves need not be transparent. O(their distance).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map: Grid<char> = "@...#\n...#.".parse()?;
    /// let (archer, is_open) = (Pos::new(0, 0), |&cell: &char| cell != '#');
    /// assert!(map.line_of_sight(archer, Pos::new(1, 4), is_open).is_none());
    ///
    /// // A wall in sight can be hit.
    /// let shot = map.line_of_sight(archer, Pos::new(1, 3), is_open).unwrap();
    /// shot.skip(1).for_each(|pos| map[pos] = '*');
    /// assert_eq!(map.to_string(), "@*..#\n..**.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// No shot passes between two walls that touch at a corner, whatever stands at its end. Apart from
    /// that, there is a shot at exactly the cells that [`field_of_view`](Self::field_of_view) shows. So
    /// the wall in the corner of a room can be seen, but not hit.
    ///
    /// Each position is a king's move from the one before, and all between the ends are open. On open
    /// ground they are those of [`line_to`](Pos::line_to). The iterator does not borrow the grid.
    /// For a closure that gets positions, use [`Size::line_of_sight`].
    ///
    /// # Panics
    ///
    /// If the ends are more than `isize::MAX / 8` cells apart.
    #[doc(alias = "los", alias = "can_see", alias = "shot")]
    #[must_use]
    pub fn line_of_sight<F: FnMut(&T) -> bool>(
        &self,
        eye: Pos,
        target: Pos,
        is_transparent: F,
    ) -> Option<impl Iterator<Item = Pos> + Clone + use<T, F>> {
        self.as_view().line_of_sight(eye, target, is_transparent)
    }
}

/// # Line of sight
impl<T> View<'_, T> {
    /// As [`Grid::line_of_sight`].
    ///
    /// # Panics
    ///
    /// As [`Grid::line_of_sight`].
    #[must_use]
    pub fn line_of_sight<F: FnMut(&T) -> bool>(
        self,
        eye: Pos,
        target: Pos,
        mut is_transparent: F,
    ) -> Option<impl Iterator<Item = Pos> + Clone + use<T, F>> {
        let shot = Shot::new(self.rect(), eye, target, |pos| is_transparent(self.cell_inside(pos)));
        shot.map(Shot::positions)
    }
}

/// # Line of sight
impl Size {
    /// As [`Grid::line_of_sight`], but `is_transparent` gets a position, so it can look at several
    /// layers. It is asked only about positions inside.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use grid_core::{Grid, Pos};
    ///
    /// let terrain: Grid<char> = ".....".parse()?;
    /// let monsters = HashSet::from([Pos::new(0, 2), Pos::new(0, 4)]);
    /// let is_clear = |pos| terrain[pos] != '#' && !monsters.contains(&pos);
    ///
    /// // The first monster can be hit, and it shields the second.
    /// let archer = Pos::new(0, 0);
    /// assert!(terrain.size().line_of_sight(archer, Pos::new(0, 2), is_clear).is_some());
    /// assert!(terrain.size().line_of_sight(archer, Pos::new(0, 4), is_clear).is_none());
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// As [`Grid::line_of_sight`].
    #[must_use]
    pub fn line_of_sight<F: FnMut(Pos) -> bool>(
        self,
        eye: Pos,
        target: Pos,
        is_transparent: F,
    ) -> Option<impl Iterator<Item = Pos> + Clone + use<F>> {
        self.rect().line_of_sight(eye, target, is_transparent)
    }
}

/// # Line of sight
impl Rect {
    /// As [`Size::line_of_sight`], within this rectangle, which may have negative coordinates and any size.
    ///
    /// # Panics
    ///
    /// As [`Grid::line_of_sight`].
    #[must_use]
    pub fn line_of_sight<F: FnMut(Pos) -> bool>(
        self,
        eye: Pos,
        target: Pos,
        is_transparent: F,
    ) -> Option<impl Iterator<Item = Pos> + Clone + use<F>> {
        Shot::new(self, eye, target, is_transparent).map(Shot::positions)
    }
}

/// A clear way to a target.
struct Shot {
    aim: Aim,
    ray: Ray,
    tie: Tie,
}

impl Shot {
    #[inline]
    fn new(bounds: Rect, eye: Pos, target: Pos, is_open: impl FnMut(Pos) -> bool) -> Option<Self> {
        if !bounds.contains(eye) || !bounds.contains(target) {
            return None;
        }
        let is_near = eye.chebyshev_distance(target) <= isize::MAX as usize / 8;
        assert!(is_near, "{eye} is too far from {target} for a line of sight");

        let aim = Aim::new(eye, target);
        let (ray, tie) = aim.clear_ray(is_open)?;
        Some(Self { aim, ray, tie })
    }

    #[inline]
    fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let Self { aim, mut ray, tie } = self;
        (0..=aim.depth).map(move |depth| {
            let pos = aim.pos(depth, ray.cell(tie));
            ray.advance();
            pos
        })
    }
}

/// The target lies `depth` steps `ahead` of the eye, and `across` steps `aside`, which are no more.
#[derive(Clone, Copy)]
struct Aim {
    eye: Pos,
    ahead: Offset,
    /// Down or right.
    aside: Offset,
    depth: isize,
    across: isize,
}

impl Aim {
    #[inline]
    fn new(eye: Pos, target: Pos) -> Self {
        let Offset { row, col } = target - eye;
        let (ahead, aside, depth, across) = if row.abs() >= col.abs() {
            (Offset::new(row.signum(), 0), Offset::new(0, 1), row.abs(), col)
        } else {
            (Offset::new(0, col.signum()), Offset::new(1, 0), col.abs(), row)
        };
        Self { eye, ahead, aside, depth, across }
    }

    #[inline]
    fn pos(self, depth: isize, across: isize) -> Pos {
        self.eye + self.ahead * depth + self.aside * across
    }

    /// Whether both of a cell's neighbours towards the eye are walls, which then touch at a corner.
    #[inline]
    fn is_sealed(self, depth: isize, across: isize, is_open: &mut impl FnMut(Pos) -> bool) -> bool {
        across != 0
            && !is_open(self.pos(depth - 1, across))
            && !is_open(self.pos(depth, across - across.signum()))
    }

    /// Of the rays that reach the target, the nearest to its middle, and the side on which it is clear.
    fn clear_ray(self, mut is_open: impl FnMut(Pos) -> bool) -> Option<(Ray, Tie)> {
        let middle = Ray::from_eye(self.across, self.depth.max(1));
        if self.depth == 0 {
            return Some((middle, Tie::Greater));
        }
        if self.is_sealed(self.depth, self.across, &mut is_open) {
            return None;
        }
        let target_is_open = is_open(self.pos(self.depth, self.across));
        let mut is_lit = |depth: isize, across: isize| {
            is_open(self.pos(depth, across)) && !self.is_sealed(depth, across, &mut is_open)
        };

        let mut start = Ray::from_eye(2 * self.across - 1, 2 * self.depth);
        let mut end = Ray::from_eye(2 * self.across + 1, 2 * self.depth);
        start.advance();
        end.advance();
        for depth in 1..self.depth {
            let (first, last) = (start.cell(Tie::Greater), end.cell(Tie::Lesser));
            let first_is_lit = is_lit(depth, first);
            let last_is_lit = if last == first { first_is_lit } else { is_lit(depth, last) };
            match (first_is_lit, last_is_lit) {
                (false, false) => return None,
                (false, true) => start = Ray::before(last, depth),
                (true, false) => end = Ray::before(last, depth),
                (true, true) => {}
            }
            start.advance();
            end.advance();
        }

        // Any light shows a wall, but an open cell needs it on its middle.
        let (from_start, from_end) = (start.cmp_middle(self.across), end.cmp_middle(self.across));
        let is_seen = from_start.is_le() && from_end.is_ge();
        if target_is_open && !is_seen {
            return None;
        }
        Some(if from_start.is_gt() {
            (start.restarted(), Tie::Greater)
        } else if from_end.is_le() {
            (end.restarted(), Tie::Lesser)
        } else {
            (middle, Tie::Greater)
        })
    }
}
