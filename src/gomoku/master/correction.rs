//! Correction history: by how much searches have found the network wrong after each move.

use super::margins::{Margins, PLY};
use super::ordering::nudged;
use crate::gomoku::rules::{ByColour, Colour, Point};

/// Pairs of moves share so many records.
const PAIRS: usize = 1 << 12;
const FULL: i32 = 1 << 10;
/// A greater error counts as this one.
const MAX_ERROR: i32 = 400;

/// For each side to move, a record from −`FULL` to that for the last move, one for the move before
/// it, and one for the two together.
#[derive(Clone)]
pub struct Corrections(Box<ByColour<[i16; 2 * Point::SLOTS + PAIRS]>>);

impl Default for Corrections {
    fn default() -> Self {
        Self(Box::new(ByColour([[0; _]; 2])))
    }
}

impl Corrections {
    /// What to add to the network's score.
    #[inline]
    pub fn of(&self, mover: Colour, recent: [Option<Point>; 2], margins: &Margins) -> i32 {
        let [last, own, pair] = slots(recent).map(|at| i32::from(self.0[mover][at]));
        (last * margins.correction_last
            + own * margins.correction_own
            + pair * margins.correction_pair)
            / FULL
    }

    /// Notes that a search of this depth found a score higher by `error`.
    #[inline]
    pub fn learn(&mut self, mover: Colour, recent: [Option<Point>; 2], error: i32, depth: i32) {
        let by = error.clamp(-MAX_ERROR, MAX_ERROR) * (depth + PLY) / (8 * PLY);
        for at in slots(recent) {
            self.0[mover][at] = nudged(self.0[mover][at], by.clamp(-FULL / 4, FULL / 4), FULL);
        }
    }
}

#[inline]
fn slots(recent: [Option<Point>; 2]) -> [usize; 3] {
    let [last, own] = recent.map(|point| point.map_or(Point::SLOTS - 1, Point::index));
    [last, Point::SLOTS + own, 2 * Point::SLOTS + (last * 181 + own) % PAIRS]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_follows_the_errors_after_its_moves_up_to_a_limit() {
        let (mut corrections, margins) = (Corrections::default(), &Margins::default());
        let [a, b, c, d] = [3, 5, 7, 9].map(|column| Point::new(column, 7));
        (0..200).for_each(|_| corrections.learn(Colour::Black, [a, b], -30_000, 60 * PLY));
        let of = |recent| corrections.of(Colour::Black, recent, margins);
        let (last, own) = (margins.correction_last, margins.correction_own);
        assert_eq!(of([a, b]), -last - own - margins.correction_pair);
        assert_eq!([[a, d], [c, b], [c, d], [b, a]].map(of), [-last, -own, 0, 0]);
        assert_eq!(corrections.of(Colour::White, [a, b], margins), 0);
    }
}
