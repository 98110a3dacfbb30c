//! The network against a plain twin that works from the stored parameters, one number at a time.

use std::ops::Range;

use super::lanes::{Kernel, Portable};
use super::side::SUPPORT_SHIFT;
use super::*;
use crate::gomoku::master::{embedded_network, embedded_weights};
use crate::gomoku::rules::{Direction, Rule};
use crate::gomoku::testing::{RULES, random_game};

struct Plain<'a> {
    weights: &'a Weights,
    field: &'a Field,
}

impl Plain<'_> {
    fn empty(&self) -> impl Iterator<Item = Point> {
        self.field.size().points().filter(|&point| self.field.stone(point).is_none())
    }

    fn is_hot(&self, point: Point, side: Colour) -> bool {
        self.field.raw_node(point, side) >= HOT_FROM
    }

    /// One lane of each of a point's four patterns.
    fn lanes(&self, point: Point, side: Colour, lane: usize) -> [i32; 4] {
        let patterns = Patterns::of(self.field.rule());
        let place = |number: u16| pattern_lane(patterns, number.into(), lane);
        patterns
            .at(self.field, point, side)
            .map(|number| self.weights.view(side)[place(number)].into())
    }

    /// From the crossings of `side`, and from the other's.
    fn support(&self, point: Point, side: Colour, links: Range<usize>) -> [i32; 2] {
        let mut support = [0; 2];
        for (line, direction) in Direction::ALL.into_iter().enumerate() {
            for link in links.clone() {
                let ((right, up), steps, whose) =
                    (direction.delta(), link_offset(link), link / 2 % 2);
                let (column, row) = (i32::from(point.column()), i32::from(point.row()));
                let (other, owner) = (
                    self.field.size().point(column + steps * right, row + steps * up),
                    [side, !side][whose],
                );
                if let Some(other) = other.filter(|&other| self.is_hot(other, owner)) {
                    let lanes = self.lanes(other, owner, CROSSING_LANES.start + link % 2);
                    let crossing = (lanes.iter().sum::<i32>() - lanes[line]).max(0);
                    support[whose] += crossing * self.lanes(point, side, link)[line];
                }
            }
        }
        support
    }

    /// The sums of a point's lines and its support, in one part of the rows.
    fn look(
        &self,
        point: Point,
        side: Colour,
        [lanes, links, weights]: [Range<usize>; 3],
    ) -> Vec<i32> {
        let support =
            self.support(point, side, links).map(|sum| (sum >> SUPPORT_SHIFT).clamp(-32768, 32767));
        let (own, other) = self.weights.view(side)[weights].split_at(lanes.len());
        let sum = |(at, lane): (usize, usize)| {
            self.lanes(point, side, lane).iter().sum::<i32>()
                + rounded(support[0] * i32::from(own[at]), 15)
                + rounded(support[1] * i32::from(other[at]), 15)
        };
        lanes.enumerate().map(sum).collect()
    }

    fn pooled(&self, mover: Colour) -> Vec<i32> {
        let mut sums = vec![0; POOLED];
        for (half, side) in [mover, !mover].into_iter().enumerate() {
            let view = self.weights.view(side);
            for point in self.empty() {
                let shapes = self.field.shapes(point).bytes();
                let rows = if side == Colour::Black { shapes } else { shapes.map(swapped) };
                for lane in 0..WIDTH {
                    let lanes = rows.map(|row| i32::from(view[usize::from(row) * WIDTH + lane]));
                    sums[half * WIDTH + lane] += lanes.iter().sum::<i32>().max(0);
                }
            }
            for point in self.empty().filter(|&point| self.is_hot(point, side)) {
                let seen = self.look(point, side, [HOT_LANES, HOT_LINKS, HOT_SUPPORT]);
                for (lane, value) in seen.into_iter().enumerate() {
                    sums[2 * WIDTH + half * HOT_WIDTH + lane] += value.max(0);
                }
            }
        }
        let limit = ((POOL_LIMIT as i32) << TABLE_BITS) - 1;
        sums.iter()
            .map(|&sum| rounded(sum.min(limit), TABLE_BITS + POOL_BITS - SIGNAL_BITS))
            .collect()
    }

    /// The appraisal, and the prior of every empty point.
    fn judge(&self, mover: Colour, recent: [Option<Point>; 2]) -> (Appraisal, Vec<i32>) {
        let view = self.weights.view(mover);
        let layer = |weights: Range<usize>, biases: Range<usize>, input: &[i32]| -> Vec<i32> {
            let dot =
                |row: &[i16]| row.iter().zip(input).map(|(&w, x)| i32::from(w) * x).sum::<i32>();
            let rows = view[weights].chunks(input.len()).zip(&view[biases]);
            let sums = rows.map(|(row, &bias)| dot(row) + (i32::from(bias) << SIGNAL_BITS));
            sums.map(|sum| rounded(sum, LAYER_BITS)).collect()
        };
        let first = layer(FIRST_WEIGHTS, FIRST_BIASES, &self.pooled(mover));
        let first = Vec::from_iter(first.iter().map(|value| *value.max(&0)));
        let second = layer(SECOND_WEIGHTS, SECOND_BIASES, &first);
        let hidden =
            Vec::from_iter(first.iter().zip(second).map(|(first, second)| first + second.max(0)));
        let outputs = layer(OUTPUT_WEIGHTS, OUTPUT_BIASES, &hidden);
        let prior = |point| {
            let near = |age: usize, lane: usize| {
                i32::from(
                    view[NEARNESS_TABLE]
                        [(age * NEARNESSES + nearness(point, recent[age])) * TRAITS + lane],
                )
            };
            let seen = self.look(point, mover, [TRAIT_LANES, MOVE_LINKS, MOVE_SUPPORT]);
            let traits =
                (0..TRAITS).map(|lane| (seen[lane] + near(0, lane) + near(1, lane)).max(0));
            traits.zip(&outputs[1..]).map(|(value, worth)| value * worth).sum::<i32>() >> TABLE_BITS
        };
        (Appraisal::new([0, HOPE, FEAR].map(|at| outputs[at])), self.empty().map(prior).collect())
    }
}

