//! The buttons under the status line in a real game.

use super::data::State;
use super::offers::{MOST_OFFERS, Offer, has_room_for_asides};
use super::{Moment, Names, home_rules};
use crate::game::{Exchange, Glance, Opponent, SingleGame, Visibility};
use crate::modes::course::CHALLENGE;
use crate::modes::{AssistedGame, Command, Device, GameCommand, Sequel};
use crate::play::Look;
use crate::rules::{BySide, Outcome, Side};

/// A shorter game has little to teach.
const SHORT_GAME: usize = 6;

pub fn offers(assisted: &AssistedGame, moment: &Moment, state: State, device: &Device) -> Vec<Offer> {
    let game = assisted.game();
    let others = if game.play().is_looking_back() {
        while_looking_back()
    } else if state == State::Over {
        at_the_end(game, device)
    } else {
        in_play(assisted, moment, state, device)
    };
    let mut offers = with_arranging_and_glances(game, moment, state, others);
    if home_rules::differs(game, device.home_rules()) {
        // The room is kept for the button that says so.
        return offers;
    }
    if offers.len() < MOST_OFFERS && has_room_for_asides(moment, state) {
        offers.extend(home_rules::question(game, moment, device));
    }

    let Some(invitation) = invitation_to_lessons(game, moment, state, device) else { return offers };
    if is_first_screen(game, device) && offers.len() < MOST_OFFERS {
        [vec![invitation.primary()], offers].concat()
    } else if offers.is_empty() {
        let decline = Offer::new("declineLessons", "lessons.decline", Command::DeclineLessons);
        vec![invitation.quiet(), decline.cross()]
    } else {
        offers
    }
}

/// Puts `others` after any button to arrange one's seeds, and before any to count or peek.
pub fn with_arranging_and_glances(
    game: &SingleGame,
    moment: &Moment,
    state: State,
    others: Vec<Offer>,
) -> Vec<Offer> {
    if game.awaits_arrangement() {
        [vec![Offer::screen("arrange", "action.arrange").primary()], others].concat()
    } else if state == State::Move {
        [others, glances(game, moment)].concat()
    } else {
        others
    }
}

pub fn while_looking_back() -> Vec<Offer> {
    vec![
        Offer::new("playOn", "action.playOn", Command::Next(Sequel::PlayOn)),
        Offer::new("latest", "action.latest", Command::Look(Look::At(usize::MAX))),
    ]
}

fn in_play(assisted: &AssistedGame, moment: &Moment, state: State, device: &Device) -> Vec<Offer> {
    let game = assisted.game();
    if let Opponent::TwoComputers { paused, .. } = *game.opponent() {
        let label = if paused { "action.resume" } else { "action.pause" };
        return vec![Offer::new("pause", label, Command::Game(GameCommand::Pause))];
    }
    if state != State::Move {
        return Vec::new();
    }

    if game.is_paused() {
        vec![Offer::new("pause", "action.resume", Command::Game(GameCommand::Pause)).primary()]
    } else if game.can_pause_clocks() {
        vec![Offer::new("pause", "action.pause", Command::Game(GameCommand::Pause)).quiet()]
    } else if assisted.assistant().warning().is_some() {
        vec![
            Offer::new("takeBack", "action.takeBack", Command::Undo).primary(),
            Offer::new("insist", "action.insist", Command::Game(GameCommand::Insist)),
        ]
    } else if is_first_screen(game, device) {
        vec![Offer::screen("friend", "action.friend").quiet()]
    } else {
        by_link(game, moment)
    }
}

fn by_link(game: &SingleGame, moment: &Moment) -> Vec<Offer> {
    let Opponent::Correspondence { person, offer, exchange, .. } = *game.opponent() else {
        return Vec::new();
    };
    let mut offers = Vec::new();
    if offer == Some(person.opponent()) {
        offers.push(accept_draw());
        // On the person's own turn, a move declines it.
        if !game.awaits_person() {
            offers.push(Offer::new(
                "declineDraw",
                "action.declineDraw",
                Command::Game(GameCommand::DeclineDraw),
            ));
            // Either answer is sent with the moves.
            return offers;
        }
    }

    if exchange == Exchange::Challenged {
        offers.push(Offer::screen("help", "action.help"));
    } else if game.awaits_person() {
        if offer == Some(person) {
            offers.push(Offer::screen("send", "action.invite").primary());
        }
    } else if exchange == Exchange::Sent {
        offers.push(Offer::screen("send", "action.sendAgain").quiet());
    } else {
        offers.push(
            Offer::screen("send", if moment.turns > 0 { "action.send" } else { "action.invite" }).primary(),
        );
    }
    offers
}

