//! One player: why they have their place, how each round went, and what can be done for them.

use crate::club::change::Presence;
use crate::club::pairing::{self, WayIn};
use crate::club::round::{PlayerId, Round, Slot};
use crate::club::score::Points;
use crate::club::standings::{Standing, standings};
use crate::club::state::State;
use crate::club::terms::Format;
use crate::message::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayerDetails {
    pub name: String,
    pub why: Vec<Message>,
    pub rounds: Vec<Message>,
    pub presence: Presence,
    pub presences: Vec<Presence>,
    pub way_in: Option<WayInView>,
}

/// How a player who has no place in the last round could still play in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WayInView {
    pub words: Message,
    pub moves_others: bool,
}

pub(super) fn way_in(state: &State, player: Option<PlayerId>) -> Option<WayInView> {
    let way = pairing::way_in(state, player)?;
    let words = match way {
        WayIn::Against(opponent) => Message::new("club.player.playNow").with("name", state.name(opponent)),
        WayIn::PairAgain => Message::new("club.player.pairAgain"),
    };
    Some(WayInView { words, moves_others: way == WayIn::PairAgain })
}

pub fn player(state: &State, player: PlayerId) -> Option<PlayerDetails> {
    let all = standings(state);
    let own = all.iter().find(|standing| standing.player == player)?;
    let is_knockout = state.format() == Format::Knockout;
    let mut presences = vec![Presence::Playing, Presence::Resting, Presence::Left];
    presences.retain(|&presence| presence != Presence::Resting || !is_knockout);
    Some(PlayerDetails {
        name: state.name(player).to_owned(),
        why: if state.rounds().is_empty() { Vec::new() } else { why(own, &all) },
        rounds: (1..)
            .zip(state.rounds())
            .filter_map(|(number, it)| in_round(state, it, number, player))
            .collect(),
        presence: state.players()[player].presence,
        presences,
        way_in: way_in(state, Some(player)),
    })
}

/// Each step that was needed to settle the place.
fn why(own: &Standing, all: &[Standing]) -> Vec<Message> {
    let others = |is_level: &dyn Fn(&Standing) -> bool| all.iter().filter(|it| is_level(it)).count() - 1;
    let mut why =
        vec![Message::new("club.why.points").with("place", own.place).with("points", own.points.to_string())];
    if own.reached > 0 {
        why.push(Message::new("club.why.stage").with("round", own.reached));
    }
    if own.credit > Points::default() {
        why.push(Message::new("club.why.credit").with("points", own.credit.to_string()));
    }

    let level = others(&|it| it.is_level_on_points(own));
    if level > 0 {
        let sentence = Message::new("club.why.opponents").with("count", level);
        why.push(sentence.with("points", own.opponents_points.to_string()));
    }
    let still_level = others(&|it| it.is_level_on_opponents(own));
    if still_level > 0 {
        why.push(
            Message::new("club.why.mutual")
                .with("count", still_level)
                .with("points", own.mutual_points.to_string()),
        );
    }
    if others(&|it| it.place == own.place) > 0 {
        why.push(Message::new("club.why.shared"));
    }
    why
}

fn in_round(state: &State, round: &Round, number: usize, player: PlayerId) -> Option<Message> {
    let sentence = match round.slot_of(player)? {
        Slot::Table(table) => {
            let opponent = table.opponent(player)?;
            let score = format!("{}–{}", table.points(player), table.points(opponent));
            let key = if table.score.is_some() { "club.player.played" } else { "club.player.plays" };
            Message::new(key)
                .with("name", state.name(opponent))
                .with("score", score)
                .with("table", table.number)
        }
        Slot::Bye(_) | Slot::Empty => Message::new("club.player.bye"),
    };
    Some(sentence.with("round", number))
}
