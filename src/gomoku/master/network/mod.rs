//! The master's judgement, in 16-bit integers, and so the same on every machine.
//!
//! Every empty point counts by the shapes of its four lines. The few *hot* ones, where a side's
//! lines cross or grow dangerous, count again by their exact patterns and by the other hot points on
//! their lines. Small layers turn the sums into a score, and into weights by which a move's own
//! lines and neighbours add up to its prior.

mod crossings;
mod file;
pub mod grid;
mod head;
mod judge;
mod lanes;
mod layer;
pub mod layout;
mod parts;
pub mod patterns;
mod pool;
mod rate;
mod side;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::sync::Arc;

pub use file::{Weights, WeightsError};
pub use judge::{Appraisal, Judgement};
pub use parts::{Part, Source};
pub use rate::Turn;

use self::crossings::Crossings;
use self::grid::{Grid, Stretch};
use self::head::Head;
use self::judge::Judge;
use self::lanes::blocks;
use self::layout::*;
use self::patterns::Patterns;
use self::pool::{Pool, Update};
use self::rate::Rate;
use self::side::Side;
use crate::gomoku::field::Field;
use crate::gomoku::rules::{ByColour, Colour, Point};

/// The network of one rule.
pub struct Network {
    /// By a line's shapes, as the field has them.
    points: Box<[Pool; SHAPE_PAIRS]>,
    sides: ByColour<Box<Side>>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let patterns = Patterns::of(weights.rule());
        let point = |line: u8, lane: usize| {
            let side = Colour::BOTH[lane / WIDTH];
            let row = if side == Colour::Black { line } else { swapped(line) };
            weights.view(side)[POINT_TABLE][usize::from(row) * WIDTH + lane % WIDTH]
        };
        let head = |&side: &Colour| Arc::new(Head::new(weights.view(side)));
        let heads = Vec::from_iter(Colour::BOTH[..views(weights.rule())].iter().map(head));
        Self {
            points: Box::new(from_fn(|line| blocks(|lane| point(line as u8, lane)))),
            sides: ByColour::from_fn(|side| {
                let head = heads[view(weights.rule(), side)].clone();
                Box::new(Side::new(weights.view(side), patterns, side, head))
            }),
        }
    }
}

/// A stone that an [`Evaluator`] has been told of.
struct Step {
    stone: Point,
    pool: Pool,
    before: [Stretch; 4],
}

/// A network that follows one field as stones are placed and taken off.
pub struct Evaluator<'a> {
    network: &'a Network,
    first_pool: Pool,
    steps: Vec<Step>,
    grid: Grid,
    crossings: Crossings,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, field: &Field) -> Self {
        let empty = field.size().points().filter(|&point| field.stone(point).is_none());
        let changes = empty.map(|point| (None, field.shapes(point)));
        Self {
            network,
            first_pool: lanes::run(Update {
                network,
                pool: &Pool::default(),
                filled: None,
                changes,
            }),
            steps: Vec::with_capacity(64),
            grid: Grid::new(field),
            crossings: Crossings::default(),
        }
    }

    #[inline(always)]
    fn pool(&self) -> &Pool {
        self.steps.last().map_or(&self.first_pool, |step| &step.pool)
    }

    /// Takes in the stone that the field has just been given.
    #[inline]
    pub fn advance(&mut self, field: &Field, stone: Point) {
        let (network, filled) = (self.network, Some(field.shapes(stone)));
        let changes = field.last_changes().map(|(old, new)| (Some(old), new));
        let pool = lanes::run(Update { network, pool: self.pool(), filled, changes });
        self.steps.push(Step { stone, pool, before: self.grid.place(field, stone) });
    }

    /// Forgets all but the first so many stones that it took in.
    #[inline]
    pub fn rewind(&mut self, stones: usize) {
        for step in self.steps.iter().skip(stones).rev() {
            self.grid.undo(step.stone, &step.before);
        }
        self.steps.truncate(stones);
    }

    #[inline]
    pub fn judge(&mut self, field: &Field, mover: Colour) -> Judgement {
        lanes::run(Judge { evaluator: self, field, mover })
    }

    /// Gives each point its prior: a logit, in the units of a score, less some constant.
    #[inline]
    pub fn rate(
        &mut self,
        turn: Turn<'_>,
        points: impl Iterator<Item = Point>,
        rated: impl FnMut(Point, i32),
    ) {
        lanes::run(Rate { evaluator: self, turn, points, rated });
    }
}
