//! Mining the puzzles from the games of self-play.

mod collection;
mod defences;
mod grading;
mod puzzle;
mod wins;

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use fivefold::{Engine, Rule};

use crate::Failure;
use crate::master::games::Record;
use crate::master::parse_rule;
use crate::master::store::{self, Store};
use collection::Collection;
use puzzle::{Goal, Puzzle, SIZE};

/// An earlier position has little in it, and a later one is hard to take in.
const FEWEST_STONES: usize = 10;
const MOST_STONES: usize = 50;

const GAMES_PER_REPORT: usize = 100;

#[derive(Args)]
pub struct Mine {
    #[command(flatten)]
    store: Store,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    rule: Rule,
    /// Wins of each grade under the rule
    #[arg(long, default_value_t = 160)]
    wins: usize,
    /// Defences of each grade under the rule
    #[arg(long, default_value_t = 25)]
    defences: usize,
    /// The first round of self-play to search
    #[arg(long, default_value_t = 0)]
    from: u32,
    /// The most games to search for each of the two
    #[arg(long, default_value_t = 3000)]
    games: usize,
    /// The folder whose files are added to
    #[arg(long, default_value = "www/puzzles")]
    out: PathBuf,
}

/// For each move that was played, the mover's score if that move was the master's choice.
fn scores(record: &Record) -> Vec<Option<i32>> {
    let later = record.moves.iter().enumerate();
    let later = later.map(|(at, &(_, score))| score.filter(|_| record.stray(at).is_none()));
    record.opening.iter().map(|_| None).chain(later).collect()
}

fn search(
    engine: &mut Engine,
    collection: &Collection,
    record: &Record,
) -> Result<Vec<Puzzle>, Failure> {
    let (moves, scores) = (record.played(), scores(record));
    let wanted = |found: &Puzzle| collection.wants(found);
    Ok(match collection.goal {
        _ if collection.has_game(&moves) => Vec::new(),
        Goal::Win => wins::in_game(engine, record.rule, &moves, wanted)?,
        Goal::Defence => Vec::from_iter(defences::in_game(record.rule, &moves, &scores, wanted)),
    })
}

impl Mine {
    pub fn run(&self) -> Result<(), Failure> {
        let shards = self.store.shards(self.rule, self.from)?;
        let games = shards.iter().flatten().filter(|game| game.size == SIZE);
        let games = Vec::from_iter(games.take(self.games));
        if games.is_empty() {
            return Err(format!("there are no {} games yet: run `play` first", self.rule).into());
        }
        self.fill("defences.txt", Goal::Defence, self.defences, &games)?;
        self.fill("collection.txt", Goal::Win, self.wins, &games)
    }

    /// The file is written as the search goes, and nothing is ever taken out of it.
    fn fill(&self, name: &str, goal: Goal, each: usize, games: &[&Record]) -> Result<(), Failure> {
        let path = self.out.join(name);
        let text = String::from_utf8(store::read(&path)?)?;
        let mut collection = Collection::read(goal, each, &text)
            .map_err(|error| format!("{}, {error}", path.display()))?;
        let (mut engine, started, mut searched) = (Engine::default(), Instant::now(), 0);
        engine.set_hash_megabytes(1)?;
        for batch in games.chunks(GAMES_PER_REPORT) {
            if !collection.lacks(self.rule) {
                break;
            }
            for record in batch {
                for puzzle in search(&mut engine, &collection, record)? {
                    collection.add(puzzle);
                }
            }
            searched += batch.len();
            store::write(&path, collection.text().as_bytes())?;
            let seconds = started.elapsed().as_secs();
            eprintln!("{seconds:>4} s, {searched} games, {}", collection.summary(self.rule));
        }
        Ok(())
    }
}
