//! Points, boxes and rays in floats, against arithmetic in integers.

use grid_core::{Crossing, Direction, Grid, Offset, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::seeded;

/// Points are whole numbers of so many parts of a cell, so they often lie on a border or aim at a corner.
const PARTS: isize = 4;

const ODD_NUMBERS: [f64; 15] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f64::MIN,
    1e19,
    -1e19,
    1e12,
    5e-324,
    -5e-324,
    0.0,
    -0.0,
    0.1,
    -0.3,
    2.0,
];

fn float(parts: isize) -> f64 {
    parts as f64 / PARTS as f64
}

/// Sorts the first `count` borders of each axis by exact fractions, and keeps the cells that are inside.
fn exact_ray(rect: Rect, origin: [isize; 2], direction: [isize; 2], count: isize) -> Vec<Crossing> {
    let mut borders = Vec::new();
    for (axis, forwards) in [Direction::Down, Direction::Right].into_iter().enumerate() {
        let (within, speed) = (origin[axis].rem_euclid(PARTS), direction[axis].abs());
        let (way, first) = if direction[axis] > 0 {
            (forwards, PARTS - within)
        } else {
            (forwards.opposite(), within)
        };
        borders.extend(
            (0..count).filter(|_| speed > 0).map(|index| (first + index * PARTS, speed, way)),
        );
    }
    // At a corner the lower cell is visited, so a step down comes first and a step up last.
    let rank = |way: Direction| -Offset::from(way).row;
    borders.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)).then(rank(a.2).cmp(&rank(b.2))));

    let mut pos = Pos::new(origin[0].div_euclid(PARTS), origin[1].div_euclid(PARTS));
    let mut crossings = vec![Crossing { pos, distance: 0.0, side: None }];
    for (parts, speed, way) in borders {
        pos += way;
        crossings.push(Crossing {
            pos,
            distance: float(parts) / speed as f64,
            side: Some(way.opposite()),
        });
    }
    crossings.retain(|crossing| rect.contains(crossing.pos));
    crossings
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..seeded() })]

    #[test]
    fn a_ray_crosses_exactly_the_cells_on_its_line(
        (corner, rows, cols) in ((-5..1_isize, -5..1_isize), 0..9_usize, 0..9_usize),
        origin in prop::array::uniform2(-30..30_isize),
        direction in prop::array::uniform2(prop_oneof![-3..=3_isize, -50..50_isize]),
        // So far back along the ray that it has to leap.
        lengths_back in prop_oneof![Just(0), 0..9_isize],
        scale in prop_oneof![Just(1.0), Just(2_f64.powi(-900)), Just(2_f64.powi(900))],
    ) {
        let rect = Size::new(rows, cols).rect() + corner;
        let origin = [0, 1].map(|axis| origin[axis] - lengths_back * direction[axis]);
        let [down, right] = direction.map(|part| part as f64 * scale);
        let ray = rect.cast_ray((float(origin[0]), float(origin[1])), (down, right));
        let found = Vec::from_iter(ray.map(|crossing| Crossing { distance: crossing.distance * scale, ..crossing }));
        assert_eq!(found, exact_ray(rect, origin, direction, 130));
    }

    #[test]
    fn a_box_covers_the_cells_of_its_points([top, bottom, left, right] in prop::array::uniform4(-12..12_isize)) {
        let points = (top..bottom).flat_map(|row| (left..right).map(move |col| (row, col)));
        let cells = points.map(|(row, col)| {
            let pos = Pos::new(row.div_euclid(PARTS), col.div_euclid(PARTS));
            assert_eq!(Pos::containing(float(row), float(col) as f32), pos);
            pos
        });
        let covered = Rect::covering(float(top)..float(bottom), float(left)..float(right));
        assert_eq!(Some(covered).filter(|rect| !rect.is_empty()), Rect::bounding(cells));
    }
}

#[test]
fn a_long_ray_does_not_drift() {
    let rect = Size::new(70_000, 70_000).rect();
    let ray = Vec::from_iter(rect.cast_ray((0.25, 0.5), (3.0, 7.0)));
    assert!(ray.len() >= 100_000 && ray == exact_ray(rect, [1, 2], [3, 7], 70_000));

    // No float is exactly 0.1 or 0.3, so this one passes very near to many corners.
    let ray = Vec::from_iter(rect.cast_ray((0.5, 0.5), (0.1, 0.3)));
    assert!(ray.is_sorted_by_key(|crossing| crossing.distance));
    assert_eq!(
        ray.iter().find(|crossing| crossing.pos.col == 69_999).unwrap().distance,
        69_998.5 / 0.3
    );
}

#[test]
fn a_ray_from_far_away_takes_no_time_to_arrive() {
    let room = Grid::filled(2, 2, ()).unwrap();
    let cells = |origin, direction| {
        Vec::from_iter(
            room.cast_ray(origin, direction).map(|crossing| (crossing.pos.row, crossing.pos.col)),
        )
    };
    assert_eq!(cells((-1e12, -1e12 + 0.5), (1.0, 1.0)), [(0, 0), (0, 1), (1, 1)]);
    assert_eq!(cells((1.5, f64::MAX), (0.0, -1e-9)), [(1, 1), (1, 0)]);
    assert_eq!(cells((1e300, 0.0), (-1.0, 0.0)), [(1, 0), (0, 0)]);
    assert_eq!(cells((-1e17, -1e17), (1.0, 1.0)), []);
}

#[test]
fn no_number_upsets_a_ray() {
    let rect = Size::new(5, 5).rect() - (2, 2);
    let pairs = || ODD_NUMBERS.into_iter().flat_map(|row| ODD_NUMBERS.map(|col| (row, col)));
    for (origin, direction) in
        pairs().flat_map(|origin| pairs().map(move |direction| (origin, direction)))
    {
        let ray = Vec::from_iter(rect.cast_ray(origin, direction).take(10));
        let case = format!("from {origin:?} along {direction:?}: {ray:?}");
        assert!(ray.len() < 10 && ray.iter().all(|crossing| rect.contains(crossing.pos)), "{case}");
        assert!(
            ray.is_sorted_by(
                |a, b| a.distance <= b.distance && b.side.map(|side| b.pos + side) == Some(a.pos)
            ),
            "{case}"
        );

        let start = Pos::containing(origin.0, origin.1);
        if ![origin.0, origin.1, direction.0, direction.1].iter().all(|part| part.is_finite()) {
            assert!(ray.is_empty(), "{case}");
        } else if rect.contains(start) {
            assert_eq!(ray[0], Crossing { pos: start, distance: 0.0, side: None }, "{case}");
        }
    }
}

#[test]
fn numbers_beyond_the_plane_are_in_no_grid() {
    for (number, coordinate) in [
        (f64::NAN, isize::MIN),
        (f64::NEG_INFINITY, isize::MIN),
        (-1e30, isize::MIN),
        (1e30, isize::MAX),
        (f64::INFINITY, isize::MAX),
        (-1e-300, -1),
        (-0.0, 0),
    ] {
        assert_eq!(Pos::containing(number, 0.0), Pos::new(coordinate, 0));
    }
    for rows in [f64::NAN..1.0, 0.0..f64::NAN, 1e30..2e30, -2e30..-1e30, 0.5..0.5] {
        assert!(Rect::covering(rows, 0.0..1.0).is_empty());
    }
    let floor = Rect::covering(1.0..f64::INFINITY, f64::NEG_INFINITY..f64::INFINITY);
    assert_eq!(floor.intersection(Size::new(3, 3).rect()), Some(Size::new(2, 3).rect() + (1, 0)));
}
