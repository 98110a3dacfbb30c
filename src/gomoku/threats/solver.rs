//! Which search runs when, and the answer.

use serde::{Deserialize, Serialize};

use super::budget::{Budget, Search, Stopped};
use super::fours::{Chain, Fours, Query};
use super::proof::Branch;
use super::table::{Proof, Table};
use super::{Breadth, Depth};
use crate::gomoku::field::Field;
use crate::gomoku::limits::Limits;
use crate::gomoku::rules::{Colour, Point};

/// The nodes of the first round of searches that take turns. Each round doubles them.
pub const FIRST_ROUND: u64 = 2_000;

/// The search by threats gets this many nodes for each that the search by fours gets.
const THREATS_SHARE: u64 = 8;

/// A search of the likely threats that is still open after these nodes gives way to a wider one.
const LIKELY_NODES: u64 = 10_000;

/// What the attacker may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// Fours alone (VCF).
    Fours,
    /// Fours, and moves that threaten a win by fours (VCT).
    Threats,
}

/// The kind of win to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SolveGoal {
    /// Every attacking move makes a four.
    Vcf,
    /// Every attacking move makes a four or threatens a VCF.
    #[default]
    Vct,
}

impl SolveGoal {
    pub(crate) fn means(self) -> Means {
        match self {
            Self::Vcf => Means::Fours,
            Self::Vct => Means::Threats,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Both sides' moves in turn, up to the attacker's five or to Black's forced foul.
    Win(Vec<Point>),
    /// No win by these means exists.
    NoWin,
    /// A limit ended the search.
    Unknown,
}

/// Whether the attacker, who is to move in an unfinished game, can force a win.
pub fn solve(field: &mut Field, attacker: Colour, means: Means, limits: &mut Limits) -> Verdict {
    let mut solver = Solver::new(field, attacker, limits);
    let win = solver.win(means);
    solver.verdict(win)
}

/// A win as a search finds it.
pub enum Win {
    Fours(Chain),
    /// The rest of it is in the table.
    Threats(Proof),
}

/// The searches for one attacker, with tables that serve every position on one field.
pub struct Solver<'a, 'b> {
    pub(super) field: &'a mut Field,
    pub(super) attacker: Colour,
    pub(super) budget: Budget<'a, 'b>,
    pub(super) breadth: Breadth,
    /// By what the field's key differs from that of a like position that has been proved.
    pub(super) likeness: u64,
    pub(super) table: Table,
    /// The moves of every position on the path.
    pub(super) branches: Vec<Branch>,
    fours: Fours,
}

impl<'a, 'b> Solver<'a, 'b> {
    pub fn new(field: &'a mut Field, attacker: Colour, limits: &'a mut Limits<'b>) -> Self {
        Self {
            field,
            attacker,
            budget: Budget { limits, pause_at: u64::MAX },
            breadth: Breadth::Likely,
            likeness: 0,
            table: Table::default(),
            branches: Vec::new(),
            fours: Fours::new(),
        }
    }

    /// The answer for what [`Self::win`] has just found.
    pub fn verdict(&mut self, win: Search<Option<Win>>) -> Verdict {
        match win {
            Ok(Some(win)) => self.line(win).map_or(Verdict::Unknown, Verdict::Win),
            Ok(None) => Verdict::NoWin,
            Err(Stopped) => Verdict::Unknown,
        }
    }

    /// Called again after a stop, it goes on from about where it was.
    pub(super) fn win(&mut self, means: Means) -> Search<Option<Win>> {
        let by_fours = |solver: &mut Self| solver.chain(solver.attacker, Breadth::Full, Depth::ANY);
        let by_threats = |solver: &mut Self| solver.prove_fully(Depth::ANY);
        if means == Means::Fours {
            return Ok(by_fours(self)?.map(Win::Fours));
        }
        // A long win by fours is slow to find among threats, and its absence can be slow to show.
        let mut nodes = FIRST_ROUND;
        loop {
            match self.within(nodes, by_fours) {
                Ok(Some(chain)) => return Ok(Some(Win::Fours(chain))),
                Ok(None) => return Ok(by_threats(self)?.map(Win::Threats)),
                Err(Stopped) => self.budget.check()?,
            }
            match self.within(nodes.saturating_mul(THREATS_SHARE), by_threats) {
                Ok(proof) => return Ok(proof.map(Win::Threats)),
                Err(Stopped) => self.budget.check()?,
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// The attacker's win by threats, or proof that there is none this short.
    pub(super) fn prove_fully(&mut self, depth: Depth) -> Search<Option<Proof>> {
        let mut breadth = self.breadth_reached(depth);
        loop {
            let nodes = if breadth == Breadth::Likely { LIKELY_NODES } else { u64::MAX };
            self.breadth = breadth;
            let proof = self.within(nodes, |solver| solver.prove(depth));
            self.breadth = Breadth::Likely;
            breadth = match proof {
                Ok(None) if breadth < Breadth::Full => Breadth::Full,
                Ok(answer) => return Ok(answer),
                Err(Stopped) => self.budget.check().map(|()| Breadth::Wider)?,
            };
        }
    }

    /// A win by fours for a side, were it to move.
    pub(super) fn chain(
        &mut self,
        attacker: Colour,
        breadth: Breadth,
        depth: Depth,
    ) -> Search<Option<Chain>> {
        self.fours.find(self.field, &mut self.budget, Query { attacker, breadth, depth })
    }

    /// Runs `search` with one more stone on the field.
    #[inline]
    pub(super) fn after<T>(
        &mut self,
        point: Point,
        colour: Colour,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.field.place(point, colour);
        let result = search(self);
        self.field.undo();
        result
    }

    /// Runs `search` for at most this many nodes.
    pub(super) fn within<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.budget.pause_at;
        self.budget.pause_at = outer.min(self.budget.limits.nodes().saturating_add(nodes));
        let result = search(self);
        self.budget.pause_at = outer;
        result
    }
}
