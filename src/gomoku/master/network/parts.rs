//! A move's prior, taken apart into terms that can be named.

use super::Evaluator;
use super::lanes::{Block, LANES, Lanes, Portable};
use super::layout::*;
use super::rate::Turn;
use super::side::Traits;
use crate::gomoku::rules::{Colour, Direction, Point};

/// What a term of a prior comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The stones of both sides in one line through the move.
    Line(Direction),
    /// A point on one of its lines, at which other lines of `side`'s cross.
    Neighbour { point: Point, direction: Direction, side: Colour },
    /// How it lies to the last move (age 0), or to the one before.
    Recent { age: usize },
}

/// A term of a prior, in the units of a score. Only differences between moves mean anything, so a
/// line's term is best read beside that of the same line without its stones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub source: Source,
    pub amount: f64,
}

impl Evaluator<'_> {
    /// The terms that add up to a move's prior, but for its rounding.
    pub fn parts(&mut self, turn: Turn<'_>, point: Point) -> Vec<Part> {
        let (field, unit) = (turn.field, f64::from(1 << TABLE_BITS));
        self.crossings.update(self.network, &self.grid, field);
        let view = &self.network.sides[turn.mover];
        let lane = |blocks: &[Block], at: usize| f64::from(blocks[at / LANES].0[at % LANES]);
        let worth = view.head.worth.apply::<Portable, _>(&turn.judgement.hidden);
        let site = self.grid.site(point);
        let rows = [0, 1, 2, 3].map(|line| &view.moves.rows[site.pattern(line)]);

        let lines = Direction::ALL.map(|line| (Source::Line(line), &rows[line as usize].lanes));
        let recent = [0, 1].map(|age| {
            (Source::Recent { age }, &view.nearness[age][nearness(point, turn.recent[age])])
        });
        let seen = view.moves.look::<Portable>(&self.crossings, &site).map(Lanes::store);
        let counts =
            |&at: &usize| lane(&seen, at) + lane(recent[0].1, at) + lane(recent[1].1, at) > 0.0;
        let counted = Vec::from_iter((0..TRAITS).filter(counts));
        let weighed = |traits: &Traits| -> f64 {
            counted.iter().map(|&at| lane(traits, at) * lane(&worth, at) / unit).sum()
        };
        let part = |&(source, traits): &(Source, &Traits)| Part { source, amount: weighed(traits) };
        let mut parts = Vec::from_iter(lines.iter().chain(&recent).map(part));
        let of_support = view.moves.support.each_ref().map(weighed);

        for direction in Direction::ALL {
            for link in (0..2 * LINKS).step_by(2) {
                let (side, steps) = (Colour::BOTH[link / 2 % 2], link_offset(link));
                let (right, up) = direction.delta();
                let (column, row) = (i32::from(point.column()), i32::from(point.row()));
                let Some(point) = field.size().point(column + steps * right, row + steps * up)
                else {
                    continue;
                };
                let crossing = self.crossings.at(point, direction as usize, side);
                let linked = |at: usize| {
                    f64::from(crossing[at]) * lane(&rows[direction as usize].links, link + at)
                };
                let amount = (linked(0) + linked(1)) * of_support[side as usize]
                    / f64::from(1 << (TABLE_BITS + SUPPORT_BITS));
                let source = Source::Neighbour { point, direction, side };
                parts.extend((amount != 0.0).then_some(Part { source, amount }));
            }
        }
        parts
    }
}
