//! A session, and the animation that is catching up with it.

use super::frame::Frame;
use super::layout::Layout;
use super::marks;
use super::pace::{SHARE_BEFORE_CHOICE, Speed, TURN_BUDGET};
use super::picture::Picture;
use super::timeline::{Beat, Timeline};
use crate::rules::{Pit, Position, Turn};
use crate::session::{Command, Device, Message, Progress, Session, View};

#[derive(Debug)]
struct Animation {
    timeline: Timeline,
    /// The position from which the turn began.
    position: Position,
    announced: bool,
    /// Into the timeline.
    time: f64,
    /// The clock at the last frame.
    clock: Option<f64>,
}

#[derive(Debug, Default)]
pub struct Stage {
    session: Session,
    animation: Option<Animation>,
    speed: Speed,
    /// How much of its budget the present turn has used.
    spent: f64,
    pointed: Option<Pit>,
}

impl Stage {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Passes a command to the session. While seeds are moving, a tap on a pit only hurries them.
    pub fn send(&mut self, command: Command) -> Result<(), Message> {
        if self.is_busy() && matches!(command, Command::Lift(_) | Command::Answer(_)) {
            self.hurry();
            return Ok(());
        }
        let leaves_seeds_alone = match command {
            Command::TurnBoard | Command::AskHint | Command::TogglePause | Command::Branch => true,
            Command::Reply { ticket, .. } => !self.session.expects(ticket),
            _ => false,
        };
        if leaves_seeds_alone {
            return self.session.apply(command).map(drop);
        }
        let stretch = self.session.apply(command)?;
        self.animation = stretch.filter(|_| self.speed != Speed::Instant).map(|stretch| {
            let spent = if stretch.begins_turn { 0.0 } else { self.spent };
            let share = if stretch.ends_turn { 1.0 } else { SHARE_BEFORE_CHOICE };
            let timeline = Timeline::new(&stretch, (TURN_BUDGET - spent) * share);
            self.spent = spent + timeline.length();
            Animation {
                timeline,
                position: stretch.position,
                announced: stretch.announced,
                time: 0.0,
                clock: None,
            }
        });
        Ok(())
    }

    pub fn device(&mut self) -> &mut Device {
        &mut self.session.device
    }

    pub fn take_notice(&mut self) -> Option<Message> {
        self.session.take_notice()
    }

    pub fn is_busy(&self) -> bool {
        self.beat().is_some()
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
        if let (Some(animation), Some(rate)) = (&mut self.animation, self.speed.rate()) {
            animation.time += (now - animation.clock.replace(now).unwrap_or(now)).max(0.0) * rate;
        }
        before != self.progress().map(|it| it.headline())
    }

    pub fn view(&self) -> View {
        self.session.view(self.progress())
    }

    pub fn picture(&self, layout: &Layout) -> Picture {
        let frame = |active| Frame::new(layout, active);
        if let Some((beat, done)) = self.beat() {
            return frame(Some(beat.to.side())).moving(beat, done);
        }
        let position = self.session.position();
        let source = self.session.pending().and_then(Turn::question).map(|question| question.source);
        let marks = marks::at_rest(&self.session, self.pointed);
        frame(self.session.outcome().is_none().then_some(position.mover())).still(
            self.session.seeds(),
            marks,
            source,
        )
    }

    fn beat(&self) -> Option<(&Beat, f64)> {
        self.animation.as_ref().and_then(|animation| animation.timeline.at(animation.time))
    }

    fn progress(&self) -> Option<Progress> {
        let (beat, _) = self.beat()?;
        let Animation { position, announced, .. } = *self.animation.as_ref()?;
        Some(Progress { position, announced, seeds: beat.before, highlight: beat.highlight })
    }
}
