//! One move beside the best one in its position.

use super::examiner::Examiner;
use super::outlook::{CERTAIN, Outlook};
use crate::gomoku::field::PointSet;
use crate::gomoku::reason::MoveReason;
use crate::gomoku::rules::{Game, Move};
use crate::gomoku::threats::Resistance;

/// A move that loses less is about as good as the best.
pub const ABOUT_AS_GOOD: i32 = CERTAIN / 20;

/// The efforts that the searches of one verdict usually add up to.
const EFFORTS: f64 = 7.0;

/// The efforts of the searches for the best move. The next runs if a closer look refutes one's move.
const SEARCHES: [f64; 3] = [1.5, 0.5, 0.5];

/// The effort of each proof that a reason needs.
const REASONS: f64 = 0.25;

/// From this chance up, the solver is asked whether the move wins by force.
const PROMISING: i32 = CERTAIN * 9 / 10;

/// To pass up a win of so few plies is a fault, unless the move is known to win too.
const PLAIN_WIN: usize = 3;

pub struct Verdict {
    /// The mover's outlook with the best move, which may be the one played.
    pub best: Outlook,
    /// The other side's outlook after the move played.
    pub reply: Outlook,
    /// The chance that the move gives up.
    pub loss: i32,
    pub reasons: Vec<MoveReason>,
}

impl Verdict {
    /// Of the game's last move, `played`. The examiner stands at the game's end.
    pub fn of(examiner: &mut Examiner, game: &Game, played: Move) -> Self {
        examiner.unit = 1.0 / EFFORTS;
        examiner.undo();
        // Found without a thought of the move played, so that the move that it names loses nothing.
        let (best, reply_to_best) = examiner.best_move();
        let is_best = best.line.first().is_some_and(|&point| Move::Stone(point) == played);
        let mut reply = match game.outcome() {
            Some(outcome) => Outlook::of_outcome(outcome, game.to_move()),
            None if is_best => reply_to_best,
            None => examiner.after(played, |examiner| examiner.outlook(1.0)),
        };
        let mut holds = reply.proved;
        if !reply.proved && (best.proved || CERTAIN - reply.chance() >= PROMISING) {
            match examiner.after(played, |examiner| examiner.resist(&reply, 1.0)) {
                Resistance::Fails(line) => reply = Outlook::proved_loss(line),
                Resistance::Holds(_) => holds = true,
                Resistance::Unknown => {}
            }
        }

        let kept = reply.before(played);
        let is_outdone = !is_best && !best.line.is_empty() && best.score > kept.score;
        let loss = if is_outdone { best.chance() - kept.chance() } else { 0 };
        let lets_go = best.proved && !kept.is_won() && (holds || best.line.len() <= PLAIN_WIN);
        let is_at_fault =
            is_outdone && (loss >= ABOUT_AS_GOOD || lets_go || (kept.is_lost() && !best.is_lost()));
        let reasons = examiner.reasons(played, &reply, is_at_fault.then_some(&best), REASONS);
        let best = if is_outdone || kept.line.is_empty() { best } else { kept };
        Self { best, reply, loss, reasons }
    }
}

impl Examiner<'_> {
    /// The mover's outlook with its best move, and the other side's after that move.
    fn best_move(&mut self) -> (Outlook, Outlook) {
        let mut open: PointSet = self.field.size().points().collect();
        let mut found: Option<(Outlook, Outlook)> = None;
        for effort in SEARCHES {
            let Some(guess) = self.search(Some(open), effort) else { break };
            if let Some(win) = found.is_none().then(|| self.prove(guess.chance(), 1.0)).flatten() {
                let reply = Outlook::proved_loss(win.line[1..].to_vec());
                return (win, reply);
            }
            let next = Move::Stone(guess.line[0]);
            let reply = self.after(next, |examiner| examiner.outlook(1.0));
            let closer = reply.before(next);
            let is_refuted = closer.is_lost() && !guess.is_lost();
            if found.as_ref().is_none_or(|found| closer.score > found.0.score) {
                found = Some((closer, reply));
            }
            if !is_refuted {
                break;
            }
            open = open.filter(|&point| point != guess.line[0]).collect();
        }
        found.unwrap_or_default()
    }
}
