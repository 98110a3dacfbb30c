//! The master's short cuts against the solver, whose proofs a plain checker replays.

use std::sync::{Arc, Mutex};

use super::tactics::Verdict;
use super::*;
use crate::gomoku::field::{Field, PointSet};
use crate::gomoku::limits::Limits;
use crate::gomoku::rules::{Colour, Game, Move, Rule};
use crate::gomoku::testing::{RULES, game, random_game};
use crate::gomoku::threats::{self, Means};

fn random_games(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(seed);
    RULES.into_iter().cycle().take(count).map(move |rule| {
        let (size, length) = (rng.u8(5..=20), rng.usize(0..45));
        random_game(&mut rng, rule, size, length)
    })
}

fn analyse(game: &Game, request: &Request, nodes: u64) -> Analysis {
    analyse_with(&mut Master::new(1 << 16), game, request, nodes)
}

fn analyse_with(master: &mut Master, game: &Game, request: &Request, nodes: u64) -> Analysis {
    let (mut field, network) = (Field::of(game), embedded_network(game.setup().rule));
    let (key, mut limits) = (field.key(), Limits::new(Some(nodes), &|| false));
    let analysis = master.analyse(&mut field, network, request, &mut limits, &mut |_, _| {});
    assert!(field.key() == key && limits.nodes() <= nodes);
    analysis
}

fn solver_wins(field: &mut Field, attacker: Colour, means: Means) -> bool {
    matches!(threats::solve(field, attacker, means, &mut Limits::none()), threats::Verdict::Win(_))
}

#[test]
fn a_win_read_off_the_counts_is_one() {
    let mut wins = 0;
    for game in random_games(1, 600) {
        let mut field = Field::of(&game);
        if let Verdict::Wins(_) = tactics::verdict(&field, game.to_move()) {
            assert!(solver_wins(&mut field, game.to_move(), Means::Threats), "{game:?}");
            wins += 1;
        }
    }
    assert!(wins > 100, "{wins}");
}

#[test]
fn under_a_threat_every_move_left_out_loses() {
    let mut threatened = 0;
    for game in random_games(2, 1500) {
        let (mut field, mover) = (Field::of(&game), game.to_move());
        let is_open = tactics::verdict(&field, mover) == Verdict::Open;
        let Some(threats) = moves::threats(&mut field, mover).filter(|_| is_open) else { continue };
        let kept: PointSet = moves::candidates(&field, mover, Some(threats)).collect();
        for point in game.board().empty_points().filter(|&point| !kept.contains(point)) {
            if field.is_legal(point, mover) {
                field.place(point, mover);
                assert!(solver_wins(&mut field, !mover, Means::Fours), "{point} in {game:?}");
                field.undo();
            }
        }
        threatened += 1;
    }
    assert!(threatened > 100, "{threatened}");
}

#[test]
fn lines_are_distinct_ordered_and_legal() {
    for game in random_games(3, 150) {
        let request = Request { lines: 3, exhaustive: true, ..Request::new(game.to_move()) };
        let lines = analyse(&game, &request, 3000).variations;
        let first_moves: PointSet = lines.iter().map(|found| found.line[0]).collect();
        assert!((1..=3).contains(&lines.len()) && first_moves.count() == lines.len());
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score), "{lines:?}");
        for found in lines {
            let mut game = game.clone();
            for point in found.line {
                assert!(Field::of(&game).is_legal(point, game.to_move()));
                game.play(Move::Stone(point)).unwrap();
            }
        }
    }
}

#[test]
fn the_cache_changes_no_answer() {
    for game in random_games(6, 60) {
        let (mut cached, mut plain) = (Master::new(1 << 18), Master::new(1 << 18));
        plain.cache = cache::Cache::new(0);
        let request = Request { seed: Some(1), ..Request::new(game.to_move()) };
        let answer = |master| analyse_with(master, &game, &request, 4000);
        assert_eq!(answer(&mut cached), answer(&mut plain), "{game:?}");
    }
}

#[test]
fn every_legal_move_can_have_a_line_of_its_own() {
    for game in random_games(5, 60).filter(|game| game.setup().size.get() <= 12) {
        let (field, mover) = (Field::of(&game), game.to_move());
        let request = Request { lines: 400, max_depth: 2, exhaustive: true, ..Request::new(mover) };
        let lines = analyse(&game, &request, u64::MAX).variations;
        let legal = field.size().points().filter(|&point| field.is_legal(point, mover));
        assert_eq!(PointSet::from_iter(lines.iter().map(|found| found.line[0])), legal.collect());
        for found in lines {
            let mut after = game.clone();
            after.play(Move::Stone(found.line[0])).unwrap();
            let has_won = after.outcome().is_some_and(|end| end.winner() == Some(mover));
            assert_eq!(found.score == score::win_at(1), has_won);
            let loses = !has_won && Field::of(&after).five_point(!mover).is_some();
            assert_eq!(found.score == -score::win_at(2), loses, "{found:?} in {game:?}");
        }
    }
}

