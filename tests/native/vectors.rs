//! The worked cases in `tests/data`.

use crate::data::{perft_cases, turn_cases};
use crate::support::{listing, position};
use igisoro::perft;
use igisoro::record::Game;

#[test]
fn every_worked_turn_has_its_moves_and_result() {
    for case in turn_cases() {
        let position = position(case.rules, case.position);
        let expected: Vec<_> =
            case.moves.iter().map(|&(played, after)| (played.into(), after.into())).collect();
        assert_eq!(listing(&position), expected, "{}", case.title);
        assert_eq!(Game::new(position).result(), case.result, "{}", case.title);
    }
}

#[test]
fn every_perft_count_matches() {
    for case in perft_cases() {
        let position = position(case.rules, case.position);
        let counts: Vec<_> = (1..=case.counts.len() as u8).map(|depth| perft(&position, depth)).collect();
        assert_eq!(counts, case.counts, "{} | {}", case.rules, case.position);
        assert_eq!(perft(&position, 0), 1);
    }
}
