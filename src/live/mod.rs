//! Live play, as a state machine with no clock, socket or signature of its own. `docs/live.md` describes the protocol.
//!
//! Each player publishes a [`Statement`], and the game is a function of the latest two. So events may be lost, repeated
//! or reordered, so long as each player's last one arrives.

mod act;
mod agreement;
mod dating;
mod friends_word;
mod incoming;
pub(crate) mod invitation;
mod outgoing;
mod own_word;
mod seat;
mod seat_link;
mod statement;
mod stored;
mod terms;
mod timing;

pub use act::{Act, PHRASES};
pub use incoming::Incoming;
pub use invitation::{Channel, Invitation, KIND};
pub use outgoing::Outgoing;
pub use seat::Keys;
pub use statement::Phrase;
pub use terms::Terms;

use crate::play::Times;
use crate::record::{Fields, Game};
use crate::rules::{BySide, Pit, Side};
use seat::{Role, Seat, stamp_at};
use statement::{End, Reveal, Statement, seal};

/// How a match ends with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    CalledOff,
    ByLink,
}

/// What one player has asked for, and the other has yet to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unanswered {
    pub draw: bool,
    pub take_back: bool,
}

/// What the friend has just said to the player's request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    TakeBackGranted,
    TakeBackRefused,
    DrawRefused,
}

/// The terms of the game before this one, and the player's last statement in it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PreviousGame {
    terms: Terms,
    statement: Statement,
}

/// A later game of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct UpcomingGame {
    round: usize,
    terms: Terms,
}

/// One game of a match, as one device knows it. Every `now` is the true time, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Live {
    /// The match's invitation, with this game's terms in place of the first game's.
    invitation: Invitation,
    role: Role,
    /// North's public key, or empty. A guest knows their own before the host has confirmed it.
    guest: String,
    guest_name: String,
    /// When this guest first asked a relay for the seat, in seconds, or 0.
    joined: u32,
    /// Whether the host has given the free seat to the guest.
    is_confirmed: bool,
    /// How many games of the match came before.
    round: usize,
    statements: BySide<Statement>,
    /// Kept until the friend is known to have left that game.
    previous: Option<PreviousGame>,
    /// Set when an event that can be believed tells of a later game.
    upcoming: Option<UpcomingGame>,
}

impl Live {
    /// The host plays South.
    pub fn host(terms: Terms, name: &str, keys: Keys, secret: String, relays: Vec<String>, now: i64) -> Live {
        let channel =
            Channel { host: keys.public, relays, kind: KIND, read_key: Invitation::read_key(&secret) };
        let invitation = Invitation { channel, terms, host_name: name.to_owned(), secret: Some(secret) };

        let mut live = Live::watch(invitation);
        live.sit(Side::South, keys.signing, now);
        live
    }

    /// The guest may play at once, and finds out later if another came first.
    pub fn join(invitation: Invitation, name: &str, keys: Keys, now: i64) -> Live {
        let mut live = Live::watch(invitation);
        live.guest = keys.public;
        live.guest_name = name.to_owned();
        live.sit(Side::North, keys.signing, now);
        live
    }

    pub fn watch(invitation: Invitation) -> Live {
        Live {
            statements: BySide::both(Statement::new(&invitation.terms)),
            invitation,
            role: Role::Watcher,
            guest: String::new(),
            guest_name: String::new(),
            joined: 0,
            is_confirmed: false,
            round: 0,
            previous: None,
            upcoming: None,
        }
    }

    /// A match whose guest is known beforehand, so that nobody else can take that seat. It is only watched.
    pub fn between(invitation: Invitation, guest: String, guest_name: String) -> Live {
        Live { guest, guest_name, is_confirmed: true, ..Live::watch(invitation) }
    }

    pub fn sit(&mut self, side: Side, signing_key: String, now: i64) {
        self.statements[side].stamp = stamp_at(now);
        self.role = Role::Player(Seat::new(side, signing_key));
    }

    /// Whether the link is meant to move a seat.
    pub fn is_seat_link(fragment: &str) -> bool {
        Fields::read(fragment).has(seat_link::KEY)
    }

