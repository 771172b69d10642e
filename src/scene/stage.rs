//! A room, and the animation that is catching up with it.

use super::frame::Frame;
use super::layout::Layout;
use super::marks;
use super::pace::{SHARE_BEFORE_CHOICE, Speed, TURN_BUDGET};
use super::picture::{Mark, Picture};
use super::timeline::{Act, Beat, Timeline};
use crate::rules::{Pit, Position, Turn};
use crate::session::{Command, Device, Message, Progress, Room, Seeds, Session, Sight, Stretch, View};

#[derive(Debug)]
struct Animation {
    /// One for each hand.
    timelines: Vec<Timeline>,
    /// The position from which the turn began.
    position: Position,
    announced: bool,
    /// Overrules the player's speed.
    rate: Option<f64>,
    /// Into the timelines.
    time: f64,
    /// The clock at the last frame.
    clock: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A seed falls in an empty pit.
    Knock,
    /// It falls among others.
    Click,
    /// A heap is gathered.
    Rattle,
}

#[derive(Debug, Default)]
pub struct Stage {
    room: Room,
    animation: Option<Animation>,
    speed: Speed,
    /// How much of its budget the present turn has used.
    spent: f64,
    pointed: Option<Pit>,
    sound: Option<Sound>,
}

impl Stage {
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn session(&self) -> &Session {
        self.room.session()
    }

    /// Passes a command to the room. While seeds are moving, a tap on a pit only hurries them.
    pub fn send(&mut self, command: Command) -> Result<(), Message> {
        if self.is_busy() && matches!(command, Command::Lift(_) | Command::Answer(_)) {
            self.hurry();
            return Ok(());
        }
        let leaves_seeds_alone = matches!(
            command,
            Command::TurnBoard
                | Command::AskHint
                | Command::TogglePause
                | Command::Branch
                | Command::Review(_)
                | Command::Reply { .. }
        );
        match self.room.apply(command)? {
            Some(stretch) => self.animate(&stretch),
            None if leaves_seeds_alone => {}
            None => self.hurry(),
        }
        Ok(())
    }

    fn animate(&mut self, stretch: &Stretch) {
        // A blindfold player could count the hand's steps.
        if stretch.rate.or(self.speed.rate()).is_none() || self.session().sight() == Sight::Blind {
            (self.animation, self.sound) = (None, Some(Sound::Knock));
            return;
        }
        let spent = if stretch.begins_turn { 0.0 } else { self.spent };
        let budget = (TURN_BUDGET - spent) * if stretch.ends_turn { 1.0 } else { SHARE_BEFORE_CHOICE };
        let timelines: Vec<_> = [stretch]
            .into_iter()
            .chain(stretch.beside.as_deref())
            .map(|it| Timeline::new(it, budget))
            .collect();
        self.spent = spent + timelines[0].length();
        let &Stretch { position, announced, rate, .. } = stretch;
        self.animation = Some(Animation { timelines, position, announced, rate, time: 0.0, clock: None });
    }

    pub fn device(&mut self) -> &mut Device {
        &mut self.room.session_mut().device
    }

    pub fn take_notice(&mut self) -> Option<Message> {
        self.room.session_mut().take_notice()
    }

    /// The latest since this was last asked.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    pub fn is_busy(&self) -> bool {
        !self.beats().is_empty()
    }

    /// Skips to the turn's next choice or its end.
    pub fn hurry(&mut self) {
        self.animation = None;
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if speed == Speed::Instant {
            self.hurry();
        }
    }

    /// Sets the pit whose first lap is shown.
    pub fn point(&mut self, pit: Option<Pit>) {
        self.pointed = pit;
    }

    /// Moves the animation on to `now`, in milliseconds on any clock. Returns whether the words around the board
    /// have changed.
    pub fn advance(&mut self, now: f64) -> bool {
        let before = self.progress().map(|it| it.headline());
        if let Some(animation) = &mut self.animation {
            let (then, rate) = (animation.time, animation.rate.or(self.speed.rate()).unwrap_or(1.0));
            animation.time += (now - animation.clock.replace(now).unwrap_or(now)).max(0.0) * rate;
            let beats = animation.timelines.iter().filter_map(|timeline| timeline.at(then));
            let mut ended = beats.filter(|(beat, _)| beat.start + beat.millis <= animation.time);
            self.sound = ended.find_map(|(beat, _)| sound_of(beat)).or(self.sound);
        }
        before != self.progress().map(|it| it.headline())
    }

    pub fn view(&self) -> View {
        self.room.view(self.progress())
    }

    pub fn picture(&self, layout: &Layout) -> Picture {
        let session = self.session();
        let mut numerals = [false; 32];
        Pit::all().for_each(|pit| numerals[pit.index()] = session.shows_count(pit));
        let frame = |active| Frame::new(layout, active, numerals, session.spreads_heaps());
        let beats = self.beats();
        if let Some((beat, _)) = beats.first() {
            let marks = session.spotlight().map(Mark::Landing).into_iter().collect();
            return frame((beats.len() == 1).then(|| beat.to.side())).moving(&beats, marks);
        }
        let source = session.pending().and_then(Turn::question).map(|question| question.source);
        let seeds =
            if session.sight() == Sight::Blind { Seeds { pits: [0; 32], hand: 0 } } else { session.seeds() };
        frame(session.active_side()).still(seeds, marks::at_rest(session, self.pointed), source)
    }

    /// Each hand's beat and how much of it is done, until the last hand has finished.
    fn beats(&self) -> Vec<(&Beat, f64)> {
        let running = self
            .animation
            .iter()
            .filter(|it| it.timelines.iter().any(|timeline| timeline.at(it.time).is_some()));
        running.flat_map(|it| it.timelines.iter().filter_map(|timeline| timeline.held_at(it.time))).collect()
    }

    fn progress(&self) -> Option<Progress> {
        let (beats, &Animation { position, announced, .. }) = (self.beats(), self.animation.as_ref()?);
        let ((beat, _), together) = (beats.first()?, beats.len() > 1);
        Some(Progress {
            position,
            announced,
            together,
            seeds: beat.before,
            highlight: beat.highlight.filter(|_| !together),
        })
    }
}

/// What is heard as a beat ends.
fn sound_of(beat: &Beat) -> Option<Sound> {
    match beat.act {
        Act::Drop if beat.before.at(beat.to) == 0 => Some(Sound::Knock),
        Act::Drop => Some(Sound::Click),
        Act::Lift | Act::Capture { .. } | Act::Retreat { .. } => Some(Sound::Rattle),
        _ => None,
    }
}
