//! The organiser's side of the relays: the phones that ask to join, and the matches of the tables that have no result.

use super::hall::listening;
use super::{Bulletin, Hall, LiveTable, Watched};
use crate::club::change::Change;
use crate::club::name::read_name;
use crate::club::pairing;
use crate::club::round::TableId;
use crate::club::state::State;
use crate::club::tournament::Tournament;
use crate::live::Incoming;
use crate::view::Connection;

const MOST_APPLICANTS: usize = 300;
/// In seconds: a tournament that is over stays in touch for this long, so that its phones hear the end.
const DAY: u32 = 86_400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applicant {
    pub key: String,
    pub name: String,
}

#[derive(Clone, Debug, Default)]
pub struct Referee {
    hall: Option<Hall>,
    applicants: Vec<Applicant>,
    /// A match stays until its round is over, since its result may be undone.
    matches: Vec<Watched>,
}

impl Referee {
    /// Watches each table that has two phones and no result.
    pub fn follow(&mut self, tournament: &Tournament) {
        let state = tournament.state();
        let hall = state.hosting().map(Hall::of);
        if hall != self.hall {
            *self = Referee { hall, ..Referee::default() };
        }
        let Some(hall) = &self.hall else { return };

        self.matches.retain(|watched| watched.table().id.round + 1 == state.rounds().len());
        for table in state.open_tables().filter_map(|(id, table)| LiveTable::of(state, id, table)) {
            let name = table.channel(hall).name();
            if self.matches.iter().all(|watched| watched.name() != name)
                && let Some(live) = table.live(hall, tournament.terms())
            {
                self.matches.push(Watched::new(table, live));
            }
        }
    }

    /// The match that is to be played at this table now.
    pub fn match_at(&self, state: &State, id: TableId) -> Option<&Watched> {
        let table = state.table(id).filter(|table| !state.is_settled(table))?;
        let wanted = LiveTable::of(state, id, table)?;
        let is_same =
            |it: &LiveTable| it.id == id && it.keys == wanted.keys && it.is_decider == wanted.is_decider;
        self.matches.iter().find(|watched| is_same(watched.table()))
    }

    /// The match that was last begun at this table, even if it has its result.
    pub fn last_match_at(&self, id: TableId) -> Option<&Watched> {
        self.matches.iter().rfind(|watched| watched.table().id == id && watched.has_begun())
    }

    /// Those who have been neither let in nor turned away.
    pub fn waiting<'a>(&'a self, state: &'a State) -> impl Iterator<Item = &'a Applicant> {
        self.applicants.iter().filter(|applicant| {
            let is_admitted =
                state.players().iter().any(|player| player.phone.as_ref() == Some(&applicant.key));
            !is_admitted && !state.turned_away().contains(&applicant.key)
        })
    }

    pub fn hear(&mut self, id: &str, event: Incoming, now: u32) {
        let Some(hall) = &self.hall else { return };
        if id != hall.channel.name() {
            if let Some(watched) = self.matches.iter_mut().find(|watched| watched.name() == id) {
                watched.hear(event, 1000 * i64::from(now));
            }
            return;
        }

        if event.author != hall.channel.host
            && let Ok(name) = read_name(&event.text)
        {
            let has_room = self.applicants.len() < MOST_APPLICANTS;
            match self.applicants.iter_mut().find(|known| known.key == event.author) {
                Some(known) => known.name = name,
                None if has_room => self.applicants.push(Applicant { key: event.author, name }),
                None => {}
            }
        }
    }

    /// The results that the phones agree on, and that have never been entered.
    pub fn reports(&self, tournament: &Tournament) -> Vec<Change> {
        let state = tournament.state();
        let report = |(id, table)| {
            let watched = self.match_at(state, id)?;
            let result = watched.result(table)?;
            (!tournament.has_report(&watched.name()))
                .then(|| Change::Reported(watched.name(), Box::new(result)))
        };
        state.open_tables().filter_map(report).collect()
    }

    /// The hall's comes first.
    pub fn connections(&self, tournament: &Tournament, now: u32) -> Vec<Connection> {
        let state = tournament.state();
        let (Some(hall), Some(hosting)) = (&self.hall, state.hosting()) else { return Vec::new() };
        if pairing::is_over(state) && now > tournament.changed().saturating_add(DAY) {
            return Vec::new();
        }

        let bulletin = Bulletin::of(tournament).text();
        let mut connections =
            vec![hall.connection(Vec::new(), &hosting.keys.signing, tournament.changed(), bulletin)];
        for watched in state.open_tables().filter_map(|(id, _)| self.match_at(state, id)) {
            connections.push(listening(&watched.live().invitation().channel, watched.table().keys.to_vec()));
        }
        connections
    }
}
