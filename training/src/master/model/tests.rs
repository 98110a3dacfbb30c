use fivefold::gomoku::master::embedded_weights;
use fivefold::gomoku::master::network::{Evaluator, Network, Turn};
use fivefold::gomoku::master::score::PER_LOGIT;
use fivefold::{Point, Rule};

use super::super::games::Table;
use super::super::optimiser::Optimiser;
use super::super::{openings, parameters, samples};
use super::*;

fn model(rule: Rule, rng: &mut fastrand::Rng) -> Vec<Vec<f32>> {
    let views = parameters::from_weights(rule, &embedded_weights(rule)).into_iter();
    views.map(|view| Optimiser::new(rule, Some(view), rng).model().collect()).collect()
}

fn run(views: &[Vec<f32>], sample: &Sample) -> (Outcome, Scratch, Vec<Vec<f32>>) {
    let mut gradients = Vec::from_iter(views.iter().map(|view| vec![0.0; view.len()]));
    let mut scratch = Scratch::default();
    (learn(views, sample, &mut scratch, &mut gradients), scratch, gradients)
}

fn legal(table: &Table) -> Vec<Point> {
    let field = &table.field;
    field.size().points().filter(|&point| field.is_legal(point, table.mover())).collect()
}

#[test]
fn the_engine_computes_what_was_trained() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rule in [Rule::Freestyle, Rule::Renju] {
        let (views, network) = (model(rule, &mut rng), Network::new(&embedded_weights(rule)));
        for _ in 0..10 {
            let table = openings::random(&mut rng, rule, 15);
            let (field, mover, points) = (&table.field, table.mover(), legal(&table));
            let (outcome, scratch, _) = run(&views, &samples::sample(&table, &points, 0.5));
            let is_close = |score: i32, logit: f32| {
                (score as f32 / PER_LOGIT as f32 - logit).abs() < 0.05 + 0.02 * logit.abs()
            };
            let mut evaluator = Evaluator::new(&network, field);
            let judgement = &evaluator.judge(field, mover);
            assert!(is_close(judgement.appraisal.score, outcome.score));
            let mut logits = scratch.priors.into_iter();
            let turn = Turn { field, mover, judgement, recent: table.recent() };
            evaluator.rate(turn, points.into_iter(), |_, prior| {
                assert!(is_close(prior, logits.next().unwrap()));
            });
        }
    }
}

#[test]
fn the_gradient_predicts_a_small_step() {
    let views = model(Rule::Renju, &mut fastrand::Rng::with_seed(2));
    let stones = "h8 h9 i9 g7 j8 i7 g10 j6".split(' ').map(|point| point.parse().unwrap());
    let table = Table::new(Rule::Renju, 15, &Vec::from_iter(stones));
    let sample = samples::sample(&table, &legal(&table)[100..120], 0.1);
    let loss = |outcome: Outcome| outcome.score_loss + POLICY_WEIGHT * outcome.policy_loss;
    let (before, _, gradients) = run(&views, &sample);
    let heads = [
        POINT_TABLE,
        NEARNESS_TABLE,
        HOT_SUPPORT,
        MOVE_SUPPORT,
        FIRST_WEIGHTS,
        SECOND_WEIGHTS,
        OUTPUT_WEIGHTS,
    ];
    let lanes = [HOT_LINKS, MOVE_LINKS, HOT_LANES, TRAIT_LANES, CROSSING_LANES];
    let lanes = lanes.map(|part| ROWS_START + part.start..ROWS_START + part.end);
    for part in heads.into_iter().chain(lanes) {
        let place =
            |at: usize| at.checked_sub(ROWS_START).map_or(at, |row| ROWS_START + row % STRIDE);
        let slope = |view: usize, at| f32::from(part.contains(&place(at))) * gradients[view][at];
        let all = || 0..views[0].len();
        let squares: f32 = all().map(|at| slope(0, at).powi(2) + slope(1, at).powi(2)).sum();
        let moved = |view: usize| {
            all().map(|at| views[view][at] - 1e-4 / squares * slope(view, at)).collect()
        };
        let gain = loss(before) - loss(run(&[moved(0), moved(1)], &sample).0);
        assert!((gain / 1e-4 - 1.0).abs() < 0.2, "{part:?}: {gain}");
    }
}
