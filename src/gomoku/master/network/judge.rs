//! A position's score.

use super::crossings::Crossings;
use super::lanes::{Block, Kernel, LANES, Lanes};
use super::layout::*;
use super::{Evaluator, Network};
use crate::gomoku::field::Field;
use crate::gomoku::master::score::MAX_ESTIMATE;
use crate::gomoku::rules::Colour;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub score: i32,
    /// The log-odds that a search would find a far higher score, in sixteenths. It fits a byte.
    pub hope: i32,
    /// Likewise for a far lower one.
    pub fear: i32,
}

impl Appraisal {
    /// From the network's outputs.
    #[inline(always)]
    pub(super) fn new([score, hope, fear]: [i32; 3]) -> Self {
        let coarse = |odds: i32| (odds >> (SIGNAL_BITS - 4)).clamp(-128, 127);
        let score = score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        Self { score, hope: coarse(hope), fear: coarse(fear) }
    }
}

/// What the network makes of a position.
#[derive(Clone, Copy)]
pub struct Judgement {
    pub appraisal: Appraisal,
    pub(super) hidden: [Block; HIDDEN / LANES],
}

pub struct Judge<'a, 'b> {
    pub evaluator: &'a mut Evaluator<'b>,
    pub field: &'a Field,
    pub mover: Colour,
}

impl Kernel for Judge<'_, '_> {
    type Output = Judgement;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Judgement {
        const SHIFT: u32 = TABLE_BITS + POOL_BITS - SIGNAL_BITS;
        const { assert!(POOL_LIMIT as u32 == 1 << (15 - TABLE_BITS)) };
        let Evaluator { network, grid, crossings, .. } = self.evaluator;
        crossings.update(network, grid, self.field);
        let (own, other) = (
            hot_sum::<L>(network, crossings, self.mover),
            hot_sum::<L>(network, crossings, !self.mover),
        );
        let (pool, shrink) = (self.evaluator.pool(), L::repeat([1 << (15 - SHIFT); 2]));
        let mut input = [Block::default(); POOLED / LANES];
        let turn = self.mover as usize * WIDTH / LANES;
        for (at, block) in input.iter_mut().enumerate() {
            let sum = match at.checked_sub(pool.len()) {
                None => L::load(&pool[(at + turn) % pool.len()]).unwrapped(),
                Some(at) if at < own.len() => own[at],
                Some(at) => other[at - own.len()],
            };
            *block = sum.scaled(shrink).store();
        }

        let head = &*self.evaluator.network.sides[self.mover].head;
        let mut hidden = head.first.apply::<L, _>(&input);
        for block in &mut hidden {
            *block = L::load(block).positive().store();
        }
        let second = head.second.apply::<L, _>(&hidden);
        for (block, second) in hidden.iter_mut().zip(&second) {
            *block = L::load(block).plus_at_most_max(L::load(second).positive()).store();
        }
        let mut outputs = [0; 3];
        for (output, (weights, bias)) in outputs.iter_mut().zip(&head.appraisal) {
            let mut sums = L::load_sums([0; LANES / 2]);
            for (block, weights) in hidden.iter().zip(weights) {
                sums = L::add_sums(sums, L::load(block).times(L::load(weights)));
            }
            *output = L::total(sums).wrapping_add(*bias) >> LAYER_BITS;
        }
        Judgement { appraisal: Appraisal::new(outputs), hidden }
    }
}

/// The sum over one side's hot points of their four lines and their support, cut off at zero.
#[inline(always)]
fn hot_sum<L: Lanes>(
    network: &Network,
    crossings: &Crossings,
    side: Colour,
) -> [L; HOT_WIDTH / LANES] {
    let (view, mut sums) = (&*network.sides[side], [L::repeat([0; 2]); HOT_WIDTH / LANES]);
    for site in crossings.hot(side) {
        for (sum, point) in sums.iter_mut().zip(view.hot.look::<L>(crossings, site)) {
            *sum = sum.plus_at_most_max(point.positive());
        }
    }
    sums
}
