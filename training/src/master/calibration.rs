//! How well the master's win probability foretells the results of its own games.

use fivefold::Rule;
use fivefold::gomoku::master::{embedded_network, score};

use super::parse_rule;
use super::self_play::{GAMES_PER_SHARD, Recipe};

const BANDS: usize = 5;

#[derive(clap::Args)]
pub struct Calibration {
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
}

impl Calibration {
    /// Plays one shard that was not trained on, and prints a line for each band of probabilities.
    pub fn run(&self) {
        let network = embedded_network(self.rule);
        let mut bands = [(0.0, 0.0, 0.0); BANDS];
        let recipe = Recipe { rule: self.rule, nodes: self.nodes, straying: 0.0, detours: 0 };
        for game in recipe.games(&mut fastrand::Rng::with_seed(u64::MAX), network, GAMES_PER_SHARD)
        {
            for (&(_, searched), ply) in game.moves.iter().zip(game.opening.len()..) {
                let Some(searched) = searched.filter(|&found| !score::is_decided(found)) else {
                    continue;
                };
                let foretold = score::win_probability(searched);
                let points = if ply % 2 == 0 { game.result } else { 1.0 - game.result };
                let band = &mut bands[(foretold * BANDS as f64) as usize];
                *band = (band.0 + 1.0, band.1 + foretold, band.2 + f64::from(points));
            }
        }
        for (count, foretold, points) in bands {
            let percent = |sum: f64| 100.0 * sum / count;
            println!(
                "foretold {:.0}%, scored {:.0}%, in {count} positions",
                percent(foretold),
                percent(points)
            );
        }
    }
}
