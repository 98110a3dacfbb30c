//! The master's scores: log-odds of winning for the side to move, or the distance to a five.

/// The score of odds of e to 1.
pub const PER_LOGIT: i32 = 256;

/// No judgement of the network's goes beyond this.
pub const MAX_ESTIMATE: i32 = 3000;

/// The score of a win, less the plies to the five.
pub const WIN: i32 = 30_000;

/// Above this a score is a forced win.
const LONGEST_WIN: i32 = WIN - 1000;

#[inline]
pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

#[inline]
pub fn is_win(score: i32) -> bool {
    score > LONGEST_WIN
}

#[inline]
pub fn is_loss(score: i32) -> bool {
    is_win(-score)
}

#[inline]
pub fn is_decided(score: i32) -> bool {
    is_win(score.abs())
}

/// The plies to a forced five: negative if it is the other side's.
pub fn plies_to_five(score: i32) -> Option<i32> {
    is_decided(score).then(|| score.signum() * (WIN - score.abs()))
}

/// The mover's expected share of the point, with a draw as a half.
pub fn win_probability(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / f64::from(PER_LOGIT)).exp())
}

/// Sixteen times the logarithm, straight between powers of two, and so the same on every machine.
#[inline]
pub(super) fn log2(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * whole as i32 + (value << 4 >> whole) - 16
}
