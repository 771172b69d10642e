//! A tournament and its file: the terms, the first list of players, and every change since.

use super::change::Change;
use super::list::check_names;
use super::state::{MOST_ROUNDS, State};
use super::terms::Terms;
use crate::message::Message;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "igisoro tournament";
const VERSION: u32 = 1;
/// In bytes.
pub const LARGEST_FILE: usize = 16 << 20;
/// In seconds. A time that is further ahead than this came from a clock that has since been put right.
const FAR_AHEAD: u32 = 600;

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    id: String,
    /// In seconds since 1970. Each change makes it later, so it also dates what the phones are sent.
    changed: u32,
    terms: Terms,
    /// Of a Swiss, if the organiser has chosen.
    rounds: Option<usize>,
    players: Vec<String>,
    changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    file: File,
    /// Indices of the changes: those in force, and those that can be redone.
    done: Vec<usize>,
    undone: Vec<usize>,
    state: State,
}

impl Tournament {
    pub fn new(
        id: String,
        terms: Terms,
        rounds: Option<usize>,
        players: Vec<String>,
        now: u32,
    ) -> Result<Tournament, Message> {
        let format = FORMAT.to_owned();
        Tournament::of(File {
            format,
            version: VERSION,
            id,
            changed: now,
            terms,
            rounds,
            players,
            changes: Vec::new(),
        })
    }

    /// Whatever stands round the file's own text, as after a message, is passed over.
    pub fn read(text: &str) -> Result<Tournament, Message> {
        let damaged = || Message::new("club.refusal.damaged");
        let start = text.find('{').filter(|_| text.contains(FORMAT));
        let json = &text[start.ok_or(Message::new("club.refusal.noTournament"))?..];
        let reader = || serde_json::Deserializer::from_str(json);

        let label = Label::deserialize(&mut reader()).map_err(|_| damaged())?;
        if label.format != FORMAT {
            return Err(Message::new("club.refusal.noTournament"));
        }
        if label.version > VERSION {
            return Err(Message::new("club.refusal.newer"));
        }
        Tournament::of(File::deserialize(&mut reader()).map_err(|_| damaged())?).map_err(|_| damaged())
    }

    fn of(file: File) -> Result<Tournament, Message> {
        check_names(&file.players)?;
        if file.rounds.is_some_and(|count| !(1..=MOST_ROUNDS).contains(&count)) {
            return Err(Message::new("club.refusal.rounds").with("limit", MOST_ROUNDS));
        }
        let is_id = !file.id.is_empty() && file.id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_id || file.terms.home_rules().is_none() {
            return Err(Message::unavailable());
        }

        let mut tournament =
            Tournament { file, done: Vec::new(), undone: Vec::new(), state: State::default() };
        for index in 0..tournament.file.changes.len() {
            tournament.note(index)?;
        }
        tournament.state = tournament.replayed()?;
        Ok(tournament)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&self.file).expect("a file has no maps")
    }

    pub fn id(&self) -> &str {
        &self.file.id
    }

    /// For a copy that has gone its own way.
    pub(super) fn with_id(mut self, id: String) -> Tournament {
        self.file.id = id;
        self
    }

    pub fn terms(&self) -> &Terms {
        &self.file.terms
    }

    pub fn changed(&self) -> u32 {
        self.file.changed
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Whether the other is this one, or a later copy of it.
    pub fn leads_to(&self, other: &Tournament) -> bool {
        self.file.id == other.file.id
            && self.file.terms == other.file.terms
            && self.file.players == other.file.players
            && other.file.changes.starts_with(&self.file.changes)
    }

    pub fn to_undo(&self) -> Option<&Change> {
        self.done.last().map(|&index| &self.file.changes[index])
    }

    pub fn to_redo(&self) -> Option<&Change> {
        self.undone.last().map(|&index| &self.file.changes[index])
    }

    /// Whether the live match with this name has given its result, even if that has been undone.
    pub fn has_report(&self, name: &str) -> bool {
        self.file.changes.iter().any(|change| matches!(change, Change::Reported(known, _) if known == name))
    }

    /// A change that is refused changes nothing.
    pub fn change(&mut self, change: Change, now: u32) -> Result<(), Message> {
        let goes_back = change == Change::Undo;
        match &change {
            Change::Undo if self.done.is_empty() => return Err(Message::unavailable()),
            Change::Undo => {}
            Change::Redo => self.state.apply(&self.to_redo().ok_or(Message::unavailable())?.clone())?,
            change => self.state.apply(change)?,
        }

        self.file.changes.push(change);
        self.note(self.file.changes.len() - 1)?;
        if goes_back {
            self.state = self.replayed()?;
        }

        let is_far_ahead = self.file.changed > now.saturating_add(FAR_AHEAD);
        self.file.changed = if is_far_ahead { now } else { now.max(self.file.changed.saturating_add(1)) };
        Ok(())
    }

    /// Takes the change with this index into account, among those that are done and undone.
    fn note(&mut self, index: usize) -> Result<(), Message> {
        match self.file.changes[index] {
            Change::Undo => self.undone.push(self.done.pop().ok_or(Message::unavailable())?),
            Change::Redo => self.done.push(self.undone.pop().ok_or(Message::unavailable())?),
            _ => {
                self.done.push(index);
                self.undone.clear();
            }
        }
        Ok(())
    }

    fn replayed(&self) -> Result<State, Message> {
        let mut state = State::new(self.file.terms.format, &self.file.players, self.file.rounds);
        for &index in &self.done {
            state.apply(&self.file.changes[index])?;
        }
        Ok(state)
    }
}
