//! The network in floating point, and its gradient.

mod crossings;
mod lens;
#[cfg(test)]
mod tests;
pub mod vectors;

use fivefold::gomoku::master::network::layout::*;
use multiversion::multiversion;

use self::crossings::Crossings;
use self::lens::{HOT, MOVE, Seen};
use self::vectors::*;
use super::samples::{Sample, Site};

/// The policy's share of the loss, beside the score's 1.
const POLICY_WEIGHT: f32 = 0.4;

/// Likewise for hope and for fear.
const SURPRISE_WEIGHT: f32 = 0.1;

/// They foretell a search that ends so many logits from the network's score. Higher scores than
/// `SURE` count as that.
const FAR: f32 = 0.7;
const SURE: f32 = 5.0;

/// Only differences between priors matter. This holds their level near zero, where rounding is harmless.
const LEVEL_WEIGHT: f32 = 1e-3;

/// A move with a smaller chance teaches too little to be worth the time.
const NEGLIGIBLE: f32 = 3e-4;

/// The model has a view's parameters as the file does up to the rows, and then a row for each
/// pattern's number, this far apart.
pub const STRIDE: usize = ROW.next_multiple_of(8);

const FIRST: Layer<POOLED, HIDDEN> = Layer(FIRST_WEIGHTS.start, FIRST_BIASES.start);
const SECOND: Layer<HIDDEN, HIDDEN> = Layer(SECOND_WEIGHTS.start, SECOND_BIASES.start);
const OUTPUT: Layer<HIDDEN, OUTPUTS> = Layer(OUTPUT_WEIGHTS.start, OUTPUT_BIASES.start);
const SHRINK: f32 = 1.0 / (1 << POOL_BITS) as f32;

/// The network's view of one sample, and how wrong that is.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// As a logit. A test compares it with the engine's.
    #[cfg_attr(not(test), expect(dead_code))]
    pub score: f32,
    /// Cross-entropies, less the target's own entropy.
    pub score_loss: f32,
    pub policy_loss: f32,
    /// Whether the move chosen has the highest prior.
    pub is_first: bool,
}

/// Room for one sample's activations.
#[derive(Default)]
pub struct Scratch {
    crossings: Crossings,
    points: [Vec<[f32; WIDTH]>; 2],
    hot: [Vec<Seen<HOT_WIDTH>>; 2],
    traits: Vec<Seen<TRAITS>>,
    priors: Vec<f32>,
    odds: Vec<f32>,
}

/// Where one lane lies in the rows of a point's four patterns.
#[inline(always)]
fn rows(site: &Site, lane: usize) -> [usize; 4] {
    let ([a, b, c, d], row) =
        (site.patterns, |number| ROWS_START + usize::from(number) * STRIDE + lane);
    [row(a), row(b), row(c), row(d)]
}

#[inline(always)]
fn point_rows([a, b, c, d]: [u8; 4], side: usize) -> [usize; 4] {
    let row = |line: u8| usize::from(if side == 0 { line } else { swapped(line) }) * WIDTH;
    [row(a), row(b), row(c), row(d)]
}

#[inline(always)]
fn nearness_rows(site: &Site) -> [usize; 2] {
    let near = |age: usize| {
        NEARNESS_TABLE.start + (age * NEARNESSES + usize::from(site.nearness[age])) * TRAITS
    };
    [near(0), near(1)]
}

#[inline(always)]
fn logistic(logit: f32) -> f32 {
    (1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6)
}

/// Runs one sample forwards, and adds the gradient of its loss to that of each view.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn learn(
    views: &[Vec<f32>],
    sample: &Sample,
    scratch: &mut Scratch,
    gradients: &mut [Vec<f32>],
) -> Outcome {
    let sides = sample.views.map(|view| views[view].as_slice());
    for (side, hot) in sample.hot.iter().enumerate() {
        for site in hot {
            scratch.crossings.add(sides[side], site, side);
        }
    }
    let pooled = scratch.pool(sides, sample);
    let (view, gradient) = (sides[0], gradients[sample.views[0]].as_mut_slice());
    let input = pooled.map(|sum| sum.min(POOL_LIMIT) * SHRINK);
    let first = positive(FIRST.forward(view, &input));
    let second = positive(SECOND.forward(view, &first));
    let mut hidden = first;
    add(&mut hidden, &second, 1.0);
    let outputs = OUTPUT.forward(view, &hidden);

    let (score, target, mut d_outputs) = (outputs[0], sample.target, [0.0; OUTPUTS]);
    let chance = logistic(score);
    let excess = |share: f32, foretold: f32| share * (share.max(1e-6) / foretold).ln();
    let score_loss = excess(target, chance) + excess(1.0 - target, 1.0 - chance);
    let (policy_loss, is_first) =
        scratch.learn_policy(view, sample, &outputs, &mut d_outputs, gradient);
    d_outputs[0] = chance - target;
    if let Some(searched) = sample.searched {
        let surprise = searched.clamp(-SURE, SURE) - score.clamp(-SURE, SURE);
        for (output, came_true) in [(HOPE, surprise > FAR), (FEAR, surprise < -FAR)] {
            d_outputs[output] =
                SURPRISE_WEIGHT * (logistic(outputs[output]) - f32::from(came_true));
        }
    }

    let mut d_first = OUTPUT.backward(view, &hidden, &d_outputs, gradient);
    let through_second = SECOND.backward(view, &first, &gated(d_first, &second), gradient);
    add(&mut d_first, &through_second, 1.0);
    let d_input = FIRST.backward(view, &input, &gated(d_first, &first), gradient);
    let d_pooled = gated(d_input.map(|slope| slope * SHRINK), &pooled.map(|sum| POOL_LIMIT - sum));
    for side in 0..2 {
        scratch.unpool(sides[side], sample, side, &d_pooled, &mut gradients[sample.views[side]]);
    }
    for (side, hot) in sample.hot.iter().enumerate() {
        for site in hot {
            scratch.crossings.remove(site, side, &mut gradients[sample.views[side]]);
        }
    }
    Outcome { score, score_loss, policy_loss, is_first }
}

