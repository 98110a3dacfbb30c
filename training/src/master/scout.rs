//! Positions from inside the searches of a game, each with a search of its own.
//!
//! A search spends its time among wasted threats and poor defences, which good games never reach.
//! A network that has seen only games misjudges them.

use fivefold::Point;
use fivefold::gomoku::master::margins::Margins;
use fivefold::gomoku::master::network::Network;
use fivefold::gomoku::master::tactics::{self, Verdict};

use super::games::{Choice, Detour, Table};
use super::player::{Effort, Player};

/// The usual number of detours from each move of a game.
pub const DETOURS: usize = 2;

/// No detour starts from a position that is further from level.
const LOPSIDED: i32 = 700;

pub struct Scout<'a> {
    player: Player<'a>,
    detours: usize,
}

impl<'a> Scout<'a> {
    pub fn new(network: &'a Network, effort: Effort, detours: usize) -> Self {
        Self { player: Player::new(network, Margins::default(), effort), detours }
    }

    /// Searches the position at which `player` was stopped in making this choice, then the one at
    /// which that search was stopped, and so on. The table keeps them, and its stones stay as they are.
    pub fn follow(&mut self, table: &mut Table, player: &Player, choice: Choice, seed: u64) {
        let (ply, (_, mut score)) = (table.moves.len(), choice);
        let mut branch: Vec<Point> = player.last_branch().to_vec();
        for _ in 0..self.detours {
            if branch.is_empty() || score.is_none_or(|score| score.abs() > LOPSIDED) {
                break;
            }
            branch.iter().for_each(|&point| table.play(point));
            while let Verdict::MustBlock(point) = tactics::verdict(&table.field, table.mover()) {
                table.play(point);
            }
            let choice = table.result().is_none().then(|| self.player.choose(table, seed));
            let Some((best, Some(found))) = choice.flatten() else { break };
            let line = table.moves[ply..].to_vec();
            table.detours.push(Detour { ply, line, best, score: found });
            (branch, score) = (self.player.last_branch().to_vec(), Some(found));
        }
        table.rewind(ply);
    }
}

#[cfg(test)]
mod tests {
    use fivefold::Rule;
    use fivefold::gomoku::master::{embedded_network, score};

    use super::super::games::Record;
    use super::super::{samples, self_play};
    use super::*;

    #[test]
    fn detours_leave_a_game_as_it_was_and_become_samples_of_their_own_positions() {
        for rule in [Rule::Freestyle, Rule::Renju] {
            let games = |detours| {
                let mut rng = fastrand::Rng::with_seed(3);
                let recipe = self_play::Recipe { rule, nodes: 400, straying: 0.2, detours };
                recipe.games(&mut rng, embedded_network(rule), 4)
            };
            let (plain, scouted) = (games(0), games(2));
            let count = |of: fn(&Record) -> usize| scouted.iter().map(of).sum::<usize>();
            assert!(count(|game| game.detours.len()) > count(|game| game.moves.len()) / 2);
            plain.iter().zip(&scouted).for_each(|(plain, scouted)| compare(plain, scouted));
        }
    }

    fn compare(plain: &Record, scouted: &Record) {
        assert_eq!((&plain.moves, plain.detours.len()), (&scouted.moves, 0));

        let (all, played) = (samples::of_game(scouted), scouted.played());
        let found = &all[samples::of_game(plain).len()..];
        assert_eq!(found.len(), scouted.detours.len());
        for (sample, detour) in found.iter().zip(&scouted.detours) {
            let mut table = Table::new(scouted.rule, scouted.size, &played[..detour.ply]);
            for &point in &detour.line {
                assert!(table.field.is_legal(point, table.mover()));
                table.play(point);
            }
            assert!(table.field.is_legal(detour.best, table.mover()));
            assert_eq!(sample.shapes, samples::sample(&table, &[], 0.0).shapes);
            assert_eq!(sample.target, score::win_probability(detour.score) as f32);
        }
    }
}
