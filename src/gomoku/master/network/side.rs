//! One side's view, rearranged for the arithmetic. Colours stand in the field's order, Black first.

use std::array::from_fn;
use std::ops::Range;
use std::sync::Arc;

use super::crossings::Crossings;
use super::grid::Site;
use super::head::Head;
use super::lanes::{Block, LANES, Lanes, blocks};
use super::layout::*;
use super::patterns::{MAX_PATTERNS, Patterns};
use crate::gomoku::rules::Colour;

/// Brings a support to the units in which scaling it by its weights gives those of the tables.
pub const SUPPORT_SHIFT: u32 = TABLE_BITS + SUPPORT_BITS - 15;

pub type Traits = [Block; TRAITS / LANES];

/// What a pattern adds to its point, and its links to the points behind and ahead.
#[repr(align(64))]
pub struct Row<const B: usize> {
    pub lanes: [Block; B],
    pub links: [Block; 2],
}

/// By the pattern's number as Black sees it.
type ByPattern<T> = Box<[T; MAX_PATTERNS]>;

fn by_pattern<T>(row: impl Fn(usize) -> T) -> ByPattern<T> {
    let rows = Box::<[T]>::from_iter((0..MAX_PATTERNS).map(row));
    rows.try_into().unwrap_or_else(|_| unreachable!("the length is that of the range"))
}

/// What a view makes of a point's lines and its support, in `B` blocks.
pub struct Lens<const B: usize> {
    pub rows: ByPattern<Row<B>>,
    /// The weights of Black's support and of White's.
    pub support: [[Block; B]; 2],
}

impl<const B: usize> Lens<B> {
    #[inline(always)]
    pub fn look<L: Lanes>(&self, crossings: &Crossings, site: &Site) -> [L; B] {
        let row = |line| &self.rows[site.pattern(line)];
        let (a, b, c, d) = (row(0), row(1), row(2), row(3));
        let support = crossings.support::<L>(site, [&a.links, &b.links, &c.links, &d.links]);
        let [black, white] = L::spread_totals::<{ SUPPORT_SHIFT as i32 }>(support);
        let mut sums = [black; B];
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum = (L::load(&a.lanes[at]).plus(L::load(&b.lanes[at])))
                .plus(L::load(&c.lanes[at]).plus(L::load(&d.lanes[at])))
                .plus(black.scaled(L::load(&self.support[0][at])))
                .plus(white.scaled(L::load(&self.support[1][at])));
        }
        sums
    }
}

pub struct Side {
    pub crossing_rows: ByPattern<[i16; 2]>,
    pub hot: Lens<{ HOT_WIDTH / LANES }>,
    pub moves: Lens<{ TRAITS / LANES }>,
    pub nearness: [[Traits; NEARNESSES]; 2],
    pub head: Arc<Head>,
}

impl Side {
    pub fn new(view: &[i16], patterns: &Patterns, side: Colour, head: Arc<Head>) -> Self {
        let stored = Stored { view, patterns, side };
        Self {
            crossing_rows: by_pattern(|number| {
                from_fn(|at| stored.lane(number, CROSSING_LANES.start + at))
            }),
            hot: stored.lens(HOT_LANES, HOT_LINKS, HOT_SUPPORT),
            moves: stored.lens(TRAIT_LANES, MOVE_LINKS, MOVE_SUPPORT),
            nearness: from_fn(|age| {
                from_fn(|row| {
                    blocks(|at| view[NEARNESS_TABLE][(age * NEARNESSES + row) * TRAITS + at])
                })
            }),
            head,
        }
    }
}

/// A view as the file has it.
struct Stored<'a> {
    view: &'a [i16],
    patterns: &'a Patterns,
    side: Colour,
}

impl Stored<'_> {
    /// One lane of the pattern that has this number as Black sees it.
    fn lane(&self, number: usize, lane: usize) -> i16 {
        if number >= 2 * self.patterns.kinds.len() {
            return 0;
        }
        let number = self.patterns.seen_by(self.side, number as u16).into();
        self.view[pattern_lane(self.patterns, number, lane)]
    }

    fn lens<const B: usize>(
        &self,
        lanes: Range<usize>,
        links: Range<usize>,
        support: Range<usize>,
    ) -> Lens<B> {
        // A view has its own side first, so White's has the colours the other way round.
        let side = self.side as usize;
        let weights = |colour: usize| &self.view[support.start + (colour ^ side) * B * LANES..];
        Lens {
            rows: by_pattern(|number| Row {
                lanes: blocks(|at| self.lane(number, lanes.start + at)),
                links: blocks(|at| self.lane(number, links.start + (at ^ (2 * side)))),
            }),
            support: from_fn(|colour: usize| blocks(|at| weights(colour)[at].max(-i16::MAX))),
        }
    }
}
