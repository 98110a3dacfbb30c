//! Fits a network to the games in the store, with a rate that falls to zero.

use std::fmt;
use std::path::PathBuf;

use fivefold::Rule;
use fivefold::gomoku::master::network::layout::views;

use super::games::Record;
use super::model::{self, Outcome, Scratch};
use super::optimiser::Optimiser;
use super::samples::{self, Sample};
use super::store::{self, Store};
use super::{parameters, parse_rule};
use crate::Failure;

const BATCH: usize = 512;
pub const RATE: f32 = 0.006;
const WARM_UP_STEPS: f32 = 100.0;

/// The positions of this many games are in memory at once, and shuffled.
const GAMES_AT_ONCE: usize = 4000;

/// One game in so many of each shard is never fitted to.
const HELD_OUT: usize = 41;

#[derive(clap::Args)]
pub struct Fit {
    #[command(flatten)]
    pub store: Store,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
    /// The first round whose games are used
    #[arg(long, default_value_t = 0)]
    pub from: u32,
    /// The weights to go on from, of any rule [default: random ones]
    #[arg(long)]
    pub start: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    pub epochs: usize,
    #[arg(long, default_value_t = RATE)]
    pub rate: f32,
    #[arg(long)]
    pub output: PathBuf,
}

impl Fit {
    pub fn run(&self) -> Result<(), Failure> {
        let (mut games, mut held_out) = (Vec::new(), Vec::new());
        for shard in self.store.shards(self.rule, self.from)? {
            for (number, game) in shard.into_iter().enumerate() {
                if number % HELD_OUT == 0 { &mut held_out } else { &mut games }.push(game);
            }
        }
        if games.is_empty() && self.epochs > 0 {
            return Err(format!("there are no {} games to fit to", self.rule).into());
        }
        let mut rng = fastrand::Rng::with_seed(games.len() as u64);
        let start = self.start.as_deref().map(store::weights).transpose()?;
        let mut start = start.iter().flat_map(|start| parameters::from_weights(self.rule, start));
        let optimisers =
            (0..views(self.rule)).map(|_| Optimiser::new(self.rule, start.next(), &mut rng));
        let mut learner = Learner::new(optimisers.collect());
        eprintln!("  held out, before: {}", learner.test(&held_out));
        for epoch in 0..self.epochs {
            rng.shuffle(&mut games);
            let mut losses = Losses::default();
            for (number, some) in games.chunks(GAMES_AT_ONCE).enumerate() {
                let mut samples = Vec::from_iter(some.iter().flat_map(samples::of_game));
                rng.shuffle(&mut samples);
                for (at, batch) in samples.chunks(BATCH).enumerate() {
                    let seen = (epoch * games.len() + number * GAMES_AT_ONCE) as f32
                        + (at * BATCH * some.len()) as f32 / samples.len() as f32;
                    learner.look(batch, &mut losses);
                    learner.step(self.rate * (1.0 - seen / (self.epochs * games.len()) as f32));
                }
            }
            eprintln!("  epoch {} of {}: {losses}", epoch + 1, self.epochs);
        }
        eprintln!("  held out, after: {}", learner.test(&held_out));
        let views = Vec::from_iter(learner.optimisers.into_iter().map(|view| view.stored));
        store::write(&self.output, &parameters::to_weights(self.rule, &views).to_bytes())
    }
}

/// The model of each view, with its gradient and its optimiser.
struct Learner {
    optimisers: Vec<Optimiser>,
    views: Vec<Vec<f32>>,
    gradients: Vec<Vec<f32>>,
    scratch: Scratch,
    steps: f32,
}

impl Learner {
    fn new(optimisers: Vec<Optimiser>) -> Self {
        let views: Vec<Vec<_>> = optimisers.iter().map(|view| view.model().collect()).collect();
        let gradients = views.iter().map(|view| vec![0.0; view.len()]).collect();
        Self { optimisers, views, gradients, scratch: Scratch::default(), steps: 0.0 }
    }

    fn look(&mut self, samples: &[Sample], losses: &mut Losses) {
        for sample in samples {
            let outcome = model::learn(&self.views, sample, &mut self.scratch, &mut self.gradients);
            losses.add(sample, outcome);
        }
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1.0;
        let models = self.views.iter_mut().zip(&mut self.gradients);
        for (optimiser, (view, gradient)) in self.optimisers.iter_mut().zip(models) {
            optimiser.step(gradient, rate * (self.steps / WARM_UP_STEPS).min(1.0));
            view.clear();
            view.extend(optimiser.model());
        }
    }

    fn test(&mut self, games: &[Record]) -> Losses {
        let mut losses = Losses::default();
        games.iter().for_each(|game| self.look(&samples::of_game(game), &mut losses));
        self.gradients.iter_mut().for_each(|gradient| gradient.fill(0.0));
        losses
    }
}

#[derive(Default)]
struct Losses {
    positions: f64,
    score: f64,
    choices: f64,
    policy: f64,
    firsts: f64,
}

impl Losses {
    fn add(&mut self, sample: &Sample, outcome: Outcome) {
        self.positions += 1.0;
        self.score += f64::from(outcome.score_loss);
        self.choices += f64::from(!sample.moves.is_empty());
        self.policy += f64::from(outcome.policy_loss);
        self.firsts += f64::from(outcome.is_first);
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "score loss {:.5}, policy loss {:.4}, best move first {:.1}%, in {} positions",
            self.score / self.positions,
            self.policy / self.choices,
            100.0 * self.firsts / self.choices,
            self.positions
        )
    }
}
