//! The panel of a review: one turn at a time, with its reason in a sentence.

use super::data::{ModeView, State};
use super::offers::Offer;
use super::panel::Panel;
use super::{Moment, exercise};
use crate::assist::reasons;
use crate::engine::teaching::Prospect;
use crate::message::{Counts, Message, told};
use crate::modes::{Card, CardKind, Command, Device, ExerciseCommand, Review, Sequel, course};

pub fn panel(review: &Review, moment: &Moment, device: &Device) -> Panel {
    let exercise = review.exercise();
    let count = review.cards().map_or(0, <[Card]>::len);
    let theme = review.card().and_then(Card::theme);
    let mode = ModeView::Review {
        place: match review.card() {
            Some(card) => Message::new("review.place")
                .with("turn", card.turn)
                .with("number", review.index() + 1)
                .with("count", count),
            None => Message::new("review.title"),
        },
        has_earlier: review.index() > 0 && count > 0,
        has_later: review.has_later_card(),
        theme: theme.map(|theme| theme.name()),
        lesson: theme.and_then(|theme| course::lesson_on(theme, device.home_rules().rules)),
    };
    let bookmark = Some(review.index().to_string());

    let Some(card) = review.card() else { return Panel { bookmark, ..without_card(review, mode) } };
    Panel {
        notes: notes(review, card, moment),
        offers: offers(review, card, moment),
        bookmark,
        ..exercise::base_panel(exercise, moment, status(review, card, moment), mode)
    }
}

fn without_card(review: &Review, mode: ModeView) -> Panel {
    if review.cards().is_none() {
        return Panel::new(State::Busy, Message::new("review.running"), mode);
    }
    Panel {
        notes: vec![Message::new("review.nothing.more")],
        offers: vec![done()],
        ..Panel::new(State::Over, Message::new("review.nothing"), mode)
    }
}

fn status(review: &Review, card: &Card, moment: &Moment) -> Message {
    let key = match card.kind {
        CardKind::Turning => "review.turning",
        CardKind::Praise => "review.praise",
        CardKind::Moment if review.exercise().is_recalling() => "review.happened",
        CardKind::Moment if exercise::state(review.exercise(), moment) == State::Move => "review.find",
        CardKind::Moment => return exercise::status(review.exercise(), moment),
    };
    Message::new(key).with("player", review.side())
}

fn notes(review: &Review, card: &Card, moment: &Moment) -> Vec<Message> {
    let position = review.exercise().puzzle().line.start();
    let good = told(position, &card.good.played, Counts::Told);
    let played = Message::new("note.played")
        .with("player", review.side())
        .with("move", told(position, &card.played.played, Counts::Told));

    let exercise = review.exercise();
    let state = exercise::state(exercise, moment);
    let is_first_try = state == State::Move && !exercise.was_helped() && moment.hint.is_empty();
    let last_win = Message::new("review.lastWin");
    match card.kind {
        CardKind::Turning => vec![last_win, played, Message::new("review.keptWin").with("move", good)],
        CardKind::Praise if card.good.takes.wins => vec![played],
        CardKind::Praise => vec![played, Message::new("review.praise.more")],
        CardKind::Moment if exercise.is_recalling() || is_first_try => {
            vec![played, reasons::of_mistake(&card.played, &card.good)]
        }
        CardKind::Moment => {
            let mut notes = exercise::notes(exercise, moment);
            if state == State::Over {
                notes.truncate(1);
                notes.extend(if card.is_turning { Some(last_win) } else { improvement(review, card) });
            }
            notes
        }
    }
}

/// How the move that was found compares with the one that was played.
fn improvement(review: &Review, card: &Card) -> Option<Message> {
    let game = review.exercise().play().game();
    let found = Prospect::of(game.start(), game.next_move(0)?)?;
    if found.takes.wins {
        return reasons::of_solution(review.exercise().puzzle(), &found);
    }
    if card.played.loses().wins {
        return Some(Message::new("review.survives"));
    }
    Some(Message::new("review.keepsMore").with("count", (found.gain() - card.played.gain()) as usize))
}

fn offers(review: &Review, card: &Card, moment: &Moment) -> Vec<Offer> {
    let state = exercise::state(review.exercise(), moment);
    let again =
        Offer::new("watchAgain", "review.watchAgain", Command::Exercise(ExerciseCommand::Again)).quiet();
    if state == State::Move {
        let reveal = Offer::new("reveal", "review.showBetter", Command::Exercise(ExerciseCommand::Reveal));
        return vec![again, reveal.quiet()];
    }
    if state != State::Over {
        return Vec::new();
    }

    let mut offers = vec![if review.has_later_card() { exercise::next() } else { done() }];
    // Only here is it proved that there was still a win to play for.
    if card.is_turning {
        offers.push(Offer::new("playOn", "review.retry", Command::Next(Sequel::PlayOn)).quiet());
    } else if card.kind == CardKind::Praise {
        offers.push(again);
    }
    offers
}

fn done() -> Offer {
    Offer::new("done", "review.done", Command::Leave).primary()
}
