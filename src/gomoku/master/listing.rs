//! A position's list of moves, in two stages: the likeliest, which are cached, and the rest.

use super::cache::Shortlist;
use super::moves;
use super::network::Turn;
use super::node::{Node, Situation, USUAL_ODDS};
use super::ordering::{History, Rated};
use super::score::PER_LOGIT;
use super::search::Search;
use crate::gomoku::field::{PointSet, stone_key};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Point};

/// What is worked out about a position before any of its moves is tried.
pub(super) struct Outlook<'a> {
    pub situation: &'a Situation,
    likeliest: Shortlist,
    /// The depth that every move costs here, beyond what its kind usually does.
    pub surcharge: i32,
}

impl Search<'_, '_> {
    /// Readies a position for its moves. One with a single likely move is cheap to search deeply.
    #[inline]
    pub(super) fn outlook<'a>(&mut self, node: &Node, situation: &'a Situation) -> Outlook<'a> {
        if situation.judgement.is_none() {
            self.catch_up(node.ply);
        }
        let likeliest = self.shortlist(node, situation);
        let doubt = (likeliest.doubt() - PER_LOGIT) / 16;
        let hope = (situation.appraisal.hope - USUAL_ODDS).clamp(-32, 32);
        let surcharge = (self.margins.doubt_cost * doubt - self.margins.hope_relief * hope) / 16;
        Outlook { situation, likeliest, surcharge }
    }

    #[inline]
    fn shortlist(&mut self, node: &Node, situation: &Situation) -> Shortlist {
        // The priors depend on the last two moves too.
        let recent = self.frames[node.ply].recent;
        let part = |age: usize| recent[age].map_or(0, |at| stone_key(at, Colour::BOTH[age]));
        let key = self.key(node.mover) ^ (part(0) ^ part(1)).rotate_left(1);
        // Two keys can collide, and an illegal move must never be made.
        let is_legal = |(point, _)| self.field.is_legal(point, node.mover);
        let cached = self.cache.shortlist(key).filter(|list| list.moves().all(is_legal));
        cached.unwrap_or_else(|| {
            let start = self.moves.len();
            self.list_priors(node, situation);
            let shortlist = Shortlist::of(&mut self.moves[start..]);
            self.moves.truncate(start);
            self.cache.keep_shortlist(key, shortlist);
            shortlist
        })
    }

    /// Adds the likeliest moves to the list, and says whether there may be more.
    #[inline]
    pub(super) fn list_likeliest(&mut self, node: &Node, outlook: &Outlook) -> bool {
        for (point, prior) in outlook.likeliest.moves() {
            self.moves.push(Rated::new(point, prior + self.bonus(node, point)));
        }
        outlook.likeliest.is_full()
    }

    /// Adds the other moves to the list that begins at `start`.
    pub(super) fn list_rest(&mut self, node: &Node, outlook: &Outlook, start: usize) {
        let listed: PointSet = self.moves[start..].iter().map(|rated| rated.point()).collect();
        let first = self.moves.len();
        self.list_priors(node, outlook.situation);
        let top = self.moves[first..].iter().max().map_or(0, |best| best.rating());
        let mut end = first;
        for at in first..self.moves.len() {
            let (point, prior) = (self.moves[at].point(), self.moves[at].rating());
            self.moves[end] = Rated::new(point, prior - top + self.bonus(node, point));
            end += usize::from(!listed.contains(point));
        }
        self.moves.truncate(end);
    }

    /// Adds every candidate with the network's prior.
    fn list_priors(&mut self, node: &Node, situation: &Situation) {
        let (field, mover, recent) = (&*self.field, node.mover, self.frames[node.ply].recent);
        self.evaluator.rewind(node.ply);
        let judgement = &situation.judgement.unwrap_or_else(|| self.evaluator.judge(field, mover));
        self.evaluator.rate(
            Turn { field, mover, judgement, recent },
            moves::candidates(field, mover, situation.threats),
            |point, prior| self.moves.push(Rated::new(point, prior)),
        );
    }

    /// What this search has learned of a move.
    #[inline]
    fn bonus(&self, node: &Node, point: Point) -> i32 {
        let (margins, history, mover) = (self.margins, &self.history, node.mover);
        let last = self.frames[node.ply].recent[0];
        let counter_move = last.and_then(|last| history.counter_move(mover, last));
        history.record(mover, point) * margins.history_weight / History::FULL
            + margins.counter_move_bonus * i32::from(Some(point) == counter_move)
            + margins.fork_bonus * i32::from(self.field.raw_node(point, mover) >= NodeType::Fork3x2)
    }
}
