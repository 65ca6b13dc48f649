//! Views of the parts of a grid, and of the parts of a view.

use alloc::vec::Vec;

use crate::geometry::{Pos, Rect, Size};
use crate::grid::{Grid, View, ViewMut};

/// # Views
///
/// A [`View`] borrows a rectangle of the grid and copies nothing. A [`ViewMut`] can write to it.
/// Pick the call by what should happen if the rectangle crosses the edge of the grid:
///
/// | Call | What you get |
/// |---|---|
/// | [`clipped`](Self::clipped) | The part that is inside |
/// | [`view`](Self::view) | `None` |
/// | [`view_around`](Self::view_around) | A rectangle of the same size, moved until it is inside |
/// | [`cropped`](Self::cropped) | A copy of all of it, in which an [`Edge`](crate::Edge) fills what is outside |
impl<T> Grid<T> {
    /// The whole grid as a [`View`], for code that also serves a frame buffer or a part of a grid.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, View};
    ///
    /// fn islands(map: View<'_, char>) -> usize {
    ///     map.labels(FOUR, |&cell| cell == '#').count()
    /// }
    ///
    /// let map: Grid<char> = "#.#\n###".parse()?;
    /// assert_eq!(islands(map.as_view()), 1);
    /// assert_eq!(islands(map.clipped(map.rect() + (-1, 0))), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn as_view(&self) -> View<'_, T> {
        View::from(self)
    }

    /// The whole grid as a [`ViewMut`].
    #[inline]
    #[must_use]
    pub fn as_view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut::from(self)
    }

    /// The part of `rect` that lies inside the grid. The view's [`corner`](View::corner) says where
    /// that part begins. A rectangle that is wholly below the grid gives a view with no rows, which keeps its width.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
    /// assert_eq!(grid.clipped(Rect::new(Pos::new(1, 1), Size::new(5, 5))).to_string(), "ef\nhi");
    ///
    /// // Repair the background behind a sprite that hangs over the top left.
    /// let mut screen = grid.map(|_| '?');
    /// let behind = grid.clipped(Rect::new(Pos::new(-1, -1), Size::new(2, 3)));
    /// screen.paste(behind.corner(), behind);
    /// assert_eq!(screen.to_string(), "ab?\n???\n???");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn clipped(&self, rect: Rect) -> View<'_, T> {
        self.as_view().clipped(rect)
    }

    /// As [`clipped`](Self::clipped), for writing.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let mut level = Grid::filled(2, 4, '#')?;
    /// level.clipped_mut(Rect::new(Pos::new(1, 1), Size::new(9, 2))).fill('.');
    /// assert_eq!(level.to_string(), "####\n#..#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "view_mut", alias = "fill_rect")]
    #[inline]
    #[must_use]
    pub fn clipped_mut(&mut self, rect: Rect) -> ViewMut<'_, T> {
        self.as_view_mut().into_clipped(rect)
    }

    /// All of `rect`, or `None` if any of it is outside the grid.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// // Does the house fit here?
    /// let map: Grid<char> = "#..\n...".parse()?;
    /// let fits = |house| map.view(house).is_some_and(|plot| plot.iter().all(|&cell| cell == '.'));
    /// let house = Rect::new(Pos::new(0, 1), Size::new(2, 2));
    /// assert!(fits(house));
    /// assert!(!fits(house + (0, 1)));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "subgrid")]
    #[must_use]
    #[inline]
    pub fn view(&self, rect: Rect) -> Option<View<'_, T>> {
        self.as_view().view(rect)
    }

    /// A camera: the rectangle of `size` with `centre` in its middle. Near an edge, it is moved to stay inside
    /// the grid. If it is larger than the grid, it is cut to fit. With an even side, there is one more cell
    /// above `centre` than below it, or one more to the left than to the right.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let map: Grid<char> = "abcde\nfghij".parse()?;
    /// let camera = map.view_around(Pos::new(0, 4), Size::new(3, 3));
    /// assert_eq!(camera.to_string(), "cde\nhij");
    /// assert_eq!(camera.corner(), Pos::new(0, 2));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "camera", alias = "viewport")]
    #[must_use]
    pub fn view_around(&self, centre: Pos, size: Size) -> View<'_, T> {
        self.as_view().view_around(centre, size)
    }

    /// Every rectangle of `size` that fits in the grid, in the reading order of their corners.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, View};
    ///
    /// let map: Grid<char> = "..#.\n.##.".parse()?;
    /// let pattern: Grid<char> = ".#\n##".parse()?;
    /// let found = map.windows(pattern.size()).find(|&window| window == View::from(&pattern));
    /// assert_eq!(found.map(View::corner), Some(Pos::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[inline]
    #[track_caller]
    pub fn windows(
        &self,
        size: Size,
    ) -> impl DoubleEndedIterator<Item = View<'_, T>> + ExactSizeIterator + Clone {
        self.as_view().windows(size)
    }

    /// Cuts the grid into blocks of `size`, and makes one cell of each, in reading order. The blocks
    /// at the bottom and right are smaller where the grid ends. O(blocks).
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let image = Grid::from_rows([[1, 3, 8], [5, 7, 4]])?;
    /// let means = image.map_blocks(Size::new(2, 2), |block| {
    ///     block.iter().sum::<usize>() / block.len()
    /// });
    /// assert_eq!(means.to_string(), "46");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// To keep the blocks themselves, pass `|block| block`.
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[doc(alias = "blocks", alias = "chunks", alias = "tiles", alias = "downsample")]
    #[must_use = "this returns a new grid"]
    #[inline]
    #[track_caller]
    pub fn map_blocks<'a, U>(
        &'a self,
        size: Size,
        convert: impl FnMut(View<'a, T>) -> U,
    ) -> Grid<U> {
        self.as_view().map_blocks(size, convert)
    }
}