fn rounded(value: i32, bits: u32) -> i32 {
    (value + (1 << (bits - 1))) >> bits
}

#[test]
fn both_kinds_of_lanes_the_running_pool_and_the_named_parts_equal_the_plain_twin() {
    let mut rng = fastrand::Rng::with_seed(8);
    for rule in RULES.into_iter().cycle().take(12) {
        let (size, network, weights) =
            (rng.u8(7..=20), embedded_network(rule), embedded_weights(rule));
        let mut field = Field::of(&random_game(&mut rng, rule, size, 16));
        let (mut recent, mut evaluator) = ([None; 2], Evaluator::new(network, &field));
        for (stones, mover) in Colour::BOTH.into_iter().cycle().take(4).enumerate() {
            let plain = Plain { weights: &weights, field: &field };
            let (expected, empty) = (plain.judge(mover, recent), Vec::from_iter(plain.empty()));

            let (judgement, mut priors) = (evaluator.judge(&field, mover), Vec::new());
            let turn = Turn { field: &field, mover, judgement: &judgement, recent };
            evaluator.rate(turn, plain.empty(), |_, prior| priors.push(prior));
            assert_eq!((judgement.appraisal, priors), expected);
            for (&point, &prior) in empty.iter().zip(&expected.1) {
                let sum: f64 = evaluator.parts(turn, point).iter().map(|part| part.amount).sum();
                assert!((sum - f64::from(prior)).abs() < 8.0, "{sum} at {point}, not {prior}");
            }

            let mut priors = Vec::new();
            let portable =
                Judge { evaluator: &mut evaluator, field: &field, mover }.run::<Portable>();
            let rated = |_, prior| priors.push(prior);
            Rate { evaluator: &mut evaluator, turn, points: plain.empty(), rated }
                .run::<Portable>();
            assert_eq!((portable.appraisal, priors), expected);

            let [taken_back, stone] = [(); 2].map(|()| *rng.choice(&empty).unwrap());
            field.place(taken_back, mover);
            evaluator.advance(&field, taken_back);
            field.undo();
            evaluator.rewind(stones);

            field.place(stone, mover);
            let (filled, changes) =
                (Some(field.shapes(stone)), field.last_changes().map(|(a, b)| (Some(a), b)));
            let portable =
                Update { network, pool: evaluator.pool(), filled, changes }.run::<Portable>();
            evaluator.advance(&field, stone);
            assert_eq!(&portable, evaluator.pool());
            recent = [Some(stone), recent[0]];
        }
    }
}

#[test]
fn a_mirrored_position_has_the_same_score() {
    let mut rng = fastrand::Rng::with_seed(9);
    for rule in RULES.into_iter().cycle().take(30) {
        let game = random_game(&mut rng, rule, 15, 24);
        let score = |image: fn(u8, u8) -> (u8, u8)| {
            let mut field = Field::of(&random_game(&mut fastrand::Rng::with_seed(0), rule, 15, 0));
            for (point, colour) in game.board().stones() {
                let (column, row) = image(point.column(), point.row());
                field.place(Point::new(column, row).unwrap(), colour);
            }
            Evaluator::new(embedded_network(rule), &field).judge(&field, game.to_move()).appraisal
        };
        let scores =
            [score(|x, y| (14 - x, y)), score(|x, y| (y, x)), score(|x, y| (14 - x, 14 - y))];
        assert_eq!(scores, [score(|x, y| (x, y)); 3]);
    }
}

#[test]
fn joined_files_read_in_turn_and_damaged_ones_are_refused() {
    let joined = RULES.map(|rule| embedded_weights(rule).to_bytes()).concat();
    let rest = &mut joined.as_slice();
    assert_eq!(RULES.map(|_| Weights::read(rest).unwrap().rule()), RULES);
    assert!(rest.is_empty());

    let good = embedded_weights(Rule::Freestyle).to_bytes();
    let mut flipped = good.clone();
    flipped[5000] ^= 1;
    for mut damaged in [&flipped, &good[..good.len() - 1], &good[..8]] {
        assert!(matches!(Weights::read(&mut damaged), Err(WeightsError::DamagedWeights { .. })));
    }
    assert!(matches!(Weights::read(&mut &b"<!doctype html>"[..]), Err(WeightsError::WrongWeights)));
}
