//! From a proof to a line for people: short, against a stubborn defence, and played to the end.

use super::budget::{Search, Stopped};
use super::fours::{Chain, exchange_key};
use super::moves::Look;
use super::solver::{Solver, Win};
use super::table::Proof;
use super::{Breadth, Depth};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::Point;

/// The nodes that looking for a shorter win may take, besides half of those that the proof took.
const SHORTER_FOURS: u64 = 100;
const SHORTER_THREATS: u64 = 4_000;

impl Solver<'_, '_> {
    /// The line of a win that was just found on this field.
    pub(super) fn line(&mut self, win: Win) -> Search<Vec<Point>> {
        let share = self.budget.limits.nodes() / 2;
        match win {
            Win::Fours(chain) => Ok(self.chain_line(chain, SHORTER_FOURS + share)),
            Win::Threats(proof) => {
                // The first line stands by in case a limit cuts the search for a better one.
                let plain = self.attack_line(proof.length, 0)?;
                let effort = SHORTER_THREATS + share;
                let length = self.shorten(proof, effort).length;
                Ok(self.attack_line(length, effort / 8).unwrap_or(plain))
            }
        }
    }

    fn chain_line(&mut self, mut chain: Chain, effort: u64) -> Vec<Point> {
        let attacker = self.attacker;
        chain.trim(self.field, attacker);
        self.within(effort, |solver| {
            for breadth in [Breadth::Likely, Breadth::Full] {
                while let Ok(Some(shorter)) =
                    solver.chain(attacker, breadth, Depth(chain.length() - 1))
                {
                    chain = shorter;
                    chain.trim(solver.field, attacker);
                }
            }
        });
        self.played_out(chain)
    }

    /// The chain with its last block and the five. A block that is a foul ends the game itself.
    fn played_out(&mut self, Chain(mut line): Chain) -> Vec<Point> {
        let (attacker, placed) = (self.attacker, line.len());
        for (&point, mover) in line.iter().zip([attacker, !attacker].into_iter().cycle()) {
            self.field.place(point, mover);
        }
        let mut ends: Vec<_> = self.field.points_with(attacker, NodeType::Four).collect();
        ends.sort_by_key(|&end| !self.field.is_legal(end, !attacker));
        let blocked =
            placed > 0 && ends.first().is_some_and(|&end| self.field.is_legal(end, !attacker));
        line.extend(ends.into_iter().take(1 + usize::from(blocked)));
        (0..placed).for_each(|_| self.field.undo());
        line
    }

    /// The shortest proof for the attacker, who is to move, that this many nodes find.
    fn shorten(&mut self, mut proof: Proof, effort: u64) -> Proof {
        let attacker = self.attacker;
        self.within(effort, |solver| {
            loop {
                // If the first move is a pointless four, the rest of its proof works without it.
                let exchange = |four| {
                    Some(exchange_key(four, solver.field.block_of(four, attacker)?, attacker))
                };
                solver.likeness = proof.first.and_then(exchange).unwrap_or(0);
                let Ok(Some(shorter)) = solver.prove(Depth(proof.length - 1)) else { break };
                proof = shorter;
            }
        });
        self.likeness = 0;
        proof
    }

    /// The proof of a position that is known to be won. The table may have dropped it.
    fn recall(&mut self, length: u8) -> Search<Proof> {
        self.prove_fully(Depth(length))?.ok_or(Stopped)
    }

    /// The attacker moves, and wins within `length`. Each choice may take `effort` nodes.
    fn attack_line(&mut self, length: u8, effort: u64) -> Search<Vec<Point>> {
        let (attacker, proof) = (self.attacker, self.recall(length)?);
        let Some(point) = proof.first else {
            let chain = match self.chain(attacker, Breadth::Likely, Depth(proof.length))? {
                Some(chain) => chain,
                None => self.chain(attacker, Breadth::Full, Depth(proof.length))?.ok_or(Stopped)?,
            };
            return Ok(self.chain_line(chain, effort));
        };
        let length = proof.length - self.next_move_length();
        let rest = self.after(point, attacker, |solver| solver.defence_line(length, effort))?;
        Ok([vec![point], rest].concat())
    }

    /// The defender moves, and loses within `length`.
    fn defence_line(&mut self, length: u8, effort: u64) -> Search<Vec<Point>> {
        let mut look = self.defences(Depth(length), 0)?;
        if matches!(look, Look::NoWin) {
            self.breadth = Breadth::Full;
            let full = self.defences(Depth(length), 0);
            self.breadth = Breadth::Likely;
            look = full?;
        }
        let points: Vec<_> = match look {
            Look::Open { candidates, .. } => candidates.iter().map(|move_| move_.point).collect(),
            _ => self.field.five_point(self.attacker).into_iter().collect(),
        };
        self.line_after_one_of(&points, length, effort)
    }

    /// The defender plays the most stubborn of these points, all of which lose within `length`.
    pub(super) fn line_after_one_of(
        &mut self,
        points: &[Point],
        length: u8,
        effort: u64,
    ) -> Search<Vec<Point>> {
        let defender = !self.attacker;
        let (point, length) = self.most_stubborn(points, length, effort)?;
        if !self.field.is_legal(point, defender) {
            return Ok(vec![point]);
        }
        let rest = self.after(point, defender, |solver| solver.attack_line(length, effort))?;
        Ok([vec![point], rest].concat())
    }

    /// The defence that holds out longest, and for how long. A four has to gain more than time.
    fn most_stubborn(&mut self, points: &[Point], length: u8, effort: u64) -> Search<(Point, u8)> {
        let defender = !self.attacker;
        let mut replies = Vec::new();
        for &point in points {
            if !self.field.is_legal(point, defender) {
                return Ok((point, 0));
            }
            replies.push((
                point,
                self.after(point, defender, |solver| solver.recall(length))?,
                false,
            ));
        }
        loop {
            let rank = |(point, proof, _): &&mut (Point, Proof, bool)| {
                let node = self.field.node(*point, defender);
                (proof.length, !node.makes_four(), self.field.raw_node(*point, !defender), node)
            };
            let Some((point, proof, shortened)) = replies.iter_mut().max_by_key(rank) else {
                return self.idle_move().map(|point| (point, length)).ok_or(Stopped);
            };
            if *shortened {
                return Ok((*point, proof.length));
            }
            *proof = self.after(*point, defender, |solver| solver.shorten(*proof, effort));
            *shortened = true;
        }
    }

    /// Any legal move of the defender, for when every point that matters is a foul.
    fn idle_move(&self) -> Option<Point> {
        let defender = !self.attacker;
        let points = self.field.points_from(defender, NodeType::Empty);
        points.max_by_key(|&point| {
            (self.field.is_legal(point, defender), self.field.raw_node(point, self.attacker))
        })
    }
}
