//! Balanced openings: the positions after four turns that are hardest to settle. Each is played twice, first with
//! South to move and then with the seats exchanged.

use crate::rules::{Phase, Position, Rules, Side};

/// Those that the explorer leaves open.
pub const BALANCED: [&str; 21] = [
    "b2.b3.a2.g3",
    "d2.h3.a2.c3",
    "f2.c3.h2.a3",
    "h2.a3.b2.c3",
    "d2.h3.h2.a3",
    "d2.h3.b2.e3",
    "b2.a3.h2.f3",
    "f2.a3.h2.h3",
    "h2.a3.a2.g3",
    "d2.g3.h2.a3",
    "h2.e3.e2.a3",
    "d2.f3.h2.a3",
    "h2.b3.c2.a3",
    "e2.f3.c2.h3",
    "d2.e3.h2.a3",
    "e2.f3.h2.g3",
    "h2.a3.c2.g3",
    "a2.a3.h2.f3",
    "h2.a3.c2.f3",
    "e2.h3.d2.d3",
    "f2.c3.h2.h3",
];

/// For any number.
pub fn balanced_opening(number: usize) -> Position {
    let play = |position: Position, text| position.read_move(text).map_or(position, |(_, after)| after);
    BALANCED[number % BALANCED.len()].split('.').fold(Position::start(Rules::IGISORO, Side::South), play)
}

/// Whether a game that begins here looks like one of them, without the work of playing them all.
pub(super) fn could_be_balanced(start: &Position) -> bool {
    start.phase() == Phase::Opening { played: 4, initiative: None } && start.rules() == Rules::IGISORO
}

/// The start of the game after one from `last`, if that is a balanced opening.
pub(super) fn next_balanced(last: &Position) -> Option<Position> {
    let number = (0..BALANCED.len()).find(|&it| balanced_opening(it) == last.with_mover(Side::South))?;
    Some(if last.mover() == Side::South {
        last.with_mover(Side::North)
    } else {
        balanced_opening(number + 1)
    })
}
