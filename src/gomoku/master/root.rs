//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::impression::first_impression;
use super::margins::PLY;
use super::network::Network;
use super::node::Node;
use super::request::{Analysis, Request, Variation};
use super::score::{self, PER_LOGIT, WIN, win_at};
use super::search::{MAX_PLIES, Master, Search};
use super::table::{Bound, Entry};
use crate::gomoku::field::Field;
use crate::gomoku::limits::Limits;
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Point};

/// After a forced result is found, this many more depths look for a longer defence.
const DEPTHS_AFTER_PROOF: usize = 3;

/// The look for a shorter win goes to twice its length, or until it has taken this many nodes.
const NODES_AFTER_PROOF: u64 = 1_000_000;

/// Shallower scores swing too much for a narrow window to pay.
const ASPIRATION_FROM: i32 = 5 * PLY;

/// So many moves at the root are searched whatever their priors.
const ALWAYS_TRIED: usize = 3;

impl Variation {
    fn point(&self) -> Point {
        self.line[0]
    }
}

impl Master {
    /// [`Self::analyse`] on this thread.
    pub(super) fn analyse_alone(
        &mut self,
        field: &mut Field,
        network: &Network,
        request: &Request,
        limits: &mut Limits<'_>,
        progress: &mut dyn FnMut(&Analysis, u64),
    ) -> Analysis {
        let (mover, (score, priors)) = (request.mover, first_impression(field, network, request));
        let alone = |&(point, _): &(Point, i32)| Variation { line: vec![point], score };
        let mut all = Vec::from_iter(priors.iter().map(alone));
        let lines = request.lines.min(all.len());
        let best = |all: &[Variation]| all[..lines].to_vec();
        let Some(first) = all.first().map(Variation::point) else { return Analysis::default() };
        let makes_five = field.node(first, mover) == NodeType::Four;
        let is_plain = (makes_five && lines == 1) || (all.len() == 1 && !request.exhaustive);

        let mut search = Search::new(self, field, network, limits, request);
        search.frames[0].estimate = score;
        for &(point, prior) in &priors {
            search.root_gaps[point.index()] = (priors[0].1 - prior).max(0);
        }
        if is_plain {
            search.glance_for_win(mover, &mut all[0]);
            search.finish(mover, &mut all[0]);
            return Analysis { variations: best(&all), depth: 0 };
        }
        let (mut analysis, mut proved_at) = (Analysis { variations: best(&all), depth: 0 }, None);
        // Until a search or the table has borne it out, a win is only the position's, not a move's.
        let unproved = score.clamp(-score::MAX_ESTIMATE, score::MAX_ESTIMATE);
        all.iter_mut().for_each(|candidate| candidate.score = unproved);
        search.recall_win(mover, &mut all);
        for depth in 1..=request.max_depth {
            search.root_depth = depth as i32 * PLY + search.head_start;
            match lines {
                1 => search.search_for_best(mover, &mut all),
                _ => search.search_for_several(mover, &mut all, lines),
            }
            let is_whole = !search.limits.is_spent();
            // A move that overtook the best before time ran out is the better guess.
            if is_whole || (lines == 1 && (depth > 1 || score::is_win(all[0].score))) {
                all[..lines].iter_mut().for_each(|best| search.finish(mover, best));
                analysis.variations = best(&all);
            }
            if !is_whole {
                break;
            }
            analysis.depth = depth;
            progress(&analysis, search.limits.nodes());
            if !analysis.variations.iter().all(|best| score::is_decided(best.score)) {
                proved_at = None;
                continue;
            }
            let (since, nodes) = *proved_at.get_or_insert((depth, search.limits.nodes()));
            let may_shorten = score::plies_to_five(all[0].score) > Some(depth as i32 / 2)
                && search.limits.nodes() < nodes + NODES_AFTER_PROOF;
            if depth >= since + DEPTHS_AFTER_PROOF && !may_shorten {
                break;
            }
        }
        analysis
    }
}

impl Search<'_, '_> {
    /// Starts from the win that an earlier search found here, so that no longer one is played.
    fn recall_win(&mut self, mover: Colour, all: &mut [Variation]) {
        let known = self.table.get(self.key(mover), 0);
        if let Some(Entry { best, score, .. }) = known.filter(Entry::is_proof)
            && let Some(at) = all.iter().position(|candidate| Some(candidate.point()) == best)
            && score::is_win(score)
        {
            all[at].score = score;
            all[..=at].rotate_right(1);
        }
    }

