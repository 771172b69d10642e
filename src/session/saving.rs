//! A session as text: its record, under one more tag that holds what a record has no place for. Several boards are
//! several such records.

use super::coach::Advice;
use super::room::MOST_BOARDS;
use super::{Message, Session, Setup};
use crate::record::{Fields, Game, Kinship, Reader, Record};
use crate::rules::{Move, Pit, Rules, Side};

const TAG: &str = "Session";
/// The keys for what South and North each have.
const SEALED: [&str; 2] = ["southsealed", "northsealed"];
const GLANCES: [&str; 2] = ["southglances", "northglances"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub text: String,
}

impl Saved {
    /// Whether `other` is this game as it is or as it once was, so that nothing is lost without it.
    pub fn includes(&self, other: &Saved) -> bool {
        let (Ok((ones, _)), Ok((others, _))) = (self.boards(), other.boards()) else { return false };
        let includes = |(one, other): (&Session, &Session)| {
            matches!(one.game().kinship(other.game()), Kinship::Same | Kinship::Later)
        };
        ones.len() == others.len() && ones.iter().zip(&others).all(includes)
    }

    /// One or more, and which of them is shown.
    pub(super) fn boards(&self) -> Result<(Vec<Session>, usize), Message> {
        let read = || {
            let (mut boards, mut count, mut shown) = (Vec::new(), 0, 0);
            for record in Reader::new(self.text.as_bytes(), Rules::default()).ok()?.take(MOST_BOARDS) {
                let mut record = record.ok()?;
                record.tags.first().filter(|(name, _)| name == TAG)?;
                let fields = Fields::read(&record.tags.remove(0).1);
                (count, shown) = (fields.number("boards").unwrap_or(1), fields.number("shown").unwrap_or(0));
                boards.push(Session { key: self.key.clone(), ..Session::from_record(record, &fields)? });
            }
            // Every saved game ends with its result, so one without has been cut short.
            let whole = self.text.trim_end().ends_with(boards.last()?.game().result());
            (whole && boards.len() == count && shown < count).then_some((boards, shown))
        };
        read().ok_or(Message::new("refusal.damagedGame"))
    }
}

impl Session {
    pub fn save(&self) -> Saved {
        Saved { key: self.key.clone(), text: self.text(1, 0) }
    }

    /// As one of this many boards.
    pub(super) fn text(&self, boards: usize, shown: usize) -> String {
        let mut fields = self.setup.write();
        fields.put("seat", self.seat.letter());
        fields.put("game", &self.id);
        fields.put("offer", self.offer.map_or("", Side::letter));
        fields.put("pending", &self.pending.as_ref().map_or(String::new(), |turn| turn.so_far().to_string()));
        fields.put("redo", &Move::dotted(&mut self.undone.iter().rev().map(|(played, _)| played)));
        for side in 0..2 {
            fields.put(SEALED[side], &self.sealed[side].map_or(String::new(), |pit| pit.to_string()));
            fields.put_number(GLANCES[side], self.glances[side].into());
        }
        fields.put_number("advice", (self.advice != Advice::None).into());
        fields.put_number("paused", self.paused.into());
        fields.put_number("counted", (self.counted && self.game().outcome().is_none()).into());
        fields.put_number("boards", if boards > 1 { boards } else { 0 });
        fields.put_number("shown", shown);
        format!("[{TAG} \"{fields}\"]\n{}", self.record)
    }

    /// A record from elsewhere, as a game between two people at this device.
    pub fn import(record: Record) -> Session {
        Session::of(record, Setup::default())
    }

    pub(super) fn load(saved: &Saved) -> Result<Session, Message> {
        saved.boards().map(|(mut boards, shown)| boards.swap_remove(shown))
    }

    fn from_record(record: Record, fields: &Fields) -> Option<Session> {
        let mut session = Session::of(record, Setup::read(fields)?);
        session.seat = Side::from_letter(fields.get("seat")?)?;
        session.id = fields.get("game").unwrap_or("").to_owned();
        session.offer = fields.get("offer").and_then(Side::from_letter);
        session.paused = fields.has("paused");
        session.counted |= fields.has("counted");
        session.glances = GLANCES.map(|key| fields.number(key).unwrap_or(0) as u16);
        let sealed = SEALED.iter().find_map(|key| Pit::from_name(fields.get(key)?));
        if let Some(pit) = sealed.filter(|&pit| session.is_pair() && session.position().seeds(pit) > 1) {
            session.sealed[pit.side() as usize] = Some(pit);
        }
        if let Some(text) = fields.get("pending") {
            let turn = session.position().follow(&Move::parse(text)?).ok()?;
            session.pending = Some(turn.question().map(|_| turn)?);
        }
        if fields.has("advice") {
            session.seek_advice();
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
        let has_score = self.setup.series.is_some_and(|series| series.points != [0, 0]);
        let has_turns = game.turns_played() > 0 || self.is_half_made() || !self.undone.is_empty();
        !(has_turns || game.conceded().is_some() || sent || has_score)
    }
}
