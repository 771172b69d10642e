//! A session as text: its record, under one more tag that holds what a record has no place for.

use super::{Message, Session, Setup};
use crate::record::{Fields, Game, Kinship, Reader, Record};
use crate::rules::{Move, Rules, Side};

const TAG: &str = "Session";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub text: String,
}

impl Saved {
    /// Whether `other` is this game as it is or as it once was, so that nothing is lost without it.
    pub fn includes(&self, other: &Saved) -> bool {
        let (Ok(one), Ok(other)) = (Session::load(self), Session::load(other)) else { return false };
        matches!(one.game().kinship(other.game()), Kinship::Same | Kinship::Later)
    }
}

impl Session {
    pub fn save(&self) -> Saved {
        let mut fields = Fields::default();
        self.setup.write(&mut fields);
        fields.put("seat", self.seat.letter());
        fields.put("game", &self.id);
        fields.put("offer", self.offer.map_or("", Side::letter));
        fields.put("pending", &self.pending.as_ref().map_or(String::new(), |turn| turn.so_far().to_string()));
        fields.put("redo", &Move::dotted(&mut self.undone.iter().rev().map(|(played, _)| played)));
        fields.put_number("paused", self.paused.into());
        fields.put_number("counted", (self.counted && self.game().outcome().is_none()).into());
        Saved { key: self.key.clone(), text: format!("[{TAG} \"{fields}\"]\n{}", self.record) }
    }

    /// A record from elsewhere, as a game between two people at this device.
    pub fn import(record: Record) -> Session {
        Session::of(record, Setup::default())
    }

    pub(super) fn load(saved: &Saved) -> Result<Session, Message> {
        let record =
            Reader::new(saved.text.as_bytes(), Rules::default()).ok().and_then(|mut it| it.next()?.ok());
        // Every saved game ends with its result, so one without has been cut short.
        let record = record.filter(|record| saved.text.trim_end().ends_with(record.game.result()));
        let session = record.and_then(Session::from_record).ok_or(Message::new("refusal.damagedGame"))?;
        Ok(Session { key: saved.key.clone(), ..session })
    }

    fn from_record(mut record: Record) -> Option<Session> {
        record.tags.first().filter(|(name, _)| name == TAG)?;
        let fields = Fields::read(&record.tags.remove(0).1);
        let mut session = Session::of(record, Setup::read(&fields)?);
        session.seat = Side::from_letter(fields.get("seat")?)?;
        session.id = fields.get("game").unwrap_or("").to_owned();
        session.offer = fields.get("offer").and_then(Side::from_letter);
        session.paused = fields.has("paused");
        session.counted |= fields.has("counted");
        if let Some(text) = fields.get("pending") {
            let turn = session.position().follow(&Move::parse(text)?).ok()?;
            session.pending = Some(turn.question().map(|_| turn)?);
        }
        let mut ahead = Game::new(*session.position());
        for text in fields.get("redo").iter().flat_map(|moves| moves.split('.')) {
            ahead.play(text).ok()?;
        }
        session.undone.extend(std::iter::from_fn(|| ahead.pop()));
        Some(session)
    }

    /// Whether there is nothing yet that a player would look for among their games.
    pub(super) fn is_blank(&self) -> bool {
        let game = self.game();
        let sent = self.setup.seating.is_by_link() && !self.awaits_person();
        game.turns_played() == 0
            && game.conceded().is_none()
            && self.pending.is_none()
            && self.undone.is_empty()
            && !sent
    }
}
