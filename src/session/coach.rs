//! The coach: it marks exposed columns, and holds the computer back while it warns of a blunder.

use super::reasons::{Grade, Judgement};
use super::{Message, Session};
use crate::engine::Columns;
use crate::engine::study::Line;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    #[default]
    Off,
    On,
    /// It also shows a good move at every turn.
    Guide,
}

impl Coach {
    pub(super) fn word(self) -> &'static str {
        ["", "on", "guide"][self as usize]
    }

    pub(super) fn from_word(word: &str) -> Coach {
        [Coach::On, Coach::Guide].into_iter().find(|it| it.word() == word).unwrap_or_default()
    }
}

/// What the coach makes of the person's last turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Advice {
    #[default]
    None,
    Sought,
    Warning(Message),
}

impl Session {
    pub(super) fn seek_advice(&mut self) {
        if self.setup.coach != Coach::Off && self.game().outcome().is_none() && self.game().turns_played() > 0
        {
            self.advice = Advice::Sought;
        }
    }

    /// A ticket, and the number of turns before the one to judge.
    pub(super) fn turn_to_advise(&self) -> Option<(u32, usize)> {
        (self.advice == Advice::Sought).then(|| (self.ticket, self.game().turns_played() - 1))
    }

    pub(super) fn take_advice(&mut self, lines: &[Line]) {
        self.settle_advice();
        let judgement = Judgement::of(self.game(), self.game().turns_played(), lines);
        if let Some(Judgement { grade: Some(Grade::Blunder), reason, .. }) = judgement {
            self.advice = Advice::Warning(reason);
        }
    }

    pub(super) fn settle_advice(&mut self) {
        self.advice = Advice::None;
        self.renew_ticket();
    }

    pub(super) fn warning(&self) -> Option<&Message> {
        if let (Advice::Warning(reason), None) = (&self.advice, self.looking) { Some(reason) } else { None }
    }

    /// The person's side, their exposed columns, and those of them that the opponent could capture next.
    pub(crate) fn dangers(&self) -> Option<(Side, Columns, Columns)> {
        let wanted = self.setup.coach != Coach::Off || self.lesson_shows_dangers();
        let side = self
            .setup
            .seating
            .alone()
            .filter(|_| wanted && self.outcome().is_none() && self.pending().is_none())?;
        Some((side, Columns::exposed(self.position(), side), self.threats_to(side)))
    }

    pub(super) fn threats_to(&self, side: Side) -> Columns {
        let position = self.position();
        Columns::threatened(&if position.mover() == side { position.skipped() } else { *position })
    }
}