#[test]
fn a_claimed_win_runs_to_the_five_and_gets_shorter_against_a_deeper_search() {
    let mut claims = 0;
    for mut game in random_games(4, 240) {
        let (winner, mut master) = (game.to_move(), Master::new(1 << 20));
        let mut attack = |game: &Game| {
            analyse_with(&mut master, game, &Request::new(winner), 2000).variations.remove(0)
        };
        let mut found = attack(&game);
        let Some(mut plies) = score::plies_to_five(found.score).filter(|&plies| plies > 5) else {
            continue;
        };
        let mut shown = game.clone();
        found.line.iter().for_each(|&point| shown.play(Move::Stone(point)).unwrap());
        assert_eq!(shown.outcome().and_then(|end| end.winner()), Some(winner), "{shown:?}");
        loop {
            game.play(Move::Stone(found.line[0])).unwrap();
            if game.outcome().is_some() {
                break;
            }
            let defence = analyse(&game, &Request::new(!winner), 20_000);
            game.play(Move::Stone(defence.variations[0].line[0])).unwrap();
            found = attack(&game);
            let left = score::plies_to_five(found.score).unwrap_or(0);
            assert!((1..plies).contains(&left), "{found:?} after {plies} in {:?}", game.moves());
            plies = left;
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(winner), "{game:?}");
        claims += 1;
    }
    assert!(claims > 15, "{claims}");
}

/// Keeps a member's notes, and hands it those that it was made with.
struct Postbox {
    incoming: Vec<Note>,
    sent: Arc<Mutex<Vec<Note>>>,
}

impl Team for Postbox {
    fn member(&self) -> usize {
        0
    }

    fn passes_notes(&self) -> bool {
        true
    }

    fn meet(&mut self, notes: &mut Vec<Note>, _: u64) -> u64 {
        self.sent.lock().unwrap().append(notes);
        notes.append(&mut self.incoming);
        0
    }
}

#[test]
fn notes_from_another_member_spare_a_search_most_of_its_work() {
    let search = |game: &Game, incoming| {
        let (sent, mut master) = (Arc::default(), Master::new(1 << 20));
        master.team = Some(Box::new(Postbox { incoming, sent: Arc::clone(&sent) }));
        let request = Request { max_depth: 14, ..Request::new(game.to_move()) };
        let (network, mut limits) = (embedded_network(game.setup().rule), Limits::none());
        master.analyse(&mut Field::of(game), network, &request, &mut limits, &mut |_, _| {});
        (limits.nodes(), std::mem::take(&mut *sent.lock().unwrap()))
    };
    let (mut alone, mut helped) = (0, 0);
    // Any one search may take another turn with the notes, and grow.
    let starts = ["b2c4e3", "h8h9k8", "c3d5f4g7", "h8i9a1", "e5f7h6m10"];
    for game in RULES.into_iter().flat_map(|rule| starts.map(|moves| game(rule, moves))) {
        let (nodes, notes) = search(&game, Vec::new());
        (alone, helped) = (alone + nodes, helped + search(&game, notes).0);
    }
    assert!(helped < alone / 2, "{helped} of {alone}");
}

#[test]
fn it_leaves_stones_in_the_corners_for_the_middle() {
    for rule in RULES {
        let found = analyse(&game(rule, "a1a15"), &Request::new(Colour::Black), 5000);
        assert_eq!(found.variations[0].line[0].to_string(), "h8");
    }
}

#[test]
fn a_forced_reply_takes_no_search() {
    for rule in RULES {
        let before = game(rule, "a1h8a2h9a3o1a4");
        let found = analyse(&before, &Request::new(before.to_move()), u64::MAX);
        assert_eq!((found.variations[0].line[0].to_string().as_str(), found.depth), ("a5", 0));
        let after = game(rule, "a1h8a2h9a3o1a4a5");
        let (network, request) = (embedded_network(rule), Request::new(after.to_move()));
        assert_eq!(
            found.variations[0].score,
            -first_impression(&mut Field::of(&after), network, &request).0
        );
    }
}

#[test]
fn it_sees_fours_that_drive_black_to_a_foul() {
    let game = game(Rule::Renju, "f8f10h7i8k11g6i9g10h8g7h9h10");
    let found = analyse(&game, &Request::new(Colour::Black), 60_000);
    assert_ne!(found.variations[0].line[0].to_string(), "i10");
}

/// From self-play: wins by threats of 13 plies or more.
const MUST_SOLVE: [(Rule, &str); 12] = [
    (Rule::Freestyle, "h7f10i8g6j7g7j9i7j8j6"),
    (Rule::Freestyle, "f10e10h11e9e12d9e8"),
    (Rule::Freestyle, "j6g10i6k6i7i5j7j5"),
    (Rule::Freestyle, "l4k7g9k4h8l8j6k5k6l6m7j8m5"),
    (Rule::Standard, "f8h9h11g8d11g9g11f12e12"),
    (Rule::Standard, "f6i6g10j7f9h5g4j9f7f8e8h11i10j10j8"),
    (Rule::Standard, "g7g10j8j6i7h8h6g5"),
    (Rule::Standard, "j6g6g7f10f7g9h8i9i5h9f9h6i8j8"),
    (Rule::Renju, "e10f12j11g11h10f10h12e11h11h13f13"),
    (Rule::Renju, "i8k8h11i9h10j11i11k9k7"),
    (Rule::Renju, "k5h10e10g7j6g9i9k10g10i11j12h7f8i7j7"),
    (Rule::Renju, "h10c6g12c5f12c3c4i9"),
];

#[test]
fn it_finds_these_wins_within_sixty_thousand_nodes() {
    for (rule, moves) in MUST_SOLVE {
        let game = game(rule, moves);
        assert!(solver_wins(&mut Field::of(&game), game.to_move(), Means::Threats), "{moves}");
        let found = analyse(&game, &Request::new(game.to_move()), 60_000);
        assert!(score::is_win(found.variations[0].score), "{moves}: {found:?}");
    }
}
