//! The sentences under the status line.

use super::{Coach, Message, Player, Progress, Session, Sight, narration};
use crate::engine::Haul;
use crate::rules::{Phase, Question, Side};

impl Session {
    pub(super) fn notes(&self, progress: Option<Progress>, question: Option<Question>) -> Vec<Message> {
        if let Some(Progress { highlight, position, .. }) = progress {
            let caption =
                highlight.and_then(|event| narration::caption(event, position.mover(), self.sight()));
            return vec![caption.unwrap_or(Message::new("note.hurry"))];
        }
        let mut notes = self.glance_notes();
        if !notes.is_empty() {
            return notes;
        } else if let Some(question) = question {
            return self.question_notes(question);
        } else if let Some(news) = self.news() {
            // A hint that nobody asked for must not push out what the opponent did.
            if self.setup.coach == Coach::Guide && self.hinted_pit().is_some() && self.turns_shown() > 0 {
                notes = self.turn_notes();
            }
            notes.push(news);
        } else {
            notes = self.turn_notes();
        }
        notes.extend(self.aside());
        notes
    }

    fn question_notes(&self, question: Question) -> Vec<Message> {
        let sight = self.sight();
        let hint = |choice| {
            Message::new("note.hintAnswer").with("answer", narration::answer(choice, question, sight))
        };
        [narration::question(question, sight)].into_iter().chain(self.hinted_answer().map(hint)).collect()
    }

    /// What matters more than the last turn.
    fn news(&self) -> Option<Message> {
        let live = self.looking.is_none() && self.outcome().is_none();
        let sealed = Side::BOTH.into_iter().find(|&side| self.has_sealed(side));
        Some(if let Some(reason) = self.warning() {
            reason.clone()
        } else if let Some(pit) = self.hinted_pit() {
            Message::new(if self.lesson_shows_move() { "note.playPit" } else { "note.hintPit" })
                .with("pit", pit)
        } else if self.setup.coach == Coach::Guide && self.outcome().is_some() {
            Message::new("note.guided")
        } else if self.suggestion().is_some() {
            let run = self.device.streak.run;
            Message::new(if run > 0 { "note.winningRun" } else { "note.losingRun" })
                .with("count", run.unsigned_abs())
        } else if let Some(side) = self.offer.filter(|_| live) {
            Message::new("note.drawOffer").with("player", side)
        } else if live && self.mover() == Player::Away {
            Message::new("note.send")
        } else if let Some(side) = sealed.filter(|_| self.is_secret()) {
            Message::new("note.sealed").with("player", side)
        } else {
            return None;
        })
    }

    fn turn_notes(&self) -> Vec<Message> {
        let (turns, shown) = (self.last_turns(), self.turns_shown());
        match &turns[..] {
            [] => self.opening_note().into_iter().collect(),
            _ if self.setup.sight == Sight::Blind => turns.iter().flat_map(narration::telling).collect(),
            [turn] => {
                let haul = Haul::between(self.game().after(shown - 1), self.position());
                narration::summary(turn, haul, self.outcome().is_some(), self.sight())
            }
            _ => turns.iter().map(|turn| narration::telling(turn).swap_remove(0)).collect(),
        }
    }

    fn opening_note(&self) -> Option<Message> {
        Some(match (self.position().phase(), self.setup.seating.duel()) {
            _ if self.looking.is_some() || self.outcome().is_some() => return None,
            (Phase::Opening { initiative: Some(side), .. }, _) => {
                Message::new("note.initiative").with("player", side)
            }
            _ if !self.awaits_person() || self.practice.is_some() => return None,
            _ if self.is_pair() => Message::new("note.beginTogether"),
            (Phase::Opening { played: 0, .. }, _) if self.sight() == Sight::Blind => {
                Message::new("note.beginBlind")
            }
            (_, Some((side, level))) => Message::new("note.beginAgainst")
                .with("opponent", side.opponent())
                .with("level", level.number()),
            (_, None) => Message::new("note.begin"),
        })
    }

    /// One more thing worth pointing out.
    fn aside(&self) -> Option<Message> {
        let position = self.position();
        if let Some(series) = self.setup.series.filter(|_| self.outcome().is_some()) {
            let series = series.after(self.outcome());
            let side = series.winner().unwrap_or(self.seat);
            let key = if series.winner().is_some() { "note.seriesWon" } else { "note.series" };
            let [own, other] = [side, side.opponent()].map(|side| usize::from(series.of(side)));
            let message = Message::new(key).with("player", side).with("opponent", side.opponent());
            return Some(message.with("points", own).with("other", other));
        } else if self.warning().is_some() {
            return None;
        } else if let Some((side, _, threatened)) =
            self.dangers().filter(|it| it.2.count() > 0 && self.awaits_person())
        {
            return Some(
                Message::new("note.threat").with("player", side.opponent()).with("columns", threatened),
            );
        } else if let Phase::Opening { initiative: Some(side), .. } = position.phase()
            && position.may_capture(side)
            && position.mover() != side
            && self.awaits_person()
        {
            return Some(Message::new("note.barred").with("player", position.mover()));
        }
        let calves =
            [position.mover(), position.mover().opponent()].into_iter().find(|&it| self.has_calves(it));
        calves.map(|side| Message::new("note.calves").with("player", side))
    }

    /// The sparse boards of lessons would have them all the time.
    pub(crate) fn has_calves(&self, side: Side) -> bool {
        self.practice.is_none() && self.sight() != Sight::Blind && self.seeds().are_calves(side)
    }
}
