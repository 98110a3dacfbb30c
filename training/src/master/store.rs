//! The folder outside the checkout that keeps games and networks between runs.

use std::fs;
use std::path::{Path, PathBuf};

use fivefold::Rule;
use fivefold::gomoku::master::embedded_network;
use fivefold::gomoku::master::network::{Network, Weights};

use super::games::Record;
use crate::Failure;

#[derive(Clone, clap::Args)]
pub struct Store {
    /// Where games and networks are kept
    #[arg(long, default_value_os_t = default_folder())]
    folder: PathBuf,
}

#[derive(Clone, clap::Args)]
pub struct Best {
    /// The folder of the best network of each rule
    #[arg(long, default_value = "src/gomoku/master/weights")]
    weights: PathBuf,
}

impl Best {
    pub fn file(&self, rule: Rule) -> PathBuf {
        self.weights.join(format!("{rule}.bin"))
    }
}

fn default_folder() -> PathBuf {
    let home = || std::env::home_dir().unwrap_or_default().join(".cache/fivefold");
    std::env::var_os("FIVEFOLD_CACHE").map_or_else(home, PathBuf::from).join("training")
}

impl Store {
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn shard(&self, rule: Rule, round: u32, number: u32) -> PathBuf {
        self.folder.join(format!("{rule}/{round:03}-{number:04}.json"))
    }

    /// The shards of a rule from this round on, oldest first.
    pub fn shards(&self, rule: Rule, from: u32) -> Result<Vec<Vec<Record>>, Failure> {
        let first = self.shard(rule, from, 0);
        let folder = fs::read_dir(self.file(&rule.to_string())).into_iter().flatten();
        let mut paths = Vec::from_iter(folder.flatten().map(|entry| entry.path()));
        paths.retain(|path| *path >= first && path.extension() == first.extension());
        paths.sort();
        paths.iter().map(|path| Ok(serde_json::from_slice(&read(path)?)?)).collect()
    }
}

/// The network in a file, or the one that is built in.
pub fn network(path: Option<&Path>, rule: Rule) -> Result<&'static Network, Failure> {
    let Some(path) = path else { return Ok(embedded_network(rule)) };
    let weights = weights(path)?;
    if weights.rule() != rule {
        return Err(format!("{} is for {}, not {rule}", path.display(), weights.rule()).into());
    }
    Ok(Box::leak(Box::new(Network::new(&weights))))
}

pub fn weights(path: &Path) -> Result<Weights, Failure> {
    Ok(Weights::read(&mut read(path)?.as_slice())?)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    Ok(fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn write_shard(path: &Path, games: &[Record]) -> Result<(), Failure> {
    let positions: usize = games.iter().map(|game| game.moves.len() + game.detours.len()).sum();
    eprintln!("  {}: {positions} positions", path.display());
    write(path, &serde_json::to_vec(games)?)
}

/// A file that exists is complete, even if the run was killed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let partial = path.with_extension(format!("partial-{}", std::process::id()));
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(&partial, bytes)?;
    Ok(fs::rename(partial, path)?)
}
