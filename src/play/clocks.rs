//! Time controls, and the clocks of two people at one device. `live` works out a live game's from its events.
//!
//! All times are in milliseconds, except a time control's.

use crate::record::{Fields, Game};
use crate::rules::{BySide, Side};
use serde::{Deserialize, Serialize};

/// In seconds, for each of a time control's two numbers.
const LONGEST: u32 = 86_400;
const USED: BySide<&str> = BySide { south: "southused", north: "northused" };

/// The seconds that each player begins with, and gains by each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TimeControl(pub u32, pub u32);

impl TimeControl {
    /// From `clock=300-3`.
    pub(crate) fn read(fields: &Fields) -> Option<TimeControl> {
        let (base, increment) = fields.get("clock")?.split_once('-')?;
        let base = base.parse().ok()?;
        let increment = increment.parse().ok()?;
        let is_usable = (1..=LONGEST).contains(&base) && increment <= LONGEST;
        is_usable.then_some(TimeControl(base, increment))
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        let TimeControl(base, increment) = self;
        fields.put("clock", &format!("{base}-{increment}"));
    }

    /// As a record's `TimeControl` tag.
    pub(crate) fn tag(self) -> String {
        let TimeControl(base, increment) = self;
        format!("{base}+{increment}")
    }

    /// All that this side has been given so far.
    pub(crate) fn allowance(self, game: &Game, side: Side) -> i64 {
        let TimeControl(base, increment) = self;
        let turns = game.turns_played();
        let own_turns = if game.start().mover() == side { turns.div_ceil(2) } else { turns / 2 };
        1000 * (i64::from(base) + i64::from(increment) * own_turns as i64)
    }
}

/// What two clocks show at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    /// Below zero once a side's time has run out.
    pub left: BySide<i64>,
    pub running: Option<Running>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Running {
    pub side: Side,
    /// How much longer it waits for the seeds to fall.
    pub delay: i64,
}

impl Times {
    pub(crate) fn standing(left: BySide<i64>) -> Times {
        Times { left, running: None }
    }

    /// With this side's clock running from `since`, which may be still to come.
    pub(crate) fn running_from(mut self, side: Side, since: i64, now: i64) -> Times {
        self.left[side] -= (now - since).max(0);
        self.running = Some(Running { side, delay: (since - now).max(0) });
        self
    }

    /// How long this side's clock has until it runs out. `None` if it stands.
    pub(crate) fn until_out(&self, side: Side) -> Option<i64> {
        let running = self.running?;
        (running.side == side).then_some(running.delay + self.left[side])
    }

    pub(crate) fn is_out(&self, side: Side) -> bool {
        self.until_out(side).is_some() && self.left[side] <= 0
    }
}

/// They go by the page's ticks, which cannot be set. A stored game's clocks stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    control: TimeControl,
    /// Until the running clock was last read. It is below zero if a side has kept the increments of undone turns.
    used: BySide<i64>,
    /// Whose clock runs, and from which tick.
    running: Option<(Side, i64)>,
    is_paused: bool,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl) -> Clocks {
        Clocks { control, used: BySide::default(), running: None, is_paused: false }
    }

    /// Clocks that stand, and show these times in this game.
    pub(crate) fn showing(control: TimeControl, game: &Game, left: BySide<i64>) -> Clocks {
        let used = BySide::from_fn(|side| control.allowance(game, side) - left[side]);
        Clocks { used, ..Clocks::new(control) }
    }

    pub(crate) fn read(fields: &Fields) -> Option<Clocks> {
        Some(Clocks {
            used: USED.map(|key| fields.millis(key)),
            is_paused: fields.has("paused"),
            ..Clocks::new(TimeControl::read(fields)?)
        })
    }

    pub(crate) fn write(&self, fields: &mut Fields) {
        self.control.write(fields);
        for side in Side::BOTH {
            fields.put_millis(USED[side], self.used[side]);
        }
        fields.put_number("paused", self.is_paused.into());
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.control
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub(crate) fn times(&self, game: &Game, ticks: i64) -> Times {
        let times =
            Times::standing(BySide::from_fn(|side| self.control.allowance(game, side) - self.used[side]));
        match self.running {
            Some((side, since)) => times.running_from(side, since, ticks),
            None => times,
        }
    }

    /// Charges the clock that ran. Then it lets this side's run, or neither, once the seeds have moved for `delay` more.
    pub(crate) fn run(&mut self, side: Option<Side>, ticks: i64, delay: i64) {
        if let Some((ran, since)) = self.running {
            self.used[ran] += (ticks - since).max(0);
        }
        self.running = side.map(|side| (side, ticks + delay));
    }

    /// Leaves both clocks showing what they did, though turns have been undone or redone.
    pub(crate) fn keep_times(&mut self, before: &Game, after: &Game) {
        for side in Side::BOTH {
            self.used[side] += self.control.allowance(after, side) - self.control.allowance(before, side);
        }
    }
}
