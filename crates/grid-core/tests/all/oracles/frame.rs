//! A nested and strided view, as a list of the slice's indices that it should show.

use grid_core::{Offset, Pos, Rect, Size, View, ViewMut};
use proptest::prelude::*;

use crate::inputs::positions;

/// A part of a part of a strided slice, in which each cell holds its own index.
#[derive(Clone, Debug)]
pub struct Frame {
    size: Size,
    stride: usize,
    len: usize,
    clips: [Rect; 2],
}

pub fn frames() -> impl Strategy<Value = Frame> {
    let side = || prop_oneof![10 => 0..9_usize, 3 => Just(usize::MAX)];
    let corner =
        || prop_oneof![4 => (0..3_usize, 0..3_usize).prop_map(Pos::from), 1 => positions()];
    let rect = || {
        (corner(), side(), side()).prop_map(|(at, rows, cols)| Rect::new(at, Size::new(rows, cols)))
    };
    let numbers = (0..10_usize, 0..10_usize, 0..3_usize, 0..3_usize);
    (numbers, [rect(), rect()]).prop_map(|((rows, cols, padding, spare), clips)| {
        let stride = cols + padding;
        let needed = if rows * cols == 0 { 0 } else { rows * stride - padding };
        Frame { size: Size::new(rows, cols), stride, len: needed + spare, clips }
    })
}

impl Frame {
    pub fn memory(&self) -> Vec<usize> {
        (0..self.len).collect()
    }

    /// Each position of the innermost view, with the index that it shows.
    pub fn shown(&self) -> Vec<(Pos, usize)> {
        let whole = self
            .size
            .positions()
            .map(|pos| (pos, pos.row as usize * self.stride + pos.col as usize));
        self.clips.iter().fold(whole.collect(), |cells, rect| {
            let Pos { row, col } = rect.corner();
            let first = Offset::new(row.max(0), col.max(0));
            let inside = cells.into_iter().filter(|&(pos, _)| rect.contains(pos));
            inside.map(|(pos, index)| (pos - first, index)).collect()
        })
    }

    pub fn view<'a>(&self, memory: &'a [usize]) -> View<'a, usize> {
        self.outer_view(memory).clipped(self.clips[1])
    }

    /// The view from which the innermost one is taken.
    pub fn outer_view<'a>(&self, memory: &'a [usize]) -> View<'a, usize> {
        View::from_slice(memory, self.size, self.stride).unwrap().clipped(self.clips[0])
    }

    /// Checks that `write` changes the cells shown to what `expected` says, and no other.
    #[track_caller]
    pub fn check_write(
        &self,
        write: impl FnOnce(ViewMut<'_, usize>),
        expected: impl Fn(Pos, usize) -> usize,
    ) {
        let mut memory = self.memory();
        let mut whole = ViewMut::from_slice(&mut memory, self.size, self.stride).unwrap();
        write(whole.clipped_mut(self.clips[0]).clipped_mut(self.clips[1]));
        let mut right = self.memory();
        self.shown().into_iter().for_each(|(pos, index)| right[index] = expected(pos, index));
        assert_eq!(memory, right);
    }
}
