//! The master and the state of one search.

use super::cache::{self, Cache, Glance};
use super::correction::Corrections;
use super::margins::{Margins, PLY};
use super::moves;
use super::network::{Evaluator, Judgement, Network};
use super::ordering::{History, Rated};
use super::request::Request;
use super::table::{Note, Table};
use super::team::Team;
use crate::gomoku::field::{Field, stone_key};
use crate::gomoku::limits::Limits;
use crate::gomoku::rules::{Colour, Point, Size};

/// No branch is longer.
pub const MAX_PLIES: usize = 100;

/// The engine, with what it remembers from one search to the next.
pub struct Master {
    pub margins: Margins,
    /// How many threads search, natively. With more than one, a search is not reproducible.
    pub threads: usize,
    /// Other masters that are given the same searches, where there are no threads.
    pub team: Option<Box<dyn Team>>,
    /// The moves to the position at which a limit ended the last search, for the trainer.
    pub last_branch: Vec<Point>,
    pub(super) table: Table,
    pub(super) cache: Cache,
    pub(super) corrections: Corrections,
}

impl Master {
    /// An engine whose hash table and cache take this much together.
    pub fn new(bytes: usize) -> Self {
        let cached = (bytes / 2).min(cache::MAX_BYTES);
        let (table, cache) = (Table::new(bytes - cached), Cache::new(cached));
        Self {
            margins: Margins::default(),
            threads: 1,
            team: None,
            last_branch: Vec::with_capacity(MAX_PLIES),
            table,
            cache,
            corrections: Default::default(),
        }
    }
}

/// What is known about one position on the current branch.
#[derive(Clone)]
pub(super) struct Frame {
    /// The move that led here, and the one before it.
    pub recent: [Option<Point>; 2],
    /// The network's score.
    pub estimate: i32,
    /// The best line from here, kept on the principal variation only.
    pub line: Vec<Point>,
}

pub(super) struct Search<'a, 'b> {
    pub field: &'a mut Field,
    pub limits: &'a mut Limits<'b>,
    pub evaluator: Evaluator<'a>,
    pub margins: &'a Margins,
    pub table: &'a Table,
    pub cache: &'a Cache,
    pub team: Option<&'a mut Box<dyn Team>>,
    last_branch: &'a mut Vec<Point>,
    pub passes_notes: bool,
    /// The entries made since the last meeting of the team, and the nodes by then.
    pub notes: Vec<Note>,
    pub last_meeting: u64,
    /// The depth by which this member's iterations are ahead, so that members do not keep in step.
    pub head_start: i32,
    pub history: History,
    pub corrections: &'a mut Corrections,
    /// By how much each move's prior at the root trails the best.
    pub root_gaps: [i32; Point::SLOTS],
    pub frames: Vec<Frame>,
    /// The move lists of the current branch, end to end.
    pub moves: Vec<Rated>,
    /// The depth of the iteration, in sixteenths.
    pub root_depth: i32,
    /// The key of the stones, with one that the field may still lack.
    stones: u64,
    unplaced: Option<(Point, Colour)>,
    seed: Option<u64>,
    /// Keeps apart the table's entries for other rules and sizes.
    salt: u64,
}

