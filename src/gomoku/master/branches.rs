//! The search of a position's moves: which are tried, in what order, and how deeply.

use super::listing::Outlook;
use super::margins::PLY;
use super::moves;
use super::node::{Node, USUAL_ODDS};
use super::ordering::{promote, take_best};
use super::score::{self, MAX_ESTIMATE, PER_LOGIT, WIN, log2, win_at};
use super::search::Search;
use super::table::{Bound, Entry};
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::Point;

/// Where a search that may skip moves starts from, so that it need not refute every one.
const MAX_UNDECIDED: i32 = 2 * MAX_ESTIMATE;

/// A reduced move that beats alpha by this much is searched again at just its full depth.
const USUAL_SURPRISE: i32 = 48;

/// No move costs less depth, so that every branch ends.
const LEAST_COST: i32 = 2;

/// The best of the moves tried so far.
struct Best {
    score: i32,
    point: Option<Point>,
    tried: i32,
}

impl Search<'_, '_> {
    /// The score, and the move that reached it if that is above alpha.
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        outlook: &Outlook,
        guide: Option<Entry>,
    ) -> (i32, Option<Point>) {
        let mut best = Best { score: -WIN, point: None, tried: 0 };
        let first = guide.and_then(|entry| entry.best);
        if let (Some(entry), Some(point)) = (guide, first) {
            let mut depth = self.depth_after(&node, outlook, point);
            match self.singular_probe(&node, outlook, &entry) {
                // Multi-cut: two moves that both seem to refute the last are enough.
                Some((score, bar)) if score >= bar && bar >= node.beta => return (bar, first),
                Some((score, bar)) if score < bar => depth += self.margins.singular_extension,
                _ => {}
            }
            let score = self.try_move(&node, point, depth, None);
            if self.accept(&mut node, &mut best, point, score) {
                return (best.score, best.point);
            }
        }
        self.search_list(node, outlook, first, &mut best);
        match outlook.situation.threats {
            // The moves that were left out lose too, but perhaps more slowly than those tried.
            Some(threats) if best.score < -win_at(node.ply + 6) => {
                let plies = moves::plies_to_ignore(self.field, node.mover, threats);
                best.score = best.score.max(-win_at(node.ply + plies));
            }
            // With no node left the game is drawn.
            None if best.tried == 0 => best.score = 0,
            _ => {}
        }
        (best.score, best.point)
    }

    /// A shallow search without the table's move, to learn whether that is the only good one: its
    /// score, and the bar that it had to reach.
    fn singular_probe(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        entry: &Entry,
    ) -> Option<(i32, i32)> {
        let margins = self.margins;
        let is_reliable = entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && !score::is_decided(entry.score);
        let is_too_far = node.ply as i32 * PLY >= 2 * self.root_depth;
        if node.depth < margins.singular_from || !is_reliable || is_too_far {
            return None;
        }
        let bar = entry.score - margins.singular_per_ply * node.depth / PLY;
        let mut best = Best { score: -MAX_UNDECIDED, point: None, tried: 0 };
        let probe = Node { depth: node.depth / 2, alpha: bar - 1, beta: bar, ..*node };
        self.search_list(probe, outlook, entry.best, &mut best);
        Some((best.score, bar))
    }

    /// Tries the candidates in order, but for one that has been tried or is to be left out.
    fn search_list(
        &mut self,
        mut node: Node,
        outlook: &Outlook,
        except: Option<Point>,
        best: &mut Best,
    ) {
        let (start, mut top) = (self.moves.len(), None);
        let mut has_more = self.list_likeliest(&node, outlook);
        if let Some(tried) = except {
            self.promote_refutation(&node, tried, start, top);
        }
        for at in start.. {
            if at == self.moves.len() && std::mem::take(&mut has_more) {
                let gap = top.unwrap_or(0) - self.moves[at - 1].rating();
                if self.gives_up(&node, outlook, best, gap) {
                    break;
                }
                self.list_rest(&node, outlook, start);
            }
            let Some(rated) = take_best(&mut self.moves[at..]) else { break };
            let (point, gap) = (rated.point(), *top.get_or_insert(rated.rating()) - rated.rating());
            if Some(point) == except {
                continue;
            }
            if self.gives_up(&node, outlook, best, gap) {
                break;
            }
            let depth = self.depth_after(&node, outlook, point);
            let reduction =
                (best.tried > 0).then(|| self.reduction(&node, outlook, point, best.tried, gap));
            let score = self.try_move(&node, point, depth, reduction);
            if self.accept(&mut node, best, point, score) {
                for earlier in &self.moves[start..at] {
                    self.history.punish(node.mover, earlier.point(), node.depth);
                }
                break;
            }
            self.promote_refutation(&node, point, at + 1, top);
        }
        self.moves.truncate(start);
    }

    /// The reply that refuted a move is often the point to take first. It gains among the moves
    /// from `first` on, but does not pass the `top` rating.
    #[inline]
    fn promote_refutation(&mut self, node: &Node, tried: Point, first: usize, top: Option<i32>) {
        if let Some(reply) = self.history.counter_move(!node.mover, tried) {
            let bonus = self.margins.refutation_bonus;
            promote(&mut self.moves[first..], reply, bonus, top.unwrap_or(i32::MAX));
        }
    }

    /// Whether the remaining moves are skipped.
    #[inline]
    fn gives_up(&self, node: &Node, outlook: &Outlook, best: &mut Best, gap: i32) -> bool {
        let is_too_late = self.is_too_late(node, outlook, best, gap);
        // A loss is a proof, and so may be claimed only when no move was skipped.
        if is_too_late && score::is_loss(best.score) {
            best.score = node.alpha;
        }
        is_too_late
    }

    /// Late-move and futility pruning. `gap` is how far the move's rating trails the best one.
    #[inline]
    fn is_too_late(&self, node: &Node, outlook: &Outlook, best: &Best, gap: i32) -> bool {
        let margins = self.margins;
        let fewer = margins.late_moves_hope * (outlook.situation.appraisal.hope - USUAL_ODDS);
        let sixteenths = margins.late_moves_base
            + margins.late_moves_per_ply * node.depth / PLY
            + margins.late_moves_principal * i32::from(node.is_principal())
            - fewer * (node.depth + 2 * PLY) / (96 * PLY);
        let enough = (sixteenths / 16).max(1);
        if score::is_loss(best.score) {
            return node.alpha > -MAX_ESTIMATE
                && best.tried > enough + margins.despair_moves.max(0);
        }
        let deficit = (node.alpha - outlook.situation.estimate).clamp(0, 3 * PER_LOGIT);
        let reach = margins.unlikely_base
            + margins.unlikely_per_ply * node.depth / PLY
            + margins.unlikely_defence * i32::from(outlook.situation.threats.is_some())
            - margins.futility * deficit / 16;
        best.tried >= enough || gap > reach
    }

    #[inline]
    fn depth_after(&self, node: &Node, outlook: &Outlook, point: Point) -> i32 {
        let made = self.field.raw_node(point, node.mover);
        let cost = match outlook.situation.threats {
            _ if made.makes_four() => self.margins.four_cost,
            Some(_) => self.margins.defence_cost,
            None if made >= NodeType::OpenTwo => self.margins.three_cost,
            None if self.field.raw_node(point, !node.mover) >= NodeType::OpenTwo => {
                self.margins.prevention_cost
            }
            None => PLY,
        };
        node.depth - (cost + outlook.surcharge).max(LEAST_COST)
    }

    /// How much less deeply a later move is searched at first. One that surprises is searched again.
    #[inline]
    fn reduction(&self, node: &Node, outlook: &Outlook, point: Point, tried: i32, gap: i32) -> i32 {
        let margins = self.margins;
        let made = self.field.raw_node(point, node.mover);
        let makes_three = made >= NodeType::OpenTwo && !made.makes_four();
        self.late_reduction(node.depth, tried) - margins.three_relief * i32::from(makes_three)
            + margins.prior_reduction * gap / PER_LOGIT
            + margins.defence_reduction * i32::from(outlook.situation.threats.is_some())
            + margins.cut_reduction * i32::from(node.expects_cut)
            + margins.worsening_reduction * i32::from(!outlook.situation.is_improving)
            - margins.principal_relief * i32::from(node.is_principal())
    }

    #[inline]
    pub(super) fn late_reduction(&self, depth: i32, tried: i32) -> i32 {
        log2(depth / PLY + 1) * log2(tried + 1) * self.margins.late_reduction / (256 * PLY)
    }

    /// Searches one move. With a reduction it is a later one, which must first prove its worth.
    #[inline]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        point: Point,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        self.play(point, node.mover, node.ply);
        let mut score = node.alpha + 1;
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction.max(0)).max(depth.min(1));
            score = -self.score(node.child(reduced, node.alpha + 1, true));
            if score > node.alpha && reduced < depth && !score::is_win(score) {
                let surprise = (score - node.alpha).min(PER_LOGIT) - USUAL_SURPRISE;
                let more = self.margins.surprise_extension * surprise / (PER_LOGIT / 4);
                let again = (depth + more).min(node.depth);
                score = -self.score(node.child(again, node.alpha + 1, !node.expects_cut));
            }
        }
        if reduction.is_none() || (score > node.alpha && node.is_principal()) {
            let expects_cut = !node.is_principal() && !node.expects_cut;
            score = -self.score(node.child(depth, node.beta, expects_cut));
        }
        self.take_back();
        score
    }

    /// Takes a move's score into account, and says whether the search of this position is over.
    #[inline]
    fn accept(&mut self, node: &mut Node, best: &mut Best, point: Point, score: i32) -> bool {
        best.tried += 1;
        best.score = best.score.max(score);
        if score > node.alpha {
            best.point = Some(point);
            if node.is_principal() {
                self.extend_line(point, node.ply);
            }
            if score >= node.beta {
                self.history.reward(node.mover, point, self.frames[node.ply].recent[0], node.depth);
                return true;
            }
            node.alpha = score;
        }
        self.limits.is_spent()
    }
}
