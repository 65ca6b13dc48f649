//! Nested and strided views, against a list of the slice's indices that each should show.

mod model;

use std::hash::{BuildHasher, RandomState};

use grid_core::{Edge, Grid, Neighbourhood, Pos, Rect, ShapeError, Size, View, ViewMut};
use model::{models, positions, seeded};
use proptest::prelude::*;

/// A part of a part of a strided slice, in which each cell holds its own index.
#[derive(Clone, Debug)]
struct Case {
    size: Size,
    stride: usize,
    len: usize,
    clips: [Rect; 2],
}

fn cases() -> impl Strategy<Value = Case> {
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
        Case { size: Size::new(rows, cols), stride, len: needed + spare, clips }
    })
}

impl Case {
    fn memory(&self) -> Vec<usize> {
        (0..self.len).collect()
    }

    /// Each position of the innermost view, with the index that it shows.
    fn shown(&self) -> Vec<(Pos, usize)> {
        let whole = self.size.positions().map(|pos| (pos, pos.row * self.stride + pos.col));
        self.clips.iter().fold(whole.collect(), |cells, rect| {
            let Pos { row, col } = rect.corner();
            let inside = cells.into_iter().filter(|&(pos, _)| rect.contains(pos));
            inside.map(|(pos, index)| (Pos::new(pos.row - row, pos.col - col), index)).collect()
        })
    }

    fn view<'a>(&self, memory: &'a [usize]) -> View<'a, usize> {
        let whole = View::from_slice(memory, self.size, self.stride).unwrap();
        whole.clipped(self.clips[0]).clipped(self.clips[1])
    }

    /// Checks that `write` changes the cells shown to what `expected` says, and no other.
    #[track_caller]
    fn check_write(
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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_view_shows_its_own_cells(case in cases(), probe in positions()) {
        let (memory, shown) = (case.memory(), case.shown());
        let view = case.view(&memory);
        assert!(view.cells().map(|(pos, &index)| (pos, index)).eq(shown.clone()));
        assert!(view.positions().zip(view.rows().flatten().copied()).eq(shown.clone()));
        assert_eq!(view.get(probe), shown.iter().find(|cell| cell.0 == probe).map(|cell| &cell.1));

        let copy = view.map(|&index| index);
        let hasher = RandomState::new();
        assert_eq!(view, View::from(&copy));
        assert_eq!(hasher.hash_one(view), hasher.hash_one(View::from(&copy)));

        let in_grid = |index: usize| Pos::new(index / case.stride, index % case.stride);
        assert!(shown.iter().all(|&(pos, index)| view.pos_in_grid(pos) == in_grid(index)));
        let expected = shown.iter().find(|&&(_, index)| in_grid(index) == probe);
        assert_eq!(view.pos_in_view(probe), expected.map(|&(pos, _)| pos));
    }

    #[test]
    fn a_write_touches_nothing_else(case in cases(), probe in positions(), skipped in 0..3_usize) {
        case.check_write(|mut view| view.fill(999), |_, _| 999);
        case.check_write(
            |mut view| view.size().positions().for_each(|pos| view[pos] = view[pos] * 2 + 1),
            |_, old| old * 2 + 1,
        );
        case.check_write(
            |mut view| view.get_mut(probe).into_iter().for_each(|cell| *cell = 999),
            |pos, old| if pos == probe { 999 } else { old },
        );
        case.check_write(
            |mut view| view.rows_mut().skip(skipped).for_each(|row| row.fill(999)),
            |pos, old| if pos.row >= skipped { 999 } else { old },
        );
        let height = case.view(&case.memory()).height();
        case.check_write(
            |mut view| view.rows_mut().rev().skip(skipped).for_each(|row| row.fill(999)),
            |pos, old| if pos.row + skipped < height { 999 } else { old },
        );
    }

    #[test]
    fn pasting_stops_at_the_edge_of_the_view(
        case in cases(),
        source in models(5, 5),
        corner in positions(),
        (top, left) in (-5..6_isize, -5..6_isize),
    ) {
        let source = source.grid().map(|&cell| 1000 * usize::from(cell + 1));
        let landing = |pos: Pos, top: i128, left: i128| {
            let row = usize::try_from(pos.row as i128 - top).ok()?;
            let col = usize::try_from(pos.col as i128 - left).ok()?;
            source.get(Pos::new(row, col)).copied()
        };
        let add = |cell: &mut usize, new: &usize| *cell += new;

        let new = |pos| landing(pos, corner.row as i128, corner.col as i128);
        case.check_write(|mut view| view.paste(corner, &source), |pos, old| new(pos).unwrap_or(old));
        case.check_write(|mut view| view.paste_with(corner, &source, add), |pos, old| old + new(pos).unwrap_or(0));

        let new = |pos| landing(pos, top as i128, left as i128);
        case.check_write(|mut view| view.paste_signed((top, left), &source), |pos, old| new(pos).unwrap_or(old));
        case.check_write(
            |mut view| view.paste_signed_with((top, left), &source, add),
            |pos, old| old + new(pos).unwrap_or(0),
        );
    }

    #[test]
    fn a_stencil_on_a_view_is_one_on_its_copy(
        case in cases(),
        edge in prop::sample::select(vec![Edge::Fill(999), Edge::Wrap, Edge::Clamp]),
    ) {
        let hood = Neighbourhood::new([(-1, 0), (0, -2), (0, 1), (2, 1)]);
        let rule = |&own: &usize, around: [&usize; 4]| around.iter().fold(own, |all, &cell| all * 1000 + cell);
        let memory = case.memory();
        let view = case.view(&memory);
        let expected = view.to_grid().stencil(hood, edge, rule);
        assert_eq!(view.stencil(hood, edge, rule), expected);
        case.check_write(|out| view.stencil_into(out, hood, edge, rule), |pos, _| expected[pos]);
    }

    #[test]
    fn windows_overlap_and_blocks_do_not(case in cases(), (rows, cols) in (1..4_usize, 1..4_usize)) {
        let memory = case.memory();
        let view = case.view(&memory);
        let size = Size::new(rows, cols);
        let parts = view.positions().map(|corner| view.clipped(Rect::new(corner, size)));
        assert!(view.windows(size).eq(parts.filter(|part| part.size() == size)));

        let blocks = view.map_blocks(size, |block| block);
        assert_eq!(blocks.size(), Size::new(view.height().div_ceil(rows), view.width().div_ceil(cols)));
        for (at, block) in blocks.cells() {
            let own = case.shown().into_iter().filter(|(pos, _)| at == Pos::new(pos.row / rows, pos.col / cols));
            assert!(block.iter().copied().eq(own.map(|(_, index)| index)));
        }
    }
}

