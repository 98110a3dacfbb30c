//! The one or two stones that make a position most level.
//!
//! There are too many placings to search each well, so they climb a ladder (asynchronous successive
//! halving). Every rung searches four times as long as the one below, takes the most level placing
//! that waits there, and gets as many nodes in all as any other. So there is an answer at any moment.

use std::collections::HashSet;

use super::allowance::Allowance;
use super::judge::{Judge, Scene};
use super::keys::Keys;
use super::patterns::NodeType;
use super::rules::{Game, Move, Point};

/// For each rung: the nodes of one search, and how far off the chances that it gives may be.
const RUNGS: [(u64, f64); 7] = [
    (100, 0.2),
    (400, 0.14),
    (1_600, 0.1),
    (6_400, 0.07),
    (25_600, 0.05),
    (102_400, 0.035),
    (409_600, 0.025),
];

/// A placing's rank is the product of its stones' ranks, each counted from here.
const FIRST_RANK: u64 = 4;

/// The usual slack: so little that no search tells it from none.
pub const SLACK: f64 = 0.02;

/// What to look for.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    /// 1 or 2.
    pub stones: usize,
    /// The points open to the first stone, if not all are.
    pub allowed: Option<&'a [Point]>,
    pub black_chances: f64,
    /// Decides the order in which placings are tried.
    pub seed: Option<u64>,
    /// With a seed, each placing counts as up to this much further off than it is, for variety.
    pub slack: f64,
}

pub struct Placing {
    pub points: Vec<Point>,
    pub black_chances: f64,
    handicap: f64,
}

/// None if the game is over, or ends whatever is placed.
pub fn balance(
    judge: &mut Judge,
    game: &Game,
    aim: &Aim,
    allowance: &mut Allowance,
) -> Option<Placing> {
    let scene = &mut Scene::of(game);
    let mut untried = placings(judge, scene, game, aim).peekable();
    let miss = |at: &Placing| (at.black_chances - aim.black_chances).abs() + at.handicap;
    // On each rung the most level placing is the last.
    let (mut waiting, mut searches) = (RUNGS.map(|_| Vec::<Placing>::new()), RUNGS.map(|_| 0));
    loop {
        let can_fill = |&rung: &usize| match rung {
            0 => untried.peek().is_some(),
            _ => !waiting[rung - 1].is_empty(),
        };
        let open = (0..RUNGS.len()).filter(can_fill);
        let Some(rung) = open.min_by_key(|&rung| (searches[rung] + 1) * RUNGS[rung].0) else {
            break;
        };
        let mut placing = if rung == 0 { untried.next() } else { waiting[rung - 1].pop() }?;
        let chances = allowance.up_to(RUNGS[rung].0, |allowance| {
            scene.after(&placing.points, |scene| judge.black_chances(scene, allowance))
        });
        // A search that is cut short says less than the one below did.
        let is_spent = allowance.is_spent();
        let reached = if is_spent { rung.saturating_sub(1) } else { rung };
        if reached == rung {
            placing.black_chances = chances;
        }
        let place = waiting[reached].partition_point(|other| miss(other) > miss(&placing));
        waiting[reached].insert(place, placing);
        searches[rung] += 1;
        if is_spent {
            break;
        }
    }
    let leader = |(mut rung, (_, doubt)): (Vec<_>, _)| rung.pop().map(|at| (miss(&at) + doubt, at));
    let leaders = waiting.into_iter().zip(RUNGS).filter_map(leader);
    leaders.min_by(|a: &(f64, _), b| a.0.total_cmp(&b.0)).map(|(_, placing)| placing)
}

/// The placings after which the game goes on. Mirror images come once.
///
/// They are drawn by lot, and the likelier come sooner. In strict order, a small allowance would be
/// spent on good stones alone, where the side that is ahead has to waste one.
fn placings(
    judge: &Judge,
    scene: &mut Scene,
    game: &Game,
    aim: &Aim,
) -> impl Iterator<Item = Placing> + use<> {
    let ranked = |scene: &mut Scene| {
        let mut points = judge.likely_moves(scene);
        points.retain(|&point| scene.field.node(point, scene.mover) != NodeType::Four);
        // A four is blocked, even where that leaves the game no more level than losing it does.
        let blocks = |&point: &Point| scene.field.raw_node(point, !scene.mover) == NodeType::Four;
        if points.iter().any(blocks) {
            points.retain(blocks);
        }
        points.into_iter().zip(FIRST_RANK..)
    };
    let has_room = game.outcome().is_none() && game.board().empty_points().count() > aim.stones;
    let is_open = |point| has_room && aim.allowed.is_none_or(|allowed| allowed.contains(&point));
    let mut all = Vec::new();
    for (first, rank) in ranked(scene).filter(|&(point, _)| is_open(point)) {
        if aim.stones == 1 {
            all.push((rank * FIRST_RANK, [first; 2]));
            continue;
        }
        // The second stone may be a poor one, but not one that passes up a five.
        scene.after(&[first], |scene| {
            if scene.field.best_node(scene.mover) != NodeType::Four {
                all.extend(ranked(scene).map(|(second, other)| (rank * other, [first, second])));
            }
        });
    }
    let mut rng = fastrand::Rng::with_seed(aim.seed.unwrap_or(0));
    all.iter_mut().for_each(|(rank, _)| *rank *= u64::from(rng.u16(..)));
    all.sort_unstable();

    let (keys, mut seen, stones) = (Keys::of(game), HashSet::new(), aim.stones);
    let slack = aim.seed.map_or(0.0, |_| aim.slack);
    all.into_iter().filter_map(move |(_, points)| {
        let points = points[..stones].to_vec();
        let after = points.iter().fold(keys, |keys, &point| keys.after(Move::Stone(point)));
        let handicap = slack * rng.f64();
        seen.insert(after.key()).then_some(Placing { points, black_chances: 0.5, handicap })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::classic::Style;
    use crate::gomoku::rules::Setup;

    #[test]
    fn either_side_wastes_a_stone_in_some_of_the_first_placings() {
        let mut game = Game::new(Setup::default()).unwrap();
        game.play_all("j11").unwrap();
        let (style, stone) = (Style::default(), Point::new(9, 10).unwrap());
        for seed in [None, Some(1), Some(2), Some(3)] {
            let aim = Aim { stones: 2, allowed: None, black_chances: 0.5, seed, slack: SLACK };
            let all = placings(&Judge::Classic(&style), &mut Scene::of(&game), &game, &aim);
            let is_far = |at: Placing| [0, 1].map(|n| at.points[n].distance(stone) > 4);
            let first = Vec::from_iter(all.take(100).map(is_far));
            let count = |kind| first.iter().filter(|&&other| other == kind).count();
            assert!(count([true, false]) >= 3 && count([false, true]) >= 3, "{seed:?}: {first:?}");
            assert!(count([false, false]) >= 40, "{seed:?}: {first:?}");
        }
    }
}
