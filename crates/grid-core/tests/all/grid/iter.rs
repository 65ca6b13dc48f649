//! Every iterator, against that of a vector.

use std::fmt::Debug;

use grid_core::{Grid, Pos, Rect, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::inputs::{models, positions, seeded, widest_grid};

#[derive(Clone, Debug)]
struct Script {
    /// How many items to skip, and whether from the back.
    skips: Vec<(usize, bool)>,
    /// Which call takes the rest.
    ending: u8,
}

fn scripts() -> impl Strategy<Value = Script> {
    let counts = prop_oneof![10 => 0..2_usize, 5 => 0..9_usize, 1 => Just(usize::MAX)];
    (vec((counts, any::<bool>()), 0..5), 0..4_u8)
        .prop_map(|(skips, ending)| Script { skips, ending })
}

impl Script {
    /// `own` copies an item. A `map` on the iterator would hide the methods under test.
    fn check<I, T: PartialEq + Debug>(&self, mut found: I, own: fn(I::Item) -> T, expected: &[T])
    where
        I: DoubleEndedIterator + ExactSizeIterator,
    {
        let mut expected = expected.iter();
        for &(count, is_from_back) in &self.skips {
            match (count, is_from_back) {
                (0, false) => assert_eq!(found.next().map(own).as_ref(), expected.next()),
                (_, false) => assert_eq!(found.nth(count).map(own).as_ref(), expected.nth(count)),
                (0, true) => assert_eq!(found.next_back().map(own).as_ref(), expected.next_back()),
                _ => assert_eq!(found.nth_back(count).map(own).as_ref(), expected.nth_back(count)),
            }
            assert_eq!(found.len(), expected.len());
        }
        match self.ending {
            0 => assert_eq!(found.count(), expected.count()),
            1 => assert_eq!(found.last().map(own).as_ref(), expected.last()),
            2 => assert_eq!(Vec::from_iter(found.map(own)), expected.as_slice()),
            _ => {
                found.for_each(|item| assert_eq!(Some(&own(item)), expected.next()));
                assert_eq!(expected.len(), 0);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_grid_skips_as_a_vector_does(model in models(6, 6), script in scripts()) {
        let mut grid = model.grid();
        let cells = model.cells();
        let positions = Vec::from_iter(cells.iter().map(|&(pos, _)| pos));
        let (flat, cols) = (model.rows.concat(), model.transposed().rows);
        script.check(grid.iter(), |cell| *cell, &flat);
        script.check(grid.iter_mut(), |cell| *cell, &flat);
        script.check(grid.clone().into_iter(), |cell| cell, &flat);
        assert_eq!(grid.as_mut_slice(), flat);
        script.check(grid.positions(), |pos| pos, &positions);
        script.check(grid.cells(), |(pos, cell)| (pos, *cell), &cells);
        script.check(grid.cells_mut(), |(pos, cell)| (pos, *cell), &cells);
        script.check(grid.rows(), <[u8]>::to_vec, &model.rows);
        script.check(grid.rows_mut(), |row| row.to_vec(), &model.rows);
        script.check(grid.cols(), |col| col.copied().collect(), &cols);
        grid.cols().zip(&cols).for_each(|(col, expected)| script.check(col, |cell| *cell, expected));
    }

    #[test]
    fn a_view_skips_as_a_vector_does(
        model in models(7, 7),
        centre in positions(),
        (rows, cols) in (0..6_usize, 0..6_usize),
        script in scripts(),
    ) {
        let grid = model.grid();
        let view = grid.view_around(centre, Size::new(rows, cols));
        let cell = |pos: Pos| model.rows[view.pos_in_grid(pos).row as usize][view.pos_in_grid(pos).col as usize];
        let cells = Vec::from_iter(view.size().positions().map(|pos| (pos, cell(pos))));
        let values = Vec::from_iter(cells.iter().map(|&(_, cell)| cell));
        script.check(view.cells(), |(pos, cell)| (pos, *cell), &cells);
        script.check(view.into_iter(), |cell| *cell, &values);
        script.check(view.rows(), <[u8]>::to_vec, &Vec::from_iter(view.to_grid().rows().map(<[u8]>::to_vec)));
        let rect = Rect::new(view.corner(), view.size());
        script.check(model.grid().clipped_mut(rect).cells_mut(), |(pos, cell)| (pos, *cell), &cells);
    }
}

#[test]
fn skipping_does_not_visit_what_it_skips() {
    let last = usize::MAX - 1;
    let mut tall = Grid::filled(usize::MAX, 0, 0).unwrap();
    assert_eq!((tall.rows().count(), tall.rows_mut().count()), (usize::MAX, usize::MAX));
    assert!(tall.rows().nth(last).is_some() && tall.rows_mut().nth(last).is_some());
    let view = tall.view_around(Pos::default(), tall.size());
    assert_eq!((view.to_grid().size(), view.iter().sum()), (tall.size(), 0));
    assert_eq!(Grid::from_fn(usize::MAX, 0, |_| 0).unwrap().size(), tall.size());

    let wide = widest_grid();
    let last = wide.width() - 1;
    assert_eq!(wide.positions().nth(last), Some(Pos::new(0, last)));
    assert_eq!(wide.cells().nth(last), Some((Pos::new(0, last), &())));
    assert_eq!(wide.cols().count(), wide.width());
}
