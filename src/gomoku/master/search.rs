//! The master and the state of one search.

use super::cache::{self, Cache};
use super::correction::Corrections;
use super::margins::{Margins, PLY};
use super::network::{Appraisal, Evaluator, Judgement, Network};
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
    pub(super) table: Table,
    pub(super) cache: Cache,
}

impl Master {
    /// An engine whose hash table and cache take this much together.
    pub fn new(bytes: usize) -> Self {
        let cached = (bytes / 2).min(cache::MAX_BYTES);
        let (table, cache) = (Table::new(bytes - cached), Cache::new(cached));
        Self { margins: Margins::default(), threads: 1, team: None, table, cache }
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
    pub passes_notes: bool,
    /// The entries made since the last meeting of the team, and the nodes by then.
    pub notes: Vec<Note>,
    pub last_meeting: u64,
    /// The depth by which this member's iterations are ahead, so that members do not keep in step.
    pub head_start: i32,
    pub history: History,
    pub corrections: Corrections,
    pub frames: Vec<Frame>,
    /// The move lists of the current branch, end to end.
    pub moves: Vec<Rated>,
    /// The depth of the iteration, in sixteenths.
    pub root_depth: i32,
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
            notes: Vec::new(),
            last_meeting: limits.nodes(),
            head_start: member as i32 * (PLY - 5) % (2 * PLY),
            field,
            limits,
            margins: &master.margins,
            table: &master.table,
            cache: &master.cache,
            history: History::default(),
            corrections: Corrections::default(),
            root_depth: 0,
            seed,
        }
    }

    #[inline]
    pub fn key(&self, mover: Colour) -> u64 {
        self.field.key() ^ if mover == Colour::Black { self.salt } else { !self.salt }
    }

    /// Makes a move from the position at `ply`.
    #[inline]
    pub fn play(&mut self, point: Point, mover: Colour, ply: usize) {
        let key = self.key(!mover) ^ stone_key(point, mover);
        self.table.prefetch(key);
        self.cache.prefetch(key);
        self.field.place(point, mover);
        self.frames[ply + 1].recent = [Some(point), self.frames[ply].recent[0]];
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

    /// The network's view of the position at `ply`, corrected. A seed blurs it by a hair, so that
    /// games differ. Only where the cache failed is there a judgement, and has the network caught up.
    #[inline]
    pub fn appraise(&mut self, mover: Colour, ply: usize) -> (Appraisal, Option<Judgement>) {
        let (key, mut judged) = (self.key(mover), None);
        let mut appraisal = self.cache.appraisal(key).unwrap_or_else(|| {
            self.catch_up(ply);
            let appraisal = judged.insert(self.evaluator.judge(self.field, mover)).appraisal;
            self.cache.keep_appraisal(key, appraisal);
            appraisal
        });
        let blur = |seed: u64| (fastrand::Rng::with_seed(seed ^ key).u64(..) % 9) as i32 - 4;
        appraisal.score += self.seed.map_or(0, blur);
        appraisal.score += self.corrections.of(mover, self.frames[ply].recent, self.margins);
        (appraisal, judged)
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
