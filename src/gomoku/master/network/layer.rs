//! A fully connected layer.

use std::array::from_fn;

use super::lanes::{Block, LANES, Lanes, blocks};
use super::layout::{LAYER_BITS, SIGNAL_BITS};

const HALF: usize = LANES / 2;

/// Where an output's sum starts. The half makes the last shift round, or its errors would add up.
pub fn first_sum(bias: i16) -> i32 {
    (i32::from(bias) << SIGNAL_BITS) + (1 << (LAYER_BITS - 1))
}

/// So many blocks of outputs are summed at once. More would not fit the registers of SSE or wasm.
const AT_ONCE: usize = 2;

/// A layer of `16 * B` outputs, laid out so that two inputs at a time feed eight outputs at a time.
pub struct Layer<const B: usize> {
    /// For each group of outputs that are summed at once, by the pair of inputs.
    weights: Vec<[Block; 2 * AT_ONCE]>,
    biases: [[[i32; HALF]; 2]; B],
}

impl<const B: usize> Layer<B> {
    /// `weights` has a row for each output.
    pub fn new(weights: &[i16], biases: &[i16]) -> Self {
        const { assert!(B.is_multiple_of(AT_ONCE)) };
        let inputs = weights.len() / biases.len();
        let pair = |at: usize| {
            let (first, pair) = (at / (inputs / 2) * AT_ONCE * LANES, at % (inputs / 2));
            blocks(|lane| weights[(first + lane / 2) * inputs + 2 * pair + lane % 2])
        };
        let bias = |block: usize, half: usize, at: usize| {
            first_sum(biases[block * LANES + half * HALF + at])
        };
        let biases = from_fn(|block| from_fn(|half| from_fn(|at| bias(block, half, at))));
        Self { weights: (0..B / AT_ONCE * inputs / 2).map(pair).collect(), biases }
    }

    #[inline(always)]
    pub fn apply<L: Lanes, const I: usize>(&self, input: &[Block; I]) -> [Block; B] {
        let mut outputs = [Block::default(); B];
        let (biases, weights) =
            (self.biases.as_chunks::<AT_ONCE>().0, self.weights.as_chunks::<HALF>().0);
        for (group, outputs) in outputs.as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
            let mut sums = [[L::load_sums([0; HALF]); 2]; AT_ONCE];
            for (sum, &bias) in sums.as_flattened_mut().iter_mut().zip(biases[group].as_flattened())
            {
                *sum = L::load_sums(bias);
            }
            for (block, weights) in input.iter().zip(&weights[group * I..][..I]) {
                for (&pair, weights) in block.0.as_chunks().0.iter().zip(weights) {
                    let pair = L::repeat(pair);
                    for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights) {
                        *sum = L::add_sums(*sum, pair.times(L::load(weights)));
                    }
                }
            }
            for (output, sums) in outputs.iter_mut().zip(sums) {
                *output = L::narrow::<{ LAYER_BITS as i32 }>(sums).store();
            }
        }
        outputs
    }
}
