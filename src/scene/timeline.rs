//! A stretch of a turn, cut into beats of the hand.

use super::pace::{self, Timing};
use crate::play::{Lap, Seeds, Stretch};
use crate::rules::Direction::{Anticlockwise, Clockwise};
use crate::rules::{Choice, Event, Pit};

/// What the hand does in one beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The computer shows the pit that it is about to take.
    Point,
    /// It pauses while the computer says its choice.
    Say,
    Lift,
    Drop,
    /// It turns about, to sow clockwise.
    Reverse,
    /// It gathers the two pits that `landing` faces.
    Capture {
        landing: Pit,
    },
    /// It brings captured seeds to their source.
    Carry,
    /// It waits while the opponent's seeds move back.
    Retreat {
        inner: Pit,
        outer: Pit,
    },
    Withdraw,
}

impl Gesture {
    /// At normal speed, in a turn short enough not to be hurried.
    fn step(self) -> Timing {
        let (millis, notable) = match self {
            Gesture::Point => (800.0, true),
            Gesture::Say => (800.0, true),
            Gesture::Lift => (380.0, false),
            Gesture::Drop => (210.0, false),
            Gesture::Reverse => (600.0, true),
            Gesture::Capture { .. } => (900.0, true),
            Gesture::Carry => (450.0, true),
            Gesture::Retreat { .. } => (850.0, true),
            Gesture::Withdraw => (240.0, true),
        };
        Timing { millis, notable }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub gesture: Gesture,
    /// The hand goes from over this pit…
    pub from: Pit,
    /// …to over this one.
    pub to: Pit,
    pub before: Seeds,
    /// The one under way. Between two there is none.
    pub lap: Option<Lap>,
    /// The latest event with a caption, this beat's included.
    pub highlight: Option<Event>,
    pub start: f64,
    pub millis: f64,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    beats: Vec<Beat>,
}

impl Timeline {
    /// Lasts `budget` at most. All times are milliseconds at normal speed.
    pub fn new(stretch: &Stretch, budget: f64) -> Timeline {
        let mut beats = cut(stretch);
        let steps: Vec<Timing> = beats.iter().map(|beat| beat.gesture.step()).collect();
        let mut start = 0.0;
        for (beat, millis) in beats.iter_mut().zip(pace::fit(&steps, budget)) {
            (beat.start, beat.millis) = (start, millis);
            start += millis;
        }
        Timeline { beats }
    }

    pub fn length(&self) -> f64 {
        self.beats.last().map_or(0.0, |beat| beat.start + beat.millis)
    }

    /// As [`Timeline::at`], but the last beat stays when it is done.
    pub fn held_at(&self, time: f64) -> Option<(&Beat, f64)> {
        self.at(time).or(self.beats.last().map(|beat| (beat, 1.0)))
    }

    /// The beat under way at `time`, and how much of it is done. `None` after the end.
    pub fn at(&self, time: f64) -> Option<(&Beat, f64)> {
        let beat = self.beats.get(self.beats.partition_point(|beat| beat.start + beat.millis <= time))?;
        Some((beat, (time - beat.start) / beat.millis))
    }
}

fn cut(stretch: &Stretch) -> Vec<Beat> {
    let mut beats = Vec::new();
    let (mut seeds, mut at, mut highlight) = (stretch.before, stretch.from, None);
    let (mut lap, mut number) = (None, 0);
    for (index, &event) in stretch.events.iter().enumerate() {
        // A capture or a reversal speaks for itself, but a pass or a declined reversal must be said.
        let announced = stretch.announced
            && (index == 0 || matches!(event, Event::Choice(Choice::Pass | Choice::Decline)));
        if announced || matches!(event, Event::Reverse { .. } | Event::Capture { .. } | Event::Retreat { .. })
        {
            highlight = Some(event);
        }
        number += usize::from(matches!(event, Event::Lift { .. } | Event::Capture { .. }));
        let begun = |source, seeds, direction| Some(Lap { number, source, seeds, direction });
        lap = match event {
            // Whether it goes clockwise is told by the event after its choice.
            Event::Lift { .. } if stretch.events.get(index + 1) == Some(&Event::Choice(Choice::Reverse)) => {
                None
            }
            Event::Lift { pit, seeds } => begun(pit, seeds, Anticlockwise),
            Event::Reverse { pit } => begun(pit, seeds.hand, Clockwise),
            Event::Drop { .. } => lap.or(begun(at, seeds.hand, Anticlockwise)),
            Event::Capture { .. } | Event::Retreat { .. } => None,
            _ => lap,
        };
        let here = at;
        let mut beat = |gesture, to, before| {
            beats.push(Beat { gesture, from: at, to, before, lap, highlight, start: 0.0, millis: 0.0 });
            at = to;
        };
        let before = seeds;
        seeds.apply(event);
        if announced {
            beat(if index == 0 { Gesture::Point } else { Gesture::Say }, here, before);
        }
        match event {
            Event::Lift { pit, .. } => beat(Gesture::Lift, pit, before),
            Event::Drop { pit } => beat(Gesture::Drop, pit, before),
            Event::Reverse { pit } => beat(Gesture::Reverse, pit, before),
            Event::Capture { pit, source, .. } => {
                beat(Gesture::Capture { landing: pit }, pit, before);
                beat(Gesture::Carry, source, seeds);
            }
            Event::Retreat { from, to, .. } => {
                beat(Gesture::Retreat { inner: from, outer: to }, from.facing()[0], before)
            }
            Event::Stop { pit, .. } => beat(Gesture::Withdraw, pit, before),
            Event::Choice(_) => {}
        }
    }
    beats
}
