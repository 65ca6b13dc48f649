//! Which cells count as near.

use alloc::vec::Vec;
use core::array;

use crate::geometry::Offset;

/// The `N` offsets that lead from a cell to its neighbours, in the order they are visited.
///
/// [`FOUR`], [`FIVE`], [`EIGHT`] and [`NINE`] are in reading order. Your own keep the order you give:
///
/// ```
/// use grid_core::{Grid, Neighbourhood, Pos};
///
/// // A hex grid in axial coordinates.
/// const HEX: Neighbourhood<6> =
///     Neighbourhood::new([(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)]);
///
/// let grid = Grid::filled(3, 3, ())?;
/// assert!(grid.neighbours(Pos::new(0, 0), HEX).eq([Pos::new(0, 1), Pos::new(1, 0)]));
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
#[doc(alias = "Neighborhood", alias = "kernel")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Neighbourhood<const N: usize> {
    pub(crate) offsets: [Offset; N],
    radius: usize,
}

/// The orthogonal neighbours: up, left, right, down.
///
/// For an order that goes clockwise, as the bits of an autotile mask often do, take
/// [`Direction::ALL`](crate::Direction::ALL).
#[doc(alias = "von Neumann", alias = "orthogonal")]
pub const FOUR: Neighbourhood<4> = Neighbourhood::new([(-1, 0), (0, -1), (0, 1), (1, 0)]);

/// A cell with its orthogonal neighbours: up, left, the cell itself, right, down.
#[doc(alias = "plus", alias = "cross")]
pub const FIVE: Neighbourhood<5> = Neighbourhood::new([(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]);

/// The orthogonal and diagonal neighbours: the three above, left, right, the three below.
///
/// # Cutting corners
///
/// A diagonal step needs only the cell that it lands on. So a path, a flood, a fill or a region by `EIGHT` can
/// pass between two walls that touch at a corner. If that is not what you want:
///
/// | For | Use |
/// |---|---|
/// | A path | A [`RouteFinder`](crate::RouteFinder) |
/// | A movement range, a flow field, or a path with costs | A [`Search`](crate::Search) whose moves come from [`Octile`](crate::Octile) |
/// | A fill or a region | [`FOUR`], which reaches the same cells as a walk that cuts no corner |
#[doc(alias = "Moore")]
pub const EIGHT: Neighbourhood<8> =
    Neighbourhood::new([(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]);

/// A cell with all eight of its neighbours: a 3×3 window.
pub const NINE: Neighbourhood<9> = Neighbourhood::square();

impl<const N: usize> Neighbourhood<N> {
    /// The neighbourhood of these (row, column) offsets. They may reach any distance, and one given
    /// twice is visited twice. O(N).
    #[must_use]
    pub const fn new(pairs: [(isize, isize); N]) -> Self {
        let mut hood = Self { offsets: [Offset::new(0, 0); N], radius: 0 };
        let mut index = 0;
        while index < N {
            let (row, col) = pairs[index];
            hood.offsets[index] = Offset::new(row, col);
            hood.radius = max(hood.radius, hood.offsets[index].chebyshev_length());
            index += 1;
        }
        hood
    }

    /// The square of `N` cells around a cell and with it, in reading order. It compiles only if `N`
    /// is an odd square: 9 for a radius of 1, 25 for 2, 49 for 3. O(N).
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Neighbourhood};
    ///
    /// const FIVE_BY_FIVE: Neighbourhood<25> = Neighbourhood::square();
    ///
    /// let image = Grid::from_rows([[0, 0, 0, 50]])?;
    /// let blurred = image.stencil(FIVE_BY_FIVE, Edge::Clamp, |_, all| all.into_iter().sum::<u32>() / 25);
    /// assert_eq!(blurred.as_slice(), [0, 10, 20, 30]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// ```compile_fail
    /// let no_centre = grid_core::Neighbourhood::<16>::square();
    /// ```
    #[must_use]
    pub const fn square() -> Self {
        const { assert!(N % 2 == 1 && N.isqrt().pow(2) == N, "N must be an odd square") };
        let side = N.isqrt() as isize;
        let mut pairs = [(0, 0); N];
        let mut index = 0;
        while index < N {
            pairs[index] = (index as isize / side - side / 2, index as isize % side - side / 2);
            index += 1;
        }
        Self::new(pairs)
    }

    /// The offsets, in the order they are visited.
    ///
    /// ```
    /// use grid_core::{Neighbourhood, Offset};
    ///
    /// let pawn = Neighbourhood::new([(-1, 0), (-2, 0)]);
    /// assert_eq!(pawn.offsets(), [Offset::new(-1, 0), Offset::new(-2, 0)]);
    /// assert_eq!(pawn.radius(), 2);
    /// ```
    #[must_use]
    pub const fn offsets(&self) -> [Offset; N] {
        self.offsets
    }

    /// The most rows or columns that an offset spans.
    #[must_use]
    pub const fn radius(&self) -> usize {
        self.radius
    }

    /// The opposite of each offset.
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.offsets.map(|by| (by.row.wrapping_neg(), by.col.wrapping_neg())))
    }

    /// The offsets and their opposites, each once and in reading order, without the zero offset.
    pub(crate) fn both_ways(&self) -> Vec<Offset> {
        let mut offsets = Vec::from_iter(self.offsets.into_iter().chain(self.reversed()));
        offsets.retain(|&by| by != Offset::default());
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    }
}

/// The offsets, as in `for offset in EIGHT`.
impl<const N: usize> IntoIterator for Neighbourhood<N> {
    type Item = Offset;
    type IntoIter = array::IntoIter<Offset, N>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.offsets.into_iter()
    }
}

const fn max(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

/// The most rows, and the most columns, that one of `offsets` spans.
#[inline]
pub(crate) fn reach(offsets: &[Offset]) -> (usize, usize) {
    offsets.iter().fold((0, 0), |(rows, cols), offset| {
        (rows.max(offset.row.unsigned_abs()), cols.max(offset.col.unsigned_abs()))
    })
}