/// # Parts of a view
///
/// These calls treat the view as if it were a whole grid. A rectangle counts from the view's own top
/// left and stops at the view's own edge. The [`corner`](Self::corner) of a part is a position in this
/// view.
impl<'a, T> View<'a, T> {
    /// The part of `rect` that lies inside this view, which may be empty.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let screen: Grid<char> = "abcd\nefgh".parse()?;
    /// let panel = screen.clipped(Rect::new(Pos::new(0, 1), Size::new(2, 2)));
    /// let line = panel.clipped(Rect::new(Pos::new(1, 0), Size::new(1, 80)));
    /// assert_eq!(line.to_string(), "fg");
    /// assert_eq!(line.corner(), Pos::new(1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn clipped(self, rect: Rect) -> Self {
        let inside = rect.clipped_to(self.size());
        self.part(inside.corner(), inside.size())
    }

    /// As [`Grid::view`].
    #[inline]
    #[must_use]
    pub fn view(self, rect: Rect) -> Option<Self> {
        let (corner, size) = (rect.corner(), rect.size());
        let end = |start: isize, len: usize| usize::try_from(start).ok()?.checked_add(len);
        let fits = end(corner.row, size.rows)? <= self.height()
            && end(corner.col, size.cols)? <= self.width();
        fits.then(|| self.part(corner, size))
    }

    /// As [`Grid::view_around`].
    #[must_use]
    pub fn view_around(self, centre: Pos, size: Size) -> Self {
        let size = Size::new(size.rows.min(self.height()), size.cols.min(self.width()));
        let start = |middle: isize, side: usize, len: usize| {
            usize::try_from(middle).unwrap_or(0).saturating_sub(side / 2).min(len - side)
        };
        let top = start(centre.row, size.rows, self.height());
        let left = start(centre.col, size.cols, self.width());
        self.part(Pos::new(top, left), size)
    }

    /// As [`Grid::windows`].
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[inline]
    #[track_caller]
    pub fn windows(
        self,
        size: Size,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        assert!(size.rows > 0 && size.cols > 0, "a {size} window has no cells");
        let rows = self.height().saturating_sub(size.rows - 1);
        let cols = self.width().saturating_sub(size.cols - 1);
        Size::new(rows, cols).positions().map(move |corner| self.part(corner, size))
    }

    /// As [`Grid::map_blocks`].
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[must_use = "this returns a new grid"]
    #[inline]
    #[track_caller]
    pub fn map_blocks<U>(self, size: Size, mut convert: impl FnMut(Self) -> U) -> Grid<U> {
        assert!(size.rows > 0 && size.cols > 0, "a {size} block has no cells");
        let blocks = Size::new(self.height().div_ceil(size.rows), self.width().div_ceil(size.cols));
        let mut cells = Vec::with_capacity(blocks.rows * blocks.cols);
        if blocks.cols > 0 {
            for top in (0..self.height()).step_by(size.rows) {
                let rows = size.rows.min(self.height() - top);
                // Whole blocks go apart from the others, so that a constant size unrolls the loops in `convert`.
                let whole = if rows == size.rows { self.width() / size.cols } else { 0 };
                for col in 0..whole {
                    cells.push(convert(self.part(Pos::new(top, col * size.cols), size)));
                }
                for left in (whole * size.cols..self.width()).step_by(size.cols) {
                    let cols = size.cols.min(self.width() - left);
                    cells.push(convert(self.part(Pos::new(top, left), Size::new(rows, cols))));
                }
            }
        }
        Grid { size: blocks, cells }
    }
}
