//! The network's sizes, and where each parameter lies. The trainer shares this.
//!
//! A *view* holds the parameters of one side: its own shapes are "own", and its head judges
//! positions in which it is to move.

use std::ops::Range;

use super::patterns::Patterns;
use crate::gomoku::patterns::{NodeType, Shape};
use crate::gomoku::rules::{Colour, Point, Rule, Size};

/// A line's two shapes: the view's own in the low four bits, the other side's above.
pub const SHAPE_PAIRS: usize = Shape::COUNT * Shape::COUNT;
/// What one view makes of any empty point.
pub const WIDTH: usize = 16;
/// A point is *hot* for a side that has this node there, or a higher one.
pub const HOT_FROM: NodeType = NodeType::Fork2x2;
/// What one view makes of a hot point of its own.
pub const HOT_WIDTH: usize = 32;
/// The sums over the board: the mover's points, the other side's, and then the hot ones likewise.
pub const POOLED: usize = 2 * (WIDTH + HOT_WIDTH);
pub const HIDDEN: usize = 64;
/// What the policy makes of a point.
pub const TRAITS: usize = 32;
/// The outputs are the score, how much each trait counts in this position, and then the log-odds
/// that a search would find a far higher score, and a far lower one.
pub const HOPE: usize = 1 + TRAITS;
pub const FEAR: usize = HOPE + 1;
pub const OUTPUTS: usize = FEAR + 1;
/// The values of [`nearness`].
pub const NEARNESSES: usize = 16;
/// A line's links to the four points on one side of its centre: for each of them, two numbers for
/// the view's own crossing there and two for the other side's.
pub const LINKS: usize = 16;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

pub const POINT_TABLE: Range<usize> = 0..SHAPE_PAIRS * WIDTH;
/// For the last move, then for the one before.
pub const NEARNESS_TABLE: Range<usize> = after(POINT_TABLE, 2 * NEARNESSES * TRAITS);
/// What a hot point makes of its support: from its own side's crossings, then from the other's.
pub const HOT_SUPPORT: Range<usize> = after(NEARNESS_TABLE, 2 * HOT_WIDTH);
/// Likewise for the traits of a move.
pub const MOVE_SUPPORT: Range<usize> = after(HOT_SUPPORT, 2 * TRAITS);
pub const FIRST_WEIGHTS: Range<usize> = after(MOVE_SUPPORT, HIDDEN * POOLED);
pub const FIRST_BIASES: Range<usize> = after(FIRST_WEIGHTS, HIDDEN);
pub const SECOND_WEIGHTS: Range<usize> = after(FIRST_BIASES, HIDDEN * HIDDEN);
pub const SECOND_BIASES: Range<usize> = after(SECOND_WEIGHTS, HIDDEN);
pub const OUTPUT_WEIGHTS: Range<usize> = after(SECOND_BIASES, OUTPUTS * HIDDEN);
pub const OUTPUT_BIASES: Range<usize> = after(OUTPUT_WEIGHTS, OUTPUTS);
/// The rest of a view is a row for each kind of pattern.
pub const ROWS_START: usize = OUTPUT_BIASES.end;

/// The parts of a row. Links run from the farthest point behind to the farthest ahead.
pub const HOT_LINKS: Range<usize> = 0..2 * LINKS;
pub const MOVE_LINKS: Range<usize> = after(HOT_LINKS, 2 * LINKS);
pub const HOT_LANES: Range<usize> = after(MOVE_LINKS, HOT_WIDTH);
pub const TRAIT_LANES: Range<usize> = after(HOT_LANES, TRAITS);
/// What the line adds to its point's crossing, as seen along each of the other three.
pub const CROSSING_LANES: Range<usize> = after(TRAIT_LANES, 2);
pub const ROW: usize = CROSSING_LANES.end;

/// Renju's sides differ; under the other rules both share a view.
pub fn views(rule: Rule) -> usize {
    1 + view(rule, Colour::White)
}

pub fn view(rule: Rule, colour: Colour) -> usize {
    usize::from(rule == Rule::Renju && colour == Colour::White)
}

pub fn view_length(rule: Rule) -> usize {
    ROWS_START + ROW * Patterns::of(rule).kinds.len()
}

/// Where in a view a lane of the pattern with this number lies. Mirror images share a row, and
/// read its links in opposite orders.
pub fn pattern_lane(patterns: &Patterns, number: usize, lane: usize) -> usize {
    let is_ahead = lane % (2 * LINKS) >= LINKS;
    let is_mirrored = if patterns.is_symmetric(number / 2) { is_ahead } else { number % 2 == 1 };
    let turn = if is_mirrored && lane < MOVE_LINKS.end { 2 * LINKS - 4 } else { 0 };
    ROWS_START + number / 2 * ROW + (lane ^ turn)
}

/// The steps from a line's centre to the point that one of its links leads to.
pub fn link_offset(link: usize) -> i32 {
    let place = (link % (2 * LINKS) / 4) as i32;
    place - 4 + i32::from(place >= 4)
}

/// A parameter of 1.0 is stored as two to this power: in the tables, for support, and in the layers.
pub const TABLE_BITS: u32 = 9;
pub const SUPPORT_BITS: u32 = 14;
pub const LAYER_BITS: u32 = 10;
/// Likewise for what the layers take in and give out.
pub const SIGNAL_BITS: u32 = 8;
/// The pooled sums are cut off at this, and divided by two to the power of `POOL_BITS`.
pub const POOL_LIMIT: f32 = 64.0;
pub const POOL_BITS: u32 = 2;

/// The same line as the other side sees it.
#[inline]
pub fn swapped(line: u8) -> u8 {
    line.rotate_left(4)
}

/// How a point lies to a recent move, up to symmetry: 0 if it is more than four points off.
#[inline]
pub fn nearness(point: Point, recent: Option<Point>) -> usize {
    const STRIDE: usize = Size::MAX as usize;
    // By the difference of two indices. Across the edge of a board of 17 or more, a far point may
    // pass for a near one, in training as in play.
    static BY_DIFFERENCE: [u8; 2 * Point::SLOTS] = {
        let mut table = [0; 2 * Point::SLOTS];
        let mut at = 0usize;
        while at < 81 {
            let (across, up) = ((at % 9).abs_diff(4), (at / 9).abs_diff(4));
            let (long, short) = if across > up { (across, up) } else { (up, across) };
            table[Point::SLOTS + at / 9 * STRIDE + at % 9 - 4 * STRIDE - 4] =
                (long * (long + 1) / 2 + short) as u8;
            at += 1;
        }
        table
    };
    recent.map_or(0, |recent| {
        usize::from(BY_DIFFERENCE[Point::SLOTS + point.index() - recent.index()]) % NEARNESSES
    })
}
