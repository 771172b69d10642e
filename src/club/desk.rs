//! The organiser's page: the form, the tournament that is open, and the others on the device.

use super::list::{Listing, read_list};
use super::name::{LONGEST_NAME, tidied};
use super::phones::Referee;
use super::request::Request;
use super::shelf;
use super::terms::{Format, Terms};
use super::tournament::Tournament;
use crate::library::{Storage, settings};
use crate::live::Incoming;
use crate::message::Message;
use crate::modes::{Device, HomeRules, random_name};
use crate::play::TimeControl;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

const ITEM: &str = "club";

/// A new tournament, as far as it has been filled in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Form {
    pub title: String,
    pub players: String,
    pub format: Format,
    /// Of a Swiss. With none, the number suits the list.
    pub rounds: Option<usize>,
    /// As the fragment of a link that offers home rules. If it is empty, they are the device's.
    pub rules: String,
    pub clock: Option<TimeControl>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Item {
    /// The id of the open tournament, or nothing while the form is shown.
    open: String,
    form: Form,
}

pub struct Desk<S> {
    storage: S,
    random: Rng,
    open: Option<Tournament>,
    /// Whether the open tournament will outlast the visit.
    is_saved: bool,
    /// The last one that was deleted in this visit.
    deleted: Option<Tournament>,
    referee: Referee,
}

impl<S: Storage> Desk<S> {
    pub fn new(storage: S, seed: u64) -> Desk<S> {
        let random = Rng::with_seed(seed);
        let mut desk =
            Desk { storage, random, open: None, is_saved: true, deleted: None, referee: Referee::default() };
        desk.open = shelf::load(&desk.item().open, &mut desk.storage);
        desk.refresh();
        desk
    }

    fn item(&self) -> Item {
        self.storage.read(ITEM).found().unwrap_or_default()
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        self.open.as_ref()
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn can_restore(&self) -> bool {
        self.deleted.is_some()
    }

    pub fn home_rules(&self) -> HomeRules {
        let mut device = Device::new(0);
        settings::load(&mut device, &self.storage);
        device.home_rules()
    }

    pub fn form(&self) -> Form {
        self.item().form
    }

    pub fn keep_form(&mut self, form: Form) {
        let item = Item { form, ..self.item() };
        self.storage.write(ITEM, &item);
    }

    /// The stored tournaments, the latest first, and how many cannot be read.
    pub fn shelf(&mut self) -> (Vec<Tournament>, usize) {
        shelf::load_all(&mut self.storage)
    }

    /// Takes what another tab has stored. A tournament that it has deleted stays here, and is stored again if it changes.
    pub fn refresh(&mut self) {
        let Some(open) = &self.open else {
            self.referee = Referee::default();
            return;
        };
        if self.is_saved
            && !shelf::is_only_copy(open, &self.storage)
            && let Some(stored) = shelf::load(open.id(), &mut self.storage)
        {
            self.open = Some(stored);
        }
        if let Some(open) = &self.open {
            self.referee.follow(open);
        }
    }

    /// Opens a stored tournament or, with an id that is none, the form.
    pub fn open(&mut self, id: &str) {
        let stored = shelf::load(id, &mut self.storage);
        self.show(stored);
    }

    fn show(&mut self, tournament: Option<Tournament>) {
        let item = Item { open: tournament.as_ref().map_or("", Tournament::id).to_owned(), ..self.item() };
        self.is_saved = tournament.as_ref().is_none_or(|it| shelf::add(it, &mut self.storage));
        self.storage.write(ITEM, &item);
        self.open = tournament;
        self.refresh();
    }

    /// Makes a tournament from the form, and carries out its first request. If that is refused, there is none.
    pub fn create(&mut self, form: &Form, first: Request, now: u32) -> Result<(), Message> {
        let names = match read_list(&form.players) {
            Listing::Names(names) => names,
            Listing::Columns(_) => return Err(Message::new("club.columns")),
            Listing::Refusal(why) => return Err(why),
        };
        let terms = Terms {
            title: tidied(&form.title).chars().take(LONGEST_NAME).collect(),
            format: form.format,
            rules: if form.rules.is_empty() { self.home_rules().link() } else { form.rules.clone() },
            clock: form.clock,
        };
        let rounds = form.rounds.filter(|_| form.format == Format::Swiss);

        let tournament = Tournament::new(random_name(&mut self.random), terms, rounds, names, now)?;
        let begun = self.after(tournament, first, now)?;
        self.show(Some(begun));
        Ok(())
    }

    /// Opens a tournament's file. It never takes back what the device has.
    pub fn import(&mut self, text: &str) -> Result<Option<Message>, Message> {
        let brought = Tournament::read(text)?;
        let known = shelf::load(brought.id(), &mut self.storage);
        let (shown, notice) = match known {
            Some(known) if known.leads_to(&brought) => (brought, None),
            Some(known) if brought.leads_to(&known) => (known, Some("club.file.earlier")),
            Some(_) => (brought.with_id(random_name(&mut self.random)), Some("club.file.apart")),
            None => (brought, None),
        };
        self.show(Some(shown));
        Ok(notice.map(Message::new))
    }

    pub fn delete(&mut self) {
        self.refresh();
        self.deleted = self.open.take();
        if let Some(deleted) = &self.deleted {
            shelf::remove(deleted.id(), &mut self.storage);
        }
        self.show(None);
    }

    /// Undoes the last delete.
    pub fn restore(&mut self) {
        let deleted = self.deleted.take();
        self.show(deleted);
    }

    /// A request that is refused changes nothing.
    pub fn send(&mut self, request: Request, now: u32) -> Result<(), Message> {
        self.refresh();
        let open = self.open.clone().ok_or(Message::unavailable())?;
        let changed = self.after(open, request, now)?;
        self.keep(changed);
        self.enter_reports(now);
        Ok(())
    }

    fn after(
        &mut self,
        mut tournament: Tournament,
        request: Request,
        now: u32,
    ) -> Result<Tournament, Message> {
        for change in request.changes(tournament.state(), now, &mut self.random)? {
            tournament.change(change, now)?;
        }
        Ok(tournament)
    }

    fn keep(&mut self, changed: Tournament) {
        if let Some(open) = self.open.as_ref().filter(|&open| *open != changed) {
            self.is_saved = shelf::replace(open, &changed, &mut self.storage);
        }
        self.referee.follow(&changed);
        self.open = Some(changed);
    }

    /// Takes an event from the relays, for the connection with this id.
    pub fn hear(&mut self, id: &str, event: Incoming, now: u32) {
        self.refresh();
        self.referee.hear(id, event, now);
        self.enter_reports(now);
    }

    /// Enters each result on which both phones agree, once.
    fn enter_reports(&mut self, now: u32) {
        let Some(open) = &self.open else { return };
        let reports = self.referee.reports(open);
        if reports.is_empty() {
            return;
        }

        let mut changed = open.clone();
        for report in reports {
            changed.change(report, now).ok();
        }
        self.keep(changed);
    }
}