    /// From a link that moves a seat, which [`Live::take_seat`] then takes. `None` if it is damaged.
    pub fn of_seat_link(fragment: &str) -> Option<Live> {
        seat_link::read(&Fields::read(fragment))
    }

    /// Reads a stored game from its fields and the names in its record.
    pub(crate) fn read(fields: &Fields, names: BySide<String>, person: Option<Side>) -> Option<Live> {
        stored::read(fields, names, person)
    }

    pub(crate) fn write(&self, fields: &mut Fields) {
        stored::write(self, fields);
    }

    // What it is.

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn terms(&self) -> &Terms {
        &self.invitation.terms
    }

    /// The side that this device plays. A watcher has none.
    pub fn seat(&self) -> Option<Side> {
        self.role.seat().map(Seat::side)
    }

    /// The side that this device has the key to, even if it is played in another browser.
    pub fn own_side(&self) -> Option<Side> {
        self.role.key_holder().map(Seat::side)
    }

    /// Whether both are games of one match, from the same seat.
    pub fn shares_seat(&self, other: &Live) -> bool {
        self.invitation.channel == other.invitation.channel && self.own_side() == other.own_side()
    }

    /// The fragment of the link that moves the seat to another browser.
    pub fn seat_link(&self) -> Option<String> {
        seat_link::write(self)
    }

    /// What both devices call this game. It keeps the name if it goes on by link.
    pub fn game_name(&self) -> String {
        format!("{}{}", &self.invitation.channel.name()[..10], self.round)
    }

    /// The key that signs the player's events.
    pub fn signing_key(&self) -> Option<&str> {
        self.role.seat().map(Seat::signing_key)
    }

