//! Wins by threats (VCT): a depth-first search that always works on the cheapest proof.
//!
//! Each position has a *cost*, a proof number with weights: on the attacker's turn the least of
//! the moves' costs, each times its weight, and on the defender's turn their sum. The attacker
//! tries the cheapest move, and the defender the dearest, which is the likeliest to refute it.
//!
//! Stones are only added, so positions never repeat and a result does not depend on its path.

use super::budget::Search;
use super::fours::{exchange_key, fives};
use super::moves::Look;
use super::solver::Solver;
use super::table::{Entry, Proof};
use super::{Breadth, Depth, weights};
use crate::gomoku::field::stone_key;
use crate::gomoku::rules::{Colour, Point};

const WON: f32 = 0.0;
const NO_WIN: f32 = f32::INFINITY;
/// The cost of an open position stays below this, so that no sum or product reaches `NO_WIN`.
const DEAREST: f32 = 1e30;
/// How far the best attack may overrun the second, which saves going back and forth between them.
const OVERRUN: f32 = 2.5;
/// The least factor by which a visit raises a cost, whatever rounding did to its bound.
const PROGRESS: f32 = 1.01;

/// A position to search, besides its stones.
#[derive(Clone, Copy)]
struct Task {
    mover: Colour,
    depth: Depth,
    /// The moves since the search began.
    ply: usize,
    /// The attacker's last free move.
    last: Option<Point>,
    /// By what its key differs from that of a like position, whose proof is tried first.
    likeness: u64,
}

/// How a position stands.
#[derive(Clone, Copy)]
struct Standing {
    cost: f32,
    /// The length of the attacker's win, once it is proved.
    length: u8,
}

impl Standing {
    fn open(cost: f32) -> Self {
        Self { cost, length: 0 }
    }
}

/// A move of a position on the path.
#[derive(Clone, Copy)]
pub struct Branch {
    point: Point,
    weight: f32,
    after: Standing,
}

/// What the moves of a position add up to, and where to go on.
struct Choice {
    standing: Standing,
    best: usize,
    /// The cost at which the search after the best move has to come back.
    bound: f32,
}

impl Solver<'_, '_> {
    /// The win of the attacker, who is to move, as far as the present breadth shows one.
    pub(super) fn prove(&mut self, depth: Depth) -> Search<Option<Proof>> {
        let task =
            Task { mover: self.attacker, depth, ply: 0, last: None, likeness: self.likeness };
        let key = turn_key(self.field.key(), self.attacker);
        if self.known(key, depth).is_none_or(|known| is_open(known.cost)) {
            self.branches.clear();
            self.search(task, NO_WIN)?;
        }
        let proof = self.table.get(key).and_then(Entry::proof);
        Ok(proof.filter(|proof| Depth(proof.length) <= depth))
    }

    /// The breadth of the last search that began on this position.
    pub(super) fn breadth_reached(&self, depth: Depth) -> Breadth {
        let entry = self.table.get(turn_key(self.field.key(), self.attacker));
        entry.filter(|entry| entry.depth == depth).map_or(Breadth::Likely, |entry| entry.breadth)
    }

    /// What the attacker's next move adds to the length of a win: nothing if it only blocks.
    pub(super) fn next_move_length(&self) -> u8 {
        let only_blocks = |point| !self.field.node(point, self.attacker).makes_four();
        u8::from(!self.field.five_point(!self.attacker).is_some_and(only_blocks))
    }

    #[inline]
    fn known(&self, key: u64, depth: Depth) -> Option<Standing> {
        let entry = self.table.get(key)?;
        if let Some(proof) = entry.proof().filter(|proof| Depth(proof.length) <= depth) {
            return Some(Standing { cost: WON, length: proof.length });
        }
        let refuted = entry.cost == NO_WIN && entry.breadth >= self.breadth && entry.depth >= depth;
        let open = is_open(entry.cost) && (entry.breadth, entry.depth) == (self.breadth, depth);
        (refuted || open).then_some(Standing::open(entry.cost))
    }

    /// Searches until the position is won or its cost reaches the bound.
    fn search(&mut self, task: Task, bound: f32) -> Search<Standing> {
        self.budget.admit_node()?;
        let (key, started) = (turn_key(self.field.key(), task.mover), self.budget.limits.nodes());
        let (first, attacks) = (self.branches.len(), task.mover == self.attacker);
        let spent = if attacks { self.next_move_length() } else { 0 };
        let next =
            Task { mover: !task.mover, depth: task.depth.less(spent), ply: task.ply + 1, ..task };
        let mut outcome = Ok(());
        let (standing, best) = match self.push_branches(key, task, next.depth, bound)? {
            Err(settled) => (settled, None),
            Ok(threat) => loop {
                let branches = &self.branches[first..];
                let choice = match attacks {
                    true => choose_attack(branches, bound),
                    false => choose_defence(branches, bound, threat),
                };
                let Standing { cost, length } = choice.standing;
                if cost == WON || cost >= bound || outcome.is_err() {
                    let best = branches.get(choice.best).filter(|_| attacks);
                    break (Standing { cost, length: length + spent }, best.map(|best| best.point));
                }
                outcome = self.search_branch(first + choice.best, choice.bound, next);
            },
        };
        self.branches.truncate(first);

        let entry = self.table.entry(key);
        entry.claim(self.breadth, task.depth);
        entry.cost = standing.cost;
        entry.add_work(self.budget.limits.nodes() - started);
        if standing.cost == WON {
            entry.set_proof(Proof { length: standing.length, first: best });
        }
        outcome.map(|()| standing)
    }

