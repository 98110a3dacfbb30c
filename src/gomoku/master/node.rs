//! The search of one position below the root: what may settle it before any move is tried.

use super::cache::Glance;
use super::margins::PLY;
use super::moves;
use super::network::{Appraisal, Judgement};
use super::score::{self, PER_LOGIT, win_at};
use super::search::{MAX_PLIES, Search};
use super::table::{Bound, Entry, Note};
use super::tactics::{self, Verdict};
use crate::gomoku::field::PointSet;
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Rule};

/// The hope or the fear at which no margin changes: a chance of about one in eight.
pub(super) const USUAL_ODDS: i32 = -32;

/// A position to search, and how.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub mover: Colour,
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether its first move is expected to refute the move before.
    pub expects_cut: bool,
}

impl Node {
    /// Whether its exact score and its line are wanted.
    #[inline]
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    #[inline]
    pub fn child(&self, depth: i32, beta: i32, expects_cut: bool) -> Self {
        Self {
            mover: !self.mover,
            ply: self.ply + 1,
            depth,
            alpha: -beta,
            beta: -self.alpha,
            expects_cut,
        }
    }

    #[inline]
    fn bound_of(&self, score: i32) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

/// How a position stands before any of its moves is listed.
pub(super) struct Situation {
    pub appraisal: Appraisal,
    /// Unless the cache had the appraisal.
    pub judgement: Option<Judgement>,
    pub threats: Option<PointSet>,
    /// The network's score, or the table's where that is known to be nearer the truth.
    pub estimate: i32,
    /// Whether the network's score is higher than at the mover's last turn.
    pub is_improving: bool,
}

impl Search<'_, '_> {
    /// The mover's score; if it lies outside the window, only a bound on it.
    pub(super) fn score(&mut self, mut node: Node) -> i32 {
        let Node { mover, ply, .. } = node;
        self.frames[ply].line.clear();
        if !self.limits.admit_node() {
            self.stop_at(ply);
            return 0;
        }
        let cached = self.cache.glance(self.key(mover));
        if (cached.is_none() || ply >= MAX_PLIES - 1)
            && let Some(score) = self.forced_score(&node)
        {
            return score;
        }
        // Mate-distance pruning: a win found elsewhere is quicker than any that could start here.
        if win_at(ply + 3) <= node.alpha || -win_at(ply + 4) >= node.beta {
            return if win_at(ply + 3) <= node.alpha { node.alpha } else { node.beta };
        }

        let faces_three = match cached {
            Some(glance) => glance.faces_three,
            None => self.field.count(!mover, NodeType::OpenThree) > 0,
        };
        // An open three is answered even where the depth has run out.
        if node.depth <= 0 && faces_three {
            node.depth = 1;
        }

        let known = self.table.get(self.key(mover), ply);
        if let Some(entry) = known.filter(|entry| entry.settles(node.alpha, node.beta))
            && (entry.depth + self.slack(&node, &entry) >= node.depth || entry.is_proof())
            && (!node.is_principal() || node.depth <= 0)
        {
            return entry.score;
        }
        let mut judgement = None;
        let mut glance = cached.unwrap_or_else(|| {
            let (glance, judged) = self.look(mover, ply, faces_three);
            judgement = Some(judged);
            glance
        });
        glance.appraisal.score += self.correction(mover, ply);
        let (appraisal, plain) = (glance.appraisal, glance.appraisal.score);
        if node.depth <= 0 {
            return self.leaf_score(&node, plain, known);
        }

        self.meet_when_due();
        // Without a threat or a foul to use, the other side needs three more moves.
        if -win_at(ply + 6) >= node.beta
            && !glance.is_threatened
            && self.field.rule() != Rule::Renju
        {
            return node.beta;
        }
        self.frames[ply].estimate = plain;
        let better = known.filter(|entry| entry.settles(plain, plain));
        let estimate = better.map_or(plain, |entry| entry.score);
        if self.is_remote(&node, estimate, &glance) {
            let score = self.leaf_score(&node, estimate, known);
            return softened(&node, score, self.margins.reverse_futility_softening, 16);
        }

        self.place();
        let threats = glance.is_threatened.then(|| moves::threats(self.field, mover)).flatten();
        let is_improving = self.is_improving(&node, plain);
        self.expand(
            node,
            &Situation { appraisal, judgement, threats, estimate, is_improving },
            known,
        )
    }

    /// The score of a position that no glance settles, which then goes into the table.
    #[inline]
    fn expand(&mut self, mut node: Node, situation: &Situation, mut known: Option<Entry>) -> i32 {
        let Node { mover, ply, .. } = node;
        // Pruning may skip a four that looks idle, so a first visit looks at fours as a leaf does.
        if known.is_none_or(|entry| entry.depth == 0 && entry.bound == Bound::Lower)
            && let Some(plies) = self.win_by_fours(mover)
            && known.is_none_or(|entry| entry.score < win_at(ply + plies))
        {
            let score = win_at(ply + plies);
            let won = known.insert(Entry { best: None, score, depth: 0, bound: Bound::Lower });
            self.remember(&node, *won);
            if score >= node.beta {
                return score;
            }
        }

        // Two keys can collide, and an illegal move must never be made.
        let guide =
            known.filter(|entry| entry.best.is_some_and(|point| self.field.is_legal(point, mover)));
        let (asked, needs_move) = (node.depth, node.is_principal() || node.expects_cut);
        if guide.is_none() && needs_move && node.depth >= self.margins.iterative_reduction_from {
            node.depth -= self.margins.iterative_reduction;
        }
        // A visit that finds the same excess would be reduced by as much.
        let stored = node.depth;
        node.depth -= self.excess_reduction(&node, situation.estimate);
        let outlook = self.outlook(&node, situation);
        let (score, best) = self.search_moves(node, &outlook, guide);
        let error = score - situation.appraisal.score;
        // A bound shows an error only if it lies on the far side of the network's score.
        if (error > 0 && score > node.alpha) || (error < 0 && score < node.beta) {
            self.corrections.learn(mover, self.frames[ply].recent, error, node.depth);
        }
        let score = softened(&node, score, self.margins.cut_softening, 16 + node.depth / 8);
        // A search too shallow to find a known win again does not undo it.
        if let Some(won) = known
            .filter(|entry| entry.is_proof() && score::is_win(entry.score) && entry.score > score)
        {
            self.frames[ply].line.clear();
            return won.score;
        }
        // Without a move the next visit would be reduced in the same way, and learn nothing new.
        let depth = if best.is_none() { asked } else { stored };
        self.remember(&node, Entry { best, score, depth, bound: node.bound_of(score) });
        score
    }

