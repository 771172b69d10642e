//! The open tournament, for the organiser and for the projector.

use super::bracket::{BracketPlace, bracket, misplaced_winners};
use super::form::rules_in_words;
use super::phones::{self, PhonesView};
use super::player::{WayInView, way_in};
use super::round::{self, RoundView};
use super::standings::{self, StandingRow};
use crate::club::change::{Change, Timer};
use crate::club::phones::Referee;
use crate::club::state::{MOST_ROUNDS, State};
use crate::club::terms::{Format, Terms};
use crate::club::{Tournament, pairing, standings as ranked};
use crate::message::{Message, Value, listed};
use crate::play::TimeControl;
use serde::Serialize;

/// In minutes, for a round with no clock.
const USUAL_MINUTES: u32 = 30;
/// The turns that each player makes in a long game, to guess a round's length from its clock.
const TURNS: u32 = 25;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClubView {
    pub id: String,
    pub title: Message,
    pub terms: Vec<Message>,
    /// The round, or the winner.
    pub headline: Message,
    pub is_over: bool,
    /// How many rounds have been paired.
    pub rounds: usize,
    /// The one that is shown.
    pub round: Option<RoundView>,
    /// What is missing before the next round can be paired.
    pub missing: Option<Message>,
    /// The words of the button that pairs it, if there is one.
    pub next: Option<Message>,
    pub can_pair_again: bool,
    /// For a Swiss: the numbers of rounds with which it would end after this one, and have one more.
    pub fewer_rounds: Option<usize>,
    pub more_rounds: Option<usize>,
    /// How someone who comes now could play in this round, and whether they may wait for the next instead.
    pub way_in: Option<WayInView>,
    pub may_wait: bool,
    pub standings: Vec<StandingRow>,
    /// About points that were given for no game.
    pub credits: Vec<Message>,
    /// Of a knockout, each round's places.
    pub bracket: Vec<Vec<BracketPlace>>,
    pub warnings: Vec<Message>,
    pub timer: Timer,
    pub usual_minutes: u32,
    /// What each would change.
    pub undo: Option<Message>,
    pub redo: Option<Message>,
    pub phones: Option<PhonesView>,
}

/// `shown` is a round, counted from 1. Any other number gives the last.
pub fn club(tournament: &Tournament, referee: &Referee, shown: usize) -> ClubView {
    let state = tournament.state();
    let paired = state.rounds().len();
    let shown = if (1..=paired).contains(&shown) { shown } else { paired };
    let open = state.open_tables().count();
    let has_more = pairing::rounds_left(state) > 0;
    let is_swiss = state.format() == Format::Swiss && paired > 0;

    ClubView {
        id: tournament.id().to_owned(),
        title: title(tournament.terms()),
        terms: terms(tournament.terms()),
        headline: headline(state),
        is_over: pairing::is_over(state),
        rounds: paired,
        round: shown.checked_sub(1).map(|index| round::round(state, referee, index)),
        missing: (open > 0).then(|| Message::new("club.round.open").with("count", open)),
        next: has_more.then(|| Message::new("club.round.next").with("round", paired + 1)),
        can_pair_again: state.may_pair_again(),
        fewer_rounds: (is_swiss && has_more).then_some(paired),
        more_rounds: Some(state.swiss_rounds() + 1).filter(|&count| is_swiss && count <= MOST_ROUNDS),
        way_in: way_in(state, None),
        may_wait: pairing::may_wait(state),
        standings: standings::rows(state),
        credits: standings::credits(state),
        bracket: bracket(state),
        warnings: warnings(state),
        timer: state.timer(),
        usual_minutes: tournament.terms().clock.map_or(USUAL_MINUTES, |TimeControl(base, increment)| {
            base.saturating_add(increment.saturating_mul(TURNS)).div_ceil(60) * 4
        }),
        undo: tournament.to_undo().map(|change| in_words(change, state)),
        redo: tournament.to_redo().map(|change| in_words(change, state)),
        phones: phones::phones(state, referee),
    }
}

fn warnings(state: &State) -> Vec<Message> {
    let reopened = state.reopened_tables().map(|(id, table)| {
        Message::new("club.reopened").with("table", table.number).with("round", id.round + 1)
    });
    reopened.chain(misplaced_winners(state)).collect()
}

pub(super) fn title(terms: &Terms) -> Message {
    if terms.title.is_empty() {
        Message::new("club.title")
    } else {
        Message::new("club.titled").with("title", terms.title.as_str())
    }
}

pub(super) fn terms(terms: &Terms) -> Vec<Message> {
    let mut sentences = vec![Message::new("club.twoGames")];
    sentences.extend(terms.home_rules().map(rules_in_words).unwrap_or_default());
    if let Some(TimeControl(base, increment)) = terms.clock {
        let clock = Message::new("live.clock").with("count", base.div_ceil(60) as usize);
        sentences.push(clock.with("increment", increment as usize));
    }
    sentences
}

pub(super) fn headline(state: &State) -> Message {
    let paired = state.rounds().len();
    if paired == 0 {
        return Message::new("club.notBegun");
    }
    if !pairing::is_over(state) {
        return Message::new("club.round.of")
            .with("round", paired)
            .with("rounds", paired + pairing::rounds_left(state));
    }

    let first: Vec<_> = ranked(state).into_iter().filter(|standing| standing.place == 1).collect();
    winners(first.iter().map(|standing| state.name(standing.player)).collect())
}

pub(super) fn winners(names: Vec<&str>) -> Message {
    Message::new("club.winner")
        .with("count", names.len())
        .with("names", listed(names.into_iter().map(Value::from)))
}

/// What a change is about.
fn in_words(change: &Change, state: &State) -> Message {
    let about = |name: &str| Message::new("club.change.player").with("name", name);
    let phones = || Message::new("club.change.phones");
    let is_admission = |change: &&Change| matches!(change, Change::Admit(..));
    match change {
        Change::Add(name) | Change::Rename(_, name) => about(name),
        Change::Presence(player, _) | Change::Admit(player, _) => {
            about(state.players().get(*player).map_or("", |it| &it.name))
        }
        Change::Pair(_) | Change::PairAgain(_) => Message::new("club.change.pairing"),
        Change::Seat(..) | Change::SwapPlayers(_) | Change::SwapTables(_) => {
            Message::new("club.change.seats")
        }
        Change::Rounds(_) => Message::new("club.change.rounds"),
        Change::Timer(_) => Message::new("club.change.timer"),
        Change::Score(id, _) | Change::Decide(id, _) => Message::new("club.change.score")
            .with("table", state.table(*id).map_or(0, |table| table.number))
            .with("round", id.round + 1),
        Change::Reported(_, result) => in_words(result, state),
        Change::Together(changes) if changes.iter().filter(is_admission).count() > 1 => phones(),
        Change::Together(changes) => {
            let pairing = changes.iter().find(|it| matches!(it, Change::PairAgain(_)));
            pairing.or(changes.first()).map_or(phones(), |chief| in_words(chief, state))
        }
        Change::Hosting(_) | Change::TurnAway(_) | Change::Undo | Change::Redo => phones(),
    }
}
