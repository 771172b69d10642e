//! Counting move sequences, to check and to time the rules.

use super::position::Position;
use std::hint::black_box;

/// The greatest depth that the command line and the JavaScript API accept. It bounds the stack.
pub const DEEPEST_PERFT: u8 = 64;

/// The number of move sequences of length `depth`. Moves that reach the same position count apart.
///
/// ```
/// use igisoro::{Position, Rules, Side, perft};
///
/// assert_eq!(perft(&Position::start(Rules::IGISORO, Side::South), 4), 2704);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    let mut count = 0;
    match depth {
        0 => return 1,
        // The last positions are made in full, so that timing this times what a search does.
        1 => position.for_each_turn((), |after, ()| {
            black_box(after);
            count += 1;
        }),
        _ => position.for_each_turn((), |after, ()| count += perft(after, depth - 1)),
    }
    count
}
