//! Adam and Muon, on one view. A parameter of a pattern is the sum of a part that all patterns of the same
//! shapes share and a part of its own, which decays: so rare patterns learn from common ones.

use std::collections::HashMap;

use fivefold::Rule;
use fivefold::gomoku::master::network::layout::*;
use fivefold::gomoku::master::network::patterns::Patterns;

use super::model::STRIDE;
use super::muon::Muon;
use super::{parameters, samples};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.995;

/// How the shared parts and the patterns' own parts learn. Without the decay, parameters grow from
/// round to round until a fit blows up.
const SHARED: Pace = Pace { rate: 1.0, decay: 0.03, damping: 1e-3 };
const OWN: Pace = Pace { rate: 0.5, decay: 0.07, damping: 1e-2 };

struct Pace {
    rate: f32,
    decay: f32,
    /// Gradients well below this move a parameter less than a full step.
    damping: f32,
}

struct Adam {
    values: Vec<f32>,
    gradient: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    fn new(values: Vec<f32>) -> Self {
        let zeros = || vec![0.0; values.len()];
        Self { gradient: zeros(), means: zeros(), squares: zeros(), values }
    }

    fn step(&mut self, rate: f32, pace: &Pace) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, slope), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The small term keeps unused parameters clear of subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
            *square = VARIANCE_MOMENTUM * *square + (1.0 - VARIANCE_MOMENTUM) * slope * slope;
            *value -=
                rate * pace.rate * (*mean / (square.sqrt() + pace.damping) + pace.decay * *value);
        }
    }
}

pub struct Optimiser {
    /// In the order of the file.
    own: Adam,
    /// Up to the rows, each parameter is a shared part of its own, at its place in the file.
    shared: Adam,
    layers: (Muon<POOLED>, Muon<HIDDEN>),
    /// For each parameter of the file, its shared part and its bounds.
    shares: Vec<(u32, f32, f32)>,
    /// For each parameter of the model, its place in the file.
    places: Vec<u32>,
    steps: i32,
    /// The parameters now, in the order of the file.
    pub stored: Vec<f32>,
}

impl Optimiser {
    /// Goes on from `start`, or from random numbers.
    pub fn new(rule: Rule, start: Option<Vec<f32>>, rng: &mut fastrand::Rng) -> Self {
        let (patterns, length, mut groups) =
            (Patterns::of(rule), view_length(rule), HashMap::new());
        let share = |at: usize| {
            let ((group, lowest, highest), next) = (group(patterns, at), groups.len() as u32);
            let first = || (next, first_guess(at, rng));
            let (number, guess) = *groups.entry(group).or_insert_with(first);
            ((number, lowest, highest), guess)
        };
        let (shares, guesses): (Vec<_>, Vec<_>) = (0..length).map(share).unzip();
        // A shared part starts as the mean of those who share it.
        let (start, mut totals) = (start.unwrap_or(guesses), vec![(0.0, 0.0); groups.len()]);
        for (value, share) in start.iter().zip(&shares) {
            let (sum, count) = &mut totals[share.0 as usize];
            (*sum, *count) = (*sum + value, *count + 1.0);
        }
        let shared = Vec::from_iter(totals.iter().map(|(sum, count)| sum / count));
        let own = start.iter().zip(&shares).map(|(value, share)| value - shared[share.0 as usize]);
        let lanes = (0..2 * patterns.kinds.len() * STRIDE)
            .map(|at| pattern_lane(patterns, at / STRIDE, (at % STRIDE).min(ROW - 1)));
        let mut optimiser = Self {
            own: Adam::new(own.collect()),
            shared: Adam::new(shared),
            layers: Default::default(),
            shares,
            places: (0..ROWS_START).chain(lanes).map(|at| at as u32).collect(),
            steps: 0,
            stored: vec![0.0; length],
        };
        optimiser.add_up();
        optimiser
    }

    /// The parameters as the model has them, with a row for each pattern and its mirror image.
    pub fn model(&self) -> impl Iterator<Item = f32> {
        self.places.iter().map(|&at| self.stored[at as usize])
    }

    /// Takes a step against the model's gradient, and clears that.
    pub fn step(&mut self, gradient: &mut [f32], rate: f32) {
        for (slope, &at) in gradient.iter_mut().zip(&self.places) {
            self.own.gradient[at as usize] += std::mem::take(slope);
        }
        let slopes = self.own.gradient.iter_mut().zip(&self.stored);
        for ((slope, &value), &(group, lowest, highest)) in slopes.zip(&self.shares) {
            let is_stuck = if *slope > 0.0 { value <= lowest } else { value >= highest };
            *slope = if is_stuck { 0.0 } else { *slope };
            self.shared.gradient[group as usize] += *slope;
        }
        self.own.gradient[..ROWS_START].fill(0.0);
        let Adam { values, gradient, .. } = &mut self.shared;
        self.layers.0.step(&mut values[FIRST_WEIGHTS], &mut gradient[FIRST_WEIGHTS], rate);
        self.layers.1.step(&mut values[SECOND_WEIGHTS], &mut gradient[SECOND_WEIGHTS], rate);
        self.steps += 1;
        let unbiased = rate * (1.0 - VARIANCE_MOMENTUM.powi(self.steps)).sqrt();
        self.own.step(unbiased, &OWN);
        self.shared.step(unbiased, &SHARED);
        self.add_up();
    }

    fn add_up(&mut self) {
        let parts = self.own.values.iter().zip(&self.shares);
        for (stored, (own, &(group, lowest, highest))) in self.stored.iter_mut().zip(parts) {
            *stored = (own + self.shared.values[group as usize]).max(lowest).min(highest);
        }
    }
}

/// What decides a parameter's shared part, and its least and greatest values.
fn group(patterns: &Patterns, at: usize) -> ([usize; 4], f32, f32) {
    let largest = parameters::largest(at);
    let Some(in_rows) = at.checked_sub(ROWS_START) else {
        let is_bare = POINT_TABLE.contains(&at) && samples::is_bare((at / WIDTH) as u8);
        return ([usize::MAX, at, 0, 0], -largest, if is_bare { 0.0 } else { largest });
    };
    let ([own, other], lane) = (patterns.kinds[in_rows / ROW], in_rows % ROW);
    let shapes = usize::from(own.shape | other.shape << 4);
    if lane >= MOVE_LINKS.end {
        return ([shapes, lane, 0, 0], -largest, largest);
    }
    // A link leads only to an empty point that shares a five with the centre, for one side or both.
    let offset = link_offset(lane);
    let [is_own, is_other] =
        [own, other].map(|side| (side.points() & !side.stones) >> (4 + offset) & 1);
    let largest = largest * f32::from(is_own | is_other);
    let kind = lane / (2 * LINKS) * 4 + lane % 4;
    (
        [shapes, kind, offset.unsigned_abs() as usize, usize::from(is_own + 2 * is_other)],
        -largest,
        largest,
    )
}

fn first_guess(at: usize, rng: &mut fastrand::Rng) -> f32 {
    let noise = 0.3 * (rng.f32() - 0.5);
    match at.checked_sub(ROWS_START).map(|in_rows| in_rows % ROW) {
        Some(lane) if lane < MOVE_LINKS.end => 0.1,
        Some(lane) if CROSSING_LANES.contains(&lane) => noise + 0.1,
        None if MOVE_SUPPORT.contains(&at) => 3.0 * noise,
        None if FIRST_WEIGHTS.contains(&at) => noise / 3.0,
        None if FIRST_BIASES.contains(&at) => 0.3,
        _ => noise,
    }
}
