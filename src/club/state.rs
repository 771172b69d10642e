//! How a tournament stands after its changes. Each change is checked, since a file may hold anything.

use super::change::{Change, Presence, Timer};
use super::list::{MOST_PLAYERS, same_name, too_many};
use super::name::{likeness, read_name};
use super::phones::Hall;
use super::round::{PlayerId, Round, Slot, Table, TableId};
use super::score::Score;
use super::terms::Format;
use crate::game::Hosting;
use crate::message::Message;
use std::collections::HashSet;

/// Of a Swiss.
pub const MOST_ROUNDS: usize = 50;
/// With more, what the phones are sent could be too large for a relay.
pub const MOST_PHONES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub presence: Presence,
    /// The public key of their phone.
    pub phone: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    format: Format,
    players: Vec<Player>,
    rounds: Vec<Round>,
    /// Of a Swiss, once that is settled.
    swiss_rounds: Option<usize>,
    timer: Timer,
    hosting: Option<Hosting>,
    turned_away: Vec<String>,
}

/// Refuses a change unless this holds.
macro_rules! require {
    ($holds:expr $(,)?) => {
        if !$holds {
            return Err(Message::unavailable());
        }
    };
}

impl State {
    pub(super) fn new(format: Format, names: &[String], swiss_rounds: Option<usize>) -> State {
        let player = |name: &String| Player { name: name.clone(), presence: Presence::Playing, phone: None };
        State { format, players: names.iter().map(player).collect(), swiss_rounds, ..State::default() }
    }

    // What it is.

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn name(&self, player: PlayerId) -> &str {
        &self.players[player].name
    }

    pub fn named(&self, name: &str) -> Option<PlayerId> {
        let wanted = likeness(name);
        self.players.iter().position(|player| likeness(&player.name) == wanted)
    }

    pub fn has_left(&self, player: PlayerId) -> bool {
        self.players[player].presence == Presence::Left
    }

    /// Those who have not left.
    pub fn remaining(&self) -> impl Iterator<Item = PlayerId> {
        (0..self.players.len()).filter(|&player| !self.has_left(player))
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.rounds.get(id.round)?.slots.get(id.slot)?.table()
    }

    pub fn timer(&self) -> Timer {
        self.timer
    }

    pub fn hosting(&self) -> Option<&Hosting> {
        self.hosting.as_ref()
    }

    pub fn turned_away(&self) -> &[String] {
        &self.turned_away
    }

    pub fn swiss_rounds(&self) -> usize {
        self.swiss_rounds.unwrap_or(Format::Swiss.usual_rounds(self.remaining().count()))
    }

    pub fn needs_decider(&self, table: &Table) -> bool {
        self.format == Format::Knockout && table.score == Some(Score::Level)
    }

    pub fn is_settled(&self, table: &Table) -> bool {
        table.score.is_some() && (table.decided_for.is_some() || !self.needs_decider(table))
    }

    /// Those of the last round that have no result yet.
    pub fn open_tables(&self) -> impl Iterator<Item = (TableId, &Table)> {
        self.open_tables_of(self.rounds.len().saturating_sub(1))
    }

    /// Those of earlier rounds whose result has been taken away, or now needs a deciding game.
    pub fn reopened_tables(&self) -> impl Iterator<Item = (TableId, &Table)> {
        (0..self.rounds.len().saturating_sub(1)).flat_map(|round| self.open_tables_of(round))
    }

    fn open_tables_of(&self, round: usize) -> impl Iterator<Item = (TableId, &Table)> {
        let tables = self.rounds.get(round).into_iter().flat_map(Round::slotted_tables);
        let open = tables.filter(|(_, table)| !self.is_settled(table));
        open.map(move |(slot, table)| (TableId { round, slot }, table))
    }

