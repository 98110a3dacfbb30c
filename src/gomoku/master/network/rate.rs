//! The priors of moves.

use super::Evaluator;
use super::judge::Judgement;
use super::lanes::{Kernel, LANES, Lanes};
use super::layout::*;
use crate::gomoku::field::Field;
use crate::gomoku::rules::{Colour, Point};

/// A position in which moves are to be rated.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub field: &'a Field,
    pub mover: Colour,
    pub judgement: &'a Judgement,
    /// The last move and the one before it.
    pub recent: [Option<Point>; 2],
}

pub struct Rate<'a, 'b, I, F> {
    pub evaluator: &'a mut Evaluator<'b>,
    pub turn: Turn<'a>,
    pub points: I,
    pub rated: F,
}

impl<I: Iterator<Item = Point>, F: FnMut(Point, i32)> Kernel for Rate<'_, '_, I, F> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let Turn { field, mover, judgement, recent: [last, earlier] } = self.turn;
        let Evaluator { network, grid, crossings, .. } = self.evaluator;
        crossings.update(network, grid, field);
        let (view, grid, crossings) = (&*network.sides[mover], &*grid, &*crossings);
        let worth = view.head.worth.apply::<L, _>(&judgement.hidden);
        for point in self.points {
            let near = |age: usize, recent| &view.nearness[age][nearness(point, recent)];
            let (last, earlier) = (near(0, last), near(1, earlier));
            let mut sums = L::load_sums([0; LANES / 2]);
            let seen = view.moves.look::<L>(crossings, &grid.site(point));
            for (at, worth) in worth.iter().enumerate() {
                let traits = seen[at].plus(L::load(&last[at])).plus(L::load(&earlier[at]));
                sums = L::add_sums(sums, traits.positive().times(L::load(worth)));
            }
            (self.rated)(point, L::total(sums) >> TABLE_BITS);
        }
    }
}
