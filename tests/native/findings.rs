//! What a review finds in lost games, held against the solver with a second's work for each position.

use igisoro::engine::solver::Solver;
use igisoro::engine::teaching::{Finding, Findings};
use igisoro::engine::{Level, Request, best};
use igisoro::record::Game;
use igisoro::{Event, Move, Outcome, Position, Side};

const A_SECOND: u64 = 8_000_000;

/// South plays at level 1 to 3, and North at level 2 to 5. `None` unless South loses.
fn lost_game(number: u64) -> Option<Game> {
    let first = if number % 8 < 4 { Side::South } else { Side::North };
    let mut game = Game::new(Position::start(Default::default(), first));
    loop {
        let level = if game.position().mover() == Side::South { 1 + number % 3 } else { 2 + number % 4 };
        let seed = 1_000 * number + game.turns_played() as u64;
        let request = Request { level: Level::new(level as u8), seed, ..Request::default() };
        let Some(verdict) = best(game.position(), &request, &|| 0.0) else { break };
        game.play(&verdict.choice.to_string()).unwrap();
    }
    (game.outcome() == Some(Outcome::Win(Side::North))).then_some(game)
}

/// The game with the finding's move in place of the one played.
fn with_move(game: &Game, Finding { turn, good }: &Finding) -> Game {
    let mut other = Game::new(*game.after(turn - 1));
    other.play(&good.to_string()).unwrap();
    other
}

fn is_plain(game: &Game) -> bool {
    let turn = game.turn(1).unwrap();
    let before_capture = turn.events().iter().take_while(|event| !matches!(event, Event::Capture { .. }));
    before_capture.filter(|event| matches!(event, Event::Lift { .. })).count() <= 4
}

#[derive(Debug, Default)]
struct Tally {
    games: usize,
    with_moment: usize,
    better_moves: usize,
    plain: usize,
    turning_points: usize,
    named: usize,
}

fn check(game: &Game, tally: &mut Tally) {
    let moves: Vec<Move> = game.moves().cloned().collect();
    let findings = Findings::of(game.start(), &moves, Side::South, &|| false).unwrap();
    assert_eq!(Findings::read(&findings.to_string()), findings);

    let mut solver = Solver::new(64 << 20);
    let mut wins =
        |position: &Position| solver.find_proof(position, A_SECOND, &|| false).map(|proof| proof.won);
    let own_turns = (1..=moves.len()).filter(|turn| game.after(turn - 1).mover() == Side::South);
    let last_not_lost =
        own_turns.rev().map(|turn| (turn, wins(game.after(turn - 1)))).find(|it| it.1 != Some(false));
    let named = findings.turning.as_ref().map(|it| it.turn);
    match last_not_lost {
        Some((turn, Some(true))) => {
            assert!(named.is_none_or(|named| named == turn), "{}", game.dotted_moves(usize::MAX));
            tally.turning_points += 1;
            tally.named += usize::from(named.is_some());
        }
        Some((unsettled, _)) => assert!(named <= Some(unsettled)),
        None => assert_eq!(named, None),
    }

    for finding in findings.moments.iter().chain(&findings.turning) {
        let other = with_move(game, finding);
        let throws_win = wins(other.start()) == Some(true) && wins(other.position()) == Some(true);
        assert!(!throws_win && other.start().mover() == Side::South, "{finding:?}");
        tally.better_moves += 1;
        tally.plain += usize::from(is_plain(&other));
    }
    assert!(findings.moments.len() <= 3);
    tally.games += 1;
    tally.with_moment += usize::from(!findings.moments.is_empty());
}

#[test]
fn lost_games_have_plain_and_sound_moments_and_a_true_turning_point() {
    let count = if std::env::var_os("IGISORO_FULL").is_some() { 200 } else { 10 };
    let mut tally = Tally::default();
    for game in (0..).filter_map(lost_game).take(count) {
        check(&game, &mut tally);
    }

    println!("{tally:?}");
    assert!(10 * tally.with_moment >= 9 * tally.games);
    assert!(10 * tally.plain >= 9 * tally.better_moves);
    assert!(tally.named > 0 && 10 * tally.named >= 8 * tally.turning_points);
}
