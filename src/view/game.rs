//! The view of a real game.

use super::data::{Figure, ModeView, State, View};
use super::offers::{Action, Offer};
use super::{Moment, Names, notes};
use crate::message::Message;
use crate::modes::{Device, Glance, Opponent, Player, SingleGame, Visibility};
use crate::rules::Side;

/// In milliseconds, between the turns of a game that plays through.
const PAUSE: u16 = 700;

pub fn fill(view: &mut View, game: &SingleGame, moment: &Moment, device: &Device) {
    let (play, opponent, at_rest) = (game.play(), game.opponent(), moment.motion.is_none());
    if view.state == State::Move && play.is_running() && !game.awaits_person() {
        let about_mover = |key| Message::new(key).with("player", game.side_to_play());
        match opponent.player(game.side_to_play()) {
            _ if notes::warning(game).is_some() => view.status = Message::new("status.warning"),
            Player::Computer(_) if opponent.is_paused() || game.review().is_some() => {
                (view.state, view.status) = (State::Busy, about_mover("status.paused"));
            }
            Player::Computer(_) => (view.state, view.status) = (State::Busy, about_mover("status.thinking")),
            _ => {}
        }
    }
    for player in &mut view.players {
        player.tally = glances(game, player.side).or(player.tally.take());
        player.points = game.series().map(|series| {
            let points = series.after(moment.ending.map(|it| it.outcome)).of(player.side);
            let (key, brief) = match series.target {
                0 => ("player.points", points.to_string()),
                target => ("player.pointsOf", format!("{points}/{target}")),
            };
            let words = Message::new(key)
                .with("count", usize::from(points))
                .with("target", usize::from(series.target));
            Figure { words, brief: Some(brief) }
        });
    }
    if at_rest {
        notes::fill(&mut view.notes, game, moment, device);
    }
    if at_rest && game.concealment().visibility() == Visibility::Blindfold {
        let (status, notes) = (view.status.clone(), view.notes.iter().cloned());
        let spoken: Vec<_> = match view.state {
            State::Choice => [status].into_iter().chain(notes).collect(),
            state => notes.chain((state == State::Over).then_some(status)).collect(),
        };
        view.spoken = spoken.into_iter().map(|it| Names::of_game(game).naming(it)).collect();
    }
    view.offers = offers(game, moment, view.state, device);
    (view.can_undo, view.can_redo, view.can_hint) =
        (game.can_undo(), game.can_redo(), at_rest && game.can_hint());
    view.secret = at_rest && game.is_secret();
    view.pause = (at_rest && play.is_playing_through()).then_some(PAUSE);
    let (by_link, same_device) = (opponent.game_name().is_some(), *opponent == Opponent::SameDevice);
    view.mode = ModeView::Game { by_link, same_device, untouched: is_untouched(game) };
}

/// How often a person has counted or peeked, if they play without counts.
fn glances(game: &SingleGame, side: Side) -> Option<Figure> {
    let key = match game.concealment().visibility() {
        _ if game.opponent().player(side) != Player::Person => return None,
        Visibility::Full => return None,
        Visibility::MastersEye => "player.counted",
        Visibility::Blindfold => "player.peeks",
    };
    Some(Figure {
        words: Message::new(key).with("count", usize::from(game.concealment().tally(side))),
        brief: None,
    })
}

fn is_untouched(game: &SingleGame) -> bool {
    game.opponent().level().is_some() && game.is_blank() && game.series().is_none() && game.is_plain()
}

fn offers(game: &SingleGame, moment: &Moment, state: State, device: &Device) -> Vec<Offer> {
    let opponent = game.opponent();
    let send = if moment.turns > 0 { "action.send" } else { "action.invite" };
    let mut offers = match (state, opponent) {
        _ if game.play().is_looking_back() => {
            vec![Offer::plain(Action::PlayOn, "action.playOn"), Offer::plain(Action::Latest, "action.latest")]
        }
        (State::Over, _) => offers_at_the_end(game, device),
        (_, Opponent::TwoComputers { paused, .. }) => {
            vec![Offer::plain(Action::Pause, if *paused { "action.resume" } else { "action.pause" })]
        }
        (State::Busy | State::Choice, _) => Vec::new(),
        _ if notes::warning(game).is_some() => {
            vec![
                Offer::primary(Action::TakeBack, "action.takeBack"),
                Offer::plain(Action::Insist, "action.insist"),
            ]
        }
        (_, &Opponent::Correspondence { person, offer, .. }) => {
            let accept =
                (offer == Some(person.opponent())).then(|| Offer::plain(Action::Draw, "action.acceptDraw"));
            let send = match game.awaits_person() {
                false => Some(Offer::primary(Action::Send, send)),
                true => (offer == Some(person)).then(|| Offer::primary(Action::Send, "action.invite")),
            };
            accept.into_iter().chain(send).collect()
        }
        _ if is_untouched(game) => vec![Offer::quiet(Action::Friend, "action.friend")],
        _ => Vec::new(),
    };
    if state == State::Move {
        offers.extend(glance_offers(game, moment));
    }
    offers
}

/// While two people are both choosing, each has a button, so that a look is charged to whoever takes it.
fn glance_offers(game: &SingleGame, moment: &Moment) -> Vec<Offer> {
    let (key, named) = match (moment.glance, game.concealment().visibility()) {
        (_, Visibility::Full) => return Vec::new(),
        (Some(Glance::Choosing), _) => ("action.cancel", ""),
        (Some(Glance::Peeking), _) => ("action.cover", ""),
        (_, Visibility::MastersEye) => ("action.count", "action.countFor"),
        (_, Visibility::Blindfold) => ("action.peek", "action.peekFor"),
    };
    let own = |side: Side| Offer {
        label: Names::of_game(game).naming(Message::new(named).with("player", side)),
        ..Offer::quiet([Action::GlanceSouth, Action::GlanceNorth][side as usize], named)
    };
    match moment.awaited {
        [false, false] => Vec::new(),
        [true, true] => vec![own(moment.near.opponent()), own(moment.near)],
        _ => vec![Offer::quiet(Action::Glance, key)],
    }
}

fn offers_at_the_end(game: &SingleGame, device: &Device) -> Vec<Offer> {
    let again = match game.series().map(|series| series.after(game.play().game().outcome()).winner()) {
        None => "action.again",
        Some(None) => "action.nextGame",
        Some(Some(_)) => "action.newSeries",
    };
    if game.opponent().game_name().is_some() {
        return vec![Offer::primary(Action::Send, "action.sendResult"), Offer::plain(Action::Again, again)];
    }
    let second = match game.suggestion(device) {
        Some(level) => Some(Offer {
            label: Message::new("action.tryLevel").with("level", level.number()),
            ..Offer::plain(Action::Suggestion, "")
        }),
        None => (game.play().turns_shown() > 0).then(|| Offer::plain(Action::Review, "review.title")),
    };
    [Offer::primary(Action::Again, again)].into_iter().chain(second).collect()
}