    /// The players' public keys. North has none until a guest is known.
    pub fn players(&self) -> BySide<Option<&str>> {
        let north = if self.guest.is_empty() { None } else { Some(self.guest.as_str()) };
        BySide { south: Some(&self.invitation.channel.host), north }
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// Whether this device is the host, and nobody has joined yet.
    pub fn awaits_guest(&self) -> bool {
        self.seat() == Some(Side::South) && !self.is_confirmed()
    }

    /// Whether the seat has just come by link, and the game has yet to come from the relays.
    pub fn awaits_own_statement(&self) -> bool {
        self.seat().is_some_and(|side| self.statements[side].stamp == 0)
    }

    fn has_seat_moved(&self) -> bool {
        self.seat().is_some_and(|side| self.statements[side].held_since > 0)
    }

    fn has_asked_for_seat(&self) -> bool {
        self.joined > 0 || self.role.seat().is_some_and(Seat::has_sent_anything)
    }

    pub fn names(&self) -> BySide<String> {
        BySide { south: self.invitation.host_name.clone(), north: self.guest_name.clone() }
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn statement(&self, side: Side) -> &Statement {
        &self.statements[side]
    }

    pub fn game(&self) -> Game {
        agreement::agreed(self.terms(), self.statements.as_ref(), self.seat())
    }

    /// `false` if one player's page has said what the other's would refuse.
    pub fn do_statements_fit(&self) -> bool {
        agreement::fit_together(self.terms(), self.statements.as_ref())
    }

    pub fn parting(&self) -> Option<Parting> {
        let has_end = |end| self.statements.south.end == Some(end) || self.statements.north.end == Some(end);
        if has_end(End::CalledOff) {
            Some(Parting::CalledOff)
        } else {
            has_end(End::ByLink).then_some(Parting::ByLink)
        }
    }

    /// Whether it was the player who called the game off or went on by link.
    pub fn has_parted(&self) -> bool {
        self.seat()
            .is_some_and(|side| matches!(self.statements[side].end, Some(End::CalledOff | End::ByLink)))
    }

    pub fn has_claimed(&self, side: Side) -> bool {
        self.statements[side].end == Some(End::Claimed)
    }

    /// Whether the game is over, and the friend has yet to answer the player's claim or their wish for another.
    pub fn awaits_answer(&self) -> bool {
        let Some(side) = self.seat() else { return false };
        let own = &self.statements[side];
        own.again || (own.end == Some(End::Claimed) && self.statements[side.opponent()].end.is_none())
    }

    /// Whether the friend wants another game, and the player has yet to agree.
    pub fn is_asked_again(&self) -> bool {
        let Some(side) = self.seat() else { return false };
        let own = &self.statements[side];
        own.is_final() && !own.again && self.statements[side.opponent()].again
    }

    /// When either player last said anything, in seconds.
    pub fn last_stamp(&self) -> u32 {
        self.statements.south.stamp.max(self.statements.north.stamp)
    }

    /// The pit that the player has chosen for a pair that is yet to be played.
    pub fn sealed_pit(&self) -> Option<Pit> {
        let own = &self.statements[self.seat()?];
        self.pit_in_seal(own.game.turns_played() / 2)
    }

    /// Whether either player has chosen a pit for a pair that is yet to be played.
    pub fn has_sealed_pit(&self) -> bool {
        let pairs_played = self.game().turns_played() / 2;
        Side::BOTH.into_iter().any(|side| self.statements[side].seals.len() > pairs_played)
    }

    /// The chosen pit is stored nowhere but in its seal, so each pit is tried.
    fn pit_in_seal(&self, pair: usize) -> Option<Pit> {
        let seat = self.role.seat()?;
        let sealed = self.statements[seat.side()].seals.get(pair)?;
        let salt = seat.salt(self.round, pair);
        Pit::all().find(|&pit| seal(pit, &salt) == *sealed)
    }

    /// Whether a relay has taken the player's latest statement.
    pub fn is_sent(&self) -> bool {
        self.role.seat().is_none_or(|seat| seat.has_sent(self.statements[seat.side()].stamp))
    }

    /// `None` in a game with no clock.
    pub fn times(&self, now: i64) -> Option<Times> {
        timing::times(self, now)
    }

    pub fn is_out_of_time(&self, now: i64) -> bool {
        self.seat().zip(self.times(now)).is_some_and(|(side, times)| times.is_out(side))
    }

    /// In how many milliseconds the game may be claimed from a friend whose clock is running.
    pub fn until_claim(&self, now: i64) -> Option<i64> {
        Some(self.times(now)?.until_out(self.seat()?.opponent())? + timing::GRACE)
    }

    /// What this side is asking for, as far as this device can tell.
    pub fn requests(&self, asker: Side) -> Unanswered {
        // A player goes by their own moves, and a watcher by those of the player who is asked.
        let known = &self.statements[self.seat().unwrap_or(asker.opponent())];
        if known.is_final() {
            return Unanswered::default();
        }

        let asking = &self.statements[asker];
        Unanswered {
            draw: known.leaves_open(asking.draw, asker),
            take_back: asking.back == Some(known.point()),
        }
    }

    /// It stands until the player moves again.
    pub fn last_answer(&self) -> Option<Answer> {
        let side = self.seat()?;
        self.statements[side].last_answer(side)
    }

    /// Whether this side is to move, and its clock stands only because its player has yet to see the game.
    pub fn is_clock_waiting_for(&self, side: Side) -> bool {
        let game = self.game();
        let is_on_the_clock = timing::is_timed(self.terms(), &game) && game.position().mover() == side;
        let statement = &self.statements[side];
        is_on_the_clock && (statement.ready_at.is_none() || statement.end.is_some())
    }

    /// The event for the player to publish. A watcher has none.
    pub fn outgoing(&self) -> Option<Outgoing> {
        if self.awaits_own_statement() {
            return None;
        }
        self.seat().map(|side| outgoing::event(self, side))
    }

    // What the player does.

    pub fn allows(&self, act: Act, now: i64) -> bool {
        self.role.seat().is_some_and(|seat| act::statement_after(self, seat, act, now).is_some())
    }

    pub fn may_ask_back(&self) -> bool {
        self.seat().is_some_and(|side| act::is_due(self, side, &Act::AskBack))
    }

    /// Gives whether the act was allowed. If not, nothing has changed.
    pub fn act(&mut self, act: Act, now: i64) -> bool {
        let Some(seat) = self.role.seat() else { return false };
        let side = seat.side();
        let passes_turn = matches!(act, Act::Move(_) | Act::GrantBack);
        let Some(statement) = act::statement_after(self, seat, act, now) else { return false };

        self.statements[side] = statement;
        if self.reveal() || passes_turn {
            dating::note_move(self, now);
        } else {
            self.restamp(now);
        }
        true
    }

    /// Holds the player's clock while the seeds of their half-made turn fall. The others learn of it with the move.
    pub fn hold_clock(&mut self, delay: i64, now: i64) {
        let Some(side) = self.seat() else { return };
        if self.statements[side].ready_at.is_some() {
            self.statements[side].used += timing::spent_on_turn(self, side, now);
            self.statements[side].ready_at = Some(now + delay);
        }
    }

    /// Makes this the browser from which the seat is played. Any other will then only watch.
    pub fn take_seat(&mut self, now: i64) {
        let Some(seat) = self.role.key_holder().cloned() else { return };
        let side = seat.side();
        self.role = Role::Player(seat);

        let mut own = self.statements[side].clone();
        own.held_since = stamp_at(now).max(own.held_since.saturating_add(1));
        // The other browser may have a move on its way, so the turn is not charged to this one.
        own.ready_at = None;
        own_word::adopt(self, side, own, now);
        // In a finished game the others need to know only if the player says something more.
        if !self.awaits_own_statement() && !self.statements[side].is_final() {
            self.restamp(now);
        }
    }

    /// Opens the player's seal once the friend's is in, and plays the pair once both are open. Gives whether a seal
    /// was opened.
    fn reveal(&mut self) -> bool {
        let Some(seat) = self.role.seat() else { return false };
        let side = seat.side();
        let pair = self.statements[side].reveals.len();
        let friend_has_sealed = self.statements[side.opponent()].seals.len() > pair;
        if !friend_has_sealed || self.statements[side].end.is_some() {
            return false;
        }
        let Some(pit) = self.pit_in_seal(pair) else { return false };

        let salt = seat.salt(self.round, pair);
        self.statements[side].reveals.push(Reveal { pit, salt });
        let game = self.statements[side].game.clone();
        self.statements[side].game = agreement::with_pairs(game, self.terms(), self.statements.as_ref());
        true
    }

    /// Dates the player's statement anew, so that it is published again.
    fn restamp(&mut self, now: i64) {
        if let Some(seat) = self.role.seat_mut() {
            seat.restamp(&mut self.statements[seat.side()], now);
        }
    }

    // What the relays do.

    /// Call just before the player's event is handed to a relay.
    pub fn prepare_to_send(&mut self, now: i64) {
        dating::prepare_to_send(self, now);
    }

    /// Call when a relay has taken the player's statement with this stamp.
    pub fn note_sent(&mut self, stamp: u32, now: i64) {
        dating::note_sent(self, stamp, now);
    }

    /// Takes the latest event of each author. One that is refused changes nothing, and none does harm by coming again.
    pub fn receive(&mut self, events: &[Incoming], now: i64) {
        for event in incoming::in_order(self, events) {
            if let Ok(next) = incoming::after_event(self.clone(), event, now) {
                *self = next;
            }
        }
    }

    /// The next game of the match, once both players have asked for it or an event has told of it.
    pub fn next_round(&self, now: i64) -> Option<Live> {
        if let Some(UpcomingGame { round, terms }) = self.upcoming {
            return Some(self.new_round(round, terms));
        }
        if !agreement::is_rematch_agreed(self.statements.as_ref()) {
            return None;
        }

        let mut next = self.new_round(self.round + 1, self.terms().after(&self.game()));
        if let Some(seat) = next.role.seat_mut() {
            let own = &self.statements[seat.side()];
            seat.forget_last_move();
            next.statements[seat.side()].stamp = own.stamp;
            next.previous = Some(PreviousGame { terms: *self.terms(), statement: own.clone() });
            next.restamp(now);
        }
        Some(next)
    }

    /// A game between the same players, in which nothing has been said yet.
    fn new_round(&self, round: usize, terms: Terms) -> Live {
        let blank =
            |side| Statement { held_since: self.statements[side].held_since, ..Statement::new(&terms) };
        Live {
            invitation: Invitation { terms, ..self.invitation.clone() },
            round,
            statements: BySide::from_fn(blank),
            previous: None,
            upcoming: None,
            ..self.clone()
        }
    }
}
