//! The priority queue of A\*: a bucket queue, as in Dial's algorithm.
//!
//! It holds the visits yet to be made, in order of *level*: their time plus their distance from the goal.

use super::gate::Gate;
use super::visit::Visit;
use crate::Cycle;

/// A stack of visits for each level, in a ring: none is more than a period and a step ahead.
pub struct Frontier<'a> {
    pub level: u64,
    pub gates: &'a mut [Gate],
    day: u16,
    ring: Vec<Vec<Visit>>,
    /// One level can span much of a maze. Past this length its stack is kept lean, and freed after.
    large_stack: usize,
    /// The best visit pushed since the last pop, and how many levels ahead it is. Along a corridor it
    /// is the next to be popped, so keeping it here saves a trip through a stack.
    held: Option<(u16, Visit)>,
}

impl<'a> Frontier<'a> {
    pub fn new(level: u64, cycle: Cycle, gates: &'a mut [Gate]) -> Self {
        let ring = vec![Vec::new(); usize::from(cycle.period() + 2).next_power_of_two()];
        // The smaller stacks together then keep about one byte a cell.
        let large_stack = (gates.len() / size_of::<Visit>() / ring.len()).clamp(16, 4096);
        Self { level, gates, day: cycle.day().into(), ring, large_stack, held: None }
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
            // A step towards the goal keeps the level, and a step away from it adds 2.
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
            if self.stack(0).capacity() > self.large_stack {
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

    /// Drops pointless visits from a large stack, and lets it grow by only a quarter.
    #[cold]
    fn make_room(&mut self, ahead: u16) {
        let mut stack = std::mem::take(self.stack(ahead));
        if stack.len() >= self.large_stack {
            stack.retain(|visit| !self.gates[visit.cell()].is_shut());
            // A thorough sweep is slow, so it waits until the stacks take four bytes a cell.
            let capacity = stack.capacity() + self.ring.iter().map(Vec::capacity).sum::<usize>();
            if capacity * size_of::<Visit>() > 4 * self.gates.len() {
                self.sweep(&mut stack);
                stack.shrink_to(stack.len() + stack.len() / 4 + 1);
            }
            stack.reserve_exact(stack.len() / 4 + 1);
        }
        *self.stack(ahead) = stack;
    }

    /// Drops every visit that its gate no longer admits. Of those to one cell, which all
    /// come at the same time, it keeps the newest.
    fn sweep(&mut self, stack: &mut Vec<Visit>) {
        // A cell's gate is shut for the moment, to turn its older visits away.
        let mut shut_gates = Vec::new();
        stack.reverse();
        stack.retain(|visit| {
            let gate = &mut self.gates[visit.cell()];
            let is_admitted = gate.admits(visit.hour(), self.day);
            if is_admitted {
                shut_gates.push(std::mem::replace(gate, Gate::WALL));
            }
            is_admitted
        });
        for (visit, gate) in stack.iter().zip(shut_gates) {
            self.gates[visit.cell()] = gate;
        }
        stack.reverse();
    }

    #[inline(always)]
    fn stack(&mut self, ahead: u16) -> &mut Vec<Visit> {
        let mask = self.ring.len() - 1;
        &mut self.ring[(self.level + u64::from(ahead)) as usize & mask]
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Direction;

    use super::*;
    use crate::search::visit::Origin;

    #[test]
    fn a_large_level_sheds_only_its_pointless_visits() {
        const CELLS: usize = 40_000;
        let is_open = |cell: usize| cell.is_multiple_of(10);
        let gate = |cell| {
            if is_open(cell) { Gate::UNSEEN_SAFE } else { Gate::safe_visited(Direction::Up) }
        };
        let mut gates: Vec<Gate> = (0..CELLS).map(gate).collect();
        let mut frontier = Frontier::new(7, Cycle::default(), &mut gates);
        for cell in 0..CELLS {
            for direction in Direction::ALL {
                frontier.push(3, Visit::new(cell, 0, direction, Origin::HERE));
            }
        }

        let mut popped: Vec<usize> =
            std::iter::from_fn(|| frontier.pop().map(Visit::cell)).collect();
        assert!(popped.len() < CELLS);
        popped.retain(|&cell| is_open(cell));
        popped.dedup();
        assert!(popped.into_iter().eq((0..CELLS).step_by(10).rev()));
        assert!(
            frontier.ring.iter().map(Vec::capacity).sum::<usize>() * size_of::<Visit>() <= CELLS
        );
    }
}
