//! The time where the player is. The page passes it in, so that tests can set it.

use crate::record::{Game, Record};

/// In milliseconds. If the time of day and the ticks part by more between two readings, one of them has jumped.
const JUMP: i64 = 1_000;

/// What the device says. Both times are in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct DeviceTime {
    /// Since 1970. The player can set it.
    pub time_of_day: i64,
    /// Since the page was loaded. It cannot be set, but may stand while the device sleeps.
    pub ticks: i64,
    /// The calendar's days since 1970.
    pub day: u32,
    /// As in a record: `2026.12.25`.
    pub date: String,
}

/// How much of the page the player can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sight {
    #[default]
    Board,
    /// Another place fills the window.
    Covered,
    Hidden,
}

/// Whether the site's host has given the time, since the page was loaded or the device's time last jumped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TimeCheck {
    #[default]
    Due,
    Failed,
    Passed,
}

/// The device's time, and the *true time* that all the devices in a live game share.
#[derive(Clone, Debug, Default)]
pub struct Now {
    /// `None` until the first reading.
    device: Option<DeviceTime>,
    /// How far the true time is ahead of the time of day.
    offset: i64,
    check: TimeCheck,
}

impl Now {
    pub(crate) fn with_offset(offset: i64) -> Now {
        Now { offset, ..Now::default() }
    }

    /// The true time goes by the ticks. The time of day counts only where a hidden page may have slept.
    pub(crate) fn read(&mut self, time: DeviceTime, sight: Sight) {
        if let Some(last) = &self.device {
            let jump = (time.time_of_day - last.time_of_day) - (time.ticks - last.ticks);
            if jump.abs() > JUMP {
                self.check = TimeCheck::Due;
                let may_have_slept = sight == Sight::Hidden && jump > 0;
                if !may_have_slept {
                    self.offset -= jump;
                }
            }
        }
        self.device = Some(time);
    }

    /// Takes the `Date` header of an answer that has just come, if there was one. It gives only whole seconds, so a
    /// time of day that fits it is the better guess.
    pub(crate) fn check(&mut self, host_time: Option<i64>, round_trip: i64) {
        let Some(earliest) = host_time else {
            self.check = TimeCheck::Failed;
            return;
        };

        self.check = TimeCheck::Passed;
        let latest = earliest + 1_000 + round_trip;
        let is_right = (earliest..=latest).contains(&self.time_of_day());
        self.offset = if is_right { 0 } else { (earliest + latest) / 2 - self.time_of_day() };
    }

    pub fn time_check(&self) -> TimeCheck {
        self.check
    }

    pub(crate) fn offset(&self) -> i64 {
        self.offset
    }

    /// In milliseconds since 1970.
    pub fn true_time(&self) -> i64 {
        self.time_of_day() + self.offset
    }

    pub(crate) fn time_of_day(&self) -> i64 {
        self.device.as_ref().map_or(0, |time| time.time_of_day)
    }

    pub(crate) fn ticks(&self) -> i64 {
        self.device.as_ref().map_or(0, |time| time.ticks)
    }

    pub(crate) fn day(&self) -> u32 {
        self.device.as_ref().map_or(0, |time| time.day)
    }

    pub(crate) fn date(&self) -> &str {
        self.device.as_ref().map_or("", |time| &time.date)
    }

    /// The record of a game that begins today.
    pub(crate) fn dated(&self, game: Game) -> Record {
        let mut record = Record::from(game);
        record.set_tag("Date", self.date());
        record
    }
}
