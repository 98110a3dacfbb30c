//! The hot points of a position, and the support that they give to the points in line with them.
//!
//! Seen along one line, a hot point's *crossing* is what its other three lines are worth. A point's
//! *support* is the sum of the crossings on its lines, each weighted by that line's link to it.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::Network;
use super::grid::{CELLS, Grid, Site, cells};
use super::lanes::{Block, Lanes};
use super::layout::{HOT_FROM, LINKS};
use crate::gomoku::field::Field;
use crate::gomoku::rules::{ByColour, Colour, Point};

pub struct Crossings {
    sites: Box<ByColour<[Site; Point::SLOTS]>>,
    counts: ByColour<usize>,
    /// Black's crossing and White's, in each cell of the grid.
    cells: Box<[[[i16; 2]; 2]; CELLS + 16]>,
    /// Of the stones for which all this holds.
    key: u64,
}

impl Default for Crossings {
    fn default() -> Self {
        Self {
            sites: Box::new(ByColour([[Site::default(); Point::SLOTS]; 2])),
            counts: ByColour([0; 2]),
            cells: Box::new([[[0; 2]; 2]; CELLS + 16]),
            key: 0,
        }
    }
}

impl Crossings {
    /// Finds the hot points anew, unless the stones are those of the last call.
    #[inline(always)]
    pub fn update(&mut self, network: &Network, grid: &Grid, field: &Field) {
        if std::mem::replace(&mut self.key, field.key()) == field.key() {
            return;
        }
        let cells = &mut *self.cells;
        for side in Colour::BOTH {
            for site in &self.sites[side][..self.counts[side]] {
                (0..4).for_each(|line| cells[site.cell(line)] = [[0; 2]; 2]);
            }
        }
        for side in Colour::BOTH {
            let (table, sites) = (&*network.sides[side].crossing_rows, &mut self.sites[side]);
            let mut count = 0;
            for point in field.points_from(side, HOT_FROM) {
                let site = grid.site(point);
                let row = |line| table[site.pattern(line)];
                for (line, crossing) in
                    of_other_three([row(0), row(1), row(2), row(3)]).into_iter().enumerate()
                {
                    cells[site.cell(line)][side as usize] = crossing;
                }
                sites[count % Point::SLOTS] = site;
                count += 1;
            }
            self.counts[side] = count;
        }
    }

    #[inline(always)]
    pub fn hot(&self, side: Colour) -> &[Site] {
        &self.sites[side][..self.counts[side]]
    }

    /// A point's support, in the square of the tables' units: the even sums are from Black's
    /// crossings, and the odd ones from White's.
    #[inline(always)]
    pub fn support<L: Lanes>(&self, site: &Site, links: [&[Block; 2]; 4]) -> L::Sums {
        let mut sums = L::load_sums([0; 8]);
        for (line, links) in links.into_iter().enumerate() {
            for (first, links) in [site.cell(line) - 4, site.cell(line) + 1].into_iter().zip(links)
            {
                let four = self.cells[first..][..4].as_flattened().as_flattened();
                let four: [i16; LINKS] = four.try_into().unwrap_or_default();
                sums = L::add_sums(sums, L::from_array(four).times(L::load(links)));
            }
        }
        sums
    }

    /// One side's crossing at a point, as seen along a line.
    pub fn at(&self, point: Point, line: usize, side: Colour) -> [i16; 2] {
        self.cells[cells(point)[line]][side as usize]
    }
}

/// For each of four pairs, the sum of the other three, cut off at zero.
#[inline(always)]
fn of_other_three(pairs: [[i16; 2]; 4]) -> [[i16; 2]; 4] {
    let [a, b, c, d] = pairs.map(cast::<_, i32>);
    let all = [a, b, c, d].map(|pair| cast::<_, i16x8>(i32x4::splat(pair)));
    let total = (all[0] + all[1]) + (all[2] + all[3]);
    cast((total - cast::<_, i16x8>([a, b, c, d])).max(i16x8::splat(0)))
}
