//! The solver against the plain rules.

mod checker;
mod plain;

use checker::{check_proof, check_refutation};
use plain::Plain;

use super::solver::Solver;
use super::{Breadth, Depth, Means, Verdict, defend, solve, zone};
use crate::gomoku::field::Field;
use crate::gomoku::limits::Limits;
use crate::gomoku::rules::{Board, Colour, Game, Move, Point, Rule, Setup, Size};
use crate::gomoku::testing::{RULES, point, random_board, random_game};

/// `FIVEFOLD_SOLVER_ROUNDS=20` makes these tests twenty times as long.
fn rounds() -> usize {
    std::env::var("FIVEFOLD_SOLVER_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

impl Plain {
    fn field(&self) -> Field {
        Field::new(&self.board, self.rule)
    }

    fn game(&self) -> Option<Game> {
        let stones = |side| self.board.stones().filter(move |stone| stone.1 == side).map(|s| s.0);
        let (black, white) = (stones(Colour::Black).collect(), stones(Colour::White).collect());
        let (rule, size) = (self.rule, self.board.size());
        let game = Game::new(Setup { rule, size, black, white, first_to_move: self.attacker });
        game.ok().filter(|game| game.outcome().is_none())
    }

    /// The solver's verdict, with its line replayed.
    fn solve(&self, means: Means, nodes: u64) -> Verdict {
        let mut field = self.field();
        let mut limits = Limits::new(Some(nodes), &|| false);
        let verdict = solve(&mut field, self.attacker, means, &mut limits);
        assert_eq!(field.key(), self.field().key());
        if let Verdict::Win(line) = &verdict {
            let mut game = self.game().unwrap();
            line.iter().for_each(|&point| game.play(Move::Stone(point)).unwrap());
            assert_eq!(game.outcome().unwrap().winner(), Some(self.attacker), "{game:?}");
            let fours: Vec<_> = line.iter().copied().step_by(2).collect();
            assert!(means == Means::Threats || self.wins_by(&fours), "{game:?}");
        }
        verdict
    }
}

/// Unfinished positions in which nobody can make a five at once, for each rule and side in turn.
fn positions(
    seed: u64,
    mut board: impl FnMut(&mut fastrand::Rng, Rule) -> Board,
) -> impl Iterator<Item = Plain> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let turns = RULES.into_iter().flat_map(|rule| Colour::BOTH.map(|side| (rule, side)));
    turns.cycle().map(move |(rule, attacker)| {
        loop {
            let position = Plain { board: board(&mut rng, rule), rule, attacker };
            if position.fives(attacker).is_empty() && position.game().is_some() {
                return position;
            }
        }
    })
}

/// Small boards, with more black stones than white so that fouls are common.
fn small_boards(seed: u64) -> impl Iterator<Item = Plain> {
    positions(seed, |rng, _| {
        let (size, black, white) = (rng.u8(6..=8), rng.u8(15..35), rng.u8(12..28));
        random_board(rng, size, black, white)
    })
}

#[test]
fn an_exhaustive_search_finds_no_win_where_the_solver_says_none() {
    // Boards on which nobody has a threat would prove little, and large searches take too long.
    for (means, nodes) in [(Means::Fours, 3..300), (Means::Threats, 60..1500)] {
        let searched = small_boards(1).filter(|position| {
            position.solve(means, nodes.end) == Verdict::NoWin
                && position.solve(means, nodes.start) == Verdict::Unknown
        });
        let exhausted = searched.filter_map(|position| Some((position.exhaust(means)?, position)));
        for (wins, position) in exhausted.take(120 * rounds()) {
            assert!(!wins, "{means:?} {:?}", position.game());
        }
    }
}

#[test]
fn wins_by_threats_on_small_boards_hold_and_an_exhaustive_search_finds_them_too() {
    let by_threats = small_boards(7).filter(|position| {
        position.board.empty_points().count() <= 24
            && position.solve(Means::Fours, 1000) == Verdict::NoWin
            && matches!(position.solve(Means::Threats, 1000), Verdict::Win(_))
    });
    let mut agreed = 0;
    for position in by_threats.take(120 * rounds()) {
        check_proof(&position);
        let wins = position.exhaust(Means::Threats);
        assert_ne!(wins, Some(false), "{:?}", position.game());
        agreed += usize::from(wins.is_some());
    }
    assert!(agreed > 10, "{agreed}");
}

#[test]
fn where_the_solver_says_none_every_threat_has_a_defence() {
    let boards = positions(8, |rng, _| {
        let (size, black, white) = (rng.u8(8..=10), rng.u8(15..30), rng.u8(15..30));
        random_board(rng, size, black, white)
    });
    let searched = boards.filter(|position| {
        position.solve(Means::Threats, 800) == Verdict::NoWin
            && position.solve(Means::Threats, 200) == Verdict::Unknown
    });
    let checked: usize = searched.take(30 * rounds()).map(|board| check_refutation(&board)).sum();
    assert!(checked > 200, "{checked}");
}

#[test]
fn proofs_in_random_games_hold_against_every_defence() {
    let games = positions(2, |rng, rule| {
        let (size, length) = (rng.u8(9..=20), rng.usize(8..40));
        random_game(rng, rule, size, length).board().clone()
    });
    let by_threats = games.filter(|position| {
        position.solve(Means::Fours, 20_000) == Verdict::NoWin
            && matches!(position.solve(Means::Threats, 20_000), Verdict::Win(_))
    });
    let defences: usize = by_threats.take(60 * rounds()).map(|game| check_proof(&game)).sum();
    assert!(defences > 20_000, "{defences}");
}

#[test]
fn each_breadth_finds_the_wins_of_the_one_before_and_the_wider_one_finds_more() {
    let wins = |position: &Plain| {
        [Breadth::Likely, Breadth::Wider, Breadth::Full].map(|breadth| {
            let (mut field, mut limits) = (position.field(), Limits::new(Some(2000), &|| false));
            let mut solver = Solver::new(&mut field, position.attacker, &mut limits);
            solver.breadth = breadth;
            solver.prove(Depth::ANY).ok().map(|proof| proof.is_some())
        })
    };
    for position in small_boards(9).take(300 * rounds()) {
        assert!(wins(&position).iter().flatten().is_sorted(), "{:?}", position.game());
    }

    let mut board = Board::new(Size::new(9).unwrap());
    let stones = ["b1 d1 e2 g2 e3 f3 a4 d4 f4 f7 h7 a8 g8 h8 i9", "a3 g4 d6 b8 i8 c9 e9 f9 g9"];
    for (stones, colour) in stones.into_iter().zip(Colour::BOTH) {
        stones.split(' ').for_each(|name| board.set(point(name), Some(colour)));
    }
    let odd = Plain { board, rule: Rule::Renju, attacker: Colour::Black };
    assert_eq!(wins(&odd), [false, true, true].map(Some));
    check_proof(&odd);
}

#[test]
#[ignore = "needs FIVEFOLD_TEST_DATA"]
fn proofs_of_composed_problems_hold_against_every_defence() {
    let folder = std::env::var("FIVEFOLD_TEST_DATA").expect("FIVEFOLD_TEST_DATA");
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Problem {
        black: Vec<Point>,
        white: Vec<Point>,
        to_move: Colour,
    }
    let file = std::fs::read(std::path::Path::new(&folder).join("gomoku/vct.json")).unwrap();
    let problems: Vec<Problem> = serde_json::from_slice(&file).unwrap();
    let mut checked = 0;
    for Problem { black, white, to_move } in
        problems.into_iter().step_by(60_usize.div_ceil(rounds()))
    {
        let game = Game::new(Setup { black, white, ..Setup::default() }).unwrap();
        for rule in RULES {
            let position = Plain { board: game.board().clone(), rule, attacker: to_move };
            if matches!(position.solve(Means::Threats, 20_000), Verdict::Win(_)) {
                check_proof(&position);
                checked += 1;
            }
        }
    }
    assert!(checked > 80, "{checked}");
}

#[test]
fn no_stone_outside_the_zone_spoils_a_chain() {
    let crowded = positions(3, |rng, _| random_board(rng, 11, 26, 16));
    let renju_twice =
        crowded.flat_map(|position| [Plain { rule: Rule::Renju, ..position.clone() }, position]);
    let mut traps = 0;
    for position in renju_twice.take(1200 * rounds()) {
        let (attacker, mut field, mut limits) =
            (position.attacker, position.field(), Limits::none());
        let found = Solver::new(&mut field, attacker, &mut limits).chain(
            attacker,
            Breadth::Likely,
            Depth(6),
        );
        let Some(chain) = found.unwrap() else { continue };
        let zone: Vec<_> = zone::defences(&mut field, attacker, &chain).collect();
        let fours: Vec<_> = chain.0.iter().copied().step_by(2).collect();
        for point in position.legal_moves(!attacker) {
            let spoils = !position.with(point, !attacker).wins_by(&fours);
            assert!(!spoils || zone.contains(&point), "{point} {chain:?} {:?}", position.game());
        }
        traps += usize::from(!Plain { rule: Rule::Freestyle, ..position }.wins_by(&fours));
    }
    assert!(traps > 20, "{traps}");
}

#[test]
fn the_possible_threats_hold_every_move_that_threatens_a_win_by_fours() {
    let boards = positions(6, |rng, _| {
        let (black, white) = (rng.u8(8..30), rng.u8(8..25));
        random_board(rng, 10, black, white)
    });
    let mut threats = 0;
    for position in boards.take(3000 * rounds()) {
        let (attacker, mut field, mut limits) =
            (position.attacker, position.field(), Limits::none());
        let mut solver = Solver::new(&mut field, attacker, &mut limits);
        let wins = |solver: &mut Solver| solver.chain(attacker, Breadth::Full, Depth::ANY).unwrap();
        if wins(&mut solver).is_some() {
            continue;
        }
        let possible: Vec<_> = solver.possible_threats().unwrap().collect();
        for point in position.board.empty_points() {
            if solver.after(point, attacker, wins).is_some() {
                assert!(possible.contains(&point), "{point} {:?}", position.game());
                threats += 1;
            }
        }
    }
    assert!(threats > 5000, "{threats}");
}

#[test]
fn the_defences_are_the_moves_after_which_no_win_is_left() {
    let threatened =
        |position: &Plain| matches!(position.solve(Means::Threats, 500), Verdict::Win(_));
    let mut with_defences = 0;
    for position in small_boards(4).filter(threatened).take(30 * rounds()) {
        let defender = !position.attacker;
        for means in [Means::Fours, Means::Threats] {
            let mut limits = Limits::new(Some(4_000), &|| false);
            let found = defend(&mut position.field(), defender, means, &mut limits);
            if !matches!(found.threat, Verdict::Win(_)) {
                assert_eq!((found.proved, found.undecided), (vec![], vec![]));
                continue;
            }
            for point in position.legal_moves(defender) {
                let loses = match position.makes_five(point, defender) {
                    _ if found.undecided.contains(&point) => None,
                    true => Some(false),
                    false => position.with(point, defender).exhaust(means),
                };
                let agrees = loses != Some(found.proved.contains(&point));
                assert!(agrees, "{point} {means:?} {:?}", position.game());
            }
            with_defences += usize::from(!found.proved.is_empty());
        }
    }
    assert!(with_defences > 20, "{with_defences}");
}

#[test]
fn a_limit_gives_unknown_or_the_same_result() {
    for position in small_boards(5).take(120 * rounds()) {
        for means in [Means::Fours, Means::Threats] {
            let whole = position.solve(means, 30_000);
            for nodes in [0, 1, 3, 10, 30, 100, 300, 1000] {
                let cut = position.solve(means, nodes);
                let same = std::mem::discriminant(&cut) == std::mem::discriminant(&whole);
                assert!(same || cut == Verdict::Unknown, "{nodes} {:?}", position.game());
            }
        }
    }
}
