//! What happens in a turn, and who is told.

use super::pit::{Direction, Pit};
use super::turn::Choice;

/// One thing that happens in a turn. Applied in order, a turn's events lead to its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// All the seeds of a pit become the hand.
    Lift {
        /// The turn's first pit, or the landing pit of a relay.
        pit: Pit,
        /// How many it held.
        seeds: u8,
    },
    /// One seed falls from the hand.
    Drop {
        /// Where it falls.
        pit: Pit,
    },
    /// A letter of the move: one that the mover chose, or the `x` of a forced capture.
    Choice(Choice),
    /// The next lap goes clockwise (*kugarama*).
    Reverse {
        /// The lap's source.
        pit: Pit,
    },
    /// The seeds of two facing pits become the hand (*kurasa*).
    Capture {
        /// The landing pit, which keeps its seeds.
        pit: Pit,
        /// The opponent's inner and outer pits.
        from: [Pit; 2],
        /// How many the two held.
        seeds: u8,
        /// The source of the next lap.
        source: Pit,
    },
    /// After a pass, the opponent's inner pit is emptied into the outer pit behind it (*ndakubye*).
    Retreat {
        /// The inner pit.
        from: Pit,
        /// The outer pit.
        to: Pit,
        /// How many seeds move.
        seeds: u8,
    },
    /// The turn ends.
    Stop {
        /// The last landing pit.
        pit: Pit,
        /// Why it ends.
        reason: Stop,
    },
}

/// Why a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The last seed fell in an empty pit (*icanga*).
    EmptyPit,
    /// The turn reached lap 1000.
    LapLimit,
}

/// Follows a turn. The turn is generic over it, so whatever it ignores costs nothing.
pub(crate) trait Observer {
    /// Any event but a drop.
    #[inline(always)]
    fn event(&mut self, _event: Event) {}

    /// All the drops of one lap.
    #[inline(always)]
    fn lap(&mut self, _source: Pit, _hand: u8, _direction: Direction) {}
}

/// Sees nothing: for search and perft.
impl Observer for () {}

impl Observer for Vec<Event> {
    fn event(&mut self, event: Event) {
        self.push(event);
    }

    fn lap(&mut self, source: Pit, hand: u8, direction: Direction) {
        self.extend((1..=hand).map(|step| Event::Drop { pit: source.after(step, direction) }));
    }
}
