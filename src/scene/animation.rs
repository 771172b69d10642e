//! A stretch of a turn, being shown.

use super::timeline::{Beat, Gesture, Timeline};
use crate::play::Stretch;
use crate::view::Motion;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sound {
    /// A seed falls in an empty pit.
    Knock,
    /// It falls among others.
    Click,
    /// A heap is gathered.
    Rattle,
}

#[derive(Clone, Debug)]
pub struct Animation {
    /// One for each hand.
    timelines: Vec<Timeline>,
    start: Motion,
    /// Overrules the player's speed.
    rate: Option<f64>,
    /// Into the timelines.
    time: f64,
    /// The clock at the last frame.
    clock: Option<f64>,
}

impl Animation {
    /// It lasts `budget` at most. All times are milliseconds at normal speed.
    pub fn new(stretch: &Stretch, budget: f64) -> Animation {
        let timelines =
            [stretch].into_iter().chain(stretch.beside.as_deref()).map(|it| Timeline::new(it, budget));
        Animation {
            timelines: timelines.collect(),
            start: Motion::at_start(stretch),
            rate: stretch.rate,
            time: 0.0,
            clock: None,
        }
    }

    pub fn length(&self) -> f64 {
        self.timelines.iter().map(Timeline::length).fold(0.0, f64::max)
    }

    /// In real milliseconds. A replay is the player's own pastime, and counts for nothing.
    pub fn time_left(&self, players_rate: f64) -> f64 {
        if self.start.is_replay {
            0.0
        } else {
            (self.length() - self.time) / self.rate.unwrap_or(players_rate)
        }
    }

    pub fn is_over(&self) -> bool {
        self.time >= self.length()
    }

    /// Moves on to `now`, on any clock, and gives what is heard.
    pub fn advance(&mut self, now: f64, players_rate: f64) -> Option<Sound> {
        let then = self.time;
        self.time +=
            (now - self.clock.replace(now).unwrap_or(now)).max(0.0) * self.rate.unwrap_or(players_rate);
        let beats = self.timelines.iter().filter_map(|timeline| timeline.at(then));
        beats.filter(|(beat, _)| beat.start + beat.millis <= self.time).find_map(|(beat, _)| sound_of(beat))
    }

    /// Each hand's beat and how much of it is done.
    pub fn beats(&self) -> Vec<(&Beat, f64)> {
        self.timelines.iter().filter_map(|timeline| timeline.held_at(self.time)).collect()
    }

    pub fn motion(&self) -> Motion {
        let Some(&(beat, _)) = self.beats().first() else { return self.start };
        Motion {
            seeds: beat.before,
            highlight: beat.highlight.filter(|_| !self.start.together),
            lap: beat.lap.filter(|_| self.start.is_traced && !self.start.together),
            ..self.start
        }
    }
}

/// What is heard as a beat ends.
fn sound_of(beat: &Beat) -> Option<Sound> {
    match beat.gesture {
        Gesture::Drop if beat.before.at(beat.to) == 0 => Some(Sound::Knock),
        Gesture::Drop => Some(Sound::Click),
        Gesture::Lift | Gesture::Capture { .. } | Gesture::Retreat { .. } => Some(Sound::Rattle),
        _ => None,
    }
}
