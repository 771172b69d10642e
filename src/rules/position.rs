//! A position: the seeds, the mover, the phase and the draw counter.

use super::half::Half;
use super::options::Rules;
use super::pit::{Pit, Places, Side};

/// The seeds in a full set.
pub(crate) const MOST_SEEDS: u8 = 64;
/// Turns in a row without a capture that draw the game.
pub(crate) const DRAW_AFTER: u8 = 200;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The other player was to move and had no pit with two seeds, or has lost both ends under `heads=win`.
    Win(Side),
    /// 200 turns went by without a capture.
    Draw,
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// *Guca umuvuno*. `initiative` is the player who holds it alone, if one does.
    Opening { played: u8, initiative: Option<Side> },
    /// *Kubuguza*.
    Main,
    /// The last turn captured at both ends (*emitwe ebiri*), so the mover has lost.
    EndsTaken,
}

/// A valid position, with the rules that it is played under.
///
/// ```
/// use igisoro::{Position, Rules, Side};
///
/// let start = Position::start(Rules::IGISORO, Side::South);
/// assert_eq!(start.moves().len(), 8);
/// let (_, after) = start.read_move("d2")?;
/// assert_eq!(after.to_string(), "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/5,5,5,0,4,4,4,4/1,0,0,0,0,0,0,0 n 1 1");
/// # Ok::<(), igisoro::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) own: Half,
    pub(super) foe: Half,
    pub(super) mover: Side,
    pub(super) phase: Phase,
    /// Turns since the last capture.
    pub(super) idle: u8,
    pub(super) rules: Rules,
}

impl Position {
    /// The set-up (*kugereka*), with `first` to move and the initiative shared. Under `opening=none` the seeds are in
    /// the outer rows.
    pub fn start(rules: Rules, first: Side) -> Position {
        let (half, phase) = if rules.has_opening() {
            (Half::INNER_ROW, Phase::Opening { played: 0, initiative: None })
        } else {
            (Half::OUTER_ROW, Phase::Main)
        };
        Position { own: half, foe: half, mover: first, phase, idle: 0, rules }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The player whose turn it is.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The seeds in a pit.
    pub fn seeds(&self, pit: Pit) -> u8 {
        let half = if pit.side() == self.mover { self.own } else { self.foe };
        half.seeds(pit.place()) as u8
    }

    /// How the game ended, if it has.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.own.playable() == Places::NONE || matches!(self.phase, Phase::EndsTaken) {
            Some(Outcome::Win(self.mover.opponent()))
        } else {
            (self.idle >= DRAW_AFTER).then_some(Outcome::Draw)
        }
    }

    /// The mover's half and the opponent's.
    #[inline(always)]
    pub(crate) fn halves(&self) -> [Half; 2] {
        [self.own, self.foe]
    }

    /// The same set-up or opening position, with the initiative held by one player alone, or shared.
    pub(crate) fn with_initiative(self, initiative: Option<Side>) -> Position {
        match self.phase {
            Phase::Opening { played, .. } if self.rules.has_initiative() => {
                Position { phase: Phase::Opening { played, initiative }, ..self }
            }
            _ => self,
        }
    }

    /// The same game for whoever is to move: with the other as the mover, the halves change places.
    pub(crate) fn with_mover(self, mover: Side) -> Position {
        Position { mover, ..self }
    }

    /// As if the mover had let a turn go by, which no rule allows. It shows what the opponent could do.
    pub(crate) fn skipped(&self) -> Position {
        self.next(self.own, self.foe, false)
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// The phase as the mover sees it, for a key.
    #[inline(always)]
    pub(crate) fn phase_number(&self) -> u8 {
        match self.phase {
            Phase::Main => 0,
            Phase::EndsTaken => u8::MAX,
            Phase::Opening { played, initiative } => {
                1 + played * 3 + initiative.map_or(0, |side| 1 + u8::from(side == self.mover))
            }
        }
    }

    pub(crate) fn turns_since_capture(&self) -> u8 {
        self.idle
    }

    /// As if the last turn had captured.
    pub(crate) fn without_counter(&self) -> Position {
        Position { idle: 0, ..*self }
    }

    pub(crate) fn turns_to_draw(&self) -> u8 {
        DRAW_AFTER - self.idle
    }

    /// Whether the phase allows `side` to capture at this point of the game.
    #[inline(always)]
    pub(crate) fn may_capture(&self, side: Side) -> bool {
        match self.phase {
            Phase::Opening { played, initiative } => {
                played >= self.rules.quiet_turns() && initiative != Some(side.opponent())
            }
            _ => true,
        }
    }

    /// The position after a turn that left the mover with `own` and the opponent with `foe`.
    #[inline(always)]
    pub(super) fn next(&self, own: Half, foe: Half, captured: bool) -> Position {
        let phase = match self.phase {
            Phase::Opening { played, initiative } if !captured && played + 1 < self.rules.opening_turns() => {
                Phase::Opening { played: played + 1, initiative }
            }
            _ if self.rules.ends_win() && self.has_lost_ends(foe) => Phase::EndsTaken,
            _ => Phase::Main,
        };
        let idle = if captured { 0 } else { self.idle + 1 };
        Position { own: foe, foe: own, mover: self.mover.opponent(), phase, idle, rules: self.rules }
    }

    /// Whether a turn that left the opponent with `foe` captured at both ends. Nothing else empties a column.
    /// It is kept out of line, where it costs the other rules nothing.
    #[cold]
    #[inline(never)]
    fn has_lost_ends(&self, foe: Half) -> bool {
        foe.has_empty_ends() && self.foe.exposed().0 & Places::ENDS.0 == Places::ENDS.0
    }
}