#[test]
fn a_stencil_on_a_tall_frame_keeps_to_the_strides_from_band_to_band() {
    let padded = Grid::from_fn(300, 203, |pos| pos.row * 203 + pos.col).unwrap();
    let rect = Rect::new(Pos::new(1, 2), Size::new(298, 200));
    let hood = Neighbourhood::new([(-1, 0), (2, 1)]);
    let rule = |_: &usize, [up, down]: [&usize; 2]| up * 3 + down;
    let mut out = padded.clone();
    padded.clipped(rect).stencil_into(out.clipped_mut(rect), hood, Edge::Wrap, rule);
    let mut expected = padded.clone();
    expected.paste(rect.corner(), &padded.clipped(rect).to_grid().stencil(hood, Edge::Wrap, rule));
    assert!(out == expected);
}

#[test]
fn a_slice_that_cannot_hold_the_view_is_refused_with_the_numbers() {
    let size = Size::new(3, 4);
    let refusal = |len: usize, stride: usize| {
        let error = View::from_slice(&vec![0; len], size, stride).unwrap_err();
        assert_eq!(ViewMut::from_slice(&mut vec![0; len], size, stride).unwrap_err(), error);
        error.to_string()
    };
    assert_eq!(refusal(99, 3), "a stride of 3 is less than the width of a 3×4 view");
    assert_eq!(
        refusal(13, 5),
        "a 3×4 view with a stride of 5 needs 14 cells, but the slice has 13"
    );
    assert_eq!(refusal(99, usize::MAX), ShapeError::TooLarge { size }.to_string());
}

#[test]
fn a_view_with_no_column_takes_no_time_however_tall() {
    let mut view = ViewMut::from_slice(&mut [0_u8; 0], Size::new(usize::MAX, 0), 7).unwrap();
    view.fill(1);
    view.paste(Pos::new(0, 0), &Grid::filled(usize::MAX, 0, 2).unwrap());
    assert_eq!(view.as_view().map_blocks(Size::new(1, 1), |_| 0).size(), view.size());
    assert_eq!(view.as_view().windows(Size::new(1, 1)).len(), 0);
}

#[test]
#[should_panic(expected = "position (0, 1) is outside a 1×1 grid")]
fn a_mutable_view_does_not_index_the_cell_beside_it() {
    let mut grid = Grid::filled(2, 2, 0).unwrap();
    grid.clipped_mut(Size::new(1, 1).rect())[Pos::new(0, 1)] = 1;
}

#[test]
#[should_panic(expected = "a 0×2 block has no cells")]
fn a_block_needs_a_cell() {
    let _ = Grid::filled(2, 2, 0).unwrap().map_blocks(Size::new(0, 2), |_| ());
}
