//! A table whose players both have phones, as a live match. The organiser and both phones work out the same one.

use super::Hall;
use crate::club::round::{Table, TableId};
use crate::club::state::State;
use crate::club::terms::Terms;
use crate::live::invitation::hash;
use crate::live::{self, Channel, Invitation, Live};
use crate::record::{Beginner, Series};
use serde::{Deserialize, Serialize};

/// Each table uses so many of the hall's relays, so that the load is shared and one of them may fail.
const RELAYS_EACH: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LiveTable {
    pub id: TableId,
    pub is_decider: bool,
    /// South's, who begins, and North's.
    pub names: [String; 2],
    pub keys: [String; 2],
}

impl LiveTable {
    /// `None` unless both players have phones.
    pub fn of(state: &State, id: TableId, table: &Table) -> Option<LiveTable> {
        let is_decider = state.needs_decider(table);
        let first = if is_decider { table.lot } else { 0 };
        let [south, north] = [first, 1 - first].map(|seat| &state.players()[table.players[seat]]);
        Some(LiveTable {
            id,
            is_decider,
            names: [south.name.clone(), north.name.clone()],
            keys: [south.phone.clone()?, north.phone.clone()?],
        })
    }

    pub fn channel(&self, hall: &Hall) -> Channel {
        let Channel { relays, kind, read_key, .. } = &hall.channel;
        let [south, north] = &self.keys;
        let place = format!("{} {} {}", self.id.round, self.id.slot, self.is_decider);
        let first_relay = self.id.slot % relays.len() * RELAYS_EACH;
        Channel {
            host: south.clone(),
            relays: relays
                .iter()
                .cycle()
                .skip(first_relay)
                .take(RELAYS_EACH.min(relays.len()))
                .cloned()
                .collect(),
            kind: *kind,
            read_key: hash(&["table", read_key, &place, south, north]),
        }
    }

    /// The match before anything has been said. It is a series, so that its last game still tells the score of all.
    pub fn live(&self, hall: &Hall, terms: &Terms) -> Option<Live> {
        let game = terms.home_rules()?.game();
        let terms = live::Terms {
            start: *game.start(),
            arranges: game.is_arranging(),
            series: Some(Series::new(0, Beginner::Other, &game)),
            control: terms.clock,
            simultaneous: false,
        };
        let [host_name, guest_name] = self.names.clone();
        let invitation = Invitation { channel: self.channel(hall), terms, host_name, secret: None };
        Some(Live::between(invitation, self.keys[1].clone(), guest_name))
    }
}
