//! One side's view, rearranged for the arithmetic. Colours stand in the field's order, Black first.

use std::array::from_fn;
use std::ops::Range;

use super::crossings::Crossings;
use super::grid::Site;
use super::lanes::{Block, LANES, Lanes, blocks};
use super::layer::{Layer, first_sum};
use super::layout::*;
use super::patterns::{MAX_PATTERNS, Patterns};
use crate::gomoku::rules::Colour;

/// Brings a support to the units in which scaling it by its weights gives those of the tables.
pub const SUPPORT_SHIFT: u32 = TABLE_BITS + SUPPORT_BITS - 15;

pub type Traits = [Block; TRAITS / LANES];

/// What a pattern adds to its point, and its links to the points behind and ahead.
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
    pub first: Layer<{ HIDDEN / LANES }>,
    pub second: Layer<{ HIDDEN / LANES }>,
    /// The weights and the bias of the score, of hope and of fear.
    pub appraisal: [([Block; HIDDEN / LANES], i32); 3],
    /// Of each trait.
    pub worth: Layer<{ TRAITS / LANES }>,
}

impl Side {
    pub fn new(view: &[i16], patterns: &Patterns, side: Colour) -> Self {
        // A view has its own side first, in whatever comes in two halves of this length.
        let own_first = |at: usize, half: usize| (at + side as usize * half) % (2 * half);
        let lane = |number: usize, part: &Range<usize>, at: usize| {
            if number >= 2 * patterns.kinds.len() {
                return 0;
            }
            let number = patterns.seen_by(side, number as u16).into();
            view[pattern_lane(patterns, number, part.start + at)]
        };
        let links =
            |number, part| blocks(|at| lane(number, &part, at / 4 * 4 + own_first(at % 4, 2)));
        let input = |at: usize| match at.checked_sub(2 * WIDTH) {
            None => own_first(at, WIDTH),
            Some(hot) => 2 * WIDTH + own_first(hot, HOT_WIDTH),
        };
        let (outputs, biases) = (&view[OUTPUT_WEIGHTS], &view[OUTPUT_BIASES]);
        let support = |part: Range<usize>, colour: usize, at: usize| {
            view[part.start + own_first(colour, 1) * part.len() / 2 + at].max(-i16::MAX)
        };
        Self {
            crossing_rows: by_pattern(|number| from_fn(|at| lane(number, &CROSSING_LANES, at))),
            hot: Lens {
                rows: by_pattern(|number| Row {
                    lanes: blocks(|at| lane(number, &HOT_LANES, at)),
                    links: links(number, HOT_LINKS),
                }),
                support: from_fn(|colour| blocks(|at| support(HOT_SUPPORT, colour, at))),
            },
            moves: Lens {
                rows: by_pattern(|number| Row {
                    lanes: blocks(|at| lane(number, &TRAIT_LANES, at)),
                    links: links(number, MOVE_LINKS),
                }),
                support: from_fn(|colour| blocks(|at| support(MOVE_SUPPORT, colour, at))),
            },
            nearness: from_fn(|age| {
                from_fn(|row| {
                    blocks(|at| view[NEARNESS_TABLE][(age * NEARNESSES + row) * TRAITS + at])
                })
            }),
            first: Layer::new(
                POOLED,
                |row, at| view[FIRST_WEIGHTS][row * POOLED + input(at)],
                |row| view[FIRST_BIASES][row],
            ),
            second: Layer::new(
                HIDDEN,
                |row, at| view[SECOND_WEIGHTS][row * HIDDEN + at],
                |row| view[SECOND_BIASES][row],
            ),
            appraisal: [0, HOPE, FEAR]
                .map(|row| (blocks(|at| outputs[row * HIDDEN + at]), first_sum(biases[row]))),
            worth: Layer::new(
                HIDDEN,
                |row, at| outputs[(1 + row) * HIDDEN + at],
                |row| biases[1 + row],
            ),
        }
    }
}
