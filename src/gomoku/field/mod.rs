//! The board as the engines see it: every empty point's rays, line types and node type, for both
//! sides, kept up to date move by move (the text's G_RANG) and undone exactly (G_MEM).

mod fouls;
mod keys;
mod lines;
mod lookup;
mod nodes;
mod point_set;
mod tally;
#[cfg(test)]
mod tests;

pub use keys::stone_key;
pub use lookup::{RAY_PAIRS, Shapes};
pub use point_set::PointSet;

use lines::{Lines, REACH, Window};
use lookup::Lookup;
use tally::Tally;

use super::patterns::{Line, LineInfo, LineType, NodeType, Ray};
use super::rules::{Board, ByColour, Colour, Direction, Game, Point, Rule, Size};

/// A move changes at most 40 points, and a game has at most 400 moves.
const LOG_SLOTS: usize = 1 << 14;

/// A stone's lines are numbered so many places apart, and each from `REACH` steps behind it.
const PLACES: usize = 16;

/// How far each place's index lies from the stone's.
const STEPS: [i8; 4 * PLACES] = {
    let (mut all, mut place) = ([0; _], 0);
    while place < all.len() {
        let steps = (place % PLACES) as i32 - REACH as i32;
        all[place] = (steps * Direction::ALL[place / PLACES].stride()) as i8;
        place += 1;
    }
    all
};

/// How many points have each node type. The slot of occupied points means nothing.
type Counts = ByColour<[u16; 16]>;

/// A point as it was before a move changed one of its lines.
#[derive(Clone, Copy)]
struct Change {
    point: Point,
    nodes: ByColour<NodeType>,
    shapes: Shapes,
}

/// What it takes to undo one move.
#[derive(Clone, Copy)]
struct Placed {
    point: Point,
    colour: Colour,
    nodes: ByColour<NodeType>,
    counts: Counts,
    log_length: usize,
}

/// Stones may be placed in any order of colours; whose turn it is, the caller knows.
#[derive(Clone)]
pub struct Field {
    rule: Rule,
    size: Size,
    lookup: &'static Lookup,
    /// The rays (LA, LB).
    lines: Lines,
    /// RA and RB, refined. An occupied point keeps what it had, ready for the undo.
    shapes: [Shapes; Point::SLOTS],
    /// PA and PB.
    nodes: ByColour<[NodeType; Point::SLOTS]>,
    counts: Counts,
    empty_points: usize,
    key: u64,
    placed: Vec<Placed>,
    log: Box<[Change; LOG_SLOTS]>,
    log_length: usize,
}

impl Field {
    pub fn of(game: &Game) -> Self {
        Self::new(game.board(), game.setup().rule)
    }

    /// Works every point out from scratch. Nothing that follows allocates.
    pub fn new(board: &Board, rule: Rule) -> Self {
        let blank = Change {
            point: Point::default(),
            nodes: ByColour([NodeType::Occupied; 2]),
            shapes: Shapes::default(),
        };
        let mut field = Self {
            rule,
            size: board.size(),
            lookup: Lookup::of(rule),
            lines: Lines::new(board.size()),
            shapes: [Shapes::default(); Point::SLOTS],
            nodes: ByColour([[NodeType::Occupied; Point::SLOTS]; 2]),
            counts: Counts::default(),
            empty_points: board.empty_points().count(),
            key: 0,
            placed: Vec::with_capacity(board.size().area()),
            log: Box::new([blank; LOG_SLOTS]),
            log_length: 0,
        };
        board.stones().for_each(|(point, colour)| field.toggle(point, colour));
        for point in board.empty_points() {
            let shapes = Direction::ALL.into_iter().fold(Shapes::default(), |shapes, direction| {
                shapes.with(
                    direction as usize,
                    field.lookup.shapes(field.lines.window(point, direction)),
                )
            });
            field.shapes[point.index()] = shapes;
            let mut tally = ByColour([Tally::default(); 2]);
            field.replace_nodes(point, field.lookup.nodes(shapes), &mut tally);
            field.count_in(tally);
        }
        field
    }

    /// Puts a stone on an empty point.
    pub fn place(&mut self, point: Point, colour: Colour) {
        debug_assert!(self.size.contains(point) && self.stone(point).is_none());
        let first = self.log_length;
        self.empty_points -= 1;
        self.toggle(point, colour);

        // Written out, since as a loop it is not unrolled.
        let mut shapes = [0; 4 * PLACES];
        let mut changed = self.retype_line(point, Direction::Horizontal, &mut shapes)
            | self.retype_line(point, Direction::Vertical, &mut shapes)
            | self.retype_line(point, Direction::Diagonal, &mut shapes)
            | self.retype_line(point, Direction::Antidiagonal, &mut shapes);
        let (lookup, mut end, mut tally) = (self.lookup, first, ByColour([Tally::default(); 2]));
        while changed != 0 {
            let place = changed.trailing_zeros() as usize % 64;
            changed &= changed - 1;
            let near = Point::from_index(point.index().wrapping_add_signed(STEPS[place].into()));
            let before = self.shapes[near.index()];
            let after = before.with(place / PLACES, shapes[place]);
            self.shapes[near.index()] = after;
            let nodes = self.replace_nodes(near, lookup.nodes(after), &mut tally);
            self.log[end % LOG_SLOTS] = Change { point: near, nodes, shapes: before };
            end += 1;
        }
        self.log_length = end;
        let nodes = self.replace_nodes(point, ByColour([NodeType::Occupied; 2]), &mut tally);
        self.placed.push(Placed { point, colour, nodes, counts: self.counts, log_length: first });
        self.count_in(tally);
    }