    /// Whether the last round has no result yet, and the one before it has all of its own.
    pub fn may_pair_again(&self) -> bool {
        let follows_open_table = self.reopened_tables().any(|(id, _)| id.round + 2 == self.rounds.len());
        self.rounds.last().is_some_and(|last| !last.has_results()) && !follows_open_table
    }

    /// The state before the last round was paired, but with the players who are there now. A rest that has been asked
    /// for since is for the round after.
    pub(super) fn before_last_round(&self) -> State {
        let mut earlier = self.clone();
        let resting = earlier.rounds.pop().unwrap_or_default().resting;
        for player in self.remaining() {
            earlier.players[player].presence =
                if resting.contains(&player) { Presence::Resting } else { Presence::Playing };
        }
        earlier
    }

    // What changes it.

    /// A change that is refused changes nothing.
    pub(super) fn apply(&mut self, change: &Change) -> Result<(), Message> {
        match change {
            Change::Add(name) => self.add(name)?,
            Change::Rename(player, name) => self.rename(*player, name)?,
            Change::Presence(player, presence) => self.set_presence(*player, *presence)?,
            Change::Pair(round) => self.begin(round)?,
            Change::PairAgain(round) => {
                require!(self.may_pair_again());
                let mut earlier = self.before_last_round();
                earlier.begin(round)?;
                *self = State { players: self.players.clone(), ..earlier };
            }
            Change::Seat(players, lot) => self.seat(*players, *lot)?,
            Change::SwapPlayers(players) => self.swap_players(*players)?,
            Change::SwapTables(slots) => self.swap_tables(*slots)?,
            Change::Rounds(count) => {
                require!((self.rounds.len().max(1)..=MOST_ROUNDS).contains(count));
                self.swiss_rounds = Some(*count);
            }
            Change::Timer(timer) => self.timer = *timer,
            Change::Score(id, score) => {
                let table = self.table_mut(*id)?;
                table.score = *score;
                table.decided_for = None;
            }
            Change::Decide(id, winner) => {
                let table = self.table(*id).ok_or(Message::unavailable())?;
                require!(self.needs_decider(table) && table.players.contains(winner));
                self.table_mut(*id)?.decided_for = Some(*winner);
            }
            Change::Reported(_, result) => self.apply(result)?,
            Change::Hosting(hosting) => self.host(hosting.clone())?,
            Change::Admit(player, key) => self.admit(*player, key)?,
            Change::TurnAway(key) => self.turned_away.push(key.clone()),
            Change::Together(changes) => {
                let mut later = self.clone();
                for change in changes {
                    later.apply(change)?;
                }
                *self = later;
            }
            Change::Undo | Change::Redo => return Err(Message::unavailable()),
        }
        Ok(())
    }

    fn table_mut(&mut self, id: TableId) -> Result<&mut Table, Message> {
        match self.rounds.get_mut(id.round).and_then(|round| round.slots.get_mut(id.slot)) {
            Some(Slot::Table(table)) => Ok(table),
            _ => Err(Message::unavailable()),
        }
    }

    fn last_round_mut(&mut self) -> Result<&mut Round, Message> {
        self.rounds.last_mut().ok_or(Message::unavailable())
    }

    /// Whether each is a player, and none stands twice.
    fn are_players(&self, players: impl IntoIterator<Item = PlayerId>) -> bool {
        let mut seen = HashSet::new();
        players.into_iter().all(|player| player < self.players.len() && seen.insert(player))
    }

    fn add(&mut self, name: &str) -> Result<(), Message> {
        let name = read_name(name)?;
        if self.named(&name).is_some() {
            return Err(same_name(&name));
        }
        if self.players.len() == MOST_PLAYERS {
            return Err(too_many());
        }
        self.players.push(Player { name, presence: Presence::Playing, phone: None });
        Ok(())
    }

    fn rename(&mut self, player: PlayerId, name: &str) -> Result<(), Message> {
        require!(self.are_players([player]));
        let name = read_name(name)?;
        if self.named(&name).is_some_and(|other| other != player) {
            return Err(same_name(&name));
        }
        self.players[player].name = name;
        Ok(())
    }

