//! Speeds on a fixed set of games, the same natively and in wasm.

use std::hint::black_box;

use serde::Serialize;

use super::classic::{self, Style, WeightMap, Weighted};
use super::field::Field;
use super::limits::Limits;
use super::master::network::Network;
use super::master::{Master, Request};
use super::patterns::NodeType;
use super::rules::{Board, Colour, Point, Rule, Size};

const GAMES: u64 = 40;
const LONGEST_GAME: usize = 60;
const MASTER_DEPTH: usize = 10;
const MASTER_TABLE_BYTES: usize = 4 << 20;
const MILLISECONDS_EACH: f64 = 400.0;

/// The result of the benchmark.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Bench {
    pub measurements: Vec<Measurement>,
    /// The nodes of both engines' searches. It changes only when a search or its weights do.
    pub signature: u64,
    /// The time that the default tree takes in the position with the most nodes.
    pub slowest_move_milliseconds: f64,
}

/// One speed.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Measurement {
    pub name: &'static str,
    pub per_second: f64,
}

impl Measurement {
    fn new(name: &'static str, done: u64, milliseconds: f64) -> Self {
        Self { name, per_second: (done as f64 * 1000.0 / milliseconds).round() }
    }
}

/// Gives the time in milliseconds.
type Clock<'a> = &'a dyn Fn() -> f64;

/// Games that the text's engine plays against itself, and an empty field to replay them on.
struct Workload {
    field: Field,
    style: Style,
    games: Vec<Vec<(Point, Colour)>>,
}

impl Workload {
    fn new() -> Self {
        let mut field = Field::new(&Board::new(Size::default()), Rule::Freestyle);
        let style = Style::default();
        let self_play = |seed| {
            let (mut game, mut mover) = (Vec::new(), Colour::Black);
            while game.len() < LONGEST_GAME && field.best_node(mover) != NodeType::Four {
                let seed = Some(seed * LONGEST_GAME as u64 + game.len() as u64);
                let choice = classic::choose(&mut field, mover, &style, seed, &mut Limits::none());
                field.place(choice.line[0], mover);
                game.push((choice.line[0], mover));
                mover = !mover;
            }
            game.iter().for_each(|_| field.undo());
            game
        };
        let games = (0..GAMES).map(self_play).collect();
        Self { field, style, games }
    }

    /// Plays every game through and takes it back, and adds up what `visit` does before each move.
    fn replay(&mut self, mut visit: impl FnMut(&mut Field, Colour, &Style) -> u64) -> u64 {
        let mut done = 0;
        for game in &self.games {
            for &(point, mover) in game {
                done += visit(&mut self.field, mover, &self.style);
                self.field.place(point, mover);
            }
            game.iter().for_each(|_| self.field.undo());
        }
        done
    }

    fn measure(
        &mut self,
        name: &'static str,
        now: Clock,
        mut visit: impl FnMut(&mut Field, Colour, &Style) -> u64,
    ) -> Measurement {
        let (start, mut done) = (now(), 0);
        while now() - start < MILLISECONDS_EACH {
            done += self.replay(&mut visit);
        }
        Measurement::new(name, done, now() - start)
    }

    /// Searches one early position of each game to a fixed depth.
    fn master_nodes(&mut self, network: &Network) -> u64 {
        let (mut master, mut limits) = (Master::new(MASTER_TABLE_BYTES), Limits::none());
        for (game, number) in self.games.iter().zip(0..) {
            let opening = &game[..3 + number % 6];
            opening.iter().for_each(|&(point, mover)| self.field.place(point, mover));
            let request =
                Request { max_depth: MASTER_DEPTH, ..Request::new(game[opening.len()].1) };
            master.analyse(&mut self.field, network, &request, &mut limits, &mut |_, _| {});
            opening.iter().for_each(|_| self.field.undo());
        }
        limits.nodes()
    }

    /// Searches the position with the largest tree several times, since clocks are coarse.
    fn slowest_move(&mut self, now: Clock) -> f64 {
        const REPEATS: u32 = 20;
        let (mut most, mut milliseconds) = (0, 0.0);
        self.replay(|field, mover, style| {
            let nodes = search(field, mover, style);
            if nodes > most {
                let start = now();
                (0..REPEATS).for_each(|_| most = search(field, mover, style));
                milliseconds = (now() - start) / f64::from(REPEATS);
            }
            nodes
        });
        milliseconds
    }
}

fn search(field: &mut Field, mover: Colour, style: &Style) -> u64 {
    let mut limits = Limits::none();
    black_box(classic::choose(field, mover, style, None, &mut limits));
    limits.nodes()
}

/// Runs for about two seconds. The master is measured if it has its network for freestyle.
pub fn run(network: Option<&Network>, now: Clock) -> Bench {
    let mut workload = Workload::new();
    let (mut map, mut moves) = (WeightMap::default(), [Weighted::default(); 8]);
    let weigh = |field: &mut Field, mover, style: &Style| {
        let order = |point| classic::tie_break(field, None, point);
        black_box(map.heaviest(
            field,
            mover,
            field.position_type(mover),
            &style.tables,
            order,
            &mut moves,
        ));
        1
    };
    let mut measurements = vec![
        workload.measure("make-and-undo pairs", now, |field, _, _| {
            black_box(field);
            1
        }),
        workload.measure("weight maps", now, weigh),
        workload.measure("classic nodes", now, search),
    ];
    let mut signature = workload.replay(search);
    if let Some(network) = network {
        let start = now();
        let nodes = workload.master_nodes(network);
        measurements.push(Measurement::new("master nodes", nodes, now() - start));
        signature += nodes;
    }
    Bench { measurements, signature, slowest_move_milliseconds: workload.slowest_move(now) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::master::embedded_network;

    /// A commit that changes the search or the default tables changes this number, and says why.
    #[test]
    fn the_signature_identifies_the_search() {
        assert_eq!(Workload::new().replay(search), 129770);
    }

    /// Likewise for the master's search and weights.
    #[test]
    fn the_node_count_identifies_the_master() {
        assert_eq!(Workload::new().master_nodes(embedded_network(Rule::Freestyle)), 197_124);
    }
}
