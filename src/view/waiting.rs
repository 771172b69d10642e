//! What waits for a player who comes back.

use super::{Names, narration};
use crate::game::{Exchange, Now, SingleGame};
use crate::library::{self, Storage};
use crate::live::Act;
use crate::matches::{Match, Matches};
use crate::message::Message;
use crate::modes::{Device, Session};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Waiting {
    pub message: Message,
    /// The stored game's key. With none, it is today's puzzle that waits.
    pub key: Option<String>,
    /// Whether it comes from a live game. A game by link may have waited for days, and is no news.
    pub is_news: bool,
}

/// A live game comes before a game by link, and that before today's puzzle. `shown` is the key of the game on the board.
pub fn waiting(
    session: &Session,
    shown: Option<&str>,
    matches: &Matches,
    storage: &impl Storage,
) -> Option<Waiting> {
    let now = &session.device().now;
    let elsewhere = matches.played().filter(|it| Some(it.key()) != shown);
    let with_news = elsewhere.filter_map(|it| Some((it, news(it, now)?)));
    if let Some((latest, message)) = with_news.max_by_key(|(it, _)| it.live().last_stamp()) {
        return Some(Waiting { message, key: Some(latest.key().to_owned()), is_news: true });
    }
    // Practice is not broken into for what can wait.
    shown?;

    let by_link = library::games_by_link(storage)
        .into_iter()
        .filter(|it| Some(it.key.as_str()) != shown && awaits_move(it.game.shown_game()));
    let Some(latest) = by_link.max_by_key(|stored| stored.item.changed as i64) else {
        return waiting_puzzle(session, storage.keys().len());
    };
    let message = about_friend("waiting.game", latest.game.shown_game())?;
    Some(Waiting { message, key: Some(latest.key), is_news: false })
}

/// Whether a friend waits for the player in any live game.
pub fn awaits_person(matches: &Matches) -> bool {
    matches.played().any(|it| awaits_move(it.game()) || request(it.game()).is_some())
}

fn awaits_move(game: &SingleGame) -> bool {
    game.awaits_person() && !game.is_open_invitation()
}

/// What the friend in a live game has asked for, and the player has yet to answer.
pub(super) fn request(game: &SingleGame) -> Option<Message> {
    let live = game.opponent().live()?;
    let asked = live.requests(live.seat()?.opponent());
    let key = if live.is_asked_again() {
        "waiting.again"
    } else if asked.take_back {
        "waiting.takeBack"
    } else if asked.draw {
        "waiting.draw"
    } else {
        return None;
    };
    about_friend(key, game)
}

/// What a player who is looking at something else should know of a match.
fn news(of: &Match, now: &Now) -> Option<Message> {
    let game = of.game();
    if of.has_finished_unseen() {
        result(game)
    } else if game.allows(Act::Claim, now) {
        about_friend("live.timeIsUp", game)
    } else if let Some(request) = request(game) {
        Some(request)
    } else if awaits_move(game) {
        about_friend("waiting.game", game)
    } else if of.has_begun_unseen() {
        about_friend("waiting.begun", game)
    } else {
        None
    }
}

fn result(game: &SingleGame) -> Option<Message> {
    let ending = game.played().ending()?;
    let names = Names::of_game(game);
    let message =
        Message::new("waiting.ended").with("result", names.naming(narration::result(ending.outcome)));
    Some(match narration::reason(ending) {
        Some(reason) => message.with("reason", names.naming(reason)),
        None => message.with("reason", String::new()),
    })
}

fn about_friend(key: &'static str, game: &SingleGame) -> Option<Message> {
    let friend = game.opponent().lone_person()?.opponent();
    Some(Names::of_game(game).naming(Message::new(key).with("player", friend)))
}

/// Today's puzzle. Neither a newcomer nor someone who has just been challenged is led away to it.
fn waiting_puzzle(session: &Session, stored_games: usize) -> Option<Waiting> {
    let Device { progress, now, .. } = session.device();
    let is_newcomer = stored_games == 0 && !progress.has_played();
    let is_challenged = session.real().game()?.opponent().exchange() == Exchange::Challenged;
    let is_done = progress.daily().is_solved(now.day()) || progress.is_daily_forfeit(now.day());
    if is_newcomer || is_challenged || is_done {
        return None;
    }

    let message = match progress.days_in_a_row(now.day()) {
        0 | 1 => Message::new("waiting.puzzle"),
        days => Message::new("waiting.streak").with("count", days as usize),
    };
    Some(Waiting { message, key: None, is_news: false })
}
