//! POISK's tables, rearranged so that one look-up serves both sides.

use std::sync::OnceLock;

use super::lines::{HALF, REACH, Window, cell};
use crate::gomoku::patterns::{Line, LineTable, LineType, NodeType, Ray, Shape};
use crate::gomoku::rules::{ByColour, Colour, Direction, Goal, Rule};

/// The shapes of a point's four lines for both sides: a byte a direction, Black's in its low half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u32);

impl Shapes {
    /// Replaces one direction, by its number, with a result of [`Lookup::shapes`].
    #[inline]
    pub fn with(self, line: usize, both: u8) -> Self {
        let shift = 8 * line;
        Self(self.0 & !(0xff << shift) | u32::from(both) << shift)
    }

    #[inline]
    pub fn line_type(self, colour: Colour, direction: Direction) -> LineType {
        Shape::from_bits(self.0 >> (8 * direction as u32 + 4 * colour as u32)).line_type()
    }

    #[inline]
    pub fn bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// One side's four shapes in 16 bits, in no particular order.
    #[inline]
    fn key(self, colour: Colour) -> usize {
        let spread = self.0 >> (4 * colour as u32) & 0x0f0f_0f0f;
        usize::from((spread | spread >> 12) as u16)
    }
}

/// Black's and White's rays over the same five points make fewer different pairs than this.
pub const RAY_PAIRS: usize = 128;

const HALVES: usize = HALF as usize + 1;

/// The tables of one rule.
pub struct Lookup {
    pub lines: ByColour<&'static LineTable>,
    /// The first slot of the ray pair's row in `shapes`.
    back: [u16; HALVES],
    forward: [u8; HALVES],
    /// Every pair of rays there is, and then the first again.
    pub rays: [ByColour<Ray>; RAY_PAIRS],
    shapes: [[u8; RAY_PAIRS]; RAY_PAIRS],
    nodes: ByColour<&'static [NodeType; 1 << 16]>,
}

impl Lookup {
    pub fn of(rule: Rule) -> &'static Self {
        static LOOKUPS: [OnceLock<Box<Lookup>>; 3] = [const { OnceLock::new() }; 3];
        LOOKUPS[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    fn new(rule: Rule) -> Self {
        static NODES: [OnceLock<Box<[NodeType; 1 << 16]>>; 3] = [const { OnceLock::new() }; 3];
        let goals = ByColour::from_fn(|colour| Goal::of(rule, colour));
        let lines = ByColour::from_fn(|colour| LineTable::of(goals[colour]));

        let mut pairs = Vec::new();
        let mut number = |half: usize, place: fn(u32) -> u32| {
            let pair = ByColour::from_fn(|colour| {
                let distances = 1..=u32::from(Ray::reach(goals[colour]));
                Ray::over(distances.map(|at| cell(half as u64 >> (2 * place(at)), colour)))
            });
            let known = pairs.iter().position(|known| *known == pair);
            pairs.extend(known.is_none().then_some(pair));
            known.unwrap_or(pairs.len() - 1) as u8
        };
        let back = std::array::from_fn(|half| {
            u16::from(number(half, |distance| REACH - distance)) * RAY_PAIRS as u16
        });
        let forward = std::array::from_fn(|half| number(half, |distance| distance - 1));
        let rays: [_; RAY_PAIRS] = std::array::from_fn(|at| *pairs.get(at).unwrap_or(&pairs[0]));

        let both_shapes = |back: ByColour<Ray>, forward: ByColour<Ray>| {
            let nibble = |colour| {
                let line = Line { back: back[colour], forward: forward[colour] };
                Shape::of(line, lines[colour].info(line), goals[colour]).bits()
                    << (4 * colour as u8)
            };
            nibble(Colour::Black) | nibble(Colour::White)
        };
        Self {
            lines,
            back,
            forward,
            rays,
            shapes: rays.map(|back| rays.map(|forward| both_shapes(back, forward))),
            nodes: ByColour::from_fn(|colour| {
                &**NODES[goals[colour] as usize].get_or_init(|| node_table(goals[colour]))
            }),
        }
    }

    /// The numbers in `rays` of what lies behind the centre of a window and ahead of it, as the
    /// higher and the lower digit in base [`RAY_PAIRS`].
    #[inline]
    pub fn ray_pairs(&self, window: Window) -> usize {
        let (back, forward) = (self.back[window.back()], self.forward[window.forward()]);
        (usize::from(back) + usize::from(forward)) % (RAY_PAIRS * RAY_PAIRS)
    }

    /// One side's two rays from the centre of a window.
    #[inline]
    pub fn line(&self, window: Window, colour: Colour) -> Line {
        let pairs = self.ray_pairs(window);
        let (back, forward) = (pairs / RAY_PAIRS, pairs % RAY_PAIRS);
        Line { back: self.rays[back][colour], forward: self.rays[forward][colour] }
    }

    /// Both sides' shapes at the centre of a window, for [`Shapes::with`].
    #[inline]
    pub fn shapes(&self, window: Window) -> u8 {
        self.shapes.as_flattened()[self.ray_pairs(window)]
    }

    #[inline]
    pub fn nodes(&self, shapes: Shapes) -> ByColour<NodeType> {
        ByColour::from_fn(|colour| self.nodes[colour][shapes.key(colour)])
    }
}

fn node_table(goal: Goal) -> Box<[NodeType; 1 << 16]> {
    // Many keys have the same four types, and the definition is slow enough to delay start-up.
    let mut by_types = vec![None; 1 << 16];
    let mut table = Box::new([NodeType::Occupied; 1 << 16]);
    for (node, key) in table.iter_mut().zip(0..) {
        let types = [0, 4, 8, 12].map(|shift| Shape::from_bits(key >> shift).line_type());
        let slot = types.iter().fold(0, |slot, &line| slot << 4 | line as usize);
        *node = *by_types[slot].get_or_insert_with(|| NodeType::under(goal, &types));
    }
    table
}
