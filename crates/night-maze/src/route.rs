//! The output: a route to walk.

use std::fmt::{self, Write};
use std::iter;

use grid_core::{Direction, Offset, Pos};

use crate::{Cycle, Phase};

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Goes to the next cell.
    Step(Direction),
    /// Stays.
    Wait,
}

impl Move {
    /// `U`, `D`, `L`, `R`, or `W` for a wait.
    pub const fn letter(self) -> char {
        match self {
            Self::Step(Direction::Up) => 'U',
            Self::Step(Direction::Down) => 'D',
            Self::Step(Direction::Left) => 'L',
            Self::Step(Direction::Right) => 'R',
            Self::Wait => 'W',
        }
    }

    /// The move with this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Direction::ALL
            .map(Self::Step)
            .into_iter()
            .chain([Self::Wait])
            .find(|action| action.letter() == letter)
    }
}

impl From<Move> for Offset {
    fn from(action: Move) -> Self {
        match action {
            Move::Step(direction) => direction.into(),
            Move::Wait => Self::default(),
        }
    }
}

/// One turn of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The time after the move, from 1.
    pub time: u64,
    /// The move.
    pub action: Move,
    /// The player's cell after the move.
    pub pos: Pos,
    /// Whether `time` is day or night.
    pub phase: Phase,
}

/// Steps in a straight line, with the wait before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Leg {
    pub direction: Direction,
    pub steps: u16,
    /// Whether the player first waits, so that the first step ends at dawn. No other wait is worth
    /// making, so its length follows from the time.
    pub begins_at_dawn: bool,
}

/// A fastest route. It displays as the [letters](Move::letter) of its moves.
///
/// It takes four bytes for each straight stretch, and none for waiting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) start: Pos,
    pub(crate) cycle: Cycle,
    pub(crate) legs: Vec<Leg>,
    pub(crate) turns: u64,
}

impl Route {
    /// The number of turns, waits included.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The move of each turn.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        let period = u64::from(self.cycle.period());
        let mut time = 0;
        self.legs.iter().flat_map(move |leg| {
            let waits = if leg.begins_at_dawn { period - 1 - time % period } else { 0 };
            time += waits + u64::from(leg.steps);
            iter::repeat_n(Move::Wait, waits as usize)
                .chain(iter::repeat_n(Move::Step(leg.direction), leg.steps.into()))
        })
    }

    /// Each turn in full: its move, the cell that it leads to, and day or night.
    pub fn walk(&self) -> impl Iterator<Item = Turn> + Clone {
        let mut pos = self.start;
        (1..).zip(self.moves()).map(move |(time, action)| {
            pos += Offset::from(action);
            Turn { time, action, pos, phase: self.cycle.phase(time) }
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|action| f.write_char(action.letter()))
    }
}