    /// Keeps a win in sight through a forced block, by what the table knows and a run of fours.
    fn glance_for_win(&mut self, mover: Colour, only: &mut Variation) {
        if !score::is_decided(only.score) {
            let alpha = win_at(2 * MAX_PLIES);
            let node = Node { depth: PLY, ..self.root(mover, alpha, alpha + 1) };
            self.search_candidate(&node, only, 0);
        }
    }

    /// Brings the best move to the front, searching in an aspiration window around its last score.
    /// Once it wins, only a quicker win is looked for.
    fn search_for_best(&mut self, mover: Colour, moves: &mut [Variation]) {
        let (guess, mut reach) = (moves[0].score, self.margins.aspiration.max(4));
        let (mut alpha, mut beta) = match self.root_depth >= ASPIRATION_FROM {
            _ if score::is_win(guess) => (guess, WIN),
            true if !score::is_loss(guess) => (guess - reach, guess + reach),
            _ => (-WIN, WIN),
        };
        loop {
            let score = self.search_root(self.root(mover, alpha, beta), moves);
            reach *= 2;
            match score {
                _ if self.limits.is_spent() || score::is_win(guess) => return,
                score if score <= alpha => alpha = (score - reach).max(-WIN),
                score if score >= beta => beta = (score + reach).min(WIN),
                _ => return,
            }
        }
    }

    fn search_root(&mut self, mut node: Node, moves: &mut [Variation]) -> i32 {
        let mut best = -WIN;
        let margins = self.margins;
        let reach = margins.root_unlikely_base + margins.root_unlikely_per_ply * node.depth / PLY;
        for at in 0..moves.len() {
            // A proof needs every move, and so does the look for a shorter win.
            let is_unlikely =
                at >= ALWAYS_TRIED && self.root_gaps[moves[at].point().index()] > reach;
            if is_unlikely && !score::is_decided(best) && !score::is_win(node.alpha) {
                continue;
            }
            let Some(score) = self.search_candidate(&node, &mut moves[at], at) else { break };
            best = best.max(score);
            if score > node.alpha {
                moves[..=at].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// Scores each of the best moves so far, and then asks of the others whether they beat the last.
    fn search_for_several(&mut self, mover: Colour, moves: &mut [Variation], lines: usize) {
        moves[..lines].chunks_mut(1).for_each(|alone| self.search_for_best(mover, alone));
        let rank = |moves: &mut [Variation]| moves.sort_by_key(|best| Reverse(best.score));
        rank(&mut moves[..lines]);
        for at in lines..moves.len() {
            let node = self.root(mover, moves[lines - 1].score, WIN);
            if self.search_candidate(&node, &mut moves[at], at + 1 - lines) > Some(node.alpha) {
                moves[lines - 1..=at].rotate_right(1);
                rank(&mut moves[..lines]);
            }
        }
    }

    fn root(&self, mover: Colour, alpha: i32, beta: i32) -> Node {
        Node { mover, ply: 0, depth: self.root_depth, alpha, beta, expects_cut: false }
    }

    /// The score of a move that comes after `tried` others, unless a limit cut its search short.
    /// One above alpha is kept, with its line.
    fn search_candidate(
        &mut self,
        node: &Node,
        candidate: &mut Variation,
        tried: usize,
    ) -> Option<i32> {
        let point = candidate.point();
        let by_prior =
            self.margins.root_prior_reduction * self.root_gaps[point.index()] / PER_LOGIT;
        let reduction =
            (tried > 0).then(|| self.late_reduction(node.depth, tried as i32) + by_prior);
        let score = if self.field.node(point, node.mover) == NodeType::Four {
            self.frames[1].line.clear();
            win_at(1)
        } else {
            self.try_move(node, point, node.depth - PLY, reduction)
        };
        if self.limits.is_spent() {
            return None;
        }
        if score > node.alpha {
            self.extend_line(point, 0);
            *candidate = Variation { line: self.frames[0].line.clone(), score };
            if score::is_win(score) {
                self.remember(
                    node,
                    Entry { best: Some(point), score, depth: 0, bound: Bound::Lower },
                );
            }
        }
        Some(score)
    }
}
