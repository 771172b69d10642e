//! What the menu and its dialogs can offer for what is on the board.

use super::live::awaits_friend;
use super::{Moment, Motion, Names, stakes};
use crate::assist::allows_engine;
use crate::game::{Now, Opponent, Player, SingleGame, Visibility};
use crate::live::Act;
use crate::message::Message;
use crate::modes::{Device, Mode, Session};
use crate::rules::Side;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// Whether a real game is on the board, to list and share.
    pub has_game: bool,
    pub review: bool,
    /// Whether what is on the board may be analysed.
    pub study: bool,
    pub turn_board: bool,
    pub share_with_friend: bool,
    pub share_position: bool,
    /// Whether the game is live, and whether the player has a seat in it.
    pub live: bool,
    pub live_seat: bool,
    pub by_link: bool,
    pub remind: bool,
    pub move_seat: bool,
    /// The words for cancelling the invitation, or calling the game off.
    pub call_off: Option<Message>,
    /// Who may resign, and the words for it.
    pub resign: Vec<(Side, Message)>,
    /// The words for offering, accepting or agreeing a draw.
    pub draw: Option<Message>,
    pub withdraw_draw: bool,
    /// What a new game would leave unfinished.
    pub unfinished: Option<Message>,
}

pub fn menu(session: &Session, motion: Option<Motion>) -> Menu {
    let mode = session.mode();
    let Some(game) = mode.game() else {
        let turn_board = matches!(mode, Mode::SetUp(_) | Mode::Arranging(_) | Mode::Analysis(_));
        return Menu {
            study: !matches!(mode, Mode::Arranging(_) | Mode::Analysis(_)),
            turn_board,
            ..Menu::default()
        };
    };

    let moment = Moment::of(mode, motion);
    let opponent = game.opponent();
    let now = &session.device().now;
    let has_seat = opponent.live().is_some_and(|live| live.outgoing().is_some());
    let call_off = if game.is_open_invitation() { "live.cancelInvitation" } else { "live.callOff" };
    let seems_open = moment.known_ending.is_none();
    // While the last turn is being sown, the menu must not give the end away.
    let study = allows_engine(game) && !(seems_open && game.is_over());
    Menu {
        has_game: true,
        review: study && moment.known_turns > 0,
        study,
        turn_board: true,
        share_with_friend: opponent.is_by_link(),
        share_position: moment.visibility == Visibility::Full,
        live: opponent.live().is_some(),
        live_seat: has_seat,
        by_link: game.allows(Act::ByLink, now),
        remind: has_seat && awaits_friend(game),
        move_seat: has_seat,
        call_off: game.allows(Act::CallOff, now).then(|| Message::new(call_off)),
        resign: if seems_open && !game.is_open_invitation() { resignations(game) } else { Vec::new() },
        draw: if seems_open { draw_key(opponent, now).map(Message::new) } else { None },
        withdraw_draw: game.can_withdraw_draw(),
        unfinished: unfinished(mode, session.device()).map(Message::new),
    }
}

/// For each person at this device, the near one first.
fn resignations(game: &SingleGame) -> Vec<(Side, Message)> {
    let names = Names::of_game(game);
    [game.near(), game.near().opponent()]
        .into_iter()
        .filter(|&side| game.opponent().player(side) == Player::Person)
        .map(|side| (side, names.naming(Message::new("end.resigns").with("player", side))))
        .collect()
}

fn draw_key(opponent: &Opponent, now: &Now) -> Option<&'static str> {
    let has_friend_offered = match opponent {
        Opponent::SameDevice => return Some("end.agree"),
        Opponent::Correspondence { offer, person, .. } if *offer != Some(*person) => offer.is_some(),
        Opponent::Live { live, .. } if live.allows(Act::Draw, now.true_time()) => {
            live.requests(live.seat()?.opponent()).draw
        }
        _ => return None,
    };
    Some(if has_friend_offered { "action.acceptDraw" } else { "end.offer" })
}

fn unfinished(mode: &Mode, device: &Device) -> Option<&'static str> {
    let game = mode.game()?;
    if Side::BOTH.iter().all(|&side| game.opponent().player(side) != Player::Person) {
        return None;
    }
    if stakes::has_series_gone_on(game, device) {
        return None;
    }

    let series = game.series().map(|series| series.after(game.played().outcome()));
    if series.is_some_and(|series| series.winner().is_none() && series.has_points()) {
        Some("new.confirm.series")
    } else if mode.games().all(SingleGame::is_blank) || mode.games().all(SingleGame::is_over) {
        None
    } else {
        Some("new.confirm.text")
    }
}
