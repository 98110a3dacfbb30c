//! The hash table: what earlier searches found out about a position.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::score;
use crate::gomoku::rules::Point;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Point>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score alone settles a search with this window.
    #[inline]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
            Bound::Exact => true,
        }
    }

    /// A forced win or loss holds at any depth.
    #[inline]
    pub fn is_proof(&self) -> bool {
        (score::is_win(self.score) && self.bound != Bound::Upper)
            || (score::is_loss(self.score) && self.bound != Bound::Lower)
    }

    /// Whether this is worth more than a later entry for the same position.
    #[inline]
    fn outranks(&self, new: &Self) -> bool {
        match (self.is_proof(), new.is_proof()) {
            (true, true) => self.score.abs() > new.score.abs(),
            (false, false) => new.bound != Bound::Exact && self.depth > new.depth + DEPTH_PER_AGE,
            (is_proof, _) => is_proof,
        }
    }
}

/// An entry is one word. From the top: 24 bits of the key, then these fields.
const KEY_SHIFT: u32 = 40;
const SCORE_SHIFT: u32 = 24;
const DEPTH_SHIFT: u32 = 14;
const MOVE_SHIFT: u32 = 5;
const AGE_SHIFT: u32 = 2;
pub const MAX_DEPTH: i32 = 1023;
const NO_MOVE: u64 = 511;
const AGES: u64 = 8;

/// An entry from one search ago is worth as much as one that is this much shallower.
const DEPTH_PER_AGE: i32 = 64;

const BUCKET: usize = 4;

/// An entry with its key, as it passes from one table to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub key: u64,
    pub word: u64,
}

impl Note {
    #[inline]
    pub(super) fn new(key: u64, ply: usize, entry: Entry) -> Self {
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(moved(entry.score, ply as i32) as u16) << SCORE_SHIFT
            | (entry.depth.clamp(0, MAX_DEPTH) as u64) << DEPTH_SHIFT
            | entry.best.map_or(NO_MOVE, |point| point.index() as u64) << MOVE_SHIFT
            | entry.bound as u64;
        Self { key, word }
    }
}

/// Its clones share the entries. Each is read and written whole, so threads need no lock.
#[derive(Clone)]
pub struct Table {
    words: Arc<[AtomicU64]>,
    age: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { words: (0..(bytes / 8).max(BUCKET)).map(|_| AtomicU64::new(0)).collect(), age: 0 }
    }

    pub fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let first = index(key, self.words.len() / BUCKET) * BUCKET;
        first..first + BUCKET
    }

    /// Asks the processor for an entry that will soon be needed, where there is a way to.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, reason = "a prefetch reads nothing, and cannot fault")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.words[self.bucket(key).start].as_ptr().cast());
        }
    }

    /// Wins are stored by their distance from the position, and searched by that from the root.
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.words[self.bucket(key)].iter().map(|word| word.load(Relaxed));
        words.find(|&word| holds(word, key)).map(|word| unpacked(word, ply))
    }

    #[inline]
    pub fn enter(&self, Note { key, mut word }: Note) {
        let worth = |old: u64| match holds(old, key) {
            true => i32::MIN,
            false => {
                depth(old) - DEPTH_PER_AGE * (self.age.wrapping_sub(old >> AGE_SHIFT) % AGES) as i32
            }
        };
        let slots = self.words[self.bucket(key)].iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, old)| worth(old)) else { return };
        if holds(old, key) {
            let (known, new) = (unpacked(old, 0), unpacked(word, 0));
            if known.outranks(&new) {
                word = old & !((AGES - 1) << AGE_SHIFT);
            } else if new.best.is_none() && !new.is_proof() {
                word &= old | !(NO_MOVE << MOVE_SHIFT);
            }
        }
        slot.store(word | self.age << AGE_SHIFT, Relaxed);
    }
}

/// Which of so many places a key has, by its lower half.
#[inline]
pub fn index(key: u64, places: usize) -> usize {
    ((u64::from(key as u32) * places as u64) >> 32) as usize
}

#[inline]
fn unpacked(word: u64, ply: usize) -> Entry {
    let best = word >> MOVE_SHIFT & NO_MOVE;
    Entry {
        best: (best != NO_MOVE).then(|| Point::from_index(best as usize)),
        score: moved(i32::from((word >> SCORE_SHIFT) as i16), -(ply as i32)),
        depth: depth(word),
        bound: [Bound::Exact, Bound::Lower, Bound::Upper, Bound::Exact][word as usize & 3],
    }
}

#[inline]
fn holds(word: u64, key: u64) -> bool {
    (word ^ key) >> KEY_SHIFT == 0 && word != 0
}

#[inline]
fn depth(word: u64) -> i32 {
    (word >> DEPTH_SHIFT) as i32 & MAX_DEPTH
}

#[inline]
fn moved(score: i32, plies: i32) -> i32 {
    if score::is_decided(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_reads_back_with_wins_counted_from_the_new_root() {
        let (mut table, mut rng) = (Table::new(4096), fastrand::Rng::with_seed(1));
        for bound in [Bound::Lower, Bound::Upper, Bound::Exact].into_iter().cycle().take(3000) {
            let (key, depth) = (rng.u64(..), rng.i32(0..=MAX_DEPTH));
            let best = Point::new(rng.u8(0..22), rng.u8(0..20));
            assert_eq!(table.get(key, 0), None);
            let (stored, read) = match rng.u8(0..3) {
                0 => (score::win_at(9), score::win_at(7)),
                1 => (-score::win_at(9), -score::win_at(7)),
                _ => (-123, -123),
            };
            table.enter(Note::new(key, 5, Entry { best, score: stored, depth, bound }));
            assert_eq!(table.get(key, 3), Some(Entry { best, score: read, depth, bound }));
            table.start_search();
        }
    }
}
