//! Positions from games, as the network sees them.

use fivefold::gomoku::master::network::layout::{HOT_FROM, nearness, swapped, view};
use fivefold::gomoku::master::network::patterns::Patterns;
use fivefold::gomoku::master::tactics::{self, Verdict};
use fivefold::gomoku::master::{moves, score};
use fivefold::{Colour, Point};

use super::games::{Choice, Detour, Record, Table};

/// A position's target is its score for this share, and for the rest the next position's target:
/// steadier than the game's result, and wiser than the one search.
const SCORE_SHARE: f32 = 0.2;

/// In a position this bad the move chosen was only a delay, and teaches the policy nothing.
const DESPERATE: i32 = -900;

/// An empty point, with the patterns of its lines as one side sees them.
#[derive(Clone, Copy)]
pub struct Site {
    pub point: Point,
    pub patterns: [u16; 4],
    pub nearness: [u8; 2],
}

/// Whatever comes in two is the mover's, and then the other side's.
pub struct Sample {
    pub views: [usize; 2],
    /// The shapes at every point that is not bare, as the mover sees them.
    pub shapes: Box<[[u8; 4]]>,
    pub hot: [Box<[Site]>; 2],
    /// The candidates, the one chosen first; none if the policy has nothing to learn here.
    pub moves: Box<[Site]>,
    /// The mover's expected points.
    pub target: f32,
    /// The score that the search found here, as a logit.
    pub searched: Option<f32>,
}

/// Whether a line holds no stone that either side can use. The trainer keeps the vectors of such
/// lines at or below zero, so a point with four of them adds nothing and the board's size no bias.
pub fn is_bare(line: u8) -> bool {
    line & 15 <= 2 && line >> 4 <= 2
}

/// The mover's expected points before each move. What follows a stray move says nothing.
fn targets(record: &Record) -> Vec<f32> {
    let (mut targets, mut later) = (vec![0.0; record.moves.len()], record.result);
    for (at, &(_, searched)) in record.moves.iter().enumerate().rev() {
        let is_black = (record.opening.len() + at).is_multiple_of(2);
        let flip = |points: f32| if is_black { points } else { 1.0 - points };
        if let Some(searched) = searched {
            let share = if record.stray(at).is_some() { 1.0 } else { SCORE_SHARE };
            later += share * (flip(score::win_probability(searched) as f32) - later);
        }
        targets[at] = flip(later);
    }
    targets
}

/// The game's own positions, and then its detours.
pub fn of_game(record: &Record) -> Vec<Sample> {
    let (mut table, played) =
        (Table::new(record.rule, record.size, &record.opening), record.played());
    let mut samples = Vec::new();
    for (&choice, target) in record.moves.iter().zip(targets(record)) {
        samples.extend(of_choice(&mut table, choice, target));
        table.play(played[table.moves.len()]);
    }
    table.rewind(record.opening.len());
    for &Detour { ply, ref line, best, score } in &record.detours {
        played[table.moves.len()..ply].iter().chain(line).for_each(|&point| table.play(point));
        let target = score::win_probability(score) as f32;
        samples.extend(of_choice(&mut table, (best, Some(score)), target));
        table.rewind(ply);
    }
    samples
}

/// None where a four settles the move.
fn of_choice(table: &mut Table, (chosen, searched): Choice, target: f32) -> Option<Sample> {
    let mover = table.mover();
    if tactics::verdict(&table.field, mover) != Verdict::Open {
        return None;
    }
    let threats = moves::threats(&mut table.field, mover);
    let mut choices: Vec<_> = moves::candidates(&table.field, mover, threats).collect();
    match choices.iter().position(|&point| point == chosen) {
        Some(at) if searched.is_none_or(|score| score > DESPERATE) => choices.swap(0, at),
        _ => choices.clear(),
    }
    let searched = searched.map(|score| score as f32 / score::PER_LOGIT as f32);
    Some(Sample { searched, ..sample(table, &choices, target) })
}

pub fn sample(table: &Table, choices: &[Point], target: f32) -> Sample {
    let (field, mover, recent) = (&table.field, table.mover(), table.recent());
    let patterns = Patterns::of(field.rule());
    let site = |point, side| Site {
        point,
        patterns: patterns.at(field, point, side),
        nearness: recent.map(|recent| nearness(point, recent) as u8),
    };
    let empty = field.size().points().filter(|&point| field.stone(point).is_none());
    let shapes = empty.map(|point| field.shapes(point).bytes());
    Sample {
        views: [mover, !mover].map(|side| view(field.rule(), side)),
        shapes: (shapes.filter(|lines| !lines.iter().copied().all(is_bare)))
            .map(|lines| if mover == Colour::Black { lines } else { lines.map(swapped) })
            .collect(),
        hot: [mover, !mover]
            .map(|side| field.points_from(side, HOT_FROM).map(|point| site(point, side)).collect()),
        moves: choices.iter().map(|&point| site(point, mover)).collect(),
        target,
        searched: None,
    }
}
