//! Self-play games, and a game in progress.

use fivefold::gomoku::field::Field;
use fivefold::gomoku::master::tactics::{self, Verdict};
use fivefold::gomoku::master::{Request, score};
use fivefold::gomoku::rules::{Board, Size};
use fivefold::{Colour, Point, Rule};
use serde::{Deserialize, Serialize};

/// A long game that both sides have thought level for this many moves ends as a draw.
const DRAW_AFTER: usize = 60;
const LEVEL_MOVES: usize = 16;
const LEVEL_SCORE: i32 = 40;

/// A move, and the mover's score unless it was forced.
pub type Choice = (Point, Option<i32>);

/// A position off a game's path, and what a search found there.
#[derive(Serialize, Deserialize)]
pub struct Detour {
    /// It leaves the game after so many moves, the opening's included.
    pub ply: usize,
    pub line: Vec<Point>,
    pub best: Point,
    pub score: i32,
}

/// One game of a shard.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub rule: Rule,
    pub size: u8,
    pub opening: Vec<Point>,
    /// The move chosen in each position after the opening, and the score if it was searched.
    pub moves: Vec<Choice>,
    /// Where another move was played than the one chosen, by the index in `moves`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub strays: Vec<(usize, Point)>,
    #[serde(default)]
    pub detours: Vec<Detour>,
    /// Black's points: 0, 0.5 or 1.
    pub result: f32,
}

impl Record {
    /// The move that was played in place of `moves[at]`, if any.
    pub fn stray(&self, at: usize) -> Option<Point> {
        self.strays.iter().find(|stray| stray.0 == at).map(|stray| stray.1)
    }

    /// Every move that was played, the opening's included.
    pub fn played(&self) -> Vec<Point> {
        let moves = self.moves.iter().enumerate().map(|(at, own)| self.stray(at).unwrap_or(own.0));
        self.opening.iter().copied().chain(moves).collect()
    }
}

/// A field, and whose turn it is on it.
pub struct Table {
    pub field: Field,
    pub moves: Vec<Point>,
    pub detours: Vec<Detour>,
}

impl Table {
    pub fn new(rule: Rule, size: u8, opening: &[Point]) -> Self {
        let board = Board::new(Size::new(size.into()).unwrap());
        let mut table =
            Self { field: Field::new(&board, rule), moves: Vec::new(), detours: Vec::new() };
        opening.iter().for_each(|&point| table.play(point));
        table
    }

    pub fn mover(&self) -> Colour {
        Colour::BOTH[self.moves.len() % 2]
    }

    pub fn play(&mut self, point: Point) {
        self.field.place(point, self.mover());
        self.moves.push(point);
    }

    /// Takes back all but the first so many moves.
    pub fn rewind(&mut self, ply: usize) {
        self.moves.drain(ply..).for_each(|_| self.field.undo());
    }

    pub fn recent(&self) -> [Option<Point>; 2] {
        [0, 1].map(|age| self.moves.iter().rev().nth(age).copied())
    }

    pub fn request(&self, seed: u64) -> Request {
        Request { recent: self.recent(), seed: Some(seed), ..Request::new(self.mover()) }
    }

    /// Plays to the end, or until a side finds a forced win. `choose` gives the mover's choice, if
    /// it has a move, and perhaps another move to play in its place.
    pub fn play_out<E>(
        mut self,
        mut choose: impl FnMut(&mut Self) -> Result<Option<(Choice, Option<Point>)>, E>,
    ) -> Result<Record, E> {
        let (opening, mut moves, mut strays) = (self.moves.clone(), Vec::new(), Vec::new());
        let mut level_for = 0;
        let result = loop {
            if let Some(result) = self.result() {
                break result;
            }
            let Some(((point, score), stray)) = choose(&mut self)? else { break 0.5 };
            moves.push((point, score));
            match score {
                Some(score) if score::is_win(score) => break self.points_if(true),
                Some(score) if score.abs() < LEVEL_SCORE => level_for += 1,
                Some(_) => level_for = 0,
                None => {}
            }
            if level_for >= LEVEL_MOVES && self.moves.len() >= DRAW_AFTER {
                break 0.5;
            }
            strays.extend(stray.map(|stray| (moves.len() - 1, stray)));
            self.play(stray.unwrap_or(point));
        };
        let (rule, size) = (self.field.rule(), self.field.size().get());
        Ok(Record { rule, size, opening, moves, strays, detours: self.detours, result })
    }

    /// Black's points if the mover wins or loses.
    fn points_if(&self, mover_wins: bool) -> f32 {
        f32::from(mover_wins == (self.mover() == Colour::Black))
    }

    /// Black's points, once the result is plain or the game has gone on too long.
    pub fn result(&self) -> Option<f32> {
        match tactics::verdict(&self.field, self.mover()) {
            Verdict::Wins(_) => Some(self.points_if(true)),
            Verdict::Loses => Some(self.points_if(false)),
            _ => (self.moves.len() >= (self.field.size().area() * 3 / 5).min(150)).then_some(0.5),
        }
    }
}
