//! Training without end: each round is played by the best network so far, and may replace it.

use std::path::Path;

use fivefold::Rule;

use super::fit::{Fit, RATE};
use super::matches::Match;
use super::parse_rule;
use super::player::Effort;
use super::scout::DETOURS;
use super::self_play::SelfPlay;
use super::store::{self, Best, Store};
use crate::Failure;

/// A fit uses the games of this many rounds before its own.
const ROUNDS_KEPT: u32 = 8;

/// A network of the same size costs the same time, so the test counts nodes.
const TEST_NODES: u64 = 5000;
const TEST_PAIRS: usize = 400;

#[derive(clap::Args)]
pub struct Rounds {
    #[command(flatten)]
    store: Store,
    #[arg(long, num_args = 1.., default_values = ["freestyle", "renju", "standard"], value_parser = parse_rule)]
    rules: Vec<Rule>,
    /// Names and seeds the first round. With a new folder, go on from the last round committed
    #[arg(long)]
    round: u32,
    /// Shards of 500 games for each rule in a round
    #[arg(long, default_value_t = 20)]
    shards: u32,
    /// Nodes a move in self-play
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[command(flatten)]
    best: Best,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

impl Rounds {
    pub fn run(&self) -> Result<(), Failure> {
        for round in self.round.. {
            for &rule in &self.rules {
                let report = self.store.file(&format!("{rule}-{round:03}.txt"));
                if !report.exists() {
                    let best = self.best.file(rule);
                    store::write(&report, self.round(rule, round, &best)?.as_bytes())?;
                }
                println!("{rule}, round {round}: {}", std::fs::read_to_string(report)?);
            }
        }
        Ok(())
    }

    /// Plays, fits and tests, and says how the test ended.
    fn round(&self, rule: Rule, round: u32, best: &Path) -> Result<String, Failure> {
        let Self { shards, nodes, threads, .. } = *self;
        let (store, start) = (self.store.clone(), Some(best.to_owned()));
        let weights = start.clone();
        SelfPlay {
            store: store.clone(),
            rule,
            round,
            shards,
            nodes,
            detours: DETOURS,
            weights,
            threads,
        }
        .run()?;

        let (output, from) =
            (store.file(&format!("{rule}-{round:03}.bin")), round.saturating_sub(ROUNDS_KEPT));
        Fit { store, rule, from, start, epochs: 1, rate: RATE, output: output.clone() }.run()?;

        let games = Match {
            programs: Vec::new(),
            weights: vec![output.clone(), best.to_owned()],
            margins: vec!["{}".into()],
            effort: vec![Effort::Nodes(TEST_NODES)],
            rule,
            bounds: vec![0.0, 20.0],
            pairs: TEST_PAIRS,
            seed: round.into(),
            threads,
        };
        let test = games.run()?;
        if !test.verdict().unwrap_or(test.elo() > 0.0) {
            return Ok(format!("{test}; the older network stays"));
        }
        store::write(best, &store::read(&output)?)?;
        Ok(format!("{test}; {} is replaced", best.display()))
    }
}
