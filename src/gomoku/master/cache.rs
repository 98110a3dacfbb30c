//! What the network has lately said. Most positions of a search come up again one depth later.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::cast;

use super::network::Appraisal;
use super::ordering::Rated;
use super::score::log2;
use super::table::index;
use crate::gomoku::rules::Point;

/// A larger cache saves no more time than the processor takes to reach it.
pub const MAX_BYTES: usize = 2 << 20;

/// All that it takes to pass a position by, without placing its last stone. Only a position whose
/// verdict is open has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub appraisal: Appraisal,
    /// Whether the other side has an open three.
    pub faces_three: bool,
    /// Whether it has that or any other short, certain win.
    pub is_threatened: bool,
}

/// The likeliest moves of a position, each with its prior less the best one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortlist([u16; Self::LENGTH]);

impl Shortlist {
    pub const LENGTH: usize = 14;
    const NO_MOVE: u16 = u16::MAX;
    const POINT_BITS: u32 = 9;
    /// Priors are kept in steps of this size, and no further below the best than `MAX_STEPS`.
    const STEP: i32 = 16;
    const MAX_STEPS: i32 = 127;

    /// Brings the best of `moves` to the front, and lists them.
    #[inline]
    pub fn of(moves: &mut [Rated]) -> Self {
        if moves.len() > Self::LENGTH {
            moves.select_nth_unstable_by(Self::LENGTH - 1, |a, b| b.cmp(a));
        }
        let top = moves.iter().take(Self::LENGTH).max().map_or(0, |best| best.rating());
        let mut list = [Self::NO_MOVE; Self::LENGTH];
        for (slot, rated) in list.iter_mut().zip(moves) {
            let steps = ((top - rated.rating()) / Self::STEP).min(Self::MAX_STEPS);
            *slot = (steps as u16) << Self::POINT_BITS | rated.point().index() as u16;
        }
        Self(list)
    }

    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Point, i32)> {
        self.0.iter().take_while(|&&slot| slot != Self::NO_MOVE).map(|&slot| {
            let point = Point::from_index(usize::from(slot) % (1 << Self::POINT_BITS));
            (point, -i32::from(slot >> Self::POINT_BITS) * Self::STEP)
        })
    }

    /// How far the first move's prior falls short of certainty: the log of one over its chance.
    #[inline]
    pub fn doubt(&self) -> i32 {
        const BITS: i32 = 12;
        /// Beside the first move's, by the steps that a prior trails it.
        const ODDS: [u16; Shortlist::MAX_STEPS as usize + 1] = {
            let (mut all, mut at, mut odds) = ([0; _], 0, (1 << BITS) as f64);
            while at < Shortlist::MAX_STEPS as usize {
                // The factor is e to the power of −1/16.
                (all[at], odds, at) = (odds as u16, odds * 0.9394, at + 1);
            }
            all
        };
        let odds = self.0.iter().map(|slot| i32::from(ODDS[usize::from(slot >> Self::POINT_BITS)]));
        // A sixteenth of a doubling is eleven 256ths of a logit.
        (log2(odds.sum::<i32>().max(1 << BITS)) - 16 * BITS) * 11
    }

    /// Whether the position may have more moves.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.0[Self::LENGTH - 1] != Self::NO_MOVE
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Words([AtomicU64; 4]);

/// Its clones share the entries. A new entry always replaces the old.
#[derive(Clone)]
pub struct Cache {
    glances: Arc<[AtomicU64]>,
    shortlists: Arc<[Words]>,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        Self {
            glances: (0..=bytes / 16).map(|_| AtomicU64::new(0)).collect(),
            shortlists: (0..=bytes / 64).map(|_| Words::default()).collect(),
        }
    }

    #[inline]
    fn word(&self, key: u64) -> &AtomicU64 {
        &self.glances[index(key, self.glances.len())]
    }

    #[inline]
    pub fn glance(&self, key: u64) -> Option<Glance> {
        let word = self.word(key).load(Relaxed);
        let (score, hope, fear) = ((word >> 16) as i16, (word >> 8) as i8, word as i8);
        (word >> 34 == key >> 34 | 1).then(|| Glance {
            appraisal: Appraisal { score: score.into(), hope: hope.into(), fear: fear.into() },
            faces_three: word >> 33 & 1 == 1,
            is_threatened: word >> 32 & 1 == 1,
        })
    }

    #[inline]
    pub fn keep_glance(&self, key: u64, glance: Glance) {
        let Appraisal { score, hope, fear } = glance.appraisal;
        let flags = u64::from(glance.faces_three) << 33 | u64::from(glance.is_threatened) << 32;
        let fields = u64::from(score as u16) << 16 | u64::from(hope as u8) << 8;
        let word = (key >> 34 | 1) << 34 | flags | fields | u64::from(fear as u8);
        self.word(key).store(word, Relaxed);
    }

    #[inline]
    fn words(&self, key: u64) -> &[AtomicU64; 4] {
        &self.shortlists[index(key, self.shortlists.len())].0
    }

    #[inline]
    pub fn shortlist(&self, key: u64) -> Option<Shortlist> {
        let slots: [u16; 16] = cast(self.words(key).each_ref().map(|word| word.load(Relaxed)));
        let [moves @ .., _, _] = slots;
        (seal(slots) == (key >> 32) as u32 | 1).then_some(Shortlist(moves))
    }

    #[inline]
    pub fn keep_shortlist(&self, key: u64, Shortlist(moves): Shortlist) {
        let mut slots = [0; 16];
        slots[..Shortlist::LENGTH].copy_from_slice(&moves);
        let check: [u16; 2] = cast(seal(slots) ^ ((key >> 32) as u32 | 1));
        slots[Shortlist::LENGTH..].copy_from_slice(&check);
        let words: [u64; 4] = cast(slots);
        self.words(key).iter().zip(words).for_each(|(slot, word)| slot.store(word, Relaxed));
    }
}

/// An entry is checked by all its words together, so that one half-written by another thread fails.
#[inline]
fn seal(slots: [u16; 16]) -> u32 {
    cast::<_, [u32; 8]>(slots).into_iter().fold(0, |seal, part| seal ^ part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_is_the_log_of_one_over_the_first_moves_chance() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in (1..=Shortlist::LENGTH).cycle().take(200) {
            let rated = |at| Rated::new(Point::from_index(at), rng.i32(-1500..1500));
            let list = Shortlist::of(&mut Vec::from_iter((0..count).map(rated)));
            let odds: f64 = list.moves().map(|(_, prior)| (f64::from(prior) / 256.0).exp()).sum();
            let (quick, plain) = (list.doubt(), 256.0 * odds.ln());
            assert!((f64::from(quick) - plain).abs() < 32.0, "{quick}, not {plain}");
        }
    }
}
