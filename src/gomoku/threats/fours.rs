//! Wins by fours alone (VCF): a depth-first search, since every reply is forced.

use super::budget::{Budget, Search};
use super::failures::Failures;
use super::{Breadth, Depth};
use crate::gomoku::field::{Field, PointSet, stone_key};
use crate::gomoku::patterns::{LineType, NodeType};
use crate::gomoku::rules::{Colour, Direction, Goal, Point};

/// Fours and their blocks in turn, up to a four that cannot be blocked. It is empty if the
/// attacker can make a five at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain(pub Vec<Point>);

impl Chain {
    pub fn length(&self) -> u8 {
        (self.0.len().div_ceil(2) + 1) as u8
    }

    /// Whether it wins on this field.
    pub fn wins(&self, field: &mut Field, attacker: Colour) -> bool {
        let mut placed = 0;
        let turns = [attacker, !attacker].into_iter().cycle();
        let forced = self.0.iter().zip(turns).all(|(&point, mover)| {
            if !field.is_legal(point, mover) {
                return false;
            }
            field.place(point, mover);
            placed += 1;
            fives(field, !mover) == 0 && (mover != attacker || fives(field, attacker) > 0)
        });
        let wins = forced
            && field.five_point(attacker).is_some_and(|block| {
                self.0.is_empty() || fives(field, attacker) > 1 || !field.is_legal(block, !attacker)
            });
        (0..placed).for_each(|_| field.undo());
        wins
    }

    /// Drops every four without which it still wins.
    pub fn trim(&mut self, field: &mut Field, attacker: Colour) {
        loop {
            let before = self.0.len();
            for pair in (0..before / 2).rev() {
                let shorter = Self([&self.0[..2 * pair], &self.0[2 * pair + 2..]].concat());
                if shorter.wins(field, attacker) {
                    *self = shorter;
                }
            }
            if self.0.len() == before {
                return;
            }
        }
    }
}

/// On how many points a side can make a five.
#[inline]
pub fn fives(field: &Field, side: Colour) -> u16 {
    field.count(side, NodeType::Four)
}

/// What a side's four and its block change in a field's key.
#[inline]
pub fn exchange_key(four: Point, block: Point, side: Colour) -> u64 {
    stone_key(four, side) ^ stone_key(block, !side)
}

/// The line that two points share, if they are at most `reach` steps apart.
#[inline]
pub fn line_between(from: Point, to: Point, reach: i32) -> Option<Direction> {
    let right = i32::from(to.column()) - i32::from(from.column());
    let up = i32::from(to.row()) - i32::from(from.row());
    match (right, up) {
        _ if right.abs().max(up.abs()) > reach => None,
        (_, 0) => Some(Direction::Horizontal),
        (0, _) => Some(Direction::Vertical),
        _ if right == up => Some(Direction::Diagonal),
        _ => (right == -up).then_some(Direction::Antidiagonal),
    }
}

/// Whether `point` shares a line with the stone on `stone`, and the side has something in it.
#[inline]
pub fn builds_on(field: &Field, point: Point, stone: Point, side: Colour) -> bool {
    line_between(stone, point, 4)
        .is_some_and(|line| field.line_type(point, line, side) >= LineType::OpenOne)
}

#[derive(Clone, Copy)]
struct Four {
    point: Point,
    block: Point,
    promise: u8,
}

/// What a search by fours is after.
#[derive(Clone, Copy)]
pub struct Query {
    pub attacker: Colour,
    pub breadth: Breadth,
    pub depth: Depth,
}

/// The search, and what it remembers between calls.
pub struct Fours {
    failures: Failures,
    /// The untried fours of every position on the path.
    stack: Vec<Four>,
}

impl Fours {
    pub fn new() -> Self {
        Self { failures: Failures::new(), stack: Vec::new() }
    }

    /// A win for the attacker, who is to move.
    pub fn find(
        &mut self,
        field: &mut Field,
        budget: &mut Budget<'_, '_>,
        query: Query,
    ) -> Search<Option<Chain>> {
        if fives(field, query.attacker) > 0 {
            return Ok((query.depth >= Depth(1)).then(Chain::default));
        }
        self.stack.clear();
        let mut found = self.search(field, budget, query, None)?;
        if let Some(chain) = &mut found {
            chain.0.reverse();
        }
        Ok(found)
    }

    /// The chain comes back last move first.
    fn search(
        &mut self,
        field: &mut Field,
        budget: &mut Budget<'_, '_>,
        query: Query,
        last: Option<Point>,
    ) -> Search<Option<Chain>> {
        budget.admit_node()?;
        let Query { attacker, breadth, depth } = query;
        let first = self.stack.len();
        if let Some(winner) = self.push_fours(field, query, last) {
            return Ok(Some(Chain(vec![winner])));
        }
        let next = Query { depth: depth.less(1), ..query };
        while self.stack.len() > first {
            let Some(Four { point, block, .. }) = self.stack.pop() else { break };
            let stones = field.key() ^ exchange_key(point, block, attacker);
            // Which fours are likely depends on the last one.
            let key = match breadth {
                Breadth::Full => stones ^ stone_key(Point::default(), attacker).rotate_left(2),
                _ => stones ^ stone_key(point, attacker).rotate_left(1),
            };
            if self.failures.contains(key, next.depth) {
                continue;
            }
            field.place(point, attacker);
            field.place(block, !attacker);
            let found = self.search(field, budget, next, Some(point));
            field.undo();
            field.undo();
            if let Some(mut chain) = found? {
                chain.0.extend([block, point]);
                return Ok(Some(chain));
            }
            self.failures.insert(key, next.depth);
        }
        Ok(None)
    }

    /// Stacks the fours to try, the best on top, unless one of them cannot be blocked.
    fn push_fours(&mut self, field: &Field, query: Query, last: Option<Point>) -> Option<Point> {
        let Query { attacker, breadth, depth } = query;
        if depth < Depth(2) || fives(field, !attacker) > 1 {
            return None;
        }
        let forced = field.five_point(!attacker);
        let mut points = PointSet::default();
        match forced {
            Some(point) => points.insert(point),
            None => points = field.points_from(attacker, NodeType::ClosedThree),
        }
        let can_trap = Goal::of(field.rule(), !attacker).has_fouls();
        let first = self.stack.len();
        for point in points {
            let node = field.node(point, attacker);
            if !node.makes_four() {
                continue;
            }
            if node >= NodeType::Fork4x4 {
                return Some(point);
            }
            let Some(block) = field.block_of(point, attacker) else { continue };
            let blocker = field.raw_node(block, !attacker);
            if blocker == NodeType::Suspect && field.is_trap(point, attacker) {
                return Some(point);
            }
            let follows = last.is_none_or(|last| builds_on(field, point, last, attacker));
            // A bare four gains nothing, unless Black's block helps to make a foul.
            let gains = node > NodeType::ClosedThree || (can_trap && blocker >= NodeType::OpenOne);
            let likely = forced.is_some() || node == NodeType::Fork4x3 || (follows && gains);
            if depth > Depth(2) && (likely || breadth == Breadth::Full) {
                let promise = node.number() + if follows { 8 } else { 0 };
                self.stack.push(Four { point, block, promise });
            }
        }
        self.stack[first..].sort_by_key(|four| four.promise);
        None
    }
}
