//! The visits yet to be made, in order of level.

use grid_core::Direction;

use super::gate::Gate;

/// An arrival at a cell, in one word so that it moves in one instruction. Its time follows from
/// its level.
#[derive(Clone, Copy)]
pub struct Visit(u64);

impl Visit {
    pub fn new(cell: usize, hour: u16, direction: Direction) -> Self {
        Self(cell as u64 | u64::from(hour) << 32 | (direction as u64) << 48)
    }

    pub fn cell(self) -> usize {
        self.0 as u32 as usize
    }

    pub fn hour(self) -> u16 {
        (self.0 >> 32) as u16
    }

    pub fn direction(self) -> Direction {
        match self.0 >> 48 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }
}

/// One level can span much of a maze. Past this length its stack is kept lean, and freed after.
const LARGE_STACK: usize = 1 << 12;

/// A stack of visits for each level, in a ring: none is more than a period and a step ahead.
pub struct Frontier<'a> {
    pub level: u64,
    pub gates: &'a mut [Gate],
    ring: Vec<Vec<Visit>>,
    /// The best visit pushed since the last pop, and how far ahead it is. Along a corridor it is
    /// also the next, and needs no stack.
    held: Option<(u16, Visit)>,
}

impl<'a> Frontier<'a> {
    pub fn new(level: u64, period: u16, gates: &'a mut [Gate]) -> Self {
        Self {
            level,
            gates,
            ring: vec![Vec::new(); usize::from(period + 2).next_power_of_two()],
            held: None,
        }
    }

    /// Adds a visit so many levels `ahead` of the current one.
    #[inline(always)]
    pub fn push(&mut self, ahead: u16, visit: Visit) {
        match self.held {
            Some((nearer, _)) if nearer < ahead => self.store(ahead, visit),
            _ => {
                if let Some((ahead, visit)) = self.held.replace((ahead, visit)) {
                    self.store(ahead, visit);
                }
            }
        }
    }

    /// Takes the newest visit of the lowest level, which becomes the current one.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Visit> {
        if let Some((ahead, visit)) = self.held.take() {
            if ahead == 0 || ahead == 2 && self.stack(0).is_empty() && self.stack(1).is_empty() {
                self.level += u64::from(ahead);
                return Some(visit);
            }
            self.store(ahead, visit);
        }
        for _ in 0..self.ring.len() {
            if let Some(visit) = self.stack(0).pop() {
                return Some(visit);
            }
            if self.stack(0).capacity() > LARGE_STACK {
                *self.stack(0) = Vec::new();
            }
            self.level += 1;
        }
        None
    }

    #[inline(always)]
    fn store(&mut self, ahead: u16, visit: Visit) {
        if self.stack(ahead).len() == self.stack(ahead).capacity() {
            self.make_room(ahead);
        }
        self.stack(ahead).push(visit);
    }

    /// Drops from a large stack the visits that have become pointless while they waited.
    #[cold]
    fn make_room(&mut self, ahead: u16) {
        let mut stack = std::mem::take(self.stack(ahead));
        if stack.len() >= LARGE_STACK {
            stack.retain(|visit| !self.gates[visit.cell()].is_shut());
            stack.reserve_exact(stack.len() / 3);
        }
        *self.stack(ahead) = stack;
    }

    #[inline(always)]
    fn stack(&mut self, ahead: u16) -> &mut Vec<Visit> {
        let mask = self.ring.len() - 1;
        &mut self.ring[(self.level + u64::from(ahead)) as usize & mask]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_level_sheds_only_its_pointless_visits() {
        let is_open = |cell: usize| cell.is_multiple_of(10);
        let gate = |cell| {
            if is_open(cell) { Gate::UNSEEN_SAFE } else { Gate::safe_visited(Direction::Up) }
        };
        let mut gates: Vec<Gate> = (0..10 * LARGE_STACK).map(gate).collect();
        let mut frontier = Frontier::new(7, 10, &mut gates);
        (0..10 * LARGE_STACK).for_each(|cell| frontier.push(3, Visit::new(cell, 0, Direction::Up)));

        let popped: Vec<usize> = std::iter::from_fn(|| frontier.pop().map(Visit::cell)).collect();
        assert!(popped.len() < 3 * LARGE_STACK);
        assert!(
            popped
                .into_iter()
                .filter(|&cell| is_open(cell))
                .eq((0..LARGE_STACK).rev().map(|tenth| 10 * tenth))
        );
        assert!(frontier.ring.iter().all(|stack| stack.capacity() <= LARGE_STACK));
    }
}
