//! Plays a forced result out to the five. A search's own line ends where the counts, the table or
//! a run of fours settled it.

use super::impression::sensible_points;
use super::margins::PLY;
use super::network::Turn;
use super::node::Node;
use super::request::Variation;
use super::score::{self, win_at};
use super::search::{MAX_PLIES, Search};
use crate::gomoku::limits::Limits;
use crate::gomoku::patterns::NodeType;
use crate::gomoku::rules::{Colour, Point};

/// Nearly all of the proof is in the table, so a line seldom takes a hundredth of this.
const NODES_PER_LINE: u64 = 30_000;

impl Search<'_, '_> {
    /// Its nodes are not counted, and no limit but its own ends it.
    pub(super) fn finish(&mut self, first: Colour, variation: &mut Variation) {
        let Some(plies) = score::plies_to_five(variation.score) else { return };
        let winner = if plies > 0 { first } else { !first };
        let limits = std::mem::replace(self.limits, Limits::new(Some(NODES_PER_LINE), &|| false));
        let team = self.team.take();
        let (line, mut ply, mut mover) = (&mut variation.line, 0, first);
        while ply < MAX_PLIES - 2 {
            if ply == line.len() {
                line.extend(self.next_move(
                    mover,
                    ply,
                    mover == winner,
                    plies.unsigned_abs() as usize,
                ));
            }
            let goes_on = |&&point: &&Point| self.field.node(point, mover) != NodeType::Four;
            let Some(&point) = line.get(ply).filter(goes_on) else { break };
            self.play(point, mover, ply);
            self.place();
            (ply, mover) = (ply + 1, !mover);
            self.catch_up(ply);
        }
        (0..ply).for_each(|_| self.take_back());
        (*self.limits, self.team) = (limits, team);
    }

    /// The winner's move that makes five by ply `end`, or the loser's that seems to last until then.
    fn next_move(&mut self, mover: Colour, ply: usize, wins: bool, end: usize) -> Option<Point> {
        let (points, mut moves) = (sensible_points(self.field, mover, None), Vec::new());
        self.evaluator.rewind(ply);
        let (judgement, recent) =
            (&self.evaluator.judge(self.field, mover), self.frames[ply].recent);
        let turn = Turn { field: self.field, mover, judgement, recent };
        let known = self.table.get(self.key(mover), ply).and_then(|entry| entry.best);
        self.evaluator
            .rate(turn, points, |point, prior| moves.push((Some(point) != known, -prior, point)));
        moves.sort_unstable();
        let likeliest = moves.first()?.2;
        if self.field.node(likeliest, mover) == NodeType::Four {
            return Some(likeliest);
        }
        let beta = if wins { win_at(end) } else { -win_at(end) };
        let node = Node { mover, ply, depth: 0, alpha: beta - 1, beta, expects_cut: true };
        // The loser must outlast a search that could refute its move, and the winner be proved by one.
        let mut depths = if wins { 0..2 * end as i32 } else { 2..3 };
        let found = depths.find_map(|depth| {
            let mut points = moves.iter().map(|rated| rated.2);
            points.find(|&point| {
                self.try_move(&node, point, depth * PLY, None) >= beta && !self.limits.is_spent()
            })
        });
        found.or((!wins).then_some(likeliest))
    }
}
