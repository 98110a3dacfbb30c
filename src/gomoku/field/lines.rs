//! The stones, packed so that both sides' rays at any point are two shifts away.

use crate::gomoku::patterns::{Cell, Offsets};
use crate::gomoku::rules::{Colour, Direction, Point, Size};

/// How many points a [`Window`] holds on each side of its centre.
pub const REACH: u32 = 5;

/// The bits of one side of a window.
pub const HALF: u64 = (1 << (2 * REACH)) - 1;

/// Two bits a point: none for an empty one, one for each colour, both for the edge.
#[inline]
fn code(colour: Colour) -> u64 {
    1 << colour as u32
}

/// How a side sees the point whose code is in the lowest two bits.
pub fn cell(bits: u64, colour: Colour) -> Cell {
    match bits & 3 {
        0 => Cell::Empty,
        stone if stone == code(colour) => Cell::Own,
        _ => Cell::Blocked,
    }
}

/// One word for each row, column and diagonal, with five points of edge at each end.
#[derive(Clone, PartialEq, Eq)]
pub struct Lines([[u64; 64]; 4]);

/// Which word holds a point, and by how many bits to shift it to see the point's window.
#[inline]
fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (point.column(), point.row());
    let (line, place) = match direction {
        Direction::Horizontal => (row, column),
        Direction::Vertical => (column, row),
        Direction::Diagonal => (Size::MAX + column - row, column),
        Direction::Antidiagonal => (column + row, column),
    };
    (usize::from(line) % 64, 2 * u32::from(place))
}

impl Lines {
    pub fn new(size: Size) -> Self {
        let mut lines = Self([[u64::MAX; 64]; 4]);
        for point in size.points() {
            Colour::BOTH.into_iter().for_each(|colour| lines.toggle(point, colour));
        }
        lines
    }

    /// Adds a stone, or takes it off again.
    #[inline]
    pub fn toggle(&mut self, point: Point, colour: Colour) {
        for direction in Direction::ALL {
            let (line, shift) = locate(point, direction);
            self.0[direction as usize][line] ^= code(colour) << (shift + 2 * REACH);
        }
    }

    /// The window around a point.
    #[inline]
    pub fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, shift) = locate(point, direction);
        Window(self.0[direction as usize][line] >> shift)
    }

    /// Twenty-one points around a point: shifted right by `2 * k` bits, they are the window of the
    /// point `k - REACH` steps on.
    #[inline]
    pub fn surroundings(&self, point: Point, direction: Direction) -> u64 {
        let (line, shift) = locate(point, direction);
        self.0[direction as usize][line].rotate_right(shift.wrapping_sub(2 * REACH))
    }

    /// The window around a point as it would be with more stones on empty points.
    pub fn window_with(
        &self,
        point: Point,
        direction: Direction,
        stones: impl Iterator<Item = (Point, Colour)>,
    ) -> Window {
        let (line, shift) = locate(point, direction);
        let located = stones.map(|(stone, colour)| (locate(stone, direction), colour));
        let in_line = located.filter(|(at, _)| at.0 == line);
        let added = in_line.fold(0, |bits, (at, colour)| bits | code(colour) << (at.1 + 2 * REACH));
        Window((self.0[direction as usize][line] | added) >> shift)
    }
}

/// Eleven points of a line in the lowest bits. The bits above them mean nothing.
#[derive(Clone, Copy)]
pub struct Window(pub u64);

impl Window {
    /// The five points before the centre, the farthest lowest.
    #[inline]
    pub fn back(self) -> usize {
        (self.0 & HALF) as usize
    }

    /// The five points after the centre, the nearest lowest.
    #[inline]
    pub fn forward(self) -> usize {
        (self.0 >> (2 * REACH + 2) & HALF) as usize
    }

    /// Bit `k` is set where the point `k - REACH` steps on is empty, for `k` below 16.
    #[inline]
    pub fn empty_points(self) -> u64 {
        let spread = !(self.0 | self.0 >> 1) & 0x5555_5555;
        let masks = [(1, 0x3333_3333), (2, 0x0f0f_0f0f), (4, 0x00ff_00ff), (8, 0xffff)];
        masks.into_iter().fold(spread, |bits, (shift, mask)| (bits | bits >> shift) & mask)
    }

    /// The stone on the centre, which is a point of the board.
    #[inline]
    pub fn centre(self) -> Option<Colour> {
        let bits = self.0 >> (2 * Offsets::CENTRE) & 3;
        Colour::BOTH.into_iter().find(|&colour| bits == code(colour))
    }
}