    /// By how much an entry that settles the window may fall short of the depth. A leaf's may not.
    #[inline]
    fn slack(&self, node: &Node, entry: &Entry) -> i32 {
        let spare = (entry.score - node.beta).max(node.alpha - entry.score).clamp(0, PER_LOGIT);
        let slack = self.margins.table_slack + self.margins.table_slack_excess * spare / PER_LOGIT;
        if entry.depth > 0 { slack.max(0) } else { 0 }
    }

    /// A position that stands above beta, though not remotely, is searched less deeply.
    #[inline]
    fn excess_reduction(&self, node: &Node, estimate: i32) -> i32 {
        if node.is_principal() || score::is_decided(node.beta) {
            return 0;
        }
        let excess = (estimate - node.beta).clamp(0, 2 * PER_LOGIT);
        (self.margins.excess_reduction * excess / PER_LOGIT).clamp(0, node.depth.max(1) - 1)
    }

    #[inline]
    pub(super) fn remember(&mut self, node: &Node, entry: Entry) {
        if self.limits.is_spent() {
            return;
        }
        let note = Note::new(self.key(node.mover), node.ply, entry);
        self.table.enter(note);
        if self.passes_notes && (entry.depth > 0 || entry.is_proof()) {
            self.notes.push(note);
        }
    }

    /// The score, unless the mover has a choice to make.
    #[inline]
    fn forced_score(&mut self, node: &Node) -> Option<i32> {
        let Node { mover, ply, .. } = *node;
        self.place();
        match tactics::verdict(self.field, mover) {
            Verdict::Wins(plies) => Some(win_at(ply + plies)),
            Verdict::Loses => Some(-win_at(ply + 2)),
            _ if ply >= MAX_PLIES - 1 => Some(0),
            Verdict::MustBlock(point) => {
                self.catch_up(ply);
                self.frames[ply].estimate = self.frames[ply.saturating_sub(2)].estimate;
                let score = self.try_move(node, point, node.depth, None);
                self.extend_line(point, ply);
                Some(score)
            }
            Verdict::Open => None,
        }
    }

    #[inline]
    fn is_improving(&self, node: &Node, estimate: i32) -> bool {
        node.ply < 2 || estimate > self.frames[node.ply - 2].estimate
    }

    /// The estimate, unless that is too low and fours win.
    #[inline]
    fn leaf_score(&mut self, node: &Node, estimate: i32, known: Option<Entry>) -> i32 {
        let has_tried_fours = known.is_some_and(|entry| entry.bound != Bound::Lower);
        let (score, bound) = match estimate >= node.beta || has_tried_fours {
            true if known.is_some() => return estimate,
            true => (estimate, Bound::Lower),
            false => match self.win_by_fours(node.mover) {
                Some(plies) => (win_at(node.ply + plies), Bound::Lower),
                None => (estimate, Bound::Exact),
            },
        };
        if known.is_none_or(|entry| entry.depth == 0) || score::is_win(score) {
            self.remember(node, Entry { best: None, score, depth: 0, bound });
        }
        score
    }

    /// Reverse futility and razoring: whether a position stands so far outside the window that it
    /// is treated as a leaf. The margins grow with the depth, so a later iteration mends a mistake.
    #[inline]
    fn is_remote(&self, node: &Node, estimate: i32, glance: &Glance) -> bool {
        if node.is_principal() || score::is_decided(node.beta) {
            return false;
        }
        let (margins, depth) = (self.margins, node.depth);
        let Appraisal { hope, fear, .. } = glance.appraisal;
        let above = margins.reverse_futility_base
            + margins.reverse_futility_per_ply * depth / PLY
            + margins.reverse_futility_threatened * i32::from(glance.is_threatened)
            - margins.reverse_futility_improving * i32::from(self.is_improving(node, estimate));
        let per_ply = margins.razoring_per_ply + margins.razoring_per_ply_squared * depth / PLY;
        let below = margins.razoring_base + per_ply * depth / PLY;
        let widened = |margin: i32, odds: i32, weight: i32| {
            margin * (256 + weight * (odds - USUAL_ODDS)).clamp(64, 768) / 256
        };
        let above = widened(above, fear, margins.reverse_futility_fear);
        let below = widened(below, hope, margins.razoring_hope);
        let [estimate, alpha, beta] =
            [estimate, node.alpha, node.beta].map(|score| score.clamp(-margins.sure, margins.sure));
        estimate - above.max(1) >= beta || estimate + below.max(1) <= alpha
    }
}

/// A score above beta is trusted only in part: it loses so many parts of its excess.
#[inline]
fn softened(node: &Node, score: i32, parts: i32, whole: i32) -> i32 {
    match score > node.beta && !score::is_decided(score) && !score::is_decided(node.beta) {
        true => score - (score - node.beta) * parts.clamp(0, whole) / whole,
        false => score,
    }
}
