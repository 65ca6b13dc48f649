//! What a search moves between.

use core::fmt::Debug;

use crate::geometry::{Direction, Pos};

/// What a [`Search`](crate::Search) moves between: a [`Pos`], or a pair of a `Pos` and a [`Layer`].
/// No other type can implement it.
pub trait State: Copy + Debug + Sealed {}

impl State for Pos {}
impl<L: Layer> State for (Pos, L) {}

/// The methods of [`State`], where users cannot name them.
pub trait Sealed {
    /// Lets the compiler drop the arithmetic of layers where there are none.
    const HAS_LAYER: bool;

    /// The position, and the index of the layer.
    fn split(self) -> (Pos, usize);
    fn join(pos: Pos, layer: usize) -> Self;
}

impl Sealed for Pos {
    const HAS_LAYER: bool = false;

    #[inline]
    fn split(self) -> (Pos, usize) {
        (self, 0)
    }

    #[inline]
    fn join(pos: Pos, _: usize) -> Self {
        pos
    }
}

impl<L: Layer> Sealed for (Pos, L) {
    const HAS_LAYER: bool = true;

    #[inline]
    fn split(self) -> (Pos, usize) {
        (self.0, self.1.to_index())
    }

    #[inline]
    fn join(pos: Pos, layer: usize) -> Self {
        (pos, L::from_index(layer))
    }
}

/// What a state holds beside its position: a heading, a set of keys, an hour.
///
/// A [`Direction`], a `bool` and a `usize` are layers. So is a pair of a `Direction` and any other layer.
/// Such a pair needs four times as many layers in the search:
///
/// ```
/// use grid_core::{Direction, Pos, Search, Size};
///
/// // A heading, and a speed from 0 to 9.
/// let search: Search<(Pos, (Direction, usize))> = Search::with_layers(Size::new(20, 20), 4 * 10)?;
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
///
/// For anything else, number the values from 0:
///
/// ```
/// use grid_core::{Layer, Pos, Search, Size};
///
/// #[derive(Clone, Copy, Debug)]
/// struct Diver {
///     has_pearl: bool,
///     /// From 0 to 9.
///     air: u8,
/// }
///
/// impl Layer for Diver {
///     fn to_index(self) -> usize {
///         usize::from(self.air) * 2 + usize::from(self.has_pearl)
///     }
///
///     fn from_index(index: usize) -> Self {
///         Self { has_pearl: index % 2 == 1, air: (index / 2) as u8 }
///     }
/// }
///
/// let search: Search<(Pos, Diver)> = Search::with_layers(Size::new(20, 20), 10 * 2)?;
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
pub trait Layer: Copy + Debug {
    /// This value's own number. A search takes those below its number of layers.
    fn to_index(self) -> usize;

    /// The value with this number. A search passes only what [`to_index`](Self::to_index) returned,
    /// so any other number may panic.
    fn from_index(index: usize) -> Self;
}

// The only integer on purpose: with a second one, the 0 in `(start, 0)` would need a suffix.
impl Layer for usize {
    #[inline]
    fn to_index(self) -> usize {
        self
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        index
    }
}

impl Layer for bool {
    #[inline]
    fn to_index(self) -> usize {
        self.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        index != 0
    }
}

/// In the order of [`Direction::ALL`].
impl Layer for Direction {
    #[inline]
    fn to_index(self) -> usize {
        self as usize
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }
}

impl<L: Layer> Layer for (Direction, L) {
    #[inline]
    fn to_index(self) -> usize {
        // An index that saturates is beyond the layers of any search.
        self.1.to_index().saturating_mul(4).saturating_add(self.0.to_index())
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        (Direction::from_index(index % 4), L::from_index(index / 4))
    }
}
