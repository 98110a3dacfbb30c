//! The order in which moves are tried: the network's prior, and each point's record of cut-offs.

use crate::gomoku::rules::{ByColour, Colour, Point};

/// A move and its rating, packed so that the better move is the greater number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rated(i32);

impl Rated {
    #[inline]
    pub fn new(point: Point, rating: i32) -> Self {
        Self(rating.clamp(-(1 << 20), 1 << 20) * Point::SLOTS as i32 + point.index() as i32)
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_index(self.0 as usize % Point::SLOTS)
    }

    #[inline]
    pub fn rating(self) -> i32 {
        self.0 >> Point::SLOTS.ilog2()
    }
}

/// Swaps the best of these moves to the front. Most lists are cut off early, so none is sorted.
#[inline]
pub fn take_best(moves: &mut [Rated]) -> Option<Rated> {
    let best = Rated(moves.iter().map(|rated| rated.0).max()?);
    let at = moves.iter().position(|&rated| rated == best)?;
    moves.swap(0, at);
    Some(best)
}

/// Raises the rating of the move on this point, if it is among these, though not past `most`.
#[inline]
pub fn promote(moves: &mut [Rated], point: Point, by: i32, most: i32) {
    if let Some(rated) = moves.iter_mut().find(|rated| rated.point() == point) {
        *rated = Rated::new(point, (rated.rating() + by).min(most));
    }
}

/// What the search has learned of each side's moves: the history heuristic, and counter-moves.
pub struct History {
    /// How often each point has lately been the best move, from −[`History::FULL`] to that.
    records: ByColour<[i16; Point::SLOTS]>,
    /// The move that last refuted one on each point.
    counter_moves: ByColour<[Option<Point>; Point::SLOTS]>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            records: ByColour([[0; Point::SLOTS]; 2]),
            counter_moves: ByColour([[None; Point::SLOTS]; 2]),
        }
    }
}

impl History {
    pub const FULL: i32 = 1 << 13;

    #[inline]
    pub fn record(&self, mover: Colour, point: Point) -> i32 {
        self.records[mover][point.index()].into()
    }

    #[inline]
    pub fn counter_move(&self, mover: Colour, last: Point) -> Option<Point> {
        self.counter_moves[mover][last.index()]
    }

    /// Notes that `point` refuted `last` in a search of this depth.
    #[inline]
    pub fn reward(&mut self, mover: Colour, point: Point, last: Option<Point>, depth: i32) {
        self.nudge(mover, point, step(depth));
        if let Some(last) = last {
            self.counter_moves[mover][last.index()] = Some(point);
        }
    }

    /// Notes that `point` was tried in vain before the refutation.
    #[inline]
    pub fn punish(&mut self, mover: Colour, point: Point, depth: i32) {
        self.nudge(mover, point, -step(depth));
    }

    #[inline]
    fn nudge(&mut self, mover: Colour, point: Point, by: i32) {
        let record = &mut self.records[mover][point.index()];
        *record = nudged(*record, by, Self::FULL);
    }
}

/// A record moved towards `full` or its negative, the more slowly the nearer it is.
#[inline]
pub fn nudged(record: i16, by: i32, full: i32) -> i16 {
    (i32::from(record) + by - i32::from(record) * by.abs() / full) as i16
}

#[inline]
fn step(depth: i32) -> i32 {
    (8 * depth).min(History::FULL / 6)
}
