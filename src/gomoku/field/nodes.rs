//! Finding the points that have a node type.

use wide::i8x16;

use super::{Field, PointSet};
use crate::gomoku::patterns::{NodeType, PositionType};
use crate::gomoku::rules::{Colour, Direction, Point, Size};

impl Field {
    /// The node as stored: it may be [`NodeType::Suspect`].
    #[inline]
    pub fn raw_node(&self, point: Point, colour: Colour) -> NodeType {
        self.nodes[colour][point.index()]
    }

    /// What a side has at a point. A forbidden point counts as occupied.
    #[inline]
    pub fn node(&self, point: Point, colour: Colour) -> NodeType {
        match self.raw_node(point, colour) {
            NodeType::Suspect => self.resolve(point, colour),
            node => node,
        }
    }

    #[cold]
    fn resolve(&self, point: Point, colour: Colour) -> NodeType {
        if self.foul(point, colour).is_some() {
            return NodeType::Occupied;
        }
        NodeType::of(&Direction::ALL.map(|direction| self.line_type(point, direction, colour)))
    }

    /// Whether the point is empty, and no foul for this side.
    #[inline]
    pub fn is_legal(&self, point: Point, colour: Colour) -> bool {
        self.node(point, colour) != NodeType::Occupied
    }

    /// How many points have this raw node.
    #[inline]
    pub fn count(&self, colour: Colour, node: NodeType) -> u16 {
        self.counts[colour][node as usize]
    }

    /// The points whose raw node is this one or higher. Suspects are always among them.
    #[inline]
    pub fn points_from(&self, colour: Colour, lowest: NodeType) -> PointSet {
        let below = i8x16::splat(lowest as i8 - 1);
        let used = usize::from(self.size.get()) * usize::from(Size::MAX);
        let words = self.nodes[colour].as_chunks::<16>().0.as_chunks::<4>().0;
        let mut points = PointSet::default();
        for (word, chunks) in words.iter().enumerate().take(used.div_ceil(64)) {
            let bits = chunks.iter().enumerate().fold(0, |bits, (at, chunk)| {
                let nodes = i8x16::from_array(chunk.map(|node| node as i8));
                bits | u64::from(nodes.simd_gt(below).to_bitmask()) << (16 * at)
            });
            points.add_word(word, bits);
        }
        points
    }

    /// The legal points with exactly this node.
    #[inline]
    pub fn points_with(&self, colour: Colour, node: NodeType) -> impl Iterator<Item = Point> {
        self.points_from(colour, node).filter(move |&point| self.node(point, colour) == node)
    }

    /// A point on which a side would make five.
    #[inline]
    pub fn five_point(&self, colour: Colour) -> Option<Point> {
        let has_one = self.count(colour, NodeType::Four) > 0;
        let mut points = has_one.then(|| self.points_from(colour, NodeType::Four))?;
        points.find(|&point| self.raw_node(point, colour) == NodeType::Four)
    }

    /// The best node on which a side may play.
    #[inline]
    pub fn best_node(&self, colour: Colour) -> NodeType {
        let counts = &self.counts[colour][..NodeType::Suspect as usize];
        let present = counts.iter().rev().fold(0u32, |bits, &n| bits << 1 | u32::from(n > 0));
        let best = NodeType::ALL[(present | 1).ilog2() as usize];
        if self.count(colour, NodeType::Suspect) == 0 {
            return best;
        }
        let suspects = self.points_from(colour, NodeType::Suspect);
        suspects.map(|point| self.resolve(point, colour)).fold(best, NodeType::max)
    }

    #[inline]
    pub fn position_type(&self, mover: Colour) -> PositionType {
        PositionType::of(self.best_node(mover), self.best_node(!mover))
    }
}
