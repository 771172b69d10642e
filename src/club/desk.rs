//! The organiser's page: the form, the tournament that is open, and the others on the device.

use super::list::{Listing, read_list};
use super::name::{LONGEST_NAME, tidied};
use super::phones::Referee;
use super::request::Request;
use super::shelf;
use super::terms::{Format, Terms};
use super::tournament::Tournament;
use crate::library::{CLUB, Storage, settings};
use crate::live::Incoming;
use crate::message::Message;
use crate::modes::{Device, HomeRules, random_name};
use crate::play::TimeControl;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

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
    /// Whether a copy of it has been found that went another way, and is now a tournament of its own.
    has_parted: bool,
    /// In this visit, the latest last.
    deleted: Vec<Tournament>,
    referee: Referee,
}

impl<S: Storage> Desk<S> {
    pub fn new(storage: S, seed: u64) -> Desk<S> {
        let mut desk = Desk {
            storage,
            random: Rng::with_seed(seed),
            open: None,
            is_saved: true,
            has_parted: false,
            deleted: Vec::new(),
            referee: Referee::default(),
        };
        desk.open = desk.load(&desk.item().open);
        desk.refresh();
        desk
    }

    fn item(&self) -> Item {
        self.storage.read(CLUB).found().unwrap_or_default()
    }

    /// As `shelf::load`, but it notes if that has parted the tournament in two.
    fn load(&mut self, id: &str) -> Option<Tournament> {
        let count = shelf::ids(&self.storage).len();
        let stored = shelf::load(id, &mut self.storage);
        self.has_parted |= shelf::ids(&self.storage).len() > count;
        stored
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        self.open.as_ref()
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// What the organiser should know of how the open tournament is stored.
    pub fn warnings(&self) -> Vec<Message> {
        let unsaved = (!self.is_saved).then_some("club.unsaved");
        let parted = self.has_parted.then_some("club.parted");
        unsaved.into_iter().chain(parted).map(Message::new).collect()
    }

    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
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
        self.storage.write(CLUB, &item);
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
        if self.is_saved && !shelf::is_only_copy(open, &self.storage) {
            let earlier = open.clone();
            if let Some(stored) = self.load(earlier.id()) {
                self.has_parted |= !earlier.leads_to(&stored);
                self.open = Some(stored);
            }
        }
        if let Some(open) = &self.open {
            self.referee.follow(open);
        }
    }

    /// For a projector's window: opens the tournament that another tab has opened since.
    pub fn follow(&mut self) {
        let id = self.item().open;
        if self.is_saved && !id.is_empty() && self.tournament().is_none_or(|open| open.id() != id) {
            self.has_parted = false;
            self.open = self.load(&id).or(self.open.take());
        }
        self.refresh();
    }

    /// Opens a stored tournament or, with an id that is none, the form.
    pub fn open(&mut self, id: &str) {
        let stored = shelf::load(id, &mut self.storage);
        self.show(stored);
    }

    fn show(&mut self, tournament: Option<Tournament>) {
        let item = Item { open: tournament.as_ref().map_or("", Tournament::id).to_owned(), ..self.item() };
        self.is_saved = tournament.as_ref().is_none_or(|it| shelf::add(it, &mut self.storage));
        self.storage.write(CLUB, &item);
        self.open = tournament;
        self.has_parted = false;
        self.refresh();
    }

    /// Makes a tournament from the form, and carries out its first request. If that is refused, there is none.
    pub fn create(&mut self, form: &Form, first: Request, now: u32) -> Result<(), Message> {
        let names = match read_list(&form.players) {
            Listing::Names(list) => list.names,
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
        let (shown, notice) = self.meet(Tournament::read(text)?);
        self.show(Some(shown));
        Ok(notice.map(Message::new))
    }

    /// What to open for a tournament from a file, and the key of anything to say about that.
    fn meet(&mut self, brought: Tournament) -> (Tournament, Option<&'static str>) {
        let Some(known) = shelf::load(brought.id(), &mut self.storage) else { return (brought, None) };
        // If the two went different ways before, the file's has been kept under another id.
        for stored in [vec![known], self.shelf().0].concat() {
            let copy = brought.clone().with_id(stored.id().to_owned());
            if stored.leads_to(&copy) {
                return (copy, None);
            }
            if copy.leads_to(&stored) {
                return (stored, Some("club.file.earlier"));
            }
        }
        (brought.with_id(random_name(&mut self.random)), Some("club.file.apart"))
    }

    pub fn delete(&mut self) {
        self.refresh();
        if let Some(open) = self.open.take() {
            shelf::remove(open.id(), &mut self.storage);
            self.deleted.push(open);
        }
        self.show(None);
    }

    /// Undoes the last delete.
    pub fn restore(&mut self) {
        let deleted = self.deleted.pop();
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
        if let Some(change) = request.change(tournament.state(), now, &mut self.random)? {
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
