//! A session, and the animation that is catching up with it.

use super::animation::{Animation, Sound};
use super::frame::Frame;
use super::layout::Layout;
use super::pace::{SHARE_BEFORE_CHOICE, Speed, TURN_BUDGET};
use super::picture::Picture;
use super::taps::{Taps, Target};
use crate::message::Message;
use crate::modes::{Command, GameCommand, LiveCommand, Session};
use crate::play::{Look, Stretch};
use crate::rules::Pit;
use crate::view::{self, Board, Moment, Motion, Names, Prompt, State, View};

#[derive(Clone, Debug)]
pub struct Stage {
    session: Session,
    animation: Option<Animation>,
    speed: Speed,
    /// How much of its budget the present turn has used.
    spent: f64,
    taps: Taps,
    pointed: Option<Pit>,
    sound: Option<Sound>,
}

impl Stage {
    pub fn new(session: Session) -> Stage {
        let (animation, speed, spent, taps, pointed, sound) = Default::default();
        Stage { session, animation, speed, spent, taps, pointed, sound }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Passes a command to the session. While seeds are moving, a pit or an answer only hurries them.
    pub fn send(&mut self, command: Command) -> Result<(), Message> {
        let leaves_seeds_alone = match command {
            Command::Advance if self.is_busy() => return Ok(()),
            Command::Lift(_) | Command::Answer(_) if self.is_busy() => {
                self.hurry();
                return Ok(());
            }
            Command::TurnBoard
            | Command::Hint
            | Command::DeclineLessons
            | Command::Reply { .. }
            | Command::Look(Look::Stop) => true,
            Command::Live(LiveCommand::Say(_)) => true,
            Command::Game(command) => matches!(command, GameCommand::Pause | GameCommand::Sent),
            _ => false,
        };
        let stretch =
            self.session.apply(command).map_err(|why| Names::of(self.session.mode()).naming(why))?;
        if stretch.is_some() || !leaves_seeds_alone {
            self.show(stretch);
        }
        Ok(())
    }

    /// Cuts off any animation, and begins this one.
    pub(crate) fn show(&mut self, stretch: Option<Stretch>) {
        // Where a pit's seeds would have gone is of no more use, and may be a secret.
        (self.animation, self.pointed) = (None, None);
        let Some(stretch) = stretch else { return };
        // A blindfold player could count the hand's steps.
        let is_blindfold = Moment::of(self.session.mode(), Some(Motion::at_start(&stretch))).is_blindfold();
        if is_blindfold || stretch.rate.or(self.speed.rate()).is_none() {
            self.sound = Some(Sound::Knock);
            return;
        }
        let spent = if stretch.begins_turn { 0.0 } else { self.spent };
        let budget = (TURN_BUDGET - spent) * if stretch.ends_turn { 1.0 } else { SHARE_BEFORE_CHOICE };
        let animation = Animation::new(&stretch, budget);
        self.spent = spent + animation.length();
        self.animation = Some(animation).filter(|it| !it.is_over());
    }

    /// A finger or the mouse comes down, which hurries any seeds that are moving.
    pub fn press(&mut self, target: Target, now: f64) {
        self.taps.press(target, now, self.prompt());
        if matches!(target, Target::Pit(_) | Target::Background) {
            self.hurry();
        }
    }

    /// Whether that press, now that it has ended, may play its pit or give its answer.
    pub fn release(&self) -> bool {
        self.taps.counts(self.prompt())
    }

    /// For how many more milliseconds a tap on an answer would be taken for the second half of a double tap.
    pub fn answer_delay(&self, now: f64) -> f64 {
        self.taps.wait(Target::Answer, now, Some(self.moment().prompt()))
    }

    /// The latest since this was last asked.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    pub fn is_busy(&self) -> bool {
        self.animation.is_some()
    }

    /// In milliseconds, until the seeds of a new turn have fallen.
    pub(crate) fn time_left(&self) -> f64 {
        self.animation.as_ref().map_or(0.0, |it| it.time_left(self.speed.rate().unwrap_or(1.0)))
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

    /// Moves the animation on to `now`, in milliseconds on any clock. Returns whether the view has changed.
    pub fn advance(&mut self, now: f64) -> bool {
        let before = self.motion().map(|it| it.headline());
        if let Some(animation) = &mut self.animation {
            self.sound = animation.advance(now, self.speed.rate().unwrap_or(1.0)).or(self.sound);
            self.animation.take_if(|it| it.is_over());
        }
        before != self.motion().map(|it| it.headline())
    }

    pub fn motion(&self) -> Option<Motion> {
        self.animation.as_ref().map(Animation::motion)
    }

    pub fn view(&self) -> View {
        view::view(&self.session, self.motion())
    }

    pub fn board(&self) -> Board {
        view::board(&self.moment(), self.pointed)
    }

    pub fn picture(&self, layout: &Layout) -> Picture {
        match &self.animation {
            Some(animation) => Frame::moving(layout, self.board(), &animation.beats()),
            None => Frame::still(layout, self.board()),
        }
    }

    fn moment(&self) -> Moment {
        Moment::of(self.session.mode(), self.motion())
    }

    fn prompt(&self) -> Option<Prompt> {
        (!self.is_busy() && self.view().state != State::Busy).then(|| self.moment().prompt())
    }
}
