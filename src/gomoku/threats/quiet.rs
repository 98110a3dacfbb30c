//! The points on which one attacking stone could create a win by fours.
//!
//! Without the stone every sequence of fours fails. With it, some sequence has to run differently:
//! the stone is part of a new four, blocks a four of the defender, or changes a foul.

use super::Depth;
use super::budget::Search;
use super::failures::Failures;
use super::fours::fives;
use super::solver::Solver;
use super::zone::{add_foul_changers, has_four_line};
use crate::gomoku::field::{Field, PointSet};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Direction, Point};

/// What a walk through every sequence of fours has gathered.
struct Walk {
    points: PointSet,
    visited: Failures,
}

impl Solver<'_, '_> {
    /// Points that include every four of the attacker and every move that threatens a win by fours.
    pub(super) fn possible_threats(&mut self) -> Search<PointSet> {
        let mut walk = Walk { points: PointSet::default(), visited: Failures::new() };
        for point in self.field.size().points() {
            if self.field.stone(point) == Some(self.attacker) {
                add_partners(self.field, point, self.attacker, &mut walk.points);
            }
        }
        let wins_already = fives(self.field, self.attacker) > 0 || self.walk_fours(&mut walk)?;
        Ok(match wins_already {
            true => self.field.points_from(self.attacker, NodeType::Empty),
            false => walk.points,
        })
    }

    /// Whether a sequence of fours wins after all.
    fn walk_fours(&mut self, walk: &mut Walk) -> Search<bool> {
        self.budget.admit_node()?;
        let (attacker, defender) = (self.attacker, !self.attacker);
        let mut points = self.field.points_from(attacker, NodeType::ClosedThree);
        if fives(self.field, defender) > 0 {
            points = PointSet::default();
            for five in self.field.points_with(defender, NodeType::Four) {
                walk.points.insert(five);
                points.insert(five);
            }
        }
        if fives(self.field, defender) > 1 {
            return Ok(false);
        }
        for point in points {
            let node = self.field.node(point, attacker);
            if node == NodeType::Occupied && has_four_line(self.field, point, attacker) {
                add_foul_changers(self.field, point, attacker, &mut walk.points);
            }
            if node.makes_four() {
                let block =
                    self.field.block_of(point, attacker).filter(|_| node < NodeType::Fork4x4);
                let Some(block) = block else { return Ok(true) };
                if self.after(point, attacker, |solver| solver.walk_block(point, block, walk))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn walk_block(&mut self, four: Point, block: Point, walk: &mut Walk) -> Search<bool> {
        let attacker = self.attacker;
        if self.field.raw_node(block, !attacker) == NodeType::Suspect {
            if !self.field.is_legal(block, !attacker) {
                return Ok(true);
            }
            add_foul_changers(self.field, block, attacker, &mut walk.points);
        }
        self.after(block, !attacker, |solver| {
            if walk.visited.contains(solver.field.key(), Depth::ANY) {
                return Ok(false);
            }
            walk.visited.insert(solver.field.key(), Depth::ANY);
            add_partners(solver.field, four, attacker, &mut walk.points);
            solver.walk_fours(walk)
        })
    }
}

/// Adds the empty points of each open stretch of five that holds this stone and another like it.
fn add_partners(field: &Field, stone: Point, side: Colour, points: &mut PointSet) {
    for direction in Direction::ALL {
        let line = field.line(stone, direction, side);
        // Bit `4 + k` stands for the point `k` steps on.
        let back = u16::from(line.back.stones().reverse_bits() >> 4);
        let others = back | u16::from(line.forward.stones()) << 5;
        let firsts = 4 - line.back.length().min(4)..=line.forward.length().min(4);
        let stretches = firsts.map(|first| 0b11111 << first).filter(|bits| bits & others != 0);
        let mut empty = stretches.fold(0, |all, bits| all | bits) & !(others | 1 << 4);
        while empty != 0 {
            points.insert(stone.shifted(direction, empty.trailing_zeros() as i32 - 4));
            empty &= empty - 1;
        }
    }
}
