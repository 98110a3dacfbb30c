//! The board line by line, so that a point's neighbours in any direction lie side by side.

use super::patterns::{MAX_PATTERNS, Patterns};
use crate::gomoku::field::Field;
use crate::gomoku::rules::{Direction, Point, Size};

/// More than the cells of all rows, columns and diagonals.
pub const CELLS: usize = 1 << 12;

/// How far a stone changes the patterns around it. So many cells lie blank between two lines.
const REACH: usize = 5;

/// The patterns of a stretch of one line, to put back when a stone is taken off.
pub type Stretch = [u16; 16];

/// Where a point lies in each of its four lines, and their patterns as Black sees them.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// Sixteen bits a line. As arrays, compilers pass these through vector registers, slowly.
    firsts: u64,
    patterns: u64,
}

impl Site {
    /// The next cell is one step on in the line's direction.
    #[inline(always)]
    pub fn cell(&self, line: usize) -> usize {
        (self.firsts >> (16 * line)) as usize % CELLS + REACH
    }

    #[inline(always)]
    pub fn pattern(&self, line: usize) -> usize {
        (self.patterns >> (16 * line)) as usize % MAX_PATTERNS
    }
}

/// The first cell within reach of each point, in each line.
static FIRSTS: [u64; Point::SLOTS] = {
    const SIDE: usize = Size::MAX as usize;
    const fn first(line: usize, place: usize) -> u64 {
        (line * (SIDE + REACH) + place) as u64
    }
    let (mut all, mut at) = ([0; Point::SLOTS], 0);
    while at < SIDE * SIDE {
        let (column, row) = (at % SIDE, at / SIDE);
        all[at] = first(row, column)
            | first(SIDE + column, row) << 16
            | first(3 * SIDE + column - row, column) << 32
            | first(4 * SIDE + column + row, column) << 48;
        at += 1;
    }
    all
};

/// A point's cell in each of its lines.
#[inline(always)]
pub fn cells(point: Point) -> [usize; 4] {
    let site = Site { firsts: FIRSTS[point.index()], patterns: 0 };
    [site.cell(0), site.cell(1), site.cell(2), site.cell(3)]
}

/// The pattern in every cell.
pub struct Grid {
    patterns: &'static Patterns,
    numbers: Box<[u16; CELLS + 16]>,
}

impl Grid {
    pub fn new(field: &Field) -> Self {
        let (patterns, mut numbers) = (Patterns::of(field.rule()), Box::new([0; CELLS + 16]));
        for point in field.size().points() {
            for (cell, direction) in cells(point).into_iter().zip(Direction::ALL) {
                numbers[cell] = patterns.number(field.ray_pairs(point, direction));
            }
        }
        Self { patterns, numbers }
    }

    #[inline(always)]
    pub fn site(&self, point: Point) -> Site {
        let [a, b, c, d] = cells(point).map(|cell| u64::from(self.numbers[cell]));
        Site { firsts: FIRSTS[point.index()], patterns: a | b << 16 | c << 32 | d << 48 }
    }

    /// Takes in a stone that the field has just been given, and returns what it changed.
    #[inline(always)]
    pub fn place(&mut self, field: &Field, stone: Point) -> [Stretch; 4] {
        [
            self.renew(field, stone, Direction::Horizontal),
            self.renew(field, stone, Direction::Vertical),
            self.renew(field, stone, Direction::Diagonal),
            self.renew(field, stone, Direction::Antidiagonal),
        ]
    }

    #[inline(always)]
    fn renew(&mut self, field: &Field, stone: Point, direction: Direction) -> Stretch {
        let stretch = &mut self.numbers[cells(stone)[direction as usize] - REACH..][..16];
        let (before, patterns) = (Stretch::try_from(&*stretch).unwrap_or_default(), self.patterns);
        let ray_pairs = field.ray_pairs_along(stone, direction);
        Field::steps_in_reach(
            field.rule(),
            #[inline(always)]
            |step| {
                stretch[step as usize] = patterns.number(ray_pairs(step));
            },
        );
        before
    }

    #[inline(always)]
    pub fn undo(&mut self, stone: Point, before: &[Stretch; 4]) {
        for (cell, before) in cells(stone).into_iter().zip(before).rev() {
            self.numbers[cell - REACH..][..16].copy_from_slice(before);
        }
    }
}
