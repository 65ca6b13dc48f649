//! Moving in eight directions, where a diagonal step is longer and cuts no corner.

use crate::geometry::{Offset, Pos, Size};

/// The straight steps clockwise from up, and then the diagonal one after each of them.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The lengths of a straight and a diagonal step, for a [`Search`](crate::Search) in eight
/// directions. It gives both the moves and the estimate, so only the costs are left to write.
///
/// ```
/// use grid_core::{Grid, Octile, Pos, Search};
///
/// const LENGTHS: Octile = Octile::new(70, 99);
///
/// // 0 is a wall.
/// let terrain = Grid::from_rows([[1, 1, 0], [1, 9, 1], [1, 1, 1]])?;
/// let (start, goal) = (Pos::new(0, 1), Pos::new(1, 2));
///
/// let mut search = Search::new(terrain.size())?;
/// let mut visits = search.astar(
///     [start],
///     |pos, moves| {
///         for (next, length) in LENGTHS.steps(terrain.size(), pos, |at| terrain[at] > 0) {
///             moves.push(next, length * terrain[next]);
///         }
///     },
///     |pos| LENGTHS.length(goal - pos),
/// );
/// // It may not cut the wall's corner, and goes round the swamp.
/// assert_eq!(visits.find(|&(pos, _)| pos == goal), Some((goal, 3 * 99)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// For a flow field, run [`dijkstra`](crate::Search::dijkstra) from the goal to its end, with the same moves.
/// [`previous(pos)`](crate::Search::previous) is then the next step from `pos`.
///
/// | Straight, diagonal | Their ratio is off √2 by | The highest cell cost for which a move fits a `u32` |
/// |---|---|---|
/// | 70, 99 | 1 in 20,000 | 43 million |
/// | 985, 1393 | 1 in 4 million | 3 million |
///
/// If all open cells cost the same, a [`RouteFinder`](crate::RouteFinder) is many times faster.
#[doc(alias = "corner_cutting", alias = "diagonal")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Octile {
    straight: u32,
    diagonal: u32,
}

impl Octile {
    /// Steps of these two lengths.
    ///
    /// # Panics
    ///
    /// Unless `diagonal` is from one to two times `straight`.
    #[must_use]
    #[track_caller]
    pub const fn new(straight: u32, diagonal: u32) -> Self {
        assert!(
            straight <= diagonal && diagonal - straight <= straight,
            "a diagonal step must be from one to two times as long as a straight one"
        );
        Self { straight, diagonal }
    }

    /// The neighbours of `from` that lie inside `size` and are open, each with the length of the step.
    /// A diagonal step also needs both cells beside it to be open, so it cuts no corner.
    ///
    /// ```
    /// use grid_core::{Grid, Octile, Pos};
    ///
    /// let map: Grid<char> = "..\n#.".parse()?;
    /// let steps = Octile::new(10, 14).steps(map.size(), Pos::new(0, 0), |pos| map[pos] == '.');
    /// assert!(steps.eq([(Pos::new(0, 1), 10)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// `is_open` is asked only about positions inside, and never about `from`. The order of the steps
    /// is not promised.
    #[inline]
    pub fn steps(
        self,
        size: Size,
        from: Pos,
        mut is_open: impl FnMut(Pos) -> bool,
    ) -> impl Iterator<Item = (Pos, u32)> {
        let mut is_open = |by: (isize, isize)| size.contains(from + by) && is_open(from + by);
        let [up, right, down, left] = [0, 1, 2, 3].map(|index| is_open(STEPS[index]));
        let up_right = up && right && is_open(STEPS[4]);
        let down_right = down && right && is_open(STEPS[5]);
        let down_left = down && left && is_open(STEPS[6]);
        let up_left = up && left && is_open(STEPS[7]);
        let is_legal = [up, right, down, left, up_right, down_right, down_left, up_left];
        (0..STEPS.len()).filter(move |&index| is_legal[index]).map(move |index| {
            (from + STEPS[index], if index < 4 { self.straight } else { self.diagonal })
        })
    }

    /// The octile distance: the length of the shortest way to move by `offset` where there are no
    /// walls. It saturates at `u64::MAX`.
    ///
    /// ```
    /// use grid_core::{Octile, Pos};
    ///
    /// let lengths = Octile::new(10, 14);
    /// assert_eq!(lengths.length(Pos::new(2, 5) - Pos::new(0, 0)), 2 * 14 + 3 * 10);
    /// ```
    ///
    /// Multiply it by the cost of the cheapest cell, and you have a consistent estimate for A\*.
    #[doc(alias = "octile_distance")]
    #[inline]
    #[must_use]
    pub fn length(self, offset: Offset) -> u64 {
        let rows = offset.row.unsigned_abs() as u64;
        let cols = offset.col.unsigned_abs() as u64;
        let diagonal = rows.min(cols).saturating_mul(self.diagonal.into());
        let straight = rows.abs_diff(cols).saturating_mul(self.straight.into());
        diagonal.saturating_add(straight)
    }
}
