//! The moves of a search by threats.

use super::budget::Search;
use super::fours::fives;
use super::solver::Solver;
use super::table::Candidate;
use super::weights::{self, Attacks};
use super::{Breadth, Depth, zone};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::Point;

/// How far a first look follows the defender's own fours. The search finds the longer wins.
const COUNTER_DEPTH: Depth = Depth(8);

/// For so many plies a wider search looks for every threat, with these nodes for each look.
const WIDER_PLIES: usize = 7;
const WIDER_NODES: u64 = 2_000;

/// What a first look at a position shows.
pub enum Look {
    /// The attacker wins by fours, in this many moves.
    Won(u8),
    NoWin,
    /// The moves to search. Any other move of the defender loses in `threat` moves.
    Open {
        candidates: Vec<Candidate>,
        threat: u8,
    },
}

impl Look {
    fn forced(point: Point) -> Self {
        Self::Open { candidates: vec![Candidate::new(point, weights::SURE)], threat: 0 }
    }
}

impl Solver<'_, '_> {
    /// The attacker is to move, and last chose `last`.
    pub(super) fn attacks(
        &mut self,
        depth: Depth,
        ply: usize,
        last: Option<Point>,
    ) -> Search<Look> {
        let attacker = self.attacker;
        if let Some(chain) = self.chain(attacker, self.breadth, depth)? {
            return Ok(Look::Won(chain.length()));
        }
        if let Some(block) = self.field.five_point(!attacker) {
            let holds = fives(self.field, !attacker) == 1 && self.field.is_legal(block, attacker);
            return Ok(if holds { Look::forced(block) } else { Look::NoWin });
        }
        if depth < Depth(3) {
            return Ok(Look::NoWin);
        }
        let points = match self.breadth {
            Breadth::Full => self.possible_threats()?,
            _ => {
                let likely = self.field.points_from(attacker, NodeType::OpenOne);
                self.if_wider(ply, Self::possible_threats)?.union(likely)
            }
        };
        let attacks = Attacks::new(self.field, attacker, last);
        let mut candidates = Vec::with_capacity(64);
        for point in points {
            let node = self.field.node(point, attacker);
            if node == NodeType::Occupied {
                continue;
            }
            // Whether it is a threat is found out when its turn comes.
            candidates.push(Candidate::new(point, attacks.weight(self.field, point, node)));
        }
        Ok(Look::Open { candidates, threat: 0 })
    }

    /// The defender is to move.
    pub(super) fn defences(&mut self, depth: Depth, ply: usize) -> Search<Look> {
        let attacker = self.attacker;
        if fives(self.field, !attacker) > 0 || depth < Depth(1) {
            return Ok(Look::NoWin);
        }
        if let Some(block) = self.field.five_point(attacker) {
            let holds = fives(self.field, attacker) == 1 && self.field.is_legal(block, !attacker);
            return Ok(if holds { Look::forced(block) } else { Look::Won(1) });
        }
        let threat = match self.chain(attacker, self.breadth, depth)? {
            None => self.if_wider(ply, |solver| solver.chain(attacker, Breadth::Full, depth))?,
            found => found,
        };
        let Some(mut chain) = threat else { return Ok(Look::NoWin) };
        if self.chain(!attacker, Breadth::Likely, COUNTER_DEPTH)?.is_some() {
            return Ok(Look::NoWin);
        }
        chain.trim(self.field, attacker);
        let zone = zone::defences(self.field, attacker, &chain);
        let weighed =
            |point| Candidate::new(point, weights::defence(self.field, !attacker, point, &chain));
        Ok(Look::Open { candidates: zone.map(weighed).collect(), threat: chain.length() })
    }

    /// What a full look finds, where a wider search takes one and it is quick. Otherwise nothing.
    fn if_wider<T: Default>(
        &mut self,
        ply: usize,
        look: impl FnOnce(&mut Self) -> Search<T>,
    ) -> Search<T> {
        if self.breadth != Breadth::Wider || ply >= WIDER_PLIES {
            return Ok(T::default());
        }
        self.within(WIDER_NODES, look).or_else(|_| self.budget.check().map(|()| T::default()))
    }
}
