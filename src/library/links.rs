//! Links that go out, and the address bar.

use crate::engine::Level;
use crate::game::{Opponent, SingleGame};
use crate::message::Message;
use crate::modes::Mode;
use crate::record::{Fields, Game, Link};
use crate::rules::Side;
use serde::Deserialize;

/// Whom a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sharing {
    /// The friend in a game by link.
    Friend,
    /// Anyone, to look at the game.
    Game,
    /// Anyone, to look at the position that is shown.
    Position,
}

pub fn link(mode: &Mode, sharing: Sharing) -> Result<Link, Message> {
    Ok(match (mode.game(), sharing) {
        (Some(game), Sharing::Friend) => friends_link(game).unwrap_or_else(|| game_link(game)),
        (Some(game), Sharing::Game) => game_link(game),
        (game, _) => Link {
            game: Game::new(mode.position()?),
            seat: game.map_or(Side::South, seat),
            ..Link::default()
        },
    })
}

/// A fragment that leaves the page names its sender's language. That comes first, so that the moves stay last.
pub fn in_language(fragment: &str, language: &str) -> String {
    let mut fields = Fields::default();
    fields.put("lang", language);
    format!("{fields}&{fragment}")
}

fn game_link(game: &SingleGame) -> Link {
    Link {
        game: game.played().clone(),
        seat: seat(game),
        names: game.record().names(),
        counted: true,
        ..Link::default()
    }
}

/// `None` unless it is a game by link.
fn friends_link(game: &SingleGame) -> Option<Link> {
    let Opponent::Correspondence { person, name, offer, offer_changes, .. } = game.opponent() else {
        return None;
    };
    Some(Link {
        id: name.clone(),
        seat: person.opponent(),
        offer: *offer,
        offer_changes: *offer_changes,
        series: game.series(),
        ..game_link(game)
    })
}

/// The seat tells who is who, so it stays a lone person's when the board is turned round.
fn seat(game: &SingleGame) -> Side {
    game.opponent().lone_person().unwrap_or(game.near())
}

/// The fragment for the address bar. It names the stored game, which opens instead on this device. On any other, the
/// address of a game by link is the friend's link, since a browser's own Share button sends it.
pub fn address(mode: &Mode, key: &str) -> String {
    let Some(game) = mode.game() else { return String::new() };
    if let Some(fragment) = live_address(game) {
        return format!("stored={key}&{fragment}");
    }

    let link = friends_link(game).unwrap_or_else(|| Link {
        counted: false,
        series: game.series(),
        level: game.opponent().level().map(Level::number),
        ..game_link(game)
    });
    let says_all = matches!(mode, Mode::Game(_))
        && game.is_plain()
        && game.is_blank()
        && game.opponent().game_name().is_none();
    if says_all { link.to_string() } else { format!("{link}&stored={key}") }
}

/// Whether the address is a link for someone else: the friend in a game by link, or a live game's guest or watcher.
pub fn is_address_for_others(mode: &Mode) -> bool {
    let Some(game) = mode.game() else { return false };
    matches!(game.opponent(), Opponent::Correspondence { .. }) || live_address(game).is_some()
}

/// An open invitation, or else the link for watching. A player's finished game has the address of any other game, which
/// outlasts the relays' events.
fn live_address(game: &SingleGame) -> Option<String> {
    let live = game.opponent().live()?;
    if game.is_open_invitation() {
        Some(live.invitation().fragment())
    } else if game.is_over() && live.own_side().is_some() {
        None
    } else {
        Some(live.invitation().watching_fragment())
    }
}
