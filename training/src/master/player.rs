//! A master with its weights and limits, in this process or in another build's.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use cpu_time::ThreadTime;
use fivefold::gomoku::limits::Limits;
use fivefold::gomoku::master::Master;
use fivefold::gomoku::master::margins::Margins;
use fivefold::gomoku::master::network::Network;
use fivefold::{Point, Rule};
use serde::{Deserialize, Serialize};

use super::games::{Choice, Table};
use super::store;
use crate::Failure;

/// How long a move may take.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Effort {
    Nodes(u64),
    /// Of this thread's processor time, so that a busy machine favours neither side.
    Milliseconds(u32),
}

impl std::str::FromStr for Effort {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_suffix("ms") {
            Some(time) => time.parse().map(Self::Milliseconds),
            None => text.parse().map(Self::Nodes),
        }
    }
}

pub struct Player<'a> {
    master: Master,
    network: &'a Network,
    effort: Effort,
}

impl<'a> Player<'a> {
    pub fn new(network: &'a Network, margins: Margins, effort: Effort) -> Self {
        let nodes = match effort {
            Effort::Nodes(nodes) => nodes as usize,
            Effort::Milliseconds(time) => 1000 * time as usize,
        };
        let mut master = Master::new((64 * nodes).min(32 << 20));
        master.margins = margins;
        Self { master, network, effort }
    }

    /// The moves from the last position that it chose in, to a position that its search came to.
    pub fn last_branch(&self) -> &[Point] {
        &self.master.last_branch
    }

    /// None if there is no legal move.
    pub fn choose(&mut self, table: &mut Table, seed: u64) -> Option<Choice> {
        let (request, start) = (table.request(seed), ThreadTime::now());
        let (nodes, time) = match self.effort {
            Effort::Nodes(nodes) => (Some(nodes), None),
            Effort::Milliseconds(time) => (None, Some(u128::from(time))),
        };
        let is_late = || time.is_some_and(|time| start.elapsed().as_millis() >= time);
        let (field, mut limits) = (&mut table.field, Limits::new(nodes, &is_late));
        let analysis =
            self.master.analyse(field, self.network, &request, &mut limits, &mut |_, _| {});
        let best = analysis.variations.first()?;
        Some((best.line[0], (analysis.depth > 0).then_some(best.score)))
    }
}

/// What a [`Remote`] is told first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub rule: Rule,
    /// None for the weights that are built in.
    pub weights: Option<PathBuf>,
    /// As JSON, since another build may have other margins.
    pub margins: String,
    pub effort: Effort,
}

#[derive(Serialize, Deserialize)]
struct Question {
    size: u8,
    moves: Vec<Point>,
    seed: u64,
    is_new_game: bool,
}

/// A player in a process of its own, which may be another build of this program.
pub struct Remote(Child);

impl Remote {
    pub fn start(program: &Path, terms: &Terms) -> Result<Self, Failure> {
        let mut command = Command::new(program);
        command.args(["player", &serde_json::to_string(terms)?]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Ok(Self(child.map_err(|error| format!("{}: {error}", program.display()))?))
    }

    pub fn choose(
        &mut self,
        table: &Table,
        seed: u64,
        is_new_game: bool,
    ) -> Result<Option<Choice>, Failure> {
        let (size, moves) = (table.field.size().get(), table.moves.clone());
        let question = serde_json::to_string(&Question { size, moves, seed, is_new_game })?;
        let Child { stdin: Some(input), stdout: Some(output), .. } = &mut self.0 else {
            unreachable!("both are piped")
        };
        input.write_all((question + "\n").as_bytes())?;
        let answer = BufReader::new(output).lines().next().ok_or("a player has stopped")??;
        Ok(serde_json::from_str(&answer)?)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.0.wait().ok();
    }
}

/// The other end of a [`Remote`].
pub fn serve(terms: &str) -> Result<(), Failure> {
    let Terms { rule, weights, margins, effort } = serde_json::from_str(terms)?;
    let network = store::network(weights.as_deref(), rule)?;
    let margins: Margins = serde_json::from_str(&margins)?;
    let mut player = Player::new(network, margins.clone(), effort);
    for line in std::io::stdin().lines() {
        let Question { size, moves, seed, is_new_game } = serde_json::from_str(&line?)?;
        if is_new_game {
            player = Player::new(network, margins.clone(), effort);
        }
        let choice = player.choose(&mut Table::new(rule, size, &moves), seed);
        println!("{}", serde_json::to_string(&choice)?);
    }
    Ok(())
}