impl<'a, 'b> Search<'a, 'b> {
    /// Allocates all that the search will need.
    pub fn new(
        master: &'a mut Master,
        field: &'a mut Field,
        network: &'a Network,
        limits: &'a mut Limits<'b>,
        &Request { recent, seed, .. }: &Request,
    ) -> Self {
        master.last_branch.clear();
        let member = master.team.as_ref().map_or(0, |team| team.member());
        let frame = |ply| Frame { recent, estimate: 0, line: Vec::with_capacity(MAX_PLIES - ply) };
        let kind = field.rule() as u64 * u64::from(Size::MAX) + u64::from(field.size().get());
        Self {
            frames: (0..=MAX_PLIES).map(frame).collect(),
            // A position may be searched twice at once, with and without one of its moves.
            moves: Vec::with_capacity(2 * MAX_PLIES * field.size().area()),
            salt: fastrand::Rng::with_seed(kind).u64(..),
            evaluator: Evaluator::new(network, field),
            passes_notes: master.team.as_ref().is_some_and(|team| team.passes_notes()),
            team: master.team.as_mut(),
            last_branch: &mut master.last_branch,
            notes: Vec::new(),
            last_meeting: limits.nodes(),
            head_start: member as i32 * (PLY - 5) % (2 * PLY),
            stones: field.key(),
            unplaced: None,
            field,
            limits,
            margins: &master.margins,
            table: &master.table,
            cache: &master.cache,
            history: History::default(),
            root_gaps: [0; _],
            corrections: &mut master.corrections,
            root_depth: 0,
            seed,
        }
    }

    #[inline]
    pub fn key(&self, mover: Colour) -> u64 {
        self.stones ^ if mover == Colour::Black { self.salt } else { !self.salt }
    }

    /// Notes that a limit has kept the search from the position at `ply`, if that is the first.
    #[cold]
    pub fn stop_at(&mut self, ply: usize) {
        if self.last_branch.is_empty() {
            self.last_branch
                .extend(self.frames[1..=ply].iter().filter_map(|frame| frame.recent[0]));
        }
    }

    /// Makes a move from the position at `ply`. Its stone waits for [`Self::place`], since the
    /// table and the cache settle a third of all positions without it.
    #[inline]
    pub fn play(&mut self, point: Point, mover: Colour, ply: usize) {
        debug_assert!(self.unplaced.is_none());
        self.stones ^= stone_key(point, mover);
        self.table.prefetch(self.key(!mover));
        self.unplaced = Some((point, mover));
        self.frames[ply + 1].recent = [Some(point), self.frames[ply].recent[0]];
    }

    /// Brings the field up to date with the last move.
    #[inline]
    pub fn place(&mut self) {
        if let Some((point, mover)) = self.unplaced.take() {
            self.field.place(point, mover);
        }
    }

    #[inline]
    pub fn take_back(&mut self) {
        if self.unplaced.take().is_none() {
            self.field.undo();
        }
        self.stones = self.field.key();
    }

    /// Brings the network up to date with the move that led to `ply`. Positions that the counts
    /// or the table settle never need it.
    #[inline]
    pub fn catch_up(&mut self, ply: usize) {
        if let Some(stone) = self.frames[ply].recent[0] {
            self.evaluator.rewind(ply - 1);
            self.evaluator.advance(self.field, stone);
        }
    }

    /// Looks at the position at `ply`, which the cache lacks. The network has then caught up.
    #[inline]
    pub fn look(&mut self, mover: Colour, ply: usize, faces_three: bool) -> (Glance, Judgement) {
        self.catch_up(ply);
        let judgement = self.evaluator.judge(self.field, mover);
        let is_threatened = moves::threats(self.field, mover).is_some();
        let glance = Glance { appraisal: judgement.appraisal, faces_three, is_threatened };
        self.cache.keep_glance(self.key(mover), glance);
        (glance, judgement)
    }

    /// What to add to the network's score at `ply`. A seed blurs it by a hair, so that games differ.
    #[inline]
    pub fn correction(&self, mover: Colour, ply: usize) -> i32 {
        let key = self.key(mover);
        let blur = |seed: u64| (fastrand::Rng::with_seed(seed ^ key).u64(..) % 9) as i32 - 4;
        self.seed.map_or(0, blur)
            + self.corrections.of(mover, self.frames[ply].recent, self.margins)
    }

    /// Makes `point`, and the line after it, the best line from `ply`.
    #[inline]
    pub fn extend_line(&mut self, point: Point, ply: usize) {
        if let [frame, child, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(point);
            frame.line.extend_from_slice(&child.line);
        }
    }
}