    #[inline]
    fn toggle(&mut self, point: Point, colour: Colour) {
        self.lines.toggle(point, colour);
        self.key ^= stone_key(point, colour);
    }

    /// Works out the shapes in one line near a new stone, and gives a bit for each place where an
    /// empty point's have changed. It looks at every place, since a branch would be a coin toss.
    #[inline(always)]
    fn retype_line(&self, stone: Point, direction: Direction, shapes: &mut [u8; 64]) -> u64 {
        let (lookup, surroundings) = (self.lookup, self.lines.surroundings(stone, direction));
        let (first, mut changed) = (PLACES * direction as usize, 0);
        Self::steps_in_reach(
            self.rule,
            #[inline(always)]
            |step| {
                let near = stone.shifted(direction, step as i32 - REACH as i32);
                let after = lookup.shapes(Window(surroundings >> (2 * step)));
                shapes[first + step as usize] = after;
                let before = self.shapes[near.index()].bytes()[direction as usize];
                changed |= u64::from(before != after) << step;
            },
        );
        (changed & Window(surroundings >> (2 * REACH)).empty_points()) << first
    }

    /// Visits the points whose lines a stone can change, numbered from five steps behind it.
    #[inline(always)]
    pub fn steps_in_reach(rule: Rule, mut visit: impl FnMut(u32)) {
        for step in [1, 2, 3, 4, 6, 7, 8, 9] {
            visit(step);
        }
        if rule != Rule::Freestyle {
            visit(0);
            visit(10);
        }
    }

    #[inline(always)]
    fn replace_nodes(
        &mut self,
        point: Point,
        nodes: ByColour<NodeType>,
        tally: &mut ByColour<Tally>,
    ) -> ByColour<NodeType> {
        ByColour::from_fn(|colour| {
            let before = std::mem::replace(&mut self.nodes[colour][point.index()], nodes[colour]);
            tally[colour].replace(before, nodes[colour]);
            before
        })
    }

    #[inline(always)]
    fn count_in(&mut self, tally: ByColour<Tally>) {
        self.counts = ByColour::from_fn(|colour| tally[colour].added_to(self.counts[colour]));
    }

    /// Takes back the last stone placed, if there is one.
    pub fn undo(&mut self) {
        let Some(placed) = self.placed.pop() else { return };
        let mut restore = |point: Point, nodes: ByColour<NodeType>| {
            Colour::BOTH.into_iter().for_each(|side| self.nodes[side][point.index()] = nodes[side]);
        };
        for change in &self.log[placed.log_length..self.log_length] {
            self.shapes[change.point.index()] = change.shapes;
            restore(change.point, change.nodes);
        }
        restore(placed.point, placed.nodes);
        self.toggle(placed.point, placed.colour);
        self.counts = placed.counts;
        self.log_length = placed.log_length;
        self.empty_points += 1;
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// A hash of the stones alone: the XOR of their [`stone_key`]s.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        self.empty_points == self.size.area()
    }

    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.lines.window(point, Direction::Horizontal).centre()
    }

    /// The shapes at an empty point, or those that an occupied one had before its stone.
    #[inline]
    pub fn shapes(&self, point: Point) -> Shapes {
        self.shapes[point.index()]
    }

    /// The empty points whose shapes the last stone changed: their shapes before it, and now.
    #[inline]
    pub fn last_changes(&self) -> impl Iterator<Item = (Shapes, Shapes)> {
        let first = self.placed.last().map_or(0, |placed| placed.log_length);
        self.log[first..self.log_length].iter().map(|old| (old.shapes, self.shapes(old.point)))
    }

    /// A side's two rays from a point, in one direction.
    #[inline]
    pub fn line(&self, point: Point, direction: Direction, colour: Colour) -> Line {
        self.lookup.line(self.lines.window(point, direction), colour)
    }

    /// What both sides see behind a point and ahead of it: two numbers in [`Self::all_ray_pairs`],
    /// as the digits of one in base [`RAY_PAIRS`].
    #[inline]
    pub fn ray_pairs(&self, point: Point, direction: Direction) -> usize {
        self.lookup.ray_pairs(self.lines.window(point, direction))
    }

    /// Likewise for the eleven points in line from five steps behind a point to five ahead. What
    /// it gives for a point that is off the board means nothing.
    #[inline(always)]
    pub fn ray_pairs_along(&self, point: Point, direction: Direction) -> impl Fn(u32) -> usize {
        let (lookup, surroundings) = (self.lookup, self.lines.surroundings(point, direction));
        move |step| lookup.ray_pairs(Window(surroundings >> (2 * step)))
    }

    pub fn all_ray_pairs(rule: Rule) -> &'static [ByColour<Ray>; RAY_PAIRS] {
        &Lookup::of(rule).rays
    }

    /// The type and the closing and realising moves of a line through a point.
    #[inline]
    pub fn line_info(&self, point: Point, direction: Direction, colour: Colour) -> LineInfo {
        self.lookup.lines[colour].info(self.line(point, direction, colour))
    }

    /// The type of a line through an empty point.
    #[inline]
    pub fn line_type(&self, point: Point, direction: Direction, colour: Colour) -> LineType {
        self.shapes[point.index()].line_type(colour, direction)
    }
}
