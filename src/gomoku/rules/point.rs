//! Points, directions and board sizes.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameError, Move, Offset};

/// An intersection of the largest board, written `h8`, with `a1` at the bottom left.
///
/// ```
/// use fivefold::Point;
///
/// let middle: Point = "H8".parse()?;
/// assert_eq!(Point::new(7, 7), Some(middle));
/// assert_eq!((middle.column(), middle.row(), middle.to_string()), (7, 7, "h8".into()));
/// # Ok::<(), fivefold::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in this column and row, both counted from 0, if the largest board has it.
    #[inline]
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < Size::MAX && row < Size::MAX)
            .then(|| Self(u16::from(row) * u16::from(Size::MAX) + u16::from(column)))
    }

    /// Counted from 0 at the left.
    #[inline]
    pub fn column(self) -> u8 {
        (self.0 % u16::from(Size::MAX)) as u8
    }

    /// Counted from 0 at the bottom.
    #[inline]
    pub fn row(self) -> u8 {
        (self.0 / u16::from(Size::MAX)) as u8
    }

    /// Reads exactly one point, in either case.
    pub(crate) fn read(text: &str) -> Result<Self, GameError> {
        Move::parse(text).and_then(Move::point).ok_or_else(|| GameError::bad_point(text))
    }

    pub(crate) fn offset_from(self, origin: Self) -> Offset {
        let part = |line: fn(Self) -> u8| i32::from(line(self)) - i32::from(line(origin));
        (part(Self::column), part(Self::row))
    }

    /// How many steps along rows, columns and diagonals lead to another point.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// The length of an array indexed by point: a power of two, so that no index needs a check.
    pub(crate) const SLOTS: usize = 512;

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The point `steps` further along a line, which the caller knows to be on the board.
    #[inline]
    pub(crate) fn shifted(self, direction: Direction, steps: i32) -> Self {
        Self((i32::from(self.0) + steps * direction.stride()) as u16)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, number) = (char::from(b'a' + self.column()), self.row() + 1);
        match f.width() {
            None => write!(f, "{letter}{number}"),
            Some(_) => f.pad(&format!("{letter}{number}")),
        }
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// From a1 to b1.
    Horizontal,
    /// From a1 to a2.
    Vertical,
    /// From a1 to b2.
    Diagonal,
    /// From a2 to b1.
    Antidiagonal,
}

impl Direction {
    /// All four, in the order of their declaration.
    pub const ALL: [Self; 4] =
        [Self::Horizontal, Self::Vertical, Self::Diagonal, Self::Antidiagonal];

    /// One step, as columns to the right and rows up.
    #[inline]
    pub(crate) const fn delta(self) -> (i32, i32) {
        [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize]
    }

    /// What one step adds to a point's index.
    #[inline]
    pub(crate) const fn stride(self) -> i32 {
        let (right, up) = self.delta();
        up * Size::MAX as i32 + right
    }
}

/// The side of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub const MIN: u8 = 5;
    pub const MAX: u8 = 20;

    pub fn new(size: i64) -> Result<Self, GameError> {
        match u8::try_from(size) {
            Ok(side @ Self::MIN..=Self::MAX) => Ok(Self(side)),
            _ => Err(GameError::BadSize { size, min: Self::MIN, max: Self::MAX }),
        }
    }

    #[inline]
    pub fn get(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.column() < self.0 && point.row() < self.0
    }

    /// The point in this column and row, if this board has it.
    #[inline]
    pub fn point(self, column: i32, row: i32) -> Option<Point> {
        Point::new(column.try_into().ok()?, row.try_into().ok()?).filter(|&p| self.contains(p))
    }

    /// The middle point; on an even board, the upper right of the four.
    pub fn middle(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2).unwrap_or_default()
    }

    /// Every point, row by row from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).filter_map(move |x| Point::new(x, row)))
    }

    /// The point `steps` further along a line, if this board has it.
    #[inline]
    pub fn step(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (right, up) = direction.delta();
        self.point(i32::from(from.column()) + right * steps, i32::from(from.row()) + up * steps)
    }

    /// The square of a point's distance from the middle, in half points: at most 722.
    #[inline]
    pub fn remoteness(self, point: Point) -> u16 {
        let off = |coordinate: u8| u16::from((2 * coordinate).abs_diff(self.0 - 1)).pow(2);
        off(point.column()) + off(point.row())
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}