    fn set_presence(&mut self, player: PlayerId, presence: Presence) -> Result<(), Message> {
        require!(self.are_players([player]));
        require!(presence != Presence::Resting || self.format != Format::Knockout);
        self.players[player].presence = presence;
        Ok(())
    }

    fn begin(&mut self, round: &Round) -> Result<(), Message> {
        let seated = round.slots.iter().flat_map(Slot::players);
        require!(self.are_players(seated.chain(&round.resting).copied()));
        require!(round.tables().all(|table| table.lot < 2 && table.number <= MOST_PLAYERS));
        require!(self.open_tables().next().is_none());

        self.swiss_rounds = Some(self.swiss_rounds());
        for player in &mut self.players {
            if player.presence == Presence::Resting {
                player.presence = Presence::Playing;
            }
        }
        self.rounds.push(round.clone());
        self.timer = Timer::Off;
        Ok(())
    }

    /// The table takes the place of a bye that one of the two has.
    fn seat(&mut self, players: [PlayerId; 2], lot: usize) -> Result<(), Message> {
        require!(self.are_players(players) && lot < 2);
        let is_knockout = self.format == Format::Knockout;
        let round = self.last_round_mut()?;
        let is_theirs = |slot: &Slot| slot.players().iter().any(|it| players.contains(it));
        let held: Vec<usize> = (0..round.slots.len()).filter(|&at| is_theirs(&round.slots[at])).collect();

        let number = round.tables().map(|table| table.number).max().unwrap_or(0) + 1;
        let table = Slot::Table(Table::new(number, players, lot));
        match held[..] {
            [] if !is_knockout => round.slots.push(table),
            [at] if round.slots[at].table().is_none() => round.slots[at] = table,
            _ => return Err(Message::unavailable()),
        }
        round.resting.retain(|it| !players.contains(it));
        Ok(())
    }

    fn swap_players(&mut self, [one, other]: [PlayerId; 2]) -> Result<(), Message> {
        require!(self.are_players([one, other]));
        let round = self.last_round_mut()?;
        if !round.is_free(one) || !round.is_free(other) {
            return Err(Message::new("club.refusal.hasResult"));
        }

        for player in round.slots.iter_mut().flat_map(Slot::players_mut) {
            if *player == one {
                *player = other;
            } else if *player == other {
                *player = one;
            }
        }
        round.resting.retain(|it| ![one, other].contains(it));
        Ok(())
    }

    fn swap_tables(&mut self, slots: [usize; 2]) -> Result<(), Message> {
        let round = self.rounds.len().saturating_sub(1);
        let [one, other] = slots.map(|slot| TableId { round, slot });
        let first_number = self.table_mut(one)?.number;
        let second_number = std::mem::replace(&mut self.table_mut(other)?.number, first_number);
        self.table_mut(one)?.number = second_number;
        Ok(())
    }

    /// The phones of an earlier link hear nothing of a new one.
    fn host(&mut self, hosting: Option<Hosting>) -> Result<(), Message> {
        require!(hosting.iter().map(Hall::of).all(|hall| Hall::read(&hall.fragment()).is_some()));
        self.hosting = hosting;
        for player in &mut self.players {
            player.phone = None;
        }
        Ok(())
    }

    fn admit(&mut self, player: PlayerId, key: &str) -> Result<(), Message> {
        require!(
            self.are_players([player]) && self.players.iter().all(|it| it.phone.as_deref() != Some(key)),
        );
        let phones = self.players.iter().filter(|it| it.phone.is_some()).count();
        if phones == MOST_PHONES && self.players[player].phone.is_none() {
            return Err(Message::new("club.refusal.phones").with("limit", MOST_PHONES));
        }
        self.turned_away.extend(self.players[player].phone.replace(key.to_owned()));
        Ok(())
    }
}