/// One next step stands out, and playing again is never more than the second.
fn at_the_end(game: &SingleGame, device: &Device) -> Vec<Offer> {
    let next_step = next_step(game, device);
    // A live match goes on only by agreement.
    if game.opponent().is_relayed() {
        return next_step.or_else(|| review(game)).into_iter().collect();
    }
    if device.later_game.is_some() {
        let last = Offer::new("again", "action.lastGame", Command::Next(Sequel::Again));
        return [last.primary()].into_iter().chain(review(game)).collect();
    }
    match next_step {
        Some(step) if game.is_won() => [step, again(game).quiet()].into_iter().chain(review(game)).collect(),
        Some(step) => vec![step, again(game).quiet()],
        None => [again(game).primary()].into_iter().chain(review(game)).collect(),
    }
}

/// Something better to do at the end than to play again.
fn next_step(game: &SingleGame, device: &Device) -> Option<Offer> {
    if game.opponent().is_by_link() && game.opponent().exchange() == Exchange::Unsent {
        return Some(Offer::screen("send", "action.sendResult").primary());
    }

    if game.opponent().is_lesson() {
        let has_ended_course = device.progress.has_lesson(CHALLENGE);
        let offer = if has_ended_course {
            Offer::screen("learn", "places.learn")
        } else {
            Offer::screen("lessons", "lessons.goOn")
        };
        return Some(offer.primary());
    }

    let person = game.opponent().lone_person()?;
    let has_lost = game.played().outcome() == Some(Outcome::Win(person.opponent()));
    if let Some(level) = device.suggestion(game) {
        let label = if has_lost { "action.easier" } else { "action.nextOpponent" };
        let offer = Offer::new("suggestion", label, Command::Next(Sequel::Suggested));
        return Some(offer.with("name", Names::of_level(level)).primary());
    }

    let is_worth_reviewing = has_lost && game.series().is_none() && game.played().turns_played() > SHORT_GAME;
    is_worth_reviewing.then(|| Offer::screen("review", "action.whyLost").primary())
}

pub fn again(game: &SingleGame) -> Offer {
    let label = match game.series().map(|series| series.after(game.played().outcome())) {
        None => "action.again",
        Some(series) if series.winner().is_some() => "action.newSeries",
        Some(_) => "action.nextGame",
    };
    Offer::new("again", label, Command::Next(Sequel::Again))
}

pub fn review(game: &SingleGame) -> Option<Offer> {
    (game.played().turns_played() > 0).then(|| Offer::screen("review", "review.title").quiet())
}

pub fn accept_draw() -> Offer {
    Offer::new("draw", "action.acceptDraw", Command::Game(GameCommand::Draw))
}

/// While two people are both choosing, each has a button, so that a look is charged to whoever takes it.
fn glances(game: &SingleGame, moment: &Moment) -> Vec<Offer> {
    let (label, named_label) = match (moment.glance, game.visibility()) {
        (_, Visibility::Full) => return Vec::new(),
        (Some(Glance::Choosing), _) => ("action.cancel", "action.cancel"),
        (Some(Glance::Peeking), _) => ("action.cover", "action.cover"),
        (_, Visibility::MastersEye) => ("action.count", "action.countFor"),
        (_, Visibility::Blindfold) => ("action.peek", "action.peekFor"),
    };
    let named = |side: Side| {
        let action = BySide { south: "glanceSouth", north: "glanceNorth" }[side];
        Offer::new(action, named_label, Command::Game(GameCommand::Glance(Some(side))))
            .with("player", side)
            .quiet()
    };
    match (moment.awaited.south, moment.awaited.north) {
        (false, false) => Vec::new(),
        (true, true) => vec![named(moment.near.opponent()), named(moment.near)],
        _ => vec![Offer::new("glance", label, Command::Game(GameCommand::Glance(None))).quiet()],
    }
}

/// For a newcomer in a plain game against the computer.
fn invitation_to_lessons(game: &SingleGame, moment: &Moment, state: State, device: &Device) -> Option<Offer> {
    let is_plain = game.opponent().level().is_some() && game.is_plain() && !game.opponent().is_lesson();
    if !device.progress.wants_lessons() || !is_plain || !has_room_for_asides(moment, state) {
        return None;
    }
    let label = if device.progress.has_begun_lessons() { "lessons.goOn" } else { "lessons.invite" };
    Some(Offer::screen("lessons", label))
}

/// Whether it is the usual game against the computer, before its first move.
fn is_first_screen(game: &SingleGame, device: &Device) -> bool {
    let played = game.played();
    let is_ready_to_sow = played.start().rules().has_opening() && !played.is_arranging();
    game.is_untouched()
        && game.series().is_none()
        && (is_ready_to_sow || *played == device.home_rules().game())
}
