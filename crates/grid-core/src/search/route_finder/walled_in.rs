//! A proof that there is no route, by walking along walls. It needs no memory.
//!
//! Walk from the goal towards the start. At a wall, follow it until you are nearer than where you met
//! it. If the start lies on this side of that wall, there is such a cell: the one where a direct way to
//! the start comes out of it again. So going all the way round proves that it lies on the other side.
//!
//! A route cuts no corner, so orthogonal steps reach all that it does.

use super::lanes::Lanes;
use crate::geometry::{Direction, Pos};

/// Whether the walk proves that no route joins two open cells, within so many steps along walls.
pub fn is_walled_in(lanes: &Lanes, goal: Pos, start: Pos, mut steps: usize) -> bool {
    let mut pos = goal;
    while pos != start {
        let left = start - pos;
        let towards = match left.row.abs() > left.col.abs() {
            true if left.row < 0 => Direction::Up,
            true => Direction::Down,
            false if left.col < 0 => Direction::Left,
            false => Direction::Right,
        };
        if lanes.is_open(lanes.bit_of(pos + towards)) {
            pos += towards;
            continue;
        }
        let met = Hand { pos, wall: towards };
        let mut hand = met;
        while hand.pos.manhattan_distance(start) >= left.manhattan_length() {
            if steps == 0 {
                return false;
            }
            steps -= 1;
            hand = hand.moved_on(lanes);
            if hand == met {
                return true;
            }
        }
        pos = hand.pos;
    }
    false
}

/// An open cell, and the side on which a walker's right hand touches a wall.
#[derive(Clone, Copy, PartialEq)]
struct Hand {
    pos: Pos,
    wall: Direction,
}

impl Hand {
    fn moved_on(self, lanes: &Lanes) -> Self {
        let is_open = |pos: Pos| lanes.is_open(lanes.bit_of(pos));
        let forwards = self.wall.turn_left();
        let ahead = self.pos + forwards;
        if !is_open(ahead) {
            Self { wall: forwards, ..self }
        } else if !is_open(ahead + self.wall) {
            Self { pos: ahead, ..self }
        } else {
            Self { pos: ahead + self.wall, wall: forwards.opposite() }
        }
    }
}
