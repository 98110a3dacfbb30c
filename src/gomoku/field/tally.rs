//! How one move changes the counts of node types.

use bytemuck::cast;
use wide::{i8x16, i16x16};

use crate::gomoku::patterns::NodeType;

/// One side's changes. They stay in a register: counted in memory, each would wait for the last.
#[derive(Clone, Copy, Default)]
pub struct Tally(i8x16);

/// For each node type, a one in its own lane.
const ONES: [i8x16; 16] = {
    let (mut all, mut node) = ([i8x16::ZERO; 16], 0);
    while node < 16 {
        let mut lanes = [0; 16];
        lanes[node] = 1;
        all[node] = i8x16::from_array(lanes);
        node += 1;
    }
    all
};

impl Tally {
    #[inline(always)]
    pub fn replace(&mut self, old: NodeType, new: NodeType) {
        self.0 += ONES[new as usize] - ONES[old as usize];
    }

    #[inline(always)]
    pub fn added_to(self, counts: [u16; 16]) -> [u16; 16] {
        cast(cast::<_, i16x16>(counts) + i16x16::from(self.0))
    }
}
