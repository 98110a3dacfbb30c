//! The network's fine view of a line: every way that both sides' stones can lie around a point.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::gomoku::field::{Field, RAY_PAIRS};
use crate::gomoku::patterns::{Cell, Line, LineTable, Ray, Shape};
use crate::gomoku::rules::{ByColour, Colour, Goal, Rule};
#[cfg(any(test, feature = "unstable"))]
use crate::gomoku::rules::{Direction, Point};

/// All that matters to one side in a line. Bit `4 + k` stands for the point `k` steps on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// The middles of the fives that it could still make through the centre.
    pub fives: u16,
    /// Its stones in them.
    pub stones: u16,
    pub shape: u8,
}

impl Prospect {
    fn of(line: Line, goal: Goal) -> Self {
        let bit = |offset: i32| 1 << (4 + offset);
        let mut prospect = Self {
            fives: line.windows(goal).map(|first| bit(first + 2)).sum(),
            stones: line.points_with(Cell::Own).map(bit).sum(),
            shape: Shape::of(line, LineTable::of(goal).info(line), goal).bits(),
        };
        prospect.stones &= prospect.points();
        prospect
    }

    /// The points of all its fives.
    pub fn points(self) -> u16 {
        (0..5).fold(0, |points, shift| points | self.fives << shift >> 2)
    }

    fn mirrored(self) -> Self {
        let mirror = |bits: u16| bits.reverse_bits() >> 7;
        Self { fives: mirror(self.fives), stones: mirror(self.stones), shape: self.shape }
    }
}

/// No rule has more patterns, as Black sees them.
pub const MAX_PATTERNS: usize = 1 << 12;

/// One side's own prospect in a line, and the other side's.
pub type Pattern = [Prospect; 2];

/// The patterns of one rule, numbered. A pattern and its mirror image share a *kind*, and their
/// numbers are twice that and one more.
pub struct Patterns {
    /// The lesser image of each kind.
    pub kinds: Vec<Pattern>,
    /// By the ray pairs behind and ahead, as Black sees them.
    numbers: Box<[[u16; RAY_PAIRS]; RAY_PAIRS]>,
    /// White's number for each of Black's.
    swapped: Vec<u16>,
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static ALL: [OnceLock<Patterns>; 3] = [const { OnceLock::new() }; 3];
        ALL[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let pairs = Field::all_ray_pairs(rule);
        let mut prospects = ByColour::from_fn(|_| vec![None; Ray::SLOTS * Ray::SLOTS]);
        let mut prospect = |colour, back: usize, forward: usize| {
            let line = Line { back: pairs[back][colour], forward: pairs[forward][colour] };
            *prospects[colour][line.back.index() * Ray::SLOTS + line.forward.index()]
                .get_or_insert_with(|| Prospect::of(line, Goal::of(rule, colour)))
        };
        let (mut kinds, mut known) = (Vec::new(), BTreeMap::new());
        let mut number = |pattern: Pattern| {
            let lesser = pattern.min(pattern.map(Prospect::mirrored));
            let kind = *known.entry(lesser).or_insert_with(|| {
                kinds.push(lesser);
                kinds.len() as u16 - 1
            });
            2 * kind + u16::from(pattern != lesser)
        };
        let mut numbers = Box::new([[0; RAY_PAIRS]; RAY_PAIRS]);
        for (at, slot) in numbers.as_flattened_mut().iter_mut().enumerate() {
            *slot = number(Colour::BOTH.map(|side| prospect(side, at / RAY_PAIRS, at % RAY_PAIRS)));
        }
        let mut swapped = vec![0; MAX_PATTERNS];
        for (at, &black) in numbers.as_flattened().iter().enumerate() {
            let seen = |side| prospect(side, at / RAY_PAIRS, at % RAY_PAIRS);
            swapped[usize::from(black)] = number([Colour::White, Colour::Black].map(seen));
        }
        Self { kinds, numbers, swapped }
    }

    pub fn pattern(&self, number: usize) -> Pattern {
        let lesser = self.kinds[number / 2];
        if number.is_multiple_of(2) { lesser } else { lesser.map(Prospect::mirrored) }
    }

    /// Whether the patterns of a kind are their own mirror images. The odd number is then unused.
    pub fn is_symmetric(&self, kind: usize) -> bool {
        self.pattern(2 * kind) == self.pattern(2 * kind + 1)
    }

    /// The number of a pattern as Black sees it.
    #[inline(always)]
    pub fn number(&self, ray_pairs: usize) -> u16 {
        self.numbers.as_flattened()[ray_pairs]
    }

    /// One side's number for one of Black's.
    pub fn seen_by(&self, side: Colour, number: u16) -> u16 {
        if side == Colour::Black { number } else { self.swapped[usize::from(number)] }
    }

    /// The numbers of the four lines through a point, as one side sees them.
    #[cfg(any(test, feature = "unstable"))]
    pub fn at(&self, field: &Field, point: Point, side: Colour) -> [u16; 4] {
        Direction::ALL.map(|line| self.seen_by(side, self.number(field.ray_pairs(point, line))))
    }
}
