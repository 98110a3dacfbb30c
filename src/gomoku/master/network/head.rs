//! The layers of one view. Sides that share a view share these, so that they stay in the cache.

use super::lanes::{Block, LANES, blocks};
use super::layer::{Layer, first_sum};
use super::layout::*;

pub struct Head {
    pub first: Layer<{ HIDDEN / LANES }>,
    pub second: Layer<{ HIDDEN / LANES }>,
    /// The weights and the bias of the score, of hope and of fear.
    pub appraisal: [([Block; HIDDEN / LANES], i32); 3],
    /// Of each trait.
    pub worth: Layer<{ TRAITS / LANES }>,
}

impl Head {
    pub fn new(view: &[i16]) -> Self {
        let (outputs, biases) = (&view[OUTPUT_WEIGHTS], &view[OUTPUT_BIASES]);
        Self {
            first: Layer::new(&view[FIRST_WEIGHTS], &view[FIRST_BIASES]),
            second: Layer::new(&view[SECOND_WEIGHTS], &view[SECOND_BIASES]),
            appraisal: [0, HOPE, FEAR]
                .map(|row| (blocks(|at| outputs[row * HIDDEN + at]), first_sum(biases[row]))),
            worth: Layer::new(&outputs[HIDDEN..HOPE * HIDDEN], &biases[1..HOPE]),
        }
    }
}
