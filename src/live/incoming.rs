//! Taking in an event from a relay: who may have sent it, and what it changes.

use super::invitation::{KEY_LENGTH, read_hex, read_name};
use super::statement::{End, Statement};
use super::{Invitation, Live, Terms, UpcomingGame, dating, friends_word, own_word};
use crate::record::Fields;
use crate::rules::Side;
use serde::Deserialize;

/// An event whose signature has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Incoming {
    pub author: String,
    pub stamp: u32,
    pub text: String,
    /// Whether a relay has passed it on as soon as it took it.
    pub is_fresh: bool,
}

#[derive(PartialEq, PartialOrd)]
enum Rank {
    Own,
    Host,
    Guest { joined: usize },
}

/// The player's own event comes first, since the friend's may answer it. Then comes the host's, which names the guest,
/// and then the guests', from the first who asked.
pub(super) fn in_order<'a>(live: &Live, events: &'a [Incoming]) -> Vec<&'a Incoming> {
    let own_key = live.seat().and_then(|side| live.players()[side]);
    let rank = |event: &Incoming| {
        if Some(event.author.as_str()) == own_key {
            Rank::Own
        } else if event.author == live.invitation.channel.host {
            Rank::Host
        } else {
            Rank::Guest { joined: Fields::read(&event.text).number("joined").unwrap_or(event.stamp as usize) }
        }
    };

    // There are only a few, and nothing else in the page needs the library's sort.
    let mut ordered = Vec::new();
    for event in events {
        let before = ordered.partition_point(|&other| rank(other) <= rank(event));
        ordered.insert(before, event);
    }
    ordered
}

/// The event is damaged, is a stranger's, or says what no honest player would.
pub(super) struct Refused;

pub(super) fn after_event(mut live: Live, event: &Incoming, now: i64) -> Result<Live, Refused> {
    let side = if event.author == live.invitation.channel.host { Side::South } else { Side::North };
    let lines: Vec<Fields> = event.text.splitn(2, '\n').map(Fields::read).collect();
    let newest = lines.last().ok_or(Refused)?;
    let round = newest.number("round").ok_or(Refused)?;
    if side == Side::North && live.guest != event.author {
        meet_stranger(&mut live, &event.author, newest)?;
    }

    // An own event may come from another browser, whose stamps tell nothing of what it knew.
    let is_own = live.seat() == Some(side);
    if round < live.round || (!is_own && event.stamp < live.statement(side).stamp) {
        if is_own {
            own_word::outdate(&mut live, event.stamp, now);
        }
        return Ok(live);
    }

    let awaited_guest = live.awaits_guest();
    match side {
        Side::South => meet_host(&mut live, newest)?,
        Side::North => meet_guest(&mut live, newest),
    }

    let is_from_friend = live.seat() == Some(side.opponent());
    let line = lines.iter().find(|line| line.number("round") == Some(live.round));
    // A friend cannot begin the next game alone. But once a seat has moved, either may have missed the end of the last.
    let has_agreed = live.statement(side.opponent()).again || live.has_seat_moved();
    let may_lead_on = !is_from_friend || (line.is_none() && has_agreed);
    if round > live.round && may_lead_on {
        live.upcoming = Some(UpcomingGame { round, terms: Terms::read(newest).ok_or(Refused)? });
    }

    let Some(line) = line else {
        return if live.upcoming.is_some() { Ok(live) } else { Err(Refused) };
    };
    if Terms::read(line).as_ref() != Some(live.terms()) {
        return Err(Refused);
    }
    let heard = Statement::read(line, side, live.terms(), event.stamp).ok_or(Refused)?;

    if is_own {
        own_word::take(&mut live, side, heard, now);
    } else if is_from_friend {
        let before = live.statement(side.opponent()).point();
        friends_word::take(&mut live, side, heard, now)?;
        if before != live.statement(side.opponent()).point() {
            dating::note_arrival(&mut live, side, event, now);
        }
        if awaited_guest {
            live.restamp(now);
        }
    } else {
        watch(&mut live, side, heard)?;
    }
    Ok(live)
}

/// Only someone who has the invitation can ask for the free seat. The host gives it to the first. A guest who finds
/// another there before having said anything leaves it to them.
fn meet_stranger(live: &mut Live, author: &str, line: &Fields) -> Result<(), Refused> {
    let has_invitation = live.invitation.proof(author).is_some_and(|proof| line.get("proof") == Some(&proof));
    let has_left = line.get("nend") == Some(End::CalledOff.word());
    if live.is_confirmed || !has_invitation || has_left {
        return Err(Refused);
    }

    match live.seat() {
        Some(Side::South) => {}
        Some(Side::North) if !live.has_asked_for_seat() => give_way(live),
        _ => return Err(Refused),
    }
    live.guest = author.to_owned();
    Ok(())
}

/// Notes the guest's name. On the host's device, that confirms them.
fn meet_guest(live: &mut Live, line: &Fields) {
    live.guest_name = read_name(line, Side::North);
    if live.seat() == Some(Side::South) {
        live.is_confirmed = true;
    }
}

/// Notes the host's name, and to whom they have given the free seat. A guest who came too late becomes a watcher.
fn meet_host(live: &mut Live, line: &Fields) -> Result<(), Refused> {
    live.invitation.host_name = read_name(line, Side::South);

    // The seat is never taken back, and never given twice.
    let Some(guest) = read_hex(line, "guest", KEY_LENGTH) else {
        let is_own = live.seat() == Some(Side::South);
        return if live.is_confirmed && !is_own { Err(Refused) } else { Ok(()) };
    };
    if guest != live.guest {
        if live.is_confirmed {
            return Err(Refused);
        }
        if !live.guest.is_empty() {
            give_way(live);
        }
    }

    live.guest = guest;
    live.is_confirmed = true;
    Ok(())
}

fn give_way(live: &mut Live) {
    *live = Live::watch(Invitation { secret: None, ..live.invitation.clone() });
}

/// A watcher takes each player's word, unless its moves part from those that are known.
fn watch(live: &mut Live, side: Side, heard: Statement) -> Result<(), Refused> {
    if heard.held_since < live.statement(side).held_since {
        return Err(Refused);
    }

    // Two browsers may each have moved for one seat, and the players then settle on one of the moves.
    let has_moved = |statement: &Statement| statement.held_since > 0;
    let may_be_mended = has_moved(&heard) || has_moved(live.statement(side.opponent()));
    let contradicts = |known: &Statement| {
        known.takebacks == heard.takebacks
            && !known.game.leads_to(&heard.game)
            && !heard.game.leads_to(&known.game)
    };
    if !may_be_mended && Side::BOTH.into_iter().any(|side| contradicts(live.statement(side))) {
        return Err(Refused);
    }

    live.statements[side] = heard;
    Ok(())
}