    fn search_branch(&mut self, at: usize, bound: f32, mut next: Task) -> Search<()> {
        let (mover, Branch { point, after, .. }) = (!next.mover, self.branches[at]);
        let free = fives(self.field, next.mover) == 0;
        if free && mover == self.attacker {
            next.last = Some(point);
        } else if free && let Some(block) = self.field.block_of(point, mover) {
            // The defender's four and its block seldom change how the attacker wins.
            next.likeness = exchange_key(point, block, mover);
        }
        let bound = bound.max(after.cost * PROGRESS);
        self.branches[at].after = self.after(point, mover, |solver| solver.search(next, bound))?;
        Ok(())
    }

    /// Stacks the position's moves and gives the length of the threat, or settles it at a glance.
    fn push_branches(
        &mut self,
        key: u64,
        task: Task,
        left: Depth,
        bound: f32,
    ) -> Search<Result<u8, Standing>> {
        let attacks = task.mover == self.attacker;
        let is_kept = |entry: &&Entry| {
            (entry.breadth, entry.depth) == (self.breadth, task.depth) && entry.has_candidates()
        };
        let entry = match self.table.get(key).filter(is_kept) {
            Some(entry) => *entry,
            None => {
                let look = match attacks {
                    true => self.attacks(task.depth, task.ply, task.last)?,
                    false => self.defences(task.depth, task.ply)?,
                };
                let (candidates, threat) = match look {
                    Look::Won(length) => return Ok(Err(Standing { cost: WON, length })),
                    Look::NoWin => return Ok(Err(Standing::open(NO_WIN))),
                    Look::Open { candidates, threat } => (candidates, threat),
                };
                let guess = weights::guess(self.field, self.attacker);
                let entry = self.table.entry(key);
                entry.claim(self.breadth, task.depth);
                (entry.threat, entry.guess, entry.cost) = (threat, guess, guess);
                self.table.keep_candidates(key, &candidates)
            }
        };
        let model = attacks.then(|| self.table.get(key ^ task.likeness));
        let tried = model.flatten().and_then(|entry| entry.proof()?.first);
        // Attacks that are past the bound before they are tried need no look at the table.
        let mut least_beyond: Option<Branch> = None;
        for candidate in self.table.candidates(&entry) {
            let (point, weight) = (candidate.point, candidate.weight());
            let guess = entry.guess * if attacks { weights::UNTRIED_ATTACK } else { weight };
            let weight = if tried == Some(point) { weights::SURE } else { weight };
            let untried = Branch { point, weight, after: Standing::open(guess) };
            if !attacks || weight * guess < bound {
                let key = turn_key(self.field.key() ^ stone_key(point, task.mover), !task.mover);
                let after = self.known(key, left).unwrap_or(untried.after);
                self.branches.push(Branch { after, ..untried });
            } else if least_beyond.is_none_or(|least| weight < least.weight) {
                least_beyond = Some(untried);
            }
        }
        self.branches.extend(least_beyond);
        Ok(Ok(entry.threat))
    }
}

fn is_open(cost: f32) -> bool {
    cost > WON && cost < NO_WIN
}

fn capped(cost: f32) -> f32 {
    if is_open(cost) { cost.clamp(1.0 / DEAREST, DEAREST) } else { cost }
}

fn choose_attack(branches: &[Branch], bound: f32) -> Choice {
    let (mut best, mut least, mut second) = (0, NO_WIN, NO_WIN);
    for (at, Branch { weight, after, .. }) in branches.iter().enumerate() {
        let cost = weight * after.cost;
        if cost < least || (cost == WON && after.length < branches[best].after.length) {
            (best, second, least) = (at, least, cost);
        } else if cost < second {
            second = cost;
        }
    }
    let (length, weight) = branches.get(best).map_or((0, 1.0), |b| (b.after.length, b.weight));
    let standing = Standing { cost: capped(least), length };
    Choice { standing, best, bound: bound.min(second * OVERRUN) / weight }
}

fn choose_defence(branches: &[Branch], bound: f32, threat: u8) -> Choice {
    let (mut best, mut highest, mut sum, mut length) = (0, WON, WON, threat);
    for (at, Branch { after, .. }) in branches.iter().enumerate() {
        sum += after.cost;
        length = length.max(after.length);
        if after.cost > highest {
            (best, highest) = (at, after.cost);
        }
    }
    let standing = Standing { cost: capped(sum), length };
    Choice { standing, best, bound: bound - (sum - highest) }
}

/// The key of some stones with a side to move. It is not 0 for the empty board.
#[inline]
fn turn_key(stones: u64, mover: Colour) -> u64 {
    stones ^ stone_key(Point::default(), mover).rotate_left(1)
}
