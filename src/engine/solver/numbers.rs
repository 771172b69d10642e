//! Proof numbers: the work that seems left to prove a position won, or lost, for its mover.

use crate::engine::Evaluation;
use crate::rules::Position;

/// The number for a result that cannot be. Sums of all other numbers stay below it.
pub const NEVER: u64 = 1 << 62;
const MOST: u64 = 1 << 48;
/// The `turns` of a result that is no proof: a draw or a circle, counted against the claimant.
pub const UNPROVED: u8 = u8::MAX;

/// For winning and for losing, the logarithm of a first guess, in 4096ths: for a level position, for each point of
/// the evaluation, and for each seed of the lead. Steeper slopes trust the guess more, and take several times the work.
const GUESSES: [[i32; 3]; 2] = [[14 * 4096, -16, -180], [18 * 4096, 26, 300]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub win: u64,
    pub lose: u64,
    /// Once either is 0: the game ends within this many turns.
    pub turns: u8,
    /// And the proof has this many positions with the winner to move, each counted as often as it is reached.
    pub size: f32,
}

impl Numbers {
    /// For a position that has not even a first guess.
    pub const BLANK: Numbers = Numbers { win: MOST + 1, lose: MOST + 1, turns: 0, size: 0.0 };

    pub fn settled(won: bool, turns: u8, size: f32) -> Numbers {
        Numbers { win: if won { 0 } else { NEVER }, lose: if won { NEVER } else { 0 }, turns, size }
    }

    pub fn open(win: u64, lose: u64) -> Numbers {
        Numbers { win: win.min(MOST), lose: lose.min(MOST), turns: 0, size: 0.0 }
    }

    /// For an unfinished position that has not been searched.
    #[inline(always)]
    pub fn guess(position: &Position) -> Numbers {
        let (score, lead) = (Evaluation::default().of(position), Evaluation::lead(position));
        let number = |[level, per_point, per_seed]: [i32; 3]| {
            let exponent = (level + score * per_point + lead * per_seed).clamp(0, 40 * 4096) as u64;
            (4096 + exponent % 4096) << (exponent / 4096) >> 12
        };
        Numbers::open(number(GUESSES[0]), number(GUESSES[1]))
    }

    pub fn is_settled(self) -> bool {
        self.win == 0 || self.lose == 0
    }

    pub fn is_proved(self) -> bool {
        self.is_settled() && self.turns != UNPROVED
    }

    /// A settled position keeps its size, negated, in place of the number that cannot be.
    pub fn pack(self) -> (f32, f32) {
        let pack = |number| if number == NEVER { -1.0 - self.size } else { number as f32 };
        (pack(self.win), pack(self.lose))
    }

    #[inline(always)]
    pub fn unpack(win: f32, lose: f32, turns: u8) -> Numbers {
        if win + lose < 0.0 {
            Numbers::settled(win == 0.0, turns, -1.0 - win - lose)
        } else {
            Numbers::open(win as u64, lose as u64)
        }
    }
}
