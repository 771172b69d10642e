//! Two players' clocks. They go by the time of day, so a reload neither gives nor takes any.

use crate::record::{Fields, Game};
use crate::rules::Side;
use serde::{Deserialize, Serialize};

/// In seconds, for each of a time control's two numbers.
const LONGEST: u32 = 86_400;
const USED: [&str; 2] = ["southused", "northused"];

/// The seconds that each player begins with, and gains by each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TimeControl(pub u32, pub u32);

impl TimeControl {
    /// From `clock=300-3`.
    pub(crate) fn read(fields: &Fields) -> Option<TimeControl> {
        let (base, increment) = fields.get("clock")?.split_once('-')?;
        Some(TimeControl(base.parse().ok()?, increment.parse().ok()?))
            .filter(|it| it.0 > 0 && it.0.max(it.1) <= LONGEST)
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        fields.put("clock", &format!("{}-{}", self.0, self.1));
    }

    /// As a record's `TimeControl` tag.
    pub(crate) fn tag(self) -> String {
        format!("{}+{}", self.0, self.1)
    }

    /// In milliseconds, all that this side has been given so far.
    pub(crate) fn allowance(self, game: &Game, side: Side) -> f64 {
        let turns = (game.turns_played() + usize::from(game.start().mover() == side)) / 2;
        1000.0 * (f64::from(self.0) + f64::from(self.1) * turns as f64)
    }
}

/// All times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clocks {
    control: TimeControl,
    /// By South and by North, until the running one began.
    used: [u32; 2],
    /// Whose runs, and from when. While seeds are moving, that is still to come.
    running: Option<(Side, f64)>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl) -> Clocks {
        Clocks { control, used: [0; 2], running: None }
    }

    pub(crate) fn read(fields: &Fields) -> Option<Clocks> {
        let since = fields.get("since").and_then(|it| it.parse::<u64>().ok()).map(|it| it as f64);
        let running = fields.get("running").and_then(Side::from_letter).zip(since);
        let used = USED.map(|key| fields.number(key).unwrap_or(0) as u32);
        Some(Clocks { control: TimeControl::read(fields)?, used, running })
    }

    pub(crate) fn write(&self, fields: &mut Fields) {
        self.control.write(fields);
        USED.into_iter().zip(self.used).for_each(|(key, used)| fields.put_number(key, used as usize));
        if let Some((side, since)) = self.running {
            fields.put("running", side.letter());
            fields.put("since", &(since as u64).to_string());
        }
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.control
    }

    pub(crate) fn running(&self) -> Option<(Side, f64)> {
        self.running
    }

    pub(crate) fn used(&self, side: Side, now: f64) -> u32 {
        let since = self.running.filter(|it| it.0 == side).map_or(now, |it| it.1);
        self.used[side as usize].saturating_add((now - since) as u32)
    }

    /// Below zero once it has run out.
    pub fn left(&self, game: &Game, side: Side, now: f64) -> f64 {
        self.control.allowance(game, side) - f64::from(self.used(side, now))
    }

    /// Lets this side's clock run, or neither, once the seeds have moved for `delay` more.
    pub(crate) fn run(&mut self, side: Option<Side>, now: f64, delay: f64) {
        match self.running {
            Some((runner, since)) if Some(runner) == side && since <= now && delay == 0.0 => return,
            Some((runner, _)) => self.used[runner as usize] = self.used(runner, now),
            None => {}
        }
        self.running = side.map(|side| (side, now + delay));
    }

    /// Takes another device's word for the time that its player has used.
    pub(crate) fn correct(&mut self, side: Side, used: u32) {
        self.running.take_if(|it| it.0 == side);
        self.used[side as usize] = used;
    }
}
