//! Every iterator with its own `nth`, `count`, `last` or `fold`, against that of a vector.

mod model;

use std::fmt::Debug;

use grid_core::{Grid, Pos, Size};
use model::{models, positions, seeded};
use proptest::collection::vec;
use proptest::prelude::*;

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
        let cols = (0..model.width).map(|col| model.rows.iter().map(|row| row[col]).collect());
        script.check(grid.positions(), |pos| pos, &positions);
        script.check(grid.cells(), |(pos, cell)| (pos, *cell), &cells);
        script.check(grid.cells_mut(), |(pos, cell)| (pos, *cell), &cells);
        script.check(grid.rows(), <[u8]>::to_vec, &model.rows);
        script.check(grid.rows_mut(), |row| row.to_vec(), &model.rows);
        script.check(grid.cols(), |col| col.copied().collect(), &Vec::<Vec<u8>>::from_iter(cols));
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
        let cell = |pos: Pos| model.rows[view.corner().row + pos.row][view.corner().col + pos.col];
        let cells = Vec::from_iter(view.size().positions().map(|pos| (pos, cell(pos))));
        let values = Vec::from_iter(cells.iter().map(|&(_, cell)| cell));
        script.check(view.cells(), |(pos, cell)| (pos, *cell), &cells);
        script.check(view.into_iter(), |cell| *cell, &values);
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

    let wide = Grid::from_vec(1, usize::MAX, Vec::from([(); usize::MAX])).unwrap();
    assert_eq!(wide.positions().nth(last), Some(Pos::new(0, last)));
    assert_eq!(wide.cells().nth(last), Some((Pos::new(0, last), &())));
    assert_eq!(wide.cols().count(), usize::MAX);
}
