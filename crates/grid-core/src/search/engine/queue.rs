//! A priority queue for keys that mostly rise: a radix heap in base 64.
//!
//! A key is filed by the highest digit in which it differs from the `floor`, a round number that
//! no filed key is less than. In base 10, with a floor of 520:
//!
//! ```text
//! level 0    520  521  …  529      a bucket for each key
//! level 1    53x  54x  …  59x
//! level 2    6xx  7xx  …  9xx
//! ```
//!
//! Level 0 is served in order. When it is empty, the floor rises into the first bucket above, whose
//! entries then drop to lower levels. Small costs hardly leave level 0, as in Dial's bucket queue,
//! and a large one drops a few times.

use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

/// An index into `entries`.
type Slot = usize;

/// Ends a linked list.
const END: Slot = Slot::MAX;

#[derive(Clone)]
struct Entry<T> {
    key: u64,
    item: T,
    next: Slot,
}

/// Yields the least key first, and of equal keys the newest, so that A\* crosses open ground
/// instead of flooding it.
#[derive(Clone)]
pub struct Queue<T> {
    /// The buckets are linked lists in this one vector, so they share its capacity.
    entries: Vec<Entry<T>>,
    /// The list of entries that can be used again.
    free: Slot,
    /// The newest entry of each bucket, by level and digit.
    heads: Box<[[Slot; BASE]; LEVELS]>,
    /// For each level, a bit for each bucket that is not empty.
    occupied: [u64; LEVELS],
    /// No key in a bucket is less. Its last digit is 0.
    floor: u64,
    /// The keys under the floor, which only an inconsistent estimate makes. Each has a serial
    /// number, to put the newest first.
    below_floor: BinaryHeap<(Reverse<u64>, u64, Slot)>,
    next_serial: u64,
}

impl<T: Copy> Queue<T> {
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            free: END,
            heads: Box::new([[END; BASE]; LEVELS]),
            occupied: [0; LEVELS],
            floor: 0,
            below_floor: BinaryHeap::new(),
            next_serial: 0,
        }
    }

    /// Empties the queue, and keeps its memory.
    pub fn clear(&mut self) {
        while self.take_first_bucket().is_some() {}
        self.entries.clear();
        self.below_floor.clear();
        self.free = END;
        self.floor = 0;
    }

    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        let entry = Entry { key, item, next: END };
        let mut slot = self.free;
        if let Some(unused) = self.entries.get_mut(slot) {
            self.free = mem::replace(unused, entry).next;
        } else {
            slot = self.entries.len();
            self.entries.push(entry);
        }
        if key >= self.floor {
            self.file(slot);
        } else {
            self.file_below_floor(slot);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let slot = if self.below_floor.is_empty() {
            self.pop_from_buckets()?
        } else {
            self.pop_below_floor()?
        };
        let entry = &mut self.entries[slot];
        entry.next = mem::replace(&mut self.free, slot);
        Some(entry.item)
    }

    /// Puts an entry at the head of the bucket for its key.
    #[inline]
    fn file(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot];
        let level = ((entry.key ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = (entry.key >> (level * DIGIT_BITS)) as usize % BASE;
        entry.next = mem::replace(&mut self.heads[level as usize][digit], slot);
        self.occupied[level as usize] |= 1 << digit;
    }

    #[cold]
    fn file_below_floor(&mut self, slot: Slot) {
        self.below_floor.push((Reverse(self.entries[slot].key), self.next_serial, slot));
        self.next_serial += 1;
    }

    #[cold]
    fn pop_below_floor(&mut self) -> Option<Slot> {
        self.below_floor.pop().map(|(_, _, slot)| slot)
    }

    #[inline(always)]
    fn pop_from_buckets(&mut self) -> Option<Slot> {
        if self.occupied[0] == 0 {
            let slot = self.take_first_bucket()?;
            let Entry { key, next, .. } = self.entries[slot];
            // Where keys are far apart, most are alone in their bucket, and need not be filed again.
            if next == END {
                self.floor = key - key % BASE as u64;
                return Some(slot);
            }
            self.raise_floor(slot);
        }
        let digit = self.occupied[0].trailing_zeros() as usize;
        let slot = self.heads[0][digit];
        let next = self.entries[slot].next;
        self.heads[0][digit] = next;
        self.occupied[0] ^= u64::from(next == END) << digit;
        Some(slot)
    }

    /// Refills level 0 from the list of the first bucket above it, which begins at `slot`.
    fn raise_floor(&mut self, mut slot: Slot) {
        // Filing reverses a list, so it is reversed here too, to keep the newest first.
        let mut reversed = END;
        let mut least = u64::MAX;
        while let Some(entry) = self.entries.get_mut(slot) {
            least = least.min(entry.key);
            let next = mem::replace(&mut entry.next, reversed);
            reversed = slot;
            slot = next;
        }

        self.floor = least - least % BASE as u64;
        while reversed != END {
            let next = self.entries[reversed].next;
            self.file(reversed);
            reversed = next;
        }
    }

    /// Empties the bucket with the least keys, and returns its list.
    #[inline]
    fn take_first_bucket(&mut self) -> Option<Slot> {
        let level = self.occupied.iter().position(|&buckets| buckets != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << digit;
        Some(mem::replace(&mut self.heads[level][digit], END))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;

    /// Pushes and pops at random, beside a list that is searched for each pop.
    fn compare_with_a_list(queue: &mut Queue<usize>, rng: &mut TestRng) {
        let mut list: Vec<(u64, usize)> = Vec::new();
        let mut last_key = 0_u64;
        let spread = u64::MAX >> rng.random_range(0..64);
        for item in 0..300 {
            let key = match rng.random_range(0..10) {
                0 => last_key.saturating_sub(rng.random_range(0..=spread)),
                1 | 2 => list.last().map_or(last_key, |&(key, _)| key),
                _ => last_key.saturating_add(rng.random_range(0..=spread)),
            };
            queue.push(key, item);
            list.push((key, item));
            while rng.random_ratio(2, 5) {
                let first = list.iter().copied().min_by_key(|&(key, item)| (key, Reverse(item)));
                assert_eq!(queue.pop(), first.map(|(_, item)| item));
                list.retain(|&entry| Some(entry) != first);
                last_key = first.map_or(last_key, |(key, _)| key);
            }
        }
    }

    #[test]
    fn the_least_key_comes_first_and_then_the_newest() {
        let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let mut queue = Queue::new();
        for _ in 0..500 {
            compare_with_a_list(&mut queue, &mut rng);
            queue.clear();
        }
    }

    /// The order would be right without this, but slow.
    #[test]
    fn keys_are_filed_by_their_highest_digit() {
        let mut queue = Queue::new();
        for key in [0, 5, 2 * 64, 3 * 64 + 1, 7 * 64 * 64] {
            queue.push(key, ());
        }
        assert_eq!(queue.occupied[..3], [1 | 1 << 5, 1 << 2 | 1 << 3, 1 << 7]);
    }

    #[test]
    fn memory_is_used_again() {
        let mut queue = Queue::new();
        for key in 0..10_000 {
            queue.push(key, ());
            queue.push(key + 1, ());
            assert_eq!([queue.pop(), queue.pop(), queue.pop()], [Some(()), Some(()), None]);
        }
        assert_eq!(queue.entries.len(), 2);
    }
}
