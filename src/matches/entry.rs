//! A link to a live game, and what it means on this device.

use crate::game::{Now, SingleGame, Visibility};
use crate::library::{self, Loaded, Storage};
use crate::live::{Invitation, Keys, Live};
use crate::rules::Side;
use serde::{Deserialize, Serialize};

/// What someone brings who takes the free seat: their keys, their name, and how much they want to see.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Guest(pub Keys, pub String, pub Visibility);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LinkKind {
    Play,
    /// This device's own open invitation. Its host may take the other seat in a second window.
    Own,
    Watch,
    /// It moves a seat to this browser.
    Seat,
}

pub struct Entry {
    pub kind: LinkKind,
    pub invitation: Invitation,
    /// This device's game in the match, if the link leads to that.
    stored: Option<Loaded>,
    /// The match as a link that moves a seat gives it.
    seat: Option<Live>,
}

impl Entry {
    /// `None` if the link is damaged.
    pub fn read(fragment: &str, storage: &impl Storage) -> Option<Entry> {
        let invitation = Invitation::read(fragment)?;
        let seat = if Live::is_seat_link(fragment) { Some(Live::of_seat_link(fragment)?) } else { None };
        let mut games = library::live_games(storage, 0);
        let mut take_game = |side| {
            let is_wanted = |live: &Live| {
                live.invitation().channel == invitation.channel && live.own_side() == Some(side)
            };
            let index = games.iter().position(|stored| stored.game.live().is_some_and(is_wanted))?;
            Some(games.swap_remove(index))
        };

        if let Some(side) = seat.as_ref().and_then(Live::own_side) {
            return Some(Entry { kind: LinkKind::Seat, stored: take_game(side), invitation, seat });
        }

        let joined = take_game(Side::North);
        let hosted = take_game(Side::South);
        let is_open = hosted.as_ref().is_some_and(|stored| stored.game.shown_game().is_open_invitation());
        let (kind, stored) = match invitation.secret {
            Some(_) if is_open => (LinkKind::Own, joined),
            Some(_) => (LinkKind::Play, joined.or(hosted)),
            None => (LinkKind::Watch, joined.or(hosted)),
        };
        Some(Entry { kind, invitation, stored, seat: None })
    }

    /// The key of the game to open with no more questions, since its seat is played here.
    pub fn opens(&self) -> Option<&str> {
        let stored = self.stored.as_ref()?;
        let is_played_here = stored.game.live().is_some_and(|live| live.seat().is_some());
        (is_played_here || self.kind != LinkKind::Seat).then_some(&stored.key)
    }

    /// The game that following the link gives, and its key if it is stored already. With no guest, it is watched.
    pub(crate) fn enter(self, guest: Option<Guest>, now: &Now) -> (SingleGame, Option<String>) {
        if let Some(live) = self.seat {
            let mut game = match &self.stored {
                Some(stored) => stored.game.shown_game().clone(),
                None => SingleGame::of_live(live, Visibility::Full, now),
            };
            game.change_live(|live| live.take_seat(now.true_time()));
            let near = game.opponent().lone_person().unwrap_or_default();
            return (game.with_near(near), self.stored.map(|stored| stored.key));
        }

        let game = match guest {
            Some(Guest(keys, name, visibility)) if self.invitation.secret.is_some() => SingleGame::of_live(
                Live::join(self.invitation, &name, keys, now.true_time()),
                visibility,
                now,
            ),
            _ => {
                let watched = Live::watch(Invitation { secret: None, ..self.invitation });
                SingleGame::of_live(watched, Visibility::Full, now)
            }
        };
        (game, None)
    }
}
