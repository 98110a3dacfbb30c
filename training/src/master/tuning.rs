//! Tunes all the search's margins together, by simultaneous perturbation (SPSA): each pair of games
//! is between two opposite random changes, and every margin moves towards the winner's.
//!
//! Tuning and training both want games by the hundred thousand, so these games are kept as shards.

use std::convert::Infallible;
use std::sync::Mutex;

use fivefold::Rule;
use fivefold::gomoku::master::margins::Margins;
use fivefold::gomoku::master::network::Network;

use super::games::Record;
use super::player::{Effort, Player};
use super::scout::{DETOURS, Scout};
use super::self_play::{self, GAMES_PER_SHARD};
use super::store::{self, Best, Store};
use super::{in_parallel, matches, parse_rule};
use crate::Failure;

#[derive(clap::Args)]
pub struct Tuning {
    #[command(flatten)]
    store: Store,
    #[command(flatten)]
    best: Best,
    /// The rules of the shards, in turn
    #[arg(long, num_args = 1.., default_values = ["freestyle", "renju", "freestyle", "standard"], value_parser = parse_rule)]
    rules: Vec<Rule>,
    /// Names the shards and the file of progress, from which a stopped run goes on
    #[arg(long)]
    round: u32,
    /// Shards of 250 pairs
    #[arg(long, default_value_t = 40)]
    shards: usize,
    /// Nodes a move, or processor time such as 20ms
    #[arg(long, default_value = "10ms")]
    effort: Effort,
    /// Positions from inside the search of each move that are searched too, for training
    #[arg(long, default_value_t = DETOURS)]
    detours: usize,
    /// The part of its step by which a margin moves for a pair won outright
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

impl Tuning {
    pub fn run(&self) -> Result<Margins, Failure> {
        let mut defaults = Margins::default();
        let (mut values, steps): (Vec<_>, Vec<_>) = defaults
            .with_steps()
            .iter()
            .map(|(value, step)| (f64::from(**value), f64::from(*step)))
            .unzip();
        let progress = self.store.file(&format!("margins-{:03}.json", self.round));
        if progress.exists() {
            values = serde_json::from_slice(&store::read(&progress)?)?;
        }
        let network = |&rule: &Rule| Ok((rule, store::network(Some(&self.best.file(rule)), rule)?));
        let networks = self.rules.iter().map(network).collect::<Result<Vec<_>, Failure>>()?;
        let values = Mutex::new(values);
        let play_shard = |number: usize| -> Result<(), Failure> {
            let (rule, network) = networks[number % networks.len()];
            let path = self.store.shard(rule, self.round, number as u32);
            if path.exists() {
                return Ok(());
            }
            let mut rng = fastrand::Rng::with_seed(self_play::seed(rule, self.round, number));
            let pairs = (0..GAMES_PER_SHARD / 2)
                .map(|at| self.pair(&mut rng, (rule, network), at, &values, &steps));
            store::write_shard(&path, &Vec::from_iter(pairs.flatten()))?;
            let values = values.lock().unwrap();
            eprintln!("  {}", serde_json::to_string(&margins(values.iter().copied()))?);
            store::write(&progress, &serde_json::to_vec(&*values)?)
        };
        in_parallel(self.threads, self.shards, play_shard)
            .into_iter()
            .collect::<Result<(), _>>()?;
        Ok(margins(values.into_inner().unwrap().into_iter()))
    }

    fn pair(
        &self,
        rng: &mut fastrand::Rng,
        (rule, network): (Rule, &Network),
        number: usize,
        values: &Mutex<Vec<f64>>,
        steps: &[f64],
    ) -> [Record; 2] {
        let change =
            Vec::from_iter(steps.iter().map(|step| if rng.bool() { *step } else { -step }));
        let sides = [1.0, -1.0].map(|sign| {
            let values = values.lock().unwrap();
            // Rounded at random, so that a fraction of a unit counts too.
            margins(
                values
                    .iter()
                    .zip(&change)
                    .map(|(value, change)| value + sign * change + rng.f64() - 0.5),
            )
        });
        let (seed, mut players) = (rng.u64(..), [None, None]);
        let mut scout = Scout::new(network, self.effort, self.detours);
        let opening = self_play::opening(rng, rule, number, network);
        let Ok(games) = matches::pair::<Infallible>(&opening, |side, table, is_first| {
            players[side].take_if(|_| is_first);
            let fresh = || Player::new(network, sides[side].clone(), self.effort);
            let player = players[side].get_or_insert_with(fresh);
            let choice = player.choose(table, seed);
            Ok(choice.inspect(|&choice| scout.follow(table, player, choice, seed)))
        });
        let lead = 2.0 * matches::share(&games) - 1.0;
        for (value, change) in values.lock().unwrap().iter_mut().zip(change) {
            *value += self.rate * lead * change;
        }
        games
    }
}

fn margins(values: impl Iterator<Item = f64>) -> Margins {
    let mut margins = Margins::default();
    for ((margin, _), value) in margins.with_steps().into_iter().zip(values) {
        *margin = value.round() as i32;
    }
    margins
}
