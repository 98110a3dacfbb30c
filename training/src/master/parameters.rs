//! A network's parameters in floating point: to and from its file, and from one rule to another.

use fivefold::gomoku::master::network::Weights;
use fivefold::gomoku::master::network::layout::*;
use fivefold::gomoku::master::network::patterns::{Pattern, Patterns};
use fivefold::{Colour, Rule};

/// The patterns' rows are most of the file, and compress far better in steps of this size.
const ROW_STEP: i16 = 8;

/// How many times larger a parameter is in the file, by its place in a view.
fn scale(at: usize) -> f32 {
    let bits = match at {
        _ if (HOT_SUPPORT.start..MOVE_SUPPORT.end).contains(&at) => SUPPORT_BITS,
        _ if (FIRST_WEIGHTS.start..ROWS_START).contains(&at) => LAYER_BITS,
        _ => TABLE_BITS,
    };
    (1 << bits) as f32
}

/// No parameter may grow past this, so that the engine's 16-bit sums do not wrap.
pub fn largest(at: usize) -> f32 {
    (f32::from(i16::MAX) / scale(at)).min(7.9)
}

pub fn to_weights(rule: Rule, views: &[Vec<f32>]) -> Weights {
    let stored = |(at, value): (usize, &f32)| {
        let step = if at < ROWS_START { 1 } else { ROW_STEP };
        (value * scale(at) / f32::from(step)).round() as i16 * step
    };
    Weights::new(rule, views.iter().flat_map(|view| view.iter().enumerate().map(stored)).collect())
}

/// The views of `rule`. From another rule's weights, each pattern takes the row of the most alike.
pub fn from_weights(rule: Rule, weights: &Weights) -> Vec<Vec<f32>> {
    let (from, to) = (Patterns::of(weights.rule()), Patterns::of(rule));
    let most_alike = |pattern: &Pattern| {
        let numbers = 0..2 * from.kinds.len();
        numbers.min_by_key(|&number| unlikeness(*pattern, from.pattern(number))).unwrap_or(0)
    };
    let rows = to.kinds.iter().map(most_alike);
    let lanes = rows.flat_map(|number| (0..ROW).map(move |lane| pattern_lane(from, number, lane)));
    let places = Vec::from_iter((0..ROWS_START).chain(lanes));
    let view = |&side: &Colour| {
        let stored = weights.view(side);
        places.iter().map(|&at| f32::from(stored[at]) / scale(at)).collect()
    };
    Colour::BOTH[..views(rule)].iter().map(view).collect()
}

fn unlikeness(a: Pattern, b: Pattern) -> u32 {
    let each = a.into_iter().zip(b).map(|(a, b)| {
        16 * u32::from(a.shape != b.shape)
            + 4 * (a.stones ^ b.stones).count_ones()
            + (a.fives ^ b.fives).count_ones()
    });
    each.sum()
}
