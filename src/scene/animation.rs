//! A stretch of a turn, being shown.

use super::timeline::{Beat, Gesture, Progress, Timeline};
use crate::modes::Steering;
use crate::play::Stretch;
use crate::view::Motion;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sound {
    /// A seed falls in an empty pit.
    Knock,
    /// A seed falls among others.
    Click,
    /// A heap is gathered.
    Rattle,
}

#[derive(Clone, Debug)]
pub struct Animation {
    /// One for each hand.
    timelines: Vec<Timeline>,
    start: Motion,
    /// A rate that overrules the player's speed.
    rate: Option<f64>,
    /// How far it has come in the timelines.
    time: f64,
    /// Where in them it pauses, if it is a replay that the player has paused or stepped.
    pause_at: Option<f64>,
    /// The clock at the last frame.
    clock: Option<f64>,
}

impl Animation {
    /// It lasts `budget` at most. All times are milliseconds at normal speed.
    pub fn new(stretch: &Stretch, budget: f64) -> Animation {
        let mut timelines = vec![Timeline::new(stretch, budget)];
        if let Some(beside) = &stretch.beside {
            timelines.push(Timeline::new(beside, budget));
        }
        Animation {
            timelines,
            start: Motion::at_start(stretch),
            rate: stretch.rate,
            time: 0.0,
            pause_at: None,
            clock: None,
        }
    }

    pub fn length(&self) -> f64 {
        self.timelines.iter().map(Timeline::length).fold(0.0, f64::max)
    }

    /// How many real milliseconds are left. A replay has none, since nobody has to wait for it.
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

    pub fn is_paused(&self) -> bool {
        self.pause_at == Some(self.time)
    }

    /// A step back shows the lap before at once. A step on sows the lap, and pauses before the next.
    pub fn steer(&mut self, steering: Steering) {
        // The turn's own start stands for that of its first lap, so that each step is a whole lap.
        let starts: Vec<f64> = self.timelines[0].lap_starts().skip(1).collect();
        self.clock = None;
        match steering {
            Steering::Pause if self.pause_at.is_some() => self.pause_at = None,
            Steering::Pause => self.pause_at = Some(self.time),
            Steering::LapBack => {
                self.time = starts.iter().copied().rfind(|&start| start < self.time).unwrap_or(0.0);
                self.pause_at = Some(self.time);
            }
            Steering::LapOn => {
                // A second press does not wait for the first.
                self.time = self.pause_at.unwrap_or(self.time);
                let before_the_hand_leaves = self.timelines[0].last_start();
                self.pause_at =
                    starts.into_iter().chain([before_the_hand_leaves]).find(|&stop| stop > self.time);
            }
        }
    }

    /// Moves on to `now`, on any clock, and gives what is heard.
    pub fn advance(&mut self, now: f64, players_rate: f64) -> Option<Sound> {
        let elapsed = self.clock.map_or(0.0, |clock| (now - clock).max(0.0));
        let then = self.time;
        self.time += elapsed * self.rate.unwrap_or(players_rate);
        self.time = self.time.min(self.pause_at.unwrap_or(f64::INFINITY));
        self.clock = (!self.is_paused()).then_some(now);

        for timeline in &self.timelines {
            if let Some(Progress { beat, .. }) = timeline.at(then)
                && beat.end() <= self.time
                && let Some(sound) = sound_of(beat)
            {
                return Some(sound);
            }
        }
        None
    }

    /// Each hand's beat and how much of it is done.
    pub fn beats(&self) -> Vec<Progress<'_>> {
        self.timelines.iter().filter_map(|timeline| timeline.held_at(self.time)).collect()
    }

    pub fn motion(&self) -> Motion {
        let Some(&Progress { beat, .. }) = self.beats().first() else { return self.start };
        let start = Motion { is_paused: self.pause_at.is_some(), ..self.start };
        // Words can follow only one hand.
        if self.start.together {
            return Motion { seeds: beat.before, highlight: None, lap: None, ..start };
        }
        let lap = if self.start.is_traced { beat.lap } else { None };
        Motion { seeds: beat.before, highlight: beat.highlight, lap, ..start }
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
