//! Offsets, directions, and arithmetic on positions.

use grid_core::{Direction, Offset, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{extreme_positions, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn offsets_turn_as_their_parts_do(by in (-3..=3_isize, -3..=3_isize).prop_map(Offset::from)) {
        let turned = |turn: fn(Direction) -> Direction| {
            Offset::from(turn(Direction::Down)) * by.row + Offset::from(turn(Direction::Right)) * by.col
        };
        assert_eq!(by.turn_right(), turned(Direction::turn_right));
        assert_eq!(by.turn_left(), turned(Direction::turn_left));
        let direction = Direction::ALL.into_iter().find(|&direction| by == direction.into());
        assert_eq!(Direction::from_offset(by), direction);
    }

    #[test]
    fn arithmetic_wraps_and_can_be_undone(
        pos in extreme_positions(),
        [row, col] in prop::array::uniform2(prop_oneof![9 => -6..7_isize, 1 => Just(isize::MIN)]),
    ) {
        let by = Offset::new(row, col);
        let wrapped = |at: isize, by: isize| (at as i128 + by as i128) as isize;
        let mut moved = pos + by;
        assert_eq!(moved, Pos::new(wrapped(pos.row, row), wrapped(pos.col, col)));
        assert_eq!((pos + (row, col), moved - pos, moved - by), (moved, by, pos));
        assert_eq!(pos.offset_to(moved), by);
        assert_eq!((Offset::from(Pos::from(by)), Pos::from(by)), (by, Pos::new(0, 0) + by));
        moved -= (row, col);
        assert_eq!(moved, pos);
    }
}

#[test]
fn directions_from_characters() {
    for symbols in ["^>v<", "URDL", "urdl"] {
        assert!(symbols.chars().map(Direction::from_char).eq(Direction::ALL.map(Some)));
    }
    assert_eq!(Direction::from_char('\n'), None);
}

#[test]
fn directions_turn_and_step() {
    let (size, centre) = (Size::new(3, 3), Pos::new(1, 1));
    let ahead = Direction::ALL.map(|direction| size.step(centre, direction).unwrap());
    assert_eq!(ahead, [(0, 1), (1, 2), (2, 1), (1, 0)].map(Pos::from));
    for direction in Direction::ALL {
        let Offset { row, col } = direction.into();
        assert_eq!(Offset::from(direction.turn_right()), Offset::new(col, -row));
        assert_eq!(Offset::from(direction.turn_left()), Offset::new(-col, row));
        assert_eq!(Offset::from(direction.opposite()), -Offset::from(direction));
    }
}

#[test]
fn offset_arithmetic() {
    let (a, b) = (Offset::new(2, -3), Offset::new(5, 7));
    assert_eq!(
        [a + b, a - b, a * 4],
        [Offset::new(7, 4), Offset::new(-3, -10), Offset::new(8, -12)]
    );
    assert_eq!(
        [a + Direction::Down, a - Direction::Left],
        [Offset::new(3, -3), Offset::new(2, -2)]
    );
    assert_eq!(
        [a.signum(), Offset::new(0, isize::MIN).signum()],
        [(1, -1), (0, -1)].map(Offset::from)
    );
    assert_eq!([a.squared_length(), Offset::new(70_000, 0).squared_length()], [13, 4_900_000_000]);
    #[cfg(target_pointer_width = "64")]
    assert_eq!(Offset::new(isize::MIN, isize::MAX).squared_length(), u64::MAX);
    assert_eq!(Pos::new(1, 9).manhattan_distance(Pos::new(4, 2)), 10);
}

#[test]
fn offsets_add_up_in_place() {
    let mut speed = Offset::new(1, 2);
    speed += Offset::new(10, 10);
    speed -= Offset::new(0, 20);
    assert_eq!(speed, Offset::new(11, -8));
}

#[test]
fn a_position_is_made_from_any_small_integer() {
    let made = [
        Pos::new(3_usize, -2_isize),
        Pos::new(3_u32, -2_i32),
        Pos::new(3_u16, -2_i16),
        Pos::new(3_u8, -2_i8),
        Pos::new(3, 0_usize.wrapping_sub(2)),
    ];
    assert_eq!(made, [Pos { row: 3, col: -2 }; 5]);
}
