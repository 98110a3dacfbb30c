//! What a view makes of a point's patterns and its support, in floating point and with gradients.

use fivefold::gomoku::master::network::layout::*;

use super::super::samples::Site;
use super::crossings::Crossings;
use super::rows;
use super::vectors::*;

pub const HOT: Lens<HOT_WIDTH> =
    Lens { lanes: HOT_LANES.start, links: HOT_LINKS.start, support: HOT_SUPPORT.start };
pub const MOVE: Lens<TRAITS> =
    Lens { lanes: TRAIT_LANES.start, links: MOVE_LINKS.start, support: MOVE_SUPPORT.start };

/// Where the parts of one look at a point start: in a pattern's row, and in a view.
pub struct Lens<const N: usize> {
    lanes: usize,
    links: usize,
    support: usize,
}

/// A point's sums, and the support that went into them.
pub type Seen<const N: usize> = ([f32; N], [f32; 2]);

impl<const N: usize> Lens<N> {
    #[inline(always)]
    pub fn look(&self, view: &[f32], crossings: &Crossings, site: &Site, side: usize) -> Seen<N> {
        let support = crossings.support(view, site, side, self.links);
        let mut sums = sum_of(view, rows(site, self.lanes));
        add(&mut sums, part(view, self.support), support[0]);
        add(&mut sums, part(view, self.support + N), support[1]);
        (sums, support)
    }

    /// The reverse of [`Self::look`], for these slopes of the sums.
    #[inline(always)]
    pub fn blame(
        &self,
        (view, gradient): (&[f32], &mut [f32]),
        crossings: &mut Crossings,
        (site, side): (&Site, usize),
        (slopes, support): &Seen<N>,
    ) {
        add_to_each(gradient, rows(site, self.lanes), slopes);
        let mut d_support = [0.0; 2];
        for whose in 0..2 {
            add(part_mut(gradient, self.support + whose * N), slopes, support[whose]);
            d_support[whose] = dot(slopes, part(view, self.support + whose * N));
        }
        crossings.blame((view, gradient), site, (side, self.links), d_support);
    }
}
