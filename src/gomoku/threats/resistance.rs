//! Whether the side to move is lost, whatever it plays.

use super::budget::Search;
use super::solver::{FIRST_ROUND, Means, Solver};
use super::{Breadth, Depth, zone};
use crate::gomoku::field::{Field, stone_key};
use crate::gomoku::limits::Limits;
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Point};

/// One defence that holds settles the matter, so only this many are searched side by side.
const AT_ONCE: usize = 3;

/// The nodes with which each defence is checked for a shorter win, to find the longest.
const SHORTENING: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resistance {
    /// Every move loses. This is the defence that holds out longest, and the rest of the win.
    Fails(Vec<Point>),
    /// After this move, or a pass if there is none, the attacker has no win by threats.
    Holds(Option<Point>),
    /// A limit ended the search.
    Unknown,
}

/// How the defender, who is to move in an unfinished game, stands against wins by threats. The
/// attacker's last move need not have been a threat. The `likely` defences are tried first.
pub fn resist(
    field: &mut Field,
    defender: Colour,
    likely: &[Point],
    limits: &mut Limits,
) -> Resistance {
    match field.five_point(defender) {
        Some(five) => Resistance::Holds(Some(five)),
        None => Solver::new(field, !defender, limits).resist(likely).unwrap_or(Resistance::Unknown),
    }
}

impl Solver<'_, '_> {
    fn resist(&mut self, likely: &[Point]) -> Search<Resistance> {
        let (attacker, defender) = (self.attacker, !self.attacker);
        let mut threat = self.chain(attacker, Breadth::Likely, Depth::ANY)?;
        let zone = match &mut threat {
            Some(chain) => {
                chain.trim(self.field, attacker);
                zone::defences(self.field, attacker, chain)
            }
            None => self.field.points_from(defender, NodeType::Empty),
        };
        let mut points: Vec<_> = zone.filter(|&at| self.field.is_legal(at, defender)).collect();
        points.sort_by_key(|point| likely.iter().position(|at| at == point).unwrap_or(usize::MAX));

        let mut open: Vec<_> = points.iter().copied().map(Some).collect();
        if threat.is_none() {
            // The win against a pass is the model for those against all the idle moves.
            open.insert(AT_ONCE.min(open.len()), None);
        }
        let (mut nodes, mut at) = (FIRST_ROUND, 0);
        while let Some(&defence) = open.get(at) {
            // The likeliest defence gets as much as the others together.
            match self.wins_against(defence, if at == 0 { nodes.saturating_mul(2) } else { nodes })
            {
                Ok(false) => return Ok(Resistance::Holds(defence)),
                Ok(true) => drop(open.remove(at)),
                Err(_) => at = self.budget.check().map(|()| at + 1)?,
            }
            if at >= AT_ONCE.min(open.len()) {
                (nodes, at) = (nodes.saturating_mul(2), 0);
            }
        }
        self.likeness = 0;
        if points.is_empty() {
            points.extend(self.field.five_point(attacker));
        }
        self.line_after_one_of(&points, Depth::ANY.0, SHORTENING).map(Resistance::Fails)
    }

    fn wins_against(&mut self, defence: Option<Point>, nodes: u64) -> Search<bool> {
        let defender = !self.attacker;
        self.likeness = defence.map_or(0, |point| stone_key(point, defender));
        let search = |solver: &mut Self| solver.within(nodes, |solver| solver.win(Means::Threats));
        let win = match defence {
            Some(point) => self.after(point, defender, search),
            None => search(self),
        };
        Ok(win?.is_some())
    }
}
