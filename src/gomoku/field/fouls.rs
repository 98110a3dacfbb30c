//! Renju fouls from the line tables: the fast twin of `Board::foul`.

use super::Field;
use crate::gomoku::patterns::{Line, LineType, NodeType};
use crate::gomoku::rules::{Colour, Direction, Foul, Goal, Point};

/// A stone that the test imagines, and those imagined before it.
struct Imagined<'a> {
    point: Point,
    colour: Colour,
    earlier: Option<&'a Imagined<'a>>,
}

enum Verdict {
    Five,
    Legal,
    Foul(Foul),
}

impl Field {
    /// The foul that this side would commit on this point.
    #[inline]
    pub fn foul(&self, point: Point, colour: Colour) -> Option<Foul> {
        if self.raw_node(point, colour) != NodeType::Suspect {
            return None;
        }
        match self.judge(&Imagined { point, colour, earlier: None }) {
            Verdict::Foul(foul) => Some(foul),
            Verdict::Five | Verdict::Legal => None,
        }
    }

    /// Where the four that this side can make on `point` would have to be blocked.
    #[inline]
    pub fn block_of(&self, point: Point, side: Colour) -> Option<Point> {
        let is_four =
            |&line: &Direction| self.line_type(point, line, side) == LineType::ClosedThree;
        let direction = Direction::ALL.into_iter().find(is_four)?;
        let offset = self.line_info(point, direction, side).closing.next()?;
        Some(point.shifted(direction, offset))
    }

    /// Whether this side can make a four on this empty point whose block would be a foul.
    #[inline]
    pub fn is_trap(&self, point: Point, side: Colour) -> bool {
        let is_foul = |block| {
            let four = Imagined { point, colour: side, earlier: None };
            let reply = Imagined { point: block, colour: !side, earlier: Some(&four) };
            self.raw_node(block, !side) == NodeType::Suspect
                && matches!(self.judge(&reply), Verdict::Foul(_))
        };
        self.count(!side, NodeType::Suspect) > 0 && self.block_of(point, side).is_some_and(is_foul)
    }

    /// Every point that [`Self::is_trap`].
    #[inline]
    pub fn traps(&self, side: Colour) -> impl Iterator<Item = Point> {
        let possible = self.count(!side, NodeType::Suspect) > 0;
        let points = possible.then(|| self.points_from(side, NodeType::ClosedThree));
        points.into_iter().flatten().filter(move |&point| self.is_trap(point, side))
    }

    /// The verdict on a black stone.
    fn judge(&self, stone: &Imagined<'_>) -> Verdict {
        let lines = Direction::ALL.map(|direction| {
            let earlier = std::iter::successors(stone.earlier, |stone| stone.earlier);
            let stones = earlier.map(|stone| (stone.point, stone.colour));
            let window = self.lines.window_with(stone.point, direction, stones);
            self.lookup.line(window, Colour::Black)
        });
        let types = lines.map(|line| self.lookup.lines[Colour::Black].info(line).line_type);
        let count = |wanted| types.iter().filter(|&&found| found == wanted).count();
        let fours = count(LineType::ClosedThree) + count(LineType::OpenThree);
        let mut real_threes = Direction::ALL.into_iter().filter(|&direction| {
            types[direction as usize] == LineType::OpenTwo
                && self.is_real_three(stone, direction, lines[direction as usize])
        });
        if count(LineType::Four) > 0 {
            Verdict::Five
        } else if count(LineType::Overline) > 0 {
            Verdict::Foul(Foul::Overline)
        } else if count(LineType::DoubleFour) > 0 || fours >= 2 {
            Verdict::Foul(Foul::DoubleFour)
        } else if count(LineType::OpenTwo) >= 2 && real_threes.nth(1).is_some() {
            Verdict::Foul(Foul::DoubleThree)
        } else {
            Verdict::Legal
        }
    }

    /// Whether a move that is no foul and makes no five turns this three into a straight four.
    fn is_real_three(&self, stone: &Imagined<'_>, direction: Direction, line: Line) -> bool {
        line.straight_four_moves(Goal::ExactFiveWithoutFouls).any(|offset| {
            let point = stone.point.shifted(direction, offset);
            matches!(
                self.judge(&Imagined { point, colour: Colour::Black, earlier: Some(stone) }),
                Verdict::Legal
            )
        })
    }
}
