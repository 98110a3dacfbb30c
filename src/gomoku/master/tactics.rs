//! Short wins that the counts of node types settle without a search.

use crate::gomoku::field::Field;
use crate::gomoku::patterns::{LineType, NodeType};
use crate::gomoku::rules::{Colour, Direction, Goal, Point};

/// What the fours and forks on the board leave the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover makes five in this many plies.
    Wins(usize),
    /// The other side makes five on its next move.
    Loses,
    /// The other side has a four, and this is the only reply.
    MustBlock(Point),
    Open,
}

#[inline]
pub fn verdict(field: &Field, mover: Colour) -> Verdict {
    let has = |colour, node| field.count(colour, node) > 0;
    if has(mover, NodeType::Four) {
        return Verdict::Wins(1);
    }
    if has(!mover, NodeType::Four) {
        let block = field.five_point(!mover).filter(|&point| field.is_legal(point, mover));
        return match block {
            Some(point) if field.count(!mover, NodeType::Four) == 1 => Verdict::MustBlock(point),
            _ => Verdict::Loses,
        };
    }
    if has(mover, NodeType::OpenThree) || has(mover, NodeType::Fork4x4) {
        return Verdict::Wins(3);
    }
    // Two threes win unless a four interrupts them. Renju's Black has only suspects here.
    if has(mover, NodeType::Fork3x3) && !may_make_four(field, !mover) {
        return Verdict::Wins(5);
    }
    Verdict::Open
}

#[inline]
pub fn may_make_four(field: &Field, side: Colour) -> bool {
    use NodeType::{ClosedThree, Fork4x2, Fork4x3, Fork4x4, OpenThree, Suspect};
    let nodes = [ClosedThree, Fork4x2, Fork4x3, Fork4x4, OpenThree, Suspect];
    nodes.into_iter().fold(0, |any, node| any | field.count(side, node)) != 0
}

/// Whether a 4×3 on `point` wins: its block makes no four, and its three can then be opened.
pub fn four_three_wins(field: &mut Field, side: Colour, point: Point) -> bool {
    let Some(block) = field.block_of(point, side) else { return false };
    let answers = |line| field.line_type(block, line, !side) >= LineType::ClosedThree;
    if Direction::ALL.into_iter().any(answers) {
        return false;
    }
    if !Goal::of(field.rule(), side).has_fouls() {
        return true;
    }
    field.place(point, side);
    field.place(block, !side);
    let wins = field.best_node(side) >= NodeType::OpenThree;
    field.undo();
    field.undo();
    wins
}
