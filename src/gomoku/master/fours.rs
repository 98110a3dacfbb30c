//! A quick look for a win by fours, at the leaves. It may miss one, but never invents one.

use super::search::Search;
use super::tactics::{self, Verdict, four_three_wins};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Goal, Point};

impl Search<'_, '_> {
    /// The plies to a five by fours alone, in a position whose verdict is open.
    #[inline]
    pub(super) fn win_by_fours(&mut self, attacker: Colour) -> Option<usize> {
        self.place();
        self.next_four(attacker, None, &mut self.margins.leaf_fours.clone())
    }

    fn next_four(
        &mut self,
        attacker: Colour,
        last: Option<Point>,
        budget: &mut i32,
    ) -> Option<usize> {
        // A four that builds nothing else leads nowhere, unless its block may be a foul.
        let sets_traps = Goal::of(self.field.rule(), !attacker).has_fouls();
        let lowest = if sets_traps { NodeType::ClosedThree } else { NodeType::Fork4x2 };
        let mut worthwhile =
            NodeType::ALL[lowest as usize..].iter().filter(|node| node.makes_four());
        if worthwhile.all(|&node| self.field.count(attacker, node) == 0) {
            return None;
        }
        if self.field.count(attacker, NodeType::Fork4x3) > 0 {
            for point in self.field.points_from(attacker, NodeType::Fork4x3) {
                let is_fork = self.field.raw_node(point, attacker) == NodeType::Fork4x3;
                if is_fork && four_three_wins(self.field, attacker, point) {
                    return Some(5);
                }
            }
        }
        for point in self.field.points_from(attacker, lowest) {
            let follows = last.is_none_or(|last| share_a_five(last, point));
            // The last block may have made a foul of the next one, on quite another line.
            let is_suspect = |block| self.field.raw_node(block, !attacker) == NodeType::Suspect;
            let traps =
                || sets_traps && self.field.block_of(point, attacker).is_some_and(is_suspect);
            if (follows || traps()) && self.field.node(point, attacker).makes_four() {
                let plies = self.play_four(attacker, point, budget);
                if plies.is_some() {
                    return plies;
                }
            }
        }
        None
    }

    fn play_four(&mut self, attacker: Colour, point: Point, budget: &mut i32) -> Option<usize> {
        *budget -= 1;
        if *budget < 0 || !self.limits.admit_node() {
            return None;
        }
        self.field.place(point, attacker);
        let plies = match tactics::verdict(self.field, !attacker) {
            Verdict::Loses => Some(1),
            Verdict::MustBlock(block) => {
                self.field.place(block, !attacker);
                let plies = match tactics::verdict(self.field, attacker) {
                    Verdict::Wins(plies) => Some(plies),
                    Verdict::Open => self.next_four(attacker, Some(point), budget),
                    Verdict::MustBlock(forced)
                        if self.field.node(forced, attacker).makes_four() =>
                    {
                        self.play_four(attacker, forced, budget)
                    }
                    Verdict::MustBlock(_) | Verdict::Loses => None,
                };
                self.field.undo();
                plies
            }
            Verdict::Wins(_) | Verdict::Open => None,
        };
        self.field.undo();
        plies.map(|plies| plies + 2)
    }
}

#[inline]
fn share_a_five(a: Point, b: Point) -> bool {
    let (across, up) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
    across.max(up) <= 4 && (across == 0 || up == 0 || across == up)
}
