//! Shards of games, each of which its seed and the network alone decide.

use std::convert::Infallible;
use std::path::PathBuf;

use fivefold::gomoku::master::first_impression;
use fivefold::gomoku::master::margins::Margins;
use fivefold::gomoku::master::network::Network;
use fivefold::{Point, Rule};

use super::games::{Record, Table};
use super::player::{Effort, Player};
use super::scout::{DETOURS, Scout};
use super::store::{self, Store};
use super::{in_parallel, openings, parse_rule};
use crate::Failure;

pub const GAMES_PER_SHARD: usize = 500;

/// Mostly the usual board, with enough of the others for the network to know them.
const SIZES: [u8; 20] =
    [15, 20, 15, 15, 11, 15, 15, 19, 15, 15, 13, 15, 15, 20, 15, 15, 9, 15, 17, 15];

/// The share of games that start near the middle, level or not.
const CENTRAL: f32 = 0.15;

/// The share of moves that stray from the search's choice. The games then vary more.
const STRAYING: f32 = 0.05;

#[derive(clap::Args)]
pub struct SelfPlay {
    #[command(flatten)]
    pub store: Store,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
    /// Names the shards, and seeds them
    #[arg(long)]
    pub round: u32,
    /// Shards of 500 games. Those that exist are kept
    #[arg(long, default_value_t = 40)]
    pub shards: u32,
    #[arg(long, default_value_t = 5000)]
    pub nodes: u64,
    /// Positions from inside the search of each move that are searched too
    #[arg(long, default_value_t = DETOURS)]
    pub detours: usize,
    /// [default: those built in]
    #[arg(long)]
    pub weights: Option<PathBuf>,
    #[arg(long, default_value_t = 2)]
    pub threads: usize,
}

impl SelfPlay {
    pub fn run(&self) -> Result<(), Failure> {
        let network = store::network(self.weights.as_deref(), self.rule)?;
        let Self { rule, nodes, detours, .. } = *self;
        let recipe = Recipe { rule, nodes, straying: STRAYING, detours };
        let play = |number: usize| {
            let path = self.store.shard(self.rule, self.round, number as u32);
            if path.exists() {
                return Ok(());
            }
            let rng = &mut fastrand::Rng::with_seed(seed(rule, self.round, number));
            store::write_shard(&path, &recipe.games(rng, network, GAMES_PER_SHARD))
        };
        in_parallel(self.threads, self.shards as usize, play).into_iter().collect()
    }
}

pub fn seed(rule: Rule, round: u32, shard: usize) -> u64 {
    (rule as u64) << 48 | u64::from(round) << 32 | shard as u64
}

/// How games are played.
pub struct Recipe {
    pub rule: Rule,
    pub nodes: u64,
    pub straying: f32,
    pub detours: usize,
}

impl Recipe {
    pub fn games(&self, rng: &mut fastrand::Rng, network: &Network, count: usize) -> Vec<Record> {
        let effort = Effort::Nodes(self.nodes);
        let mut player = Player::new(network, Margins::default(), effort);
        let mut scout = Scout::new(network, effort, self.detours);
        let game = |number: usize| {
            let (table, seed) = (opening(rng, self.rule, number, network), rng.u64(..));
            let Ok(record) = table.play_out::<Infallible>(|table| {
                Ok(player.choose(table, seed).map(|choice| {
                    scout.follow(table, &player, choice, seed);
                    (choice, stray(rng, self.straying, table, network, choice.0))
                }))
            });
            record
        };
        (0..count).map(game).collect()
    }
}

/// The opening of the game with this number, whose board is the next in turn.
pub fn opening(rng: &mut fastrand::Rng, rule: Rule, number: usize, network: &Network) -> Table {
    let size = SIZES[number % SIZES.len()];
    match rng.f32() < CENTRAL {
        true => openings::central(rng, rule, size),
        false => openings::balanced(rng, rule, size, network),
    }
}

/// With this chance, one of the likely moves other than `best`.
fn stray(
    rng: &mut fastrand::Rng,
    chance: f32,
    table: &mut Table,
    network: &Network,
    best: Point,
) -> Option<Point> {
    let request = (rng.f32() < chance).then(|| table.request(0))?;
    let (_, priors) = first_impression(&mut table.field, network, &request);
    let others = Vec::from_iter(priors.iter().map(|rated| rated.0).filter(|&point| point != best));
    let reach = rng.usize(1..=12).min(others.len());
    rng.choice(&others[..reach]).copied()
}