impl Scratch {
    #[inline(always)]
    fn pool(&mut self, sides: [&[f32]; 2], sample: &Sample) -> [f32; POOLED] {
        let mut pooled = [0.0; POOLED];
        for (side, view) in sides.into_iter().enumerate() {
            let (mut plain, mut hot) = ([0.0; WIDTH], [0.0; HOT_WIDTH]);
            self.points[side].clear();
            for &shapes in &sample.shapes {
                let point = positive(sum_of(view, point_rows(shapes, side)));
                add(&mut plain, &point, 1.0);
                self.points[side].push(point);
            }
            self.hot[side].clear();
            for site in &sample.hot[side] {
                let (point, support) = HOT.look(view, &self.crossings, site, side);
                add(&mut hot, &positive(point), 1.0);
                self.hot[side].push((point, support));
            }
            *part_mut(&mut pooled, side * WIDTH) = plain;
            *part_mut(&mut pooled, 2 * WIDTH + side * HOT_WIDTH) = hot;
        }
        pooled
    }

    /// The reverse of one side's half of [`Self::pool`].
    #[inline(always)]
    fn unpool(
        &mut self,
        view: &[f32],
        sample: &Sample,
        side: usize,
        d_pooled: &[f32],
        gradient: &mut [f32],
    ) {
        let (d_plain, d_hot) =
            (*part(d_pooled, side * WIDTH), *part(d_pooled, 2 * WIDTH + side * HOT_WIDTH));
        for (&shapes, point) in sample.shapes.iter().zip(&self.points[side]) {
            add_to_each(gradient, point_rows(shapes, side), &gated(d_plain, point));
        }
        for (site, (point, support)) in sample.hot[side].iter().zip(&self.hot[side]) {
            let slopes = (gated(d_hot, point), *support);
            HOT.blame((view, gradient), &mut self.crossings, (site, side), &slopes);
        }
    }

    /// The policy's loss, and whether it ranks the move chosen first.
    #[inline(always)]
    fn learn_policy(
        &mut self,
        view: &[f32],
        sample: &Sample,
        outputs: &[f32; OUTPUTS],
        d_outputs: &mut [f32; OUTPUTS],
        gradient: &mut [f32],
    ) -> (f32, bool) {
        let worth = part::<TRAITS>(outputs, 1);
        self.traits.clear();
        self.priors.clear();
        for site in &sample.moves {
            let (mut traits, support) = MOVE.look(view, &self.crossings, site, 0);
            add(&mut traits, &sum_of(view, nearness_rows(site)), 1.0);
            let traits = positive(traits);
            self.priors.push(dot(&traits, worth));
            self.traits.push((traits, support));
        }
        let Some(top) = self.priors.iter().copied().reduce(f32::max) else { return (0.0, false) };
        self.odds.clear();
        self.odds.extend(self.priors.iter().map(|prior| (prior - top).max(-30.0).exp()));
        let total: f32 = self.odds.iter().sum();
        let level = top + total.ln();
        for odds in self.odds[1..].iter_mut().filter(|odds| **odds < NEGLIGIBLE * total) {
            *odds = 0.0;
        }
        // The rest share out the whole chance. Otherwise every step would raise all priors a little.
        let share = (1.0 + LEVEL_WEIGHT * level) / self.odds.iter().sum::<f32>();
        for (at, (site, (traits, support))) in sample.moves.iter().zip(&self.traits).enumerate() {
            let error = self.odds[at] * share - f32::from(at == 0);
            if error != 0.0 {
                let slope = POLICY_WEIGHT * error;
                add(part_mut(d_outputs, 1), traits, slope);
                let slopes = (gated(worth.map(|worth| slope * worth), traits), *support);
                add_to_each(gradient, nearness_rows(site), &slopes.0);
                MOVE.blame((view, gradient), &mut self.crossings, (site, 0), &slopes);
            }
        }
        (level - self.priors[0], self.priors[0] == top)
    }
}
